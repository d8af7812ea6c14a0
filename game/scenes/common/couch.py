"""Who is sitting where, for as long as the game is open."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.devices.controls import HALVES, Device
from game.match.ambush import MOST_HEROES
from game.match.contestants import Contestant
from game.match.live import Entry, Mode
from game.match.roster import Pick
from game.scenes.common.routes import Route, ToTitle
from game.settings import Rules

MOST_SEATS = 4
PUPILS_SEAT = 1  # in an ambush
# By the number of fighters: each way to take sides, as the team of each.
_LINE_UPS = {
    3: ((0, 1, 2), (0, 0, 1), (0, 1, 0), (0, 1, 1)),
    4: ((0, 1, 2, 3), (0, 0, 1, 1), (0, 1, 0, 1), (0, 1, 1, 0)),
}


@dataclass(eq=False)
class Cushion:
    """One place, and its fighter."""

    pick: Pick | None = None  # None while the place is empty
    device: Device | None = None  # None while nobody sits here, and the fighter decides for itself
    wish: Mode = "puppet"  # how its player would like to drive
    handicap: int = 0

    @property
    def modes(self) -> tuple[Mode, ...]:
        """A rival takes no advice."""
        return (
            ("puppet", "alone") if self.pick and self.pick.kind == "rival" else ("puppet", "coach", "alone")
        )

    @property
    def mode(self) -> Mode:
        return "alone" if not self.device else self.wish if self.wish in self.modes else "puppet"

    def entry(self, contestant: Contestant, rules: Rules, team: int | None = None) -> Entry:
        return Entry(contestant, self.mode, rules.learning and bool(contestant.fighter), team, self.handicap)


@dataclass
class Couch:
    cushions: list[Cushion] = field(default_factory=lambda: [Cushion() for _ in range(MOST_SEATS)])
    way_out: Route = field(default_factory=ToTitle)
    wins: Counter[int] = field(default_factory=Counter)  # matches by seat, since the seats last changed hands
    line_up: int = 0
    last_taken: int | None = None  # a place whose fighter is best left to itself

    @property
    def filled(self) -> dict[int, Pick]:
        """By seat."""
        return {seat: cushion.pick for seat, cushion in enumerate(self.cushions) if cushion.pick}

    @property
    def players(self) -> dict[Device, int]:
        """The seat of each."""
        return {cushion.device: seat for seat, cushion in enumerate(self.cushions) if cushion.device}

    @property
    def teams(self) -> tuple[int, ...]:
        """Of each fighter."""
        line_ups = _LINE_UPS.get(len(self.filled), [tuple(range(len(self.filled)))])
        return line_ups[self.line_up % len(line_ups)]

    def seat_for(self, device: Device, plugged: Sequence[Device]) -> int | None:
        """An unplugged pad's place comes first. Each half of the keyboard goes to its own side if it can."""
        free = [seat for seat, each in enumerate(self.cushions) if each.device not in (*HALVES, *plugged)]
        usual = 1 if device == "right keys" else 0
        ranks = {
            seat: (not self.cushions[seat].device, seat == self.last_taken, seat != usual) for seat in free
        }
        return min(free, key=ranks.__getitem__, default=None)

    def welcome(self, visitor: Pick) -> None:
        """It takes the first place after the host's that no other visitor has."""
        places = [*self.cushions[1:], self.cushions[0]]
        own = [each for each in places if each.pick == visitor]
        free = [each for each in places if not each.pick or each.pick.kind != "visitor"]
        (own or free or places)[0].pick = visitor
        self.wins.clear()

    def spare_devices(self, plugged: Sequence[Device]) -> list[Device]:
        return [device for device in (*HALVES, *plugged) if device not in self.players]


def ambush_couch() -> Couch:
    return Couch([Cushion() for _ in range(MOST_HEROES)], last_taken=PUPILS_SEAT)
