"""One player's hands on one seat: presses become advice, and held keys keep a puppet going."""

from game.ai.driver import Suggestion, Verdict
from game.ai.puppeteer import Puppeteer
from game.devices.controls import BUTTON_CONTROLS, Control, Device, Press
from game.match.bout import Bout
from game.pet.slots import Lean, Slot, slot_for

_LANE_STEPS = {"up": "step far", "down": "step near"}


class SeatInput:
    def __init__(self, side: int, devices: tuple[Device, ...], slots: dict[Slot, str]) -> None:
        self.side, self.devices, self.slots = side, devices, slots
        self._held: dict[Control, str | None] = {}  # oldest first, each with the move it gave

    def press(self, press: Press, bout: Bout, fighting: bool) -> None:
        """Keys are followed between rounds too, so that one held through the bell counts."""
        if press.device not in self.devices:
            return
        self._held.pop(press.control, None)
        if not press.down:
            return
        move_id = self._held[press.control] = self._move_for(press.control, bout)
        if fighting and press.control in ("praise", "scold"):
            bout.advise(self.side, Verdict(press.control == "praise"))
        elif fighting and move_id:
            bout.advise(self.side, Suggestion(move_id))

    def let_go(self) -> None:
        self._held.clear()

    def hold(self, bout: Bout) -> None:
        """A held defence comes before a held direction."""
        seat = bout.seats[self.side]
        if isinstance(seat.driver, Puppeteer):
            routines = seat.repertoire.routines
            defences = [move for move in self._held.values() if move and routines[move].kind == "defence"]
            seat.driver.held = defences[-1] if defences else self._lean(bout) or None

    def _lean(self, bout: Bout) -> Lean:
        ways = [control for control in self._held if control in ("left", "right")]
        if not ways:
            return ""
        facing = bout.round.corners[self.side].performer.facing
        return "forward" if (ways[-1] == "right") == (facing > 0) else "back"

    def _move_for(self, control: Control, bout: Bout) -> str | None:
        if control in BUTTON_CONTROLS:
            button = BUTTON_CONTROLS.index(control)
            return self.slots.get(slot_for(button, self._lean(bout))) or self.slots.get(slot_for(button))
        if control in ("left", "right"):
            self._held[control] = None
            return self._lean(bout)
        return _LANE_STEPS.get(control)
