"""What the builder's screens share: a workshop whose work is never lost."""

from pathlib import Path

import pygame

from game.render.palette import GOLD, INK
from game.render.text import lettering, place
from game.scenes.common.routes import Route, ToBuilder, ToDesktop, ToFinish, ToMoves, ToPreview
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.widgets import Form


class BuilderBase(Scene):
    def __init__(self, services: Services, route: ToBuilder | ToPreview | ToFinish) -> None:
        super().__init__(services)
        self.workshop, self.lesson = route.workshop, route.lesson
        self.form = Form()

    @property
    def still(self) -> bool:
        return False

    def way_out(self) -> Route:
        return self.lesson or ToMoves(self.workshop.fighter, self.workshop.move_id)

    def leave(self, route: Route | None = None) -> None:
        route = route or self.way_out()
        if not self.workshop.unsaved:
            self.workshop.clear()
            self.go(route)
            return

        def throw_away() -> None:
            self.workshop.clear()
            self.go(route)

        self.workshop.keep()
        self.ask(
            "This is not finished yet.",
            ("Keep working", None),
            ("Finish it later", self.going(route)),
            ("Throw it away", throw_away),
        )

    def take_file(self, path: Path) -> None:
        self.services.notices.tell("Leave the builder first, and then drop the file again.")

    def quit(self) -> None:
        """Asked twice, it quits: the draft is on disk by then."""
        if self.workshop.unsaved and not self.question:
            self.leave(ToDesktop())
        else:
            super().quit()

    def update(self, seconds: float) -> None:
        self.form.manager.update(seconds)

    def draw_heading(self, screen: pygame.Surface) -> None:
        screen.fill(INK)
        place(screen, lettering(self.workshop.name, 26, GOLD, "display", fit=250), (124, 28), "midleft")
