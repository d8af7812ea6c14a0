"""What the builder's screens share: a workshop whose work is never lost."""

from pathlib import Path

import pygame

from game.devices.controls import PADS, Press
from game.render.palette import GOLD, INK
from game.render.text import write
from game.scenes.common.routes import Route, ToBuilder, ToDesktop, ToFinish, ToMoves, ToPreview
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.form import Form


class BuilderBase(Scene):
    still = False

    def __init__(self, services: Services, route: ToBuilder | ToPreview | ToFinish) -> None:
        super().__init__(services)
        self.workshop, self.lesson = route.workshop, route.lesson
        self.form = Form()

    def way_out(self) -> Route:
        return self.lesson or ToMoves(self.workshop.fighter, self.workshop.move_id)

    def leave(self, route: Route | None = None) -> None:
        go = self.going(route or self.way_out())

        def throw_away() -> None:
            self.workshop.clear()
            go()

        if self.workshop.unsaved:
            self.workshop.keep()
            answers = ("Keep working", None), ("Finish it later", go), ("Throw it away", throw_away)
            self.ask("This is not finished yet.", *answers)
        else:
            throw_away()

    def press(self, press: Press) -> None:
        """These screens have keys of their own. A pad can only leave."""
        if press.device in PADS and press.down and press.control == "back":
            self.leave()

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
        write(screen, (124, 28), self.workshop.name, 26, GOLD, "display", "midleft", fit=250)
