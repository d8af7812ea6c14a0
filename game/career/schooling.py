"""The exercises of the first lesson. Each counts only what has really happened on the mat."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.ai.driver import Advice, Driver, Suggestion, Verdict
from game.ai.explain.habits import PLACES, likings_of
from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Credited, Obeyed, Remark
from game.ai.learner.reward import Decision
from game.ai.reflexes import toward_foes_lane
from game.base.clock import to_ticks
from game.career.drills import Drill, DrillMatch
from game.fight.events import Event, Hit
from game.fight.round import Order
from game.fight.view import View
from game.match.contestants import Contestant, of_fighter
from game.match.live import Entry, LiveMatch, Mode, Practice, endless_practice
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK

HABIT = 0.35  # of its choices that praise has claimed for a move, before the lesson calls that a habit
_WITHIN_REACH = 0.9  # m, from which every starter attack lands
_PAUSE_TICKS = to_ticks(1.3)  # from one deed to the next, so that each can be told apart
_QUICKEST_VERDICT = to_ticks(0.2)  # after a move begins. Any sooner, and it is about the one before


class _Target(Driver):
    """It stands, and keeps to its pupil's lane, so that neither can hide the other."""

    reaction_ticks, impatient = 0, True

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Order:
        return toward_foes_lane(view, self._rng) if view.foe_lane != view.lane else None


class _Beginner(Pupil):
    """It walks up to the dummy and does one thing at a time, so a verdict cannot go to the wrong move."""

    waits = False  # for a call, before it does anything

    def start_round(self, side: int) -> None:
        super().start_round(side)
        self._call: Suggestion | None = None

    @property
    def deeds(self) -> list[Decision]:
        return [each for each in self.decisions if not self.repertoire.routines[each.move_id].casual]

    def advise(self, advice: Advice, tick: int) -> None:
        if isinstance(advice, Suggestion):
            self._call = advice  # kept until it is in reach
            return
        if isinstance(advice, Verdict) and not advice.move:
            given = tick - to_ticks(advice.seconds_ago * self.pace) - _QUICKEST_VERDICT
            meant = (each.move_id for each in reversed(self.deeds) if each.tick <= given)
            advice = replace(advice, move=next(meant, None))
        super().advise(advice, tick)

    def choose(self, view: View) -> Order:
        tick, deeds = to_ticks(view.time), self.deeds
        if view.my_move or view.foe_lane != view.lane:
            return None
        if view.distance > _WITHIN_REACH:
            return "forward"
        if self._call:
            super().advise(self._call, tick)
            self._call = None
        elif self.waits or (deeds and tick < deeds[-1].tick + _PAUSE_TICKS):
            return None
        return super().choose(view)


class Exercise:
    """`done` counts up to `times`."""

    times: int

    def __init__(self, fighter: Fighter, match: LiveMatch) -> None:
        self.fighter, self.match, self.done = fighter, match, 0
        # Whatever it knows: the lesson can be taken again by a fighter whose keys have been changed.
        self.attacks = {slot: each for slot, each in fighter.slots.items() if fighter.moves[each].strikes}

    @property
    def passed(self) -> bool:
        return self.done >= self.times or not self.attacks

    @property
    def due_a_breather(self) -> bool:
        """Whether both should go back to their places."""
        return self.match.round_over

    def observe(self, events: Sequence[Event]) -> None:
        pass

    def take(self, remark: Remark) -> None:
        pass


def _on_the_mat(fighter: Fighter, mode: Mode, seed: int) -> LiveMatch:
    entries = (Entry(of_fighter(fighter), mode, learns=True), Entry(Contestant("dummy", DUMMY_LOOK, _Target)))
    return Practice(endless_practice(entries, seed))


def _hits(events: Sequence[Event]) -> list[Hit]:
    return [event for event in events if isinstance(event, Hit) and event.side == 0]


