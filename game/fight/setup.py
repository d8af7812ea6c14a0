"""What is settled before a round: the rules, who is on whose team, and where each starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.base.errors import GameError
from game.fight.fraying import ONE_STRING, WHOLE
from game.fight.party import Party
from game.fight.stages import Stage

WayToWin = Literal["timed", "strings"]

MOST_FIGHTERS = 4
ROUND_SECONDS = 30.0
STRINGS_SECONDS = 60.0  # after which a round whose strings still hold goes to points

Mark = tuple[float, int]  # m from the middle of the arena, and a lane
_WING_LANES = {1: (1,), 2: (0, 2), 3: (0, 2, 1)}  # by how many start on one wing
_WING, _SLANT = 1.0, 0.45  # m from the middle, and for each lane, so that nobody hides another
_TRIANGLE: tuple[Mark, ...] = ((-1.1, 0), (1.1, 0), (0.0, 2))


class Terms(NamedTuple):
    """On which one seat fights."""

    team: int | None = None  # None: on its own
    handicap: int = 0  # one of HANDICAPS
    strings: tuple[float, ...] | None = None  # what it starts with, if not all five whole
    spares: int = 0  # marionettes that take its place in turn, when it is cut down


@dataclass(frozen=True)
class Setup:
    seconds: float = ROUND_SECONDS
    places: tuple[float, ...] = ()  # m from the middle of the arena, if not the usual
    lanes: tuple[int, ...] = ()
    refereed: bool = True
    sudden_death: bool = False  # a tie at the bell goes on until someone scores
    stage: Stage = "courtyard"
    rules: WayToWin = "timed"
    terms: tuple[Terms, ...] = ()  # by seat, if any differs from the usual
    party: Party = frozenset()

    @property
    def way_to_win(self) -> WayToWin:
        return "strings" if "one string" in self.party else self.rules

    @property
    def teaches(self) -> bool:
        """What works in a crowd, on ice or with a handicap would be a wrong lesson anywhere else."""
        return len(self.terms) <= 2 and not self.party and not any(each.handicap for each in self.terms)

    def strings_on(self, terms: Terms) -> tuple[float, ...]:
        if self.way_to_win == "timed":
            return ()
        return tuple(map(min, terms.strings or WHOLE, ONE_STRING if "one string" in self.party else WHOLE))

    def marks(self, teams: Sequence[int]) -> list[Mark]:
        usual = _usual_marks(teams)
        places, lanes = self.places or [x for x, _ in usual], self.lanes or [lane for _, lane in usual]
        return list(zip(places, lanes, strict=True))


def teams_of(terms: Sequence[Terms]) -> tuple[int, ...]:
    """Each seat's team, numbered from 0 with no gaps."""
    if not 2 <= len(terms) <= MOST_FIGHTERS:
        raise GameError(f"A fight takes from 2 to {MOST_FIGHTERS} fighters, not {len(terms)}.")
    keys = [(1, side) if each.team is None else (0, each.team) for side, each in enumerate(terms)]
    if len(set(keys)) < 2:
        raise GameError("A fight needs two sides, and everybody is on the same one.")
    return tuple(map(sorted(set(keys)).index, keys))


def _usual_marks(teams: Sequence[int]) -> Sequence[Mark]:
    """Two wings face each other, and friends share one."""
    if len(teams) == len(set(teams)) == len(_TRIANGLE):
        return _TRIANGLE
    two_teams = len(set(teams)) == 2
    order = sorted(range(len(teams)), key=lambda side: (two_teams or -teams.count(teams[side]), teams[side]))
    on_the_left = teams.count(0) if two_teams else 2
    marks = {
        side: (way * _WING + (lane - 1) * _SLANT, lane)
        for way, wing in ((-1, order[:on_the_left]), (1, order[on_the_left:]))
        for side, lane in zip(wing, _WING_LANES[len(wing)], strict=True)
    }
    return [marks[side] for side in range(len(teams))]
