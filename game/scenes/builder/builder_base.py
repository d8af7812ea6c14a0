"""What the builder's screens share: a workshop whose work is never lost."""

from game.devices.controls import PADS, Press
from game.movebuilder.easel import AREA
from game.render.canvas import Canvas
from game.render.palette import GOLD, INK
from game.render.text import write
from game.scenes.common.routes import Route, ToBuilder, ToDesktop, ToFinish, ToMoves, ToPreview
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.docks import Docks
from game.ui.form import Form
from game.ui.menu import Action

_NAME_LEFT = 124


class BuilderBase(Scene):
    still = False

    def __init__(self, services: Services, route: ToBuilder | ToPreview | ToFinish) -> None:
        super().__init__(services)
        self.workshop, self.lesson = route.workshop, route.lesson
        self.cast = [route.workshop.fighter.look]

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
    """For a mouse and keys of its own, which go by position. A pad can only leave."""

    dock = "midbottom"
    repeating: tuple[str, ...] = ("LEFT", "RIGHT", "UP", "DOWN")

    def __init__(self, services: Services, route: ToBuilder | ToPreview) -> None:
        super().__init__(services, route)
        self.form, self._docks = Form(), Docks()

    def shortcuts(self, press: Press) -> dict[str, Action]:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        if self.form.close_list() and (press.control == "back" or press.source == "ESCAPE"):
            return
        if press.device not in PADS:
            key = f"Ctrl+{press.chord}" if press.chord else press.source.replace("KP_ENTER", "RETURN")
            if action := self.shortcuts(press).get(key):
                action()
        elif press.control == "back":
            self.leave()

    def repeats(self, press: Press) -> bool:
        return press.source in self.repeating or press.chord in ("Z", "Y")

    def dock_form(self) -> None:
        """The bar and the side panel keep to the window's edges, and the picture takes what that frees."""
        for area in self.form.areas:
            if area.left >= AREA.right:
                self._docks.keep(area, "topright")
            elif area.top < AREA.top:
                self._docks.keep(area, "topleft" if area.left < _NAME_LEFT else "midtop")

    def draw_heading(self, canvas: Canvas) -> None:
        self._docks.follow(canvas)
        canvas.fill(INK)
        with canvas.docked("topleft"):
            write(canvas, (_NAME_LEFT, 28), self.workshop.name, 26, GOLD, "display", "midleft", fit=250)