class Striking(Exercise):
    """The player pulls the strings, and lands some blows."""

    times = 3

    def __init__(self, fighter: Fighter, seed: int) -> None:
        super().__init__(fighter, _on_the_mat(fighter, "puppet", seed))

    def observe(self, events: Sequence[Event]) -> None:
        self.done += len(_hits(events))


class _Coached(Exercise):
    def __init__(self, fighter: Fighter, seed: int) -> None:
        super().__init__(fighter, _on_the_mat(fighter, "coach", seed))
        self._pupil = _Beginner(fighter.brain, self.match.repertoire(0), Random(seed))
        self.match.hand_over(0, self._pupil)
        self._counted: Decision | None = None

    def _count_once(self, deed: Decision) -> bool:
        fresh, self._counted = deed is not self._counted, deed
        return fresh


class Calling(_Coached):
    """It tries things by itself, and attacks that the coach calls for land."""

    times = 3

    def observe(self, events: Sequence[Event]) -> None:
        for deed in self._pupil.deeds[-1:] if _hits(events) else ():
            self.done += deed.called and self._count_once(deed)


class Praising(_Coached):
    """One move is called and praised until it is liked. Then the fighter shows that, with no call."""

    PRAISES, SHOWINGS = 3, 2
    times = PRAISES + SHOWINGS

    def __init__(self, fighter: Fighter, seed: int) -> None:
        super().__init__(fighter, seed)
        self.slot = "5" if "5" in self.attacks else next(iter(self.attacks), None)
        self.move_id = self.attacks[self.slot] if self.slot else "forward"
        self._pupil.waits = True
        self._praised = self._shown = self._praised_at = 0
        self._praised_in, self.showing = self.match.bout.round, False  # showing: the coach has only to watch
        self._take_stock()

    @property
    def due_a_breather(self) -> bool:
        """Once, before the showing: the move has gone stale, and the dummy is at the wall."""
        fight = self.match.bout.round
        return self.showing and fight is self._praised_in and fight.tick > self._praised_at + _PAUSE_TICKS

    @property
    def awaits_praise(self) -> bool:
        latest = self._pupil.deeds[-1:]
        return any(deed.move_id == self.move_id and deed is not self._counted for deed in latest)

    def take(self, remark: Remark) -> None:
        if isinstance(remark, Credited):
            if remark.praise and remark.move_id == self.move_id and self.awaits_praise and not self.showing:
                self._praised += self._count_once(self._pupil.deeds[-1])
            self._praised_at = self._praised_at if self.showing else self.match.bout.round.tick
            self._take_stock()

    def observe(self, events: Sequence[Event]) -> None:
        self._pupil.waits = not self.showing or self.match.bout.round is self._praised_in
        if self.showing and self.awaits_praise and _hits(events):
            deed = self._pupil.deeds[-1]
            self._shown += self._count_once(deed) and not deed.called
            self._take_stock()

    def _take_stock(self) -> None:
        # Not its real odds, which leap about as it finds out what hurts a dummy.
        self.liking = likings_of(self.fighter.brain, self.match.repertoire(0), PLACES[1])[self.move_id]
        self.showing = self._praised >= self.PRAISES and self.liking >= HABIT
        self.done = self.PRAISES + self._shown if self.showing else min(self._praised, self.PRAISES - 1)


class Ordering(Exercise):
    """The dummy kicks. The fighter is told what to do about that, and does it."""

    times = 3
    match: DrillMatch

    def __init__(self, fighter: Fighter, seed: int) -> None:
        super().__init__(fighter, DrillMatch(fighter, [Drill("kicks")], seed))
        self._obeyed = 0

    @property
    def told(self) -> bool:
        return any(held.kind == "when" and held.cue == "kicks" for held in self.fighter.brain.orders.held)

    @property
    def due_a_breather(self) -> bool:
        return self.match.due_a_breather

    def observe(self, events: Sequence[Event]) -> None:
        self.done = self.told * (1 + self._obeyed)

    def take(self, remark: Remark) -> None:
        self._obeyed += isinstance(remark, Obeyed) and remark.order.cue == "kicks"


EXERCISES = (Striking, Calling, Praising, Ordering)
