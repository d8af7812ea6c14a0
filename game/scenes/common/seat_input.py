"""One player's keys or pad: presses become advice, and held keys keep a puppet going."""

from game.ai.driver import Suggestion, Verdict
from game.devices.controls import BUTTON_CONTROLS, Control, Device, Press
from game.devices.inputs import Inputs
from game.match.live import LiveMatch
from game.pet.slots import Lean, slot_for

_LANE_STEPS = {"up": "step far", "down": "step near"}


def lean_of(held: list[Press], facing: int = 1) -> Lean:
    """Of left and right, the one pressed last."""
    ways = [press.control for press in held if press.control in ("left", "right")]
    return "" if not ways else "forward" if (ways[-1] == "right") == (facing > 0) else "back"


class SeatInput:
    """What is held is asked of the devices, so a key counts whenever it went down: in a pause, or a menu."""

    def __init__(self, live: LiveMatch, side: int, inputs: Inputs, devices: tuple[Device, ...]) -> None:
        self._live, self.side, self._inputs, self.devices = live, side, inputs, devices
        self._slots = live.fixture.entries[side].contestant.slots
        self._given: list[tuple[Press, str | None]] = []  # the move that each held key gave as it went down

    def press(self, press: Press) -> None:
        if press.device not in self.devices:
            return
        if press.control in ("praise", "scold"):
            self._live.advise(self.side, Verdict(press.control == "praise"))
        elif move_id := self._move_for(press.control):
            self._given.append((press, move_id))
            self._live.advise(self.side, Suggestion(move_id))

    def hold(self) -> None:
        """A held defence comes before a held direction."""
        given = {id(press): move_id for press, move_id in self._given}
        self._given = [(press, given.get(id(press)) or self._move_for(press.control)) for press in self._held]
        routines = self._live.repertoire(self.side).routines
        defences = [move for _, move in self._given if move and routines[move].kind == "defence"]
        self._live.hold(self.side, defences[-1] if defences else self._lean or None)

    @property
    def _held(self) -> list[Press]:
        return [press for press in self._inputs.held if press.device in self.devices]

    @property
    def _lean(self) -> Lean:
        return lean_of(self._held, self._live.frame().puppets[self.side].facing)

    def _move_for(self, control: Control) -> str | None:
        if control in BUTTON_CONTROLS:
            button = BUTTON_CONTROLS.index(control)
            return self._slots.get(slot_for(button, self._lean)) or self._slots.get(slot_for(button))
        return self._lean if control in ("left", "right") else _LANE_STEPS.get(control)
