"""What an examiner asks to be shown. None is the best way to score, so sparring alone does not teach it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from game.ai.learner.reward import Decision
from game.fight.view import View
from game.moves.families import aim_of, family_of
from game.moves.routine import Routine
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import Fighter
from game.talk.orders import Family, FoeCue, Kind, StandingOrder

Rounds = Iterable[Sequence[Decision]]


class Task(NamedTuple):
    label: str  # short, to stand beside a count. A save knows the task by it
    asking: str  # with a place for the count
    how: str
    fits: Callable[[Routine], bool]  # a move that will do
    need: int = 1  # landed in one match
    own: int = 0  # different moves of the player's own that must each do an equal part of it
    cue: FoeCue | None = None  # that it must answer
    after: Family | None = None  # that it must follow
    called: bool | None = None  # whether it must be called for, or must not. None: either
    told: bool = False  # whether the lesson is to give an order. Else one is only a remedy
    lacking: str = "an attack"  # what to build, if it has no move that will do
    usual: str | None = None  # the id of a move to suggest before any other

    def times(self, need: int) -> "Task":
        return self._replace(need=need)

    @property
    def words(self) -> str:
        return self.asking.format(self._part).removesuffix(".") + ", with no call" * self.unaided + "."

    @property
    def unaided(self) -> bool:
        return self.called is False

    @property
    def _part(self) -> int:
        return self.need // max(1, self.own)

    @property
    def in_its_words(self) -> str:
        """To follow "I must"."""
        return f"{self.words[0].lower()}{self.words[1:]}".replace("your own", "my own")

    def moves_of(self, fighter: Fighter) -> list[str]:
        """The ids of those that will do, the usual one first and then the one that it lands most."""
        found = [
            move_id
            for move_id, routine in fighter.repertoire().routines.items()
            if self.fits(routine) and not (self.own and move_id in STARTER_NAMES)
        ]
        return sorted(found, key=lambda each: (each != self.usual, -fighter.record.landed.get(each, 0.0)))

    def to_build(self, fighter: Fighter) -> int:
        return max(0, max(1, self.own) - len(self.moves_of(fighter)))

    def all_orders(self, fighter: Fighter) -> list[StandingOrder]:
        """Any of these would teach it. Where calls will do, a standing "more" would only go stale."""
        if not (self.told or self.cue or self.after or self.unaided):
            return []
        kind: Kind = "when" if self.cue else "after" if self.after else "more"
        return [
            StandingOrder(kind, fighter.moves[move_id].name, self.cue, self.after)
            for move_id in self.moves_of(fighter)
        ]

    def orders_for(self, fighter: Fighter) -> list[StandingOrder]:
        """Those that it still lacks."""
        held = [each.as_order(fighter.repertoire()) for each in fighter.brain.orders.held]
        orders = [] if self.to_build(fighter) else self.all_orders(fighter)
        fresh = [order for order in orders if order not in held]
        return fresh[: max(0, max(1, self.own) - (len(orders) - len(fresh)))]

    def shown(
        self, fighter: Fighter, rounds: Rounds, counts: Callable[[Decision], bool] = lambda _: True
    ) -> Counter[str]:
        """The times that each move has done it, by id."""
        routines, moves, shown = fighter.repertoire().routines, self.moves_of(fighter), Counter[str]()
        for decisions in rounds:
            deeds = [
                each for each in decisions if each.move_id in routines and not routines[each.move_id].casual
            ]
            shown.update(
                deed.move_id
                for before, deed in zip([None, *deeds], deeds, strict=False)
                if deed.scored
                and deed.move_id in moves
                and self.cue in (None, deed.cue)
                and self.called in (None, deed.called)
                and self.after in (None, before and family_of(routines[before.move_id]))
                and counts(deed)
            )
        return shown

    def tally(
        self, fighter: Fighter, rounds: Rounds, counts: Callable[[Decision], bool] = lambda _: True
    ) -> int:
        """Toward its need. Of several moves, none counts for more than its part."""
        shown = self.shown(fighter, rounds, counts)
        if self.own > 1:
            return sum(min(times, self._part) for times in nlargest(self.own, shown.values()))
        return shown.total()

    def to_call(self, fighter: Fighter, rounds: Rounds) -> str | None:
        """The id of a move to call for whenever it can land. None if that would not help."""
        if self.unaided or self.cue or self.after:
            return None
        shown = self.shown(fighter, rounds)
        return next(
            (each for each in self.moves_of(fighter) if self.own < 2 or shown[each] < self._part), None
        )


def can_land(routine: Routine, view: View) -> bool:
    return view.distance <= routine.reach and view.foe_lane - view.lane in routine.lanes_struck()


def at_its_coachs_word(fighter: Fighter, deed: Decision) -> bool:
    """It was called for, or ordered, or is an answer that praise has taught."""
    ordered = any(held.kind not in ("never", "less") for held in deed.obeyed)
    return deed.called or ordered or fighter.brain.likings_at(deed.cue).get(deed.move_id, 0.0) > 0


def _attack(routine: Routine) -> bool:
    return bool(routine.strikes)


CALLS = Task(
    "called blows", "Land {} attacks that you call for.",
    "Call a move when its key lights up: the foe is then within reach.", _attack, called=True,
)  # fmt: skip
HEAD_KICKS = Task(
    "head kicks", "Land {} kicks to the head.", "Call the high kick up close, and praise it each time.",
    lambda routine: family_of(routine) == "kick" and aim_of(routine) == "head", lacking="a kick to the head",
)  # fmt: skip
LOW_BLOWS = Task(
    "low blows", "Land {} blows on the legs.", 'Give it the order "Sweep more often".',
    lambda routine: aim_of(routine) == "legs", told=True, lacking="an attack on the legs",
)  # fmt: skip
KICKS_BLOCKED = Task(
    "kicks blocked", "Answer a kick with a block {} times.", 'Give it the order "When they kick, low block".',
    lambda routine: family_of(routine) == "block", cue="kicks", told=True, lacking="a block",
    usual="low block",
)  # fmt: skip
GUARD_THROWS = Task(
    "guards thrown", "Answer a block with a throw {} times.", 'Drill it, or say "When they block, throw".',
    lambda routine: routine.throws, cue="blocks", lacking="a throw",
)  # fmt: skip
OWN_MOVE = Task(
    "own moves", "Land moves of your own {} times.", "Call for your move in reach, and praise it.",
    _attack, own=1, lacking="an attack of your own",
)  # fmt: skip
ONE_TWOS = Task(
    "one-twos", "Follow a punch with a move of your own {} times.",
    'Call a jab and then your move, or give an order that begins "After a punch".',
    _attack, own=1, after="punch", lacking="an attack of your own",
)  # fmt: skip
JUMPS_MET = Task(
    "jumps met", "Answer a jump with a kick {} times.", 'Drill it, or say "When they jump, front kick".',
    lambda routine: family_of(routine) == "kick", cue="jumps", lacking="a kick", usual="front kick",
)  # fmt: skip
THREE_MOVES = Task(
    "varied blows", "Land three different moves of your own, {} times each.",
    "Call for whichever is behind, and praise it.", _attack, own=3, lacking="another attack of your own",
)  # fmt: skip
WIDE_BLOWS = Task(
    "wide blows", "Land a wide move of your own {} times.",
    "Only a wide strike reaches the next lane. Call for it there, and praise it.",
    lambda routine: any(strike.wide for strike in routine.strikes), own=1,
    lacking="a Wide attack, such as the Spinning fist",
)  # fmt: skip
