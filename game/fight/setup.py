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
# Nobody starts hidden behind another. Four make two duels, side by side.
_ROW: tuple[Mark, ...] = ((-2.0, 0), (-0.3, 0), (0.3, 2), (2.0, 2))
_TRIANGLE: tuple[Mark, ...] = ((-1.1, 0), (0.0, 2), (1.1, 0))
# By how many friends start on one wing: m from the middle, and a lane.
_WINGS: dict[int, tuple[Mark, ...]] = {
    1: ((1.0, 1),),
    2: ((1.7, 0), (0.8, 2)),
    3: ((1.5, 0), (0.7, 2), (2.4, 1)),
}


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
    number: int = 0  # of the round, in its match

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
        usual = _usual_marks(teams, self.number)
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


def _usual_marks(teams: Sequence[int], number: int) -> list[Mark]:
    sides, sizes = range(len(teams)), [teams.count(team) for team in teams]
    if max(sizes) == 1 and len(teams) > 2:
        # In a free-for-all the middle is not like the ends, so each round everybody moves up one.
        marks = _ROW if len(teams) == len(_ROW) else _TRIANGLE
        return [marks[(side + number) % len(marks)] for side in sides]
    if max(sizes) == 2 and len(teams) == len(_ROW):
        pair_first = sorted(sides, key=lambda side: (-sizes[side], teams[side]))
        return [_ROW[(0, 2, 1, 3)[pair_first.index(side)]] for side in sides]
    wings = [_WINGS[sizes[side]][teams[:side].count(teams[side])] for side in sides]
    return [(x if team else -x, lane) for (x, lane), team in zip(wings, teams, strict=True)]
