"""A fighter makes up a move: it varies those that it knows, and tries each in the real physics."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from game.base.clock import TICK_SECONDS
from game.base.errors import GameError
from game.base.names import name_key
from game.body.anatomy import sideless
from game.lab.report import landings, rehearsed
from game.lab.survey import DISTANCE_STEP, MOVE_ID, points_of
from game.moves.combine import in_sequence
from game.moves.move import Move
from game.moves.mutation import crossed, restyled, tweaked
from game.moves.planning import plan
from game.moves.routine import Routine
from game.moves.stance import Stance, stance_pose
from game.moves.starters import starter_moves
from game.moves.stunts import flipped, spun, thrown
from game.pet.fighter import Fighter
from game.pet.teaching import unused_move_name

Virtue = Literal["points", "reach", "time to contact"]
Manner = Literal["plain", "flip", "spin", "throw"]
GAIN = 1.15  # by which it must beat its parents in one virtue
_AMPLE = 1.3  # a gain at which it stops looking
_TICKS_IN_ALL = 85_000  # of physics: 15 s of a slow core, counted so that a seed always gives one move
_STUNT_COST = 2  # plain ticks that one of a stunt takes to simulate
_FANCY_SHARE = 0.6  # of those that go to the manner that it first fancied
_LINEAGE_TRIES = 36
_LONGEST_PARENT = 8  # waypoints
_LEAST_POINTS = 0.7  # of its weaker parent's, for it to be useful
_MOST_SECONDS = 1.25  # times its slower parent's
_STUNT_SECONDS = 1.35  # that a flip, spin or throw may take, however quick its parents
_NOVEL = 0.35  # rad between its limbs and those of the nearest move that it knows, on average
_COARSE = 0.1  # m between the distances tried while searching
_WORTH_COMBINING = 5.0  # recent times that two attacks have landed one after the other
_ADJECTIVES: dict[Virtue, tuple[str, ...]] = {
    "points": ("iron", "thunder", "stone", "angry", "golden", "heavy"),
    "reach": ("flying", "long", "leaping", "hungry", "river", "winter"),
    "time to contact": ("swift", "sudden", "silver", "silent", "lightning", "little"),
}
_CREATURES = (
    "dragon", "mantis", "heron", "badger", "cobra", "panda",
    "sparrow", "otter", "fox", "cricket", "turtle", "cloud",
)  # fmt: skip
RESTYLINGS: dict[Manner, Callable[[Move, Random], Move]] = {
    "plain": restyled, "flip": flipped, "spin": spun, "throw": thrown,
}  # fmt: skip
# A stunt is slow to land, and every good throw scores alike.
_VIRTUES: dict[Manner, tuple[Virtue, ...]] = {
    "plain": get_args(Virtue), "flip": ("points", "reach"), "spin": ("points", "reach"), "throw": ("reach",),
}  # fmt: skip
_MANNER_WORDS = {"flip": ("wheel", "flip"), "spin": ("whirl", "twister"), "throw": ("toss", "slam")}
_LIMB_WORDS = {
    "hand": ("fist", "paw", "palm"),
    "foot": ("kick", "heel", "tail"),
    "elbow": ("wing",),
    "knee": ("knee",),
    "head": ("horn",),
}


class Invention(NamedTuple):
    move: Move
    parents: tuple[str, ...]
    virtue: Virtue | None = None  # None for a combination
    gain: float = 0.0

    @property
    def story(self) -> str:
        if self.virtue is None:
            return "It keeps landing {} and then {}, so it has made them one move.".format(*self.parents)
        better = {
            "points": "scores {:.0%} more",
            "reach": "reaches {:.0%} further",
            "time to contact": "lands {:.0%} sooner",
        }
        share = 1 - 1 / self.gain if self.virtue == "time to contact" else self.gain - 1
        return f"It grew from {' and '.join(self.parents)}, and {better[self.virtue].format(share)}."


class _Showing(NamedTuple):
    """How a move did against a dummy."""

    points: float
    reach: float
    contact: float
    seconds: float

    def merit(self, virtue: Virtue) -> float:
        return {"points": self.points, "reach": self.reach, "time to contact": 1 / self.contact}[virtue]


class _Meditation:
    def __init__(self, moves: Mapping[str, Move], stance: Stance, seed: int) -> None:
        self._rng, self._stance, self._pose = Random(seed), stance, stance_pose(stance)
        self._known = [
            (manner_of(move), _shape(plan(move, self._pose))) for move in moves.values() if move.strikes
        ]
        self._fancy: Manner = self._rng.choice(get_args(Manner))
        self._parents = [
            move
            for move in moves.values()
            if len(move.strikes) == 1
            and len(move.waypoints) <= _LONGEST_PARENT
            and sum(each.seconds for each in move.waypoints) < 2
        ]
        self._taken = {name_key(move.name) for move in moves.values()}
        self._measured: dict[str, _Showing | None] = {}
        self.ticks = 0

    def _show(self, move: Move, step: float) -> _Showing | None:
        repertoire = rehearsed(move, self._stance)
        routine = repertoire.routines[MOVE_ID]
        cost = 1 if manner_of(move) == "plain" else _STUNT_COST
        self.ticks += (
            cost * routine.ticks * round((1 + max(0, *(each.pose.x for each in routine.steps))) / step)
        )
        found = landings(repertoire, step)
        if not found:
            return None
        _, hits = max(found, key=points_of)
        return _Showing(
            max(map(points_of, found)),
            found[-1][0],
            round(max(1, hits[0][0]) * TICK_SECONDS, 2),
            routine.ticks * TICK_SECONDS,
        )

    def _gain(self, move: Move, parents: list[_Showing], virtue: Virtue, step: float) -> float:
        """Over the better parent. 0 for a move that is no use, or nothing new."""
        routine = plan(move, self._pose)
        allowed = _MOST_SECONDS * max(each.seconds for each in parents)
        slow = routine.ticks * TICK_SECONDS > max(allowed, _STUNT_SECONDS * (manner_of(move) != "plain"))
        self.ticks += routine.ticks
        alike = (shape for manner, shape in self._known if manner == manner_of(move))
        if slow or any(_difference(_shape(routine), known) < _NOVEL for known in alike):
            return 0.0
        showing = self._show(move, step)
        if showing is None or not showing.points:
            return 0.0
        feeble = min(1.0, showing.points / (_LEAST_POINTS * min(each.points for each in parents)))
        return (
            showing.merit(virtue)
            / max(each.merit(virtue) for each in parents)
            * (1.0 if feeble == 1 else 0.6 * feeble)
        )

    def lineage(self) -> Iterator[Invention | None]:
        """Climbs one virtue from one pair of parents. It yields None for each try, and last any success."""
        rng = self._rng
        manner: Manner = self._fancy if self.ticks < _FANCY_SHARE * _TICKS_IN_ALL else "plain"
        virtue = rng.choice(_VIRTUES[manner])
        fit = _fit_for(manner, self._parents) or _fit_for(manner, starter_moves().values())
        parents = rng.sample(fit, min(len(fit), rng.choice((1, 2))))
        for parent in parents:
            if parent.name not in self._measured:
                self._measured[parent.name] = self._show(parent, DISTANCE_STEP)
        showings = [
            showing for parent in parents if (showing := self._measured[parent.name]) and showing.points
        ]
        self.ticks += 100
        if len(showings) < len(parents):
            return
        origin = crossed(parents[0], parents[-1], rng)
        best, gain = origin, 0.0
        for number in range(_LINEAGE_TRIES):
            child = tweaked(best, rng) if gain and number > 3 else RESTYLINGS[manner](origin, rng)
            if (tried := self._gain(child, showings, virtue, _COARSE)) > gain:
                best, gain = child, tried
            yield None
            hopeless = number == _LINEAGE_TRIES // 3 and gain < 0.9
            if gain >= _AMPLE or hopeless or self.ticks > _TICKS_IN_ALL:
                break
        gain = self._gain(best, showings, virtue, DISTANCE_STEP) if gain > 1 else 0.0
        if gain >= (1 / (2 - GAIN) if virtue == "time to contact" else GAIN) + 0.01:
            yield Invention(
                replace(best, name=name_for(best, virtue, self._taken, rng)),
                tuple(each.name for each in parents),
                virtue,
                gain,
            )


def name_for(move: Move, virtue: Virtue, taken: Collection[str], rng: Random) -> str:
    limbs = _MANNER_WORDS.get(manner_of(move)) or _LIMB_WORDS[sideless(move.strikes[0].limb)]
    names = [" ".join(words) for words in product(_ADJECTIVES[virtue], _CREATURES, limbs)]
    return rng.choice([name for name in names if name not in taken] or names)


def manner_of(move: Move) -> Manner:
    if any(each.grab for each in move.waypoints):
        return "throw"
    if any(each.turn for each in move.waypoints):
        return "flip"
    return "spin" if any(each.spin for each in move.waypoints) else "plain"


def _fit_for(manner: Manner, moves: Iterable[Move]) -> list[Move]:
    """A throw grows from a throw, a flip from a kick, and the rest from any strike."""
    attacks = [move for move in moves if move.strikes and (manner_of(move) == "throw") == (manner == "throw")]
    return [move for move in attacks if manner != "flip" or move.strikes[0].limb.endswith("foot")]


def _shape(routine: Routine) -> tuple[float, ...]:
    """Its poses just before its first strike and at it. A throw is known by how it lets go."""
    telling = [number for number, step in enumerate(routine.steps) if step.releases]
    telling += [number for number, step in enumerate(routine.steps) if step.strikes]
    return (*routine.steps[max(0, telling[0] - 1)].pose[:-2], *routine.steps[telling[0]].pose[:-2])


def _difference(shape: Sequence[float], other: Sequence[float]) -> float:
    return fmean(abs(mine - theirs) for mine, theirs in zip(shape, other, strict=True))


def inventing(moves: Mapping[str, Move], stance: Stance, seed: int) -> Iterator[float | Invention]:
    """As a worker: shares of its patience, and then what it has thought of."""
    meditation = _Meditation(moves, stance, seed)
    while meditation.ticks < _TICKS_IN_ALL:
        for news in meditation.lineage():
            yield news or min(1.0, meditation.ticks / _TICKS_IN_ALL)
            if news:
                return
    raise GameError("Nothing came to it this time. Let it meditate again.")


def combination_in_mind(fighter: Fighter) -> Invention | None:
    """Two attacks that keep landing one after the other, if they are not one move already."""
    known, pose = [move.waypoints for move in fighter.moves.values()], stance_pose(fighter.stance)
    for first, second, times in fighter.record.sequences:
        if times >= _WORTH_COMBINING and first != second and {first, second} <= fighter.moves.keys():
            with suppress(GameError):  # too long together
                move = in_sequence(fighter.moves[first], fighter.moves[second], pose)
                if move.waypoints not in known:
                    named = replace(move, name=unused_move_name(fighter, move.name))
                    return Invention(named, (fighter.moves[first].name, fighter.moves[second].name))
    return None
