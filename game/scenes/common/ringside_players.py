"""The people at a ringside: whose keys or pad drive each seat, and what those keys do."""

from collections.abc import Sequence

from game.devices.controls import DEVICES, HALVES, PADS, Device, Holder, Press, Seating
from game.drama.weight import weight_of
from game.fight.events import Hit
from game.match.live import LiveMatch
from game.pet.look import Look
from game.scenes.common.key_legend import Legend
from game.scenes.common.seat_input import SeatInput
from game.scenes.common.services import Services

_RUMBLE_SECONDS = 0.14
_RECOIL = 0.35  # of a blow's rumble, that is felt by whoever dealt it


class RingsidePlayers:
    def __init__(self, services: Services, live: LiveMatch, seating: Seating | None) -> None:
        """There is no seating away from the couch."""
        self._inputs, self._live = services.inputs, live
        sides = [side for side, entry in enumerate(live.fixture.entries) if entry.mode != "alone"]
        holders = {side: (seating or {}).get(side) or Holder(side, HALVES[side > 0]) for side in sides}
        # One player may use either half of the keyboard, or any pad, unless others are waiting their turn.
        self._shared = len(sides) > 1 or (seating is not None and len(services.couch.players) > 1)
        self._seat_inputs = [
            SeatInput(live, side, services.inputs, (holder.device,) if self._shared else DEVICES)
            for side, holder in holders.items()
        ]
        # Each one's place on the couch, by side, where there is a crowd to tell them from.
        self.seats = {side: holder.seat for side, holder in holders.items() if len(live.sides) > 2}
        self.pressed_last = next(iter(sides), 0)  # a side

    @property
    def missing_pads(self) -> list[Device]:
        return [pad for pad in PADS if self._shared and pad not in self._inputs.pads.devices]

    def uses(self, device: Device) -> bool:
        return any(device in each.devices for each in self._seat_inputs)

    def making(self, press: Press) -> list[SeatInput]:
        """Those whose press it is."""
        pressing = [each for each in self._seat_inputs if press.device in each.devices]
        if pressing:
            self.pressed_last = pressing[-1].side
        return pressing

    def hold(self) -> None:
        for seat_input in self._seat_inputs:
            seat_input.hold()

    def rumble(self, hit: Hit) -> None:
        for each in self._seat_inputs:
            if share := {hit.side: _RECOIL, hit.victim: 1.0}.get(each.side):
                self._inputs.pads.rumble(self._device_of(each), weight_of(hit) * share, _RUMBLE_SECONDS)

    def legends(self, looks: Sequence[Look]) -> list[Legend]:
        live, teaches = self._live, self._live.fixture.teaches
        return [
            Legend(
                self._inputs, self._device_of(each), live.fixture.entries[each.side], each.side, teaches,
                live.frame().puppets[each.side].facing, live.titles[each.side], looks[each.side].silk,
                live.teams, self.seats.get(each.side),
            )
            for each in self._seat_inputs
        ]  # fmt: skip

    def _device_of(self, seat_input: SeatInput) -> Device:
        return seat_input.devices[0] if self._shared else self._inputs.latest
