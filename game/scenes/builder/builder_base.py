"""What the builder's screens share: a workshop whose work is never lost."""

import gc

import pygame

from game.devices.controls import DIRECTIONS, PADS, Press
from game.render.canvas import Canvas
from game.render.palette import GOLD, INK
from game.render.text import write
from game.scenes.common.routes import Route, ToBuilder, ToDesktop, ToFinish, ToMoves, ToPreview, ToStance
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.docks import Docks
from game.ui.form import Form
from game.ui.menu import Action

_NAME_LEFT = 124


def key_of(press: Press) -> str:
    """Its name in a table of shortcuts."""
    if press.device not in PADS:
        return f"Ctrl+{press.chord}" if press.chord else press.source.replace("KP_ENTER", "RETURN")
    steers = press.control in ("ok", "back", *DIRECTIONS) and press.source != "start"
    return f"pad {press.control if steers else press.source}"


class BuilderBase(Scene):
    still = False

    def __init__(self, services: Services, route: ToBuilder | ToStance | ToPreview | ToFinish) -> None:
        super().__init__(services)
        self.workshop, self.lesson = route.workshop, route.lesson
        self.cast = [route.workshop.fighter.look]

    def tend_work(self, seconds: float) -> None:
        """Only a full collection frees a rehearsal's bodies. Left to itself, it takes dozens in one frame."""
        if gc.get_count()[2]:
            gc.collect()

    def way_out(self) -> Route:
        return self.lesson or ToMoves(self.workshop.fighter, self.workshop.move_id)

    def keep_draft(self) -> None:
        """A failure is told once, and must not keep the player on this screen."""
        with self.services.reporting():
            self.workshop.keep()

    def leave(self, route: Route | None = None) -> None:
        go = self.going(route or self.way_out())

        def throw_away() -> None:
            self.workshop.clear()
            go()

        if self.workshop.unsaved:
            self.keep_draft()
            answers = ("Keep working", None), ("Finish it later", go), ("Throw it away", throw_away)
            self.ask("This is not finished yet.", *answers)
        else:
            throw_away()

    @property
    def unfinished(self) -> str | None:
        return "the builder"

    def quit(self) -> None:
        """Asked twice, it quits: the draft is on disk by then."""
        if self.workshop.unsaved and not self.question:
            self.leave(ToDesktop())
        else:
            super().quit()


class BuilderTool(BuilderBase):
    """Its keys go by position, and a pad's buttons by their Xbox names, after "pad "."""

    dock = "midbottom"
    picture: pygame.Rect
    repeating: tuple[str, ...] = ("LEFT", "RIGHT", "UP", "DOWN")

    def __init__(self, services: Services, route: ToBuilder | ToStance | ToPreview) -> None:
        super().__init__(services, route)
        self.form, self._docks = Form(), Docks()

    @property
    def by_pad(self) -> bool:
        return self.services.inputs.by_pad

    def shortcuts(self, press: Press) -> dict[str, Action]:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        if self.form.close_list() and (press.control == "back" or press.source == "ESCAPE"):
            return
        if action := self.shortcuts(press).get(key_of(press)):
            action()

    def steering(self, press: Press) -> dict[str, Action]:
        """The shortcuts with which a pad goes from button to button."""

        def steer() -> None:
            self.form.steer(press)
            self.services.speaker.play("tick")

        return {f"pad {control}": steer for control in (*DIRECTIONS, "ok")}

    def repeats(self, press: Press) -> bool:
        return key_of(press.in_menu()) in self.repeating or press.chord in ("Z", "Y")

    def dock_form(self) -> None:
        """The bar and the side panel keep to the window's edges, and the picture takes what that frees."""
        picture = self.picture
        for area in self.form.areas:
            if area.left >= picture.right or picture.contains(area):
                self._docks.keep(area, "topright")
            elif area.top < picture.top:
                self._docks.keep(area, "topleft" if area.left < _NAME_LEFT else "midtop")

    def draw_heading(self, canvas: Canvas) -> None:
        self._docks.follow(canvas)
        canvas.fill(INK)
        with canvas.docked("topleft"):
            write(canvas, (_NAME_LEFT, 28), self.workshop.name, 26, GOLD, "display", "midleft", fit=220)
