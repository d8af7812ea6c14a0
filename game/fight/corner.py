"""One seat of a round: its performer, and the tallies that the rules keep on it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.base.clock import TICK_SECONDS
from game.fight.contact import Swing
from game.fight.performer import Performer
from game.fight.scoring import RecentStrikes, freshness, remembering
from game.fight.states.moving import Moving
from game.moves.move import Grab, Reach
from game.moves.repertoire import Repertoire
from game.moves.routine import Step

# A guard soaks up force and wears out, so even one that covers everything has a hole.
GUARD_STRENGTH = 24.0  # points of force: two heavy kicks, or six jabs
_GUARD_MENDING = 3.5 * TICK_SECONDS  # points of force a tick


@dataclass(slots=True)
class Volley:
    """Strikes that overlap in time. They share one budget of points."""

    move: Moving
    step: Step
    swings: list[Swing]
    landed_before: int  # earlier volleys of its move that met something
    scored: float = 0.0

    def freshness(self, strike: Reach) -> float:
        return freshness(self.move.recent_before, strike, self.landed_before)


@dataclass(slots=True)
class Hold:
    """Somebody in hand."""

    victim: "Corner"
    volley: Volley
    grab: Grab
    off_balance: bool
    fastest: float = 0.0  # m/s at which the foe has been swung


class Struck(NamedTuple):
    """The last blow that a fighter took."""

    by: int
    move_id: str
    tick: int


@dataclass(slots=True, eq=False)
class Corner:
    side: int
    repertoire: Repertoire
    performer: Performer
    team: int
    target: int  # the seat that it is fighting. Its performer turns to that one between moves
    might: float = 1.0  # of its handicap
    spares: int = 0
    score: float = 0.0
    volley: Volley | None = None
    recent_strikes: RecentStrikes = ()
    hold: Hold | None = None
    chi: float = 0.0
    strings: tuple[float, ...] = ()  # what is left of each, if they can be cut
    staggers: int = 0  # in a row, with no chance to move between them
    safe_until: int = 0  # the tick until which it cannot be hit, on getting up
    struck: Struck | None = None
    ganged: bool = False  # two foes have hit it in turn, and it has yet to get up from that
    spared_until: int = 0  # the tick until which none but its own target can hit it, once it has
    _guard: tuple[float, int] = field(default=(GUARD_STRENGTH, 0))  # what was left, and when

    @property
    def cut_down(self) -> bool:
        return bool(self.strings) and not self.strings[-1]

    def open_to(self, attacker: "Corner", tick: int) -> bool:
        return (
            self.performer.state.hittable
            and tick >= self.safe_until
            and (tick >= self.spared_until or attacker.side == self.target)
        )

    def earn(self, worth: float, victim: "Corner") -> float:
        """Gives the points: none on a friend, and more or less by both handicaps."""
        points = 0.0 if victim.team == self.team else round(worth * (self.might / victim.might), 1)
        self.score = round(self.score + points, 1)
        return points

    def remember(self, volley: Volley) -> None:
        if not volley.move.landed:
            self.recent_strikes = remembering(self.recent_strikes, volley.move.routine.strikes)
        volley.move.landed = volley.landed_before + 1

    def guard_left(self, tick: int) -> float:
        left, since = self._guard
        return min(GUARD_STRENGTH, left + (tick - since) * _GUARD_MENDING)

    def soak_up(self, force: float, tick: int) -> bool:
        """Spend the guard on a strike. Says whether it held."""
        left = self.guard_left(tick) - force
        self._guard = (max(0.0, left), tick)
        return left >= 0
