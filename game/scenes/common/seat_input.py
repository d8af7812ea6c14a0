"""One player's keys or pad: presses become advice, and held keys keep a puppet going."""

from game.ai.driver import Suggestion, Verdict
from game.devices.controls import BUTTON_CONTROLS, Device, Press
from game.devices.inputs import Inputs
from game.match.live import LiveMatch
from game.pet.slots import Lean, move_given

_LANE_STEPS = {"up": "step far", "down": "step near"}


def lean_of(held: list[Press], facing: int = 1) -> Lean:
    """Of left and right, the one pressed last."""
    ways = [press.control for press in held if press.control in ("left", "right")]
    return "" if not ways else "forward" if (ways[-1] == "right") == (facing > 0) else "back"


def dash_of(inputs: Inputs, device: Device, facing: int = 1) -> Lean:
    if (way := inputs.tapped_twice(device)) not in ("left", "right"):
        return ""
    return "forward forward" if (way == "right") == (facing > 0) else "back back"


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
        elif move_id := self._move_for(press):
            self._given.append((press, move_id))
            self._live.advise(self.side, Suggestion(move_id))

    def hold(self) -> None:
        """A held defence comes before a held direction."""
        given = {id(press): move_id for press, move_id in self._given}
        self._given = [(press, given.get(id(press)) or self._move_for(press)) for press in self._held]
        routines = self._live.repertoire(self.side).routines
        defences = [move for _, move in self._given if move and routines[move].kind == "defence"]
        self._live.hold(self.side, defences[-1] if defences else self._lean or None)

    @property
    def _held(self) -> list[Press]:
        return [press for press in self._inputs.held if press.device in self.devices]

    @property
    def _facing(self) -> int:
        return self._live.frame().puppets[self.side].facing

    @property
    def _lean(self) -> Lean:
        return lean_of(self._held, self._facing)

    def _move_for(self, press: Press) -> str | None:
        if press.control in BUTTON_CONTROLS:
            leans = filter(None, (dash_of(self._inputs, press.device, self._facing), self._lean))
            return move_given(self._slots, BUTTON_CONTROLS.index(press.control), *leans)
        return self._lean if press.control in ("left", "right") else _LANE_STEPS.get(press.control)
