"""The offer to set the camera up: the extra that runs the pose model, and then the model."""

from pathlib import Path

import pygame

from game.base.errors import GameError
from game.base.installing import Source
from game.base.paths import FROZEN
from game.camera.installing import EXTRA_MEGABYTES, POSE_MODEL, ExtraInstallation, Installation
from game.camera.model import NO_EXTRA, has_extra, has_model, is_set_up
from game.formats.sniffing import kind_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import NEON, PAPER
from game.scenes.common.routes import ToCameraSetUp
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row
from game.ui.page import caption, draw_page

_PITCH = "Kick at the camera, or drop a film on the window, and your fighter learns that kick."
_PROMISE = "After that it works without the internet. No picture is ever saved or sent anywhere."
_OWN_MODEL = "Have the model already? Drop its .task file on this window."
_OTHER_DOWNLOAD = (
    "This is the small download of the game, which leaves the camera out.\n"
    'Get the one whose name ends in "camera", from where you got this one.\n'
    "Your fighters will be waiting in it."
)


class CameraSetUpScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToCameraSetUp) -> None:
        super().__init__(services)
        self.back, self._onward, self._home = route.back, route.onward, services.store.home
        self.installation: Installation | ExtraInstallation | None = None
        self._source: Source | None = None
        self._seconds = 0.0
        self._possible = has_extra() or not FROZEN  # a bundle has no pip to add the extra with
        self._lay_out()

    def _lay_out(self) -> None:
        needs = {
            "Google's pose model": POSE_MODEL.megabytes * (not has_model(self._home)),
            "the camera's libraries": EXTRA_MEGABYTES * (not has_extra()),
        }
        self._need = " and ".join(what for what, size in needs.items() if size)
        offer = {f"Get it ({sum(needs.values()):.0f} MB)": self._download, "Not now": self.go_back}
        if not self._possible:
            offer = {"Back": self.go_back}
        self.menu = Menu(
            button_row({"Cancel": self.close} if self.installation else offer, (280, 56), 430, 0)
        )

    def _download(self) -> None:
        self._begin(None if has_model(self._home) else POSE_MODEL)

    def _begin(self, source: Source | None) -> None:
        """The extra comes first, since it is what checks the model."""
        self._source, self._seconds = source, 0.0
        if not has_extra():
            self.installation = ExtraInstallation()
        elif source:
            self.installation, self._source = Installation(self._home, source), None
        else:
            self.go(self._onward)
        self._lay_out()

    def take_file(self, path: Path) -> None:
        if self.installation:
            raise GameError(f"Let this finish or cancel it, and then drop {path.name} again.")
        if path.suffix.lower() == ".task" or kind_of(path) == "zip":
            if not self._possible:
                raise GameError(NO_EXTRA)
            self._begin(path)
        else:
            super().take_file(path)

    def tend_work(self, seconds: float) -> None:
        self._seconds += seconds
        if work := self.installation:
            try:
                work.poll()
            except GameError:
                self.close()
                raise
            if work.done:
                self.close()
                if self._source or is_set_up(self._home):
                    self._begin(self._source)

    def close(self) -> None:
        if self.installation:
            self.installation.cancel()
            self.installation = None
            self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Show me")
        if isinstance(work := self.installation, Installation):
            draw_chance(canvas, pygame.Rect(290, 300, 700, 48), work.step, work.share, NEON, 22)
        elif work:
            caption(canvas, f"Installing the camera's libraries: {self._seconds:.0f} s", 300, PAPER, 26)
        elif not self._possible:
            caption(canvas, _PITCH, 180, PAPER, 26)
            caption(canvas, _OTHER_DOWNLOAD, 270)
        else:
            caption(canvas, _PITCH, 180, PAPER, 26)
            caption(canvas, f"For that the game has to download {self._need}.\n{_PROMISE}", 280)
            caption(canvas, "" if has_model(self._home) else _OWN_MODEL, 540, size=18)
        self.menu.draw(canvas)
