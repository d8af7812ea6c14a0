"""One player's keys or pad: presses become advice, and held keys keep a puppet going."""

from game.ai.driver import Suggestion, Verdict
from game.devices.controls import BUTTON_CONTROLS, Control, Device, Press
from game.match.live import LiveMatch
from game.pet.slots import Lean, slot_for

_LANE_STEPS = {"up": "step far", "down": "step near"}


class SeatInput:
    def __init__(self, live: LiveMatch, side: int, devices: tuple[Device, ...]) -> None:
        self._live, self.side, self.devices = live, side, devices
        self._slots = live.fixture.entries[side].contestant.slots
        self._held: dict[Control, str | None] = {}  # oldest first, each with the move it gave

    def press(self, press: Press, fighting: bool) -> None:
        """Keys are followed between rounds too, so that one held through the bell counts."""
        if press.device not in self.devices:
            return
        self._held.pop(press.control, None)
        if not press.down:
            return
        move_id = self._held[press.control] = self._move_for(press.control)
        if fighting and press.control in ("praise", "scold"):
            self._live.advise(self.side, Verdict(press.control == "praise"))
        elif fighting and move_id:
            self._live.advise(self.side, Suggestion(move_id))

    def let_go(self) -> None:
        self._held.clear()

    def hold(self) -> None:
        """A held defence comes before a held direction."""
        routines = self._live.repertoire(self.side).routines
        defences = [move for move in self._held.values() if move and routines[move].kind == "defence"]
        self._live.hold(self.side, defences[-1] if defences else self._lean() or None)

    def _lean(self) -> Lean:
        ways = [control for control in self._held if control in ("left", "right")]
        if not ways:
            return ""
        facing = self._live.frame().puppets[self.side].facing
        return "forward" if (ways[-1] == "right") == (facing > 0) else "back"

    def _move_for(self, control: Control) -> str | None:
        if control in BUTTON_CONTROLS:
            button = BUTTON_CONTROLS.index(control)
            return self._slots.get(slot_for(button, self._lean())) or self._slots.get(slot_for(button))
        if control in ("left", "right"):
            self._held[control] = None
            return self._lean()
        return _LANE_STEPS.get(control)
