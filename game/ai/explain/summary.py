"""The few sentences that best describe how a fighter fights, from its real orders, praise and values."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from statistics import fmean
from typing import Literal, NamedTuple, get_args

import numpy as np

from game.ai.explain.labels import RANGES
from game.ai.explain.replies import outcome_of
from game.ai.explain.situations import at_cue
from game.ai.learner.brain import Brain
from game.ai.learner.growth import Condition, rows_within
from game.ai.learner.perception import CUES, FEATURE_NUMBER, SAME_LANE, Situation
from game.ai.learner.policy import Policy
from game.ai.learner.qtree import Lesson
from game.ai.learner.taste import verdicts_on
from game.moves.families import moves_called
from game.moves.repertoire import Repertoire
from game.talk.orders import FOE_CUES, FoeCue, StandingOrder
from game.talk.sentences import sentence_for

Source = Literal["told", "praised", "found out"]

_HANDFUL = 6
_TAKEN_TO_HEART = 0.25  # of the choices that verdicts must have moved: about one clear verdict's worth
_SAMPLE = 12  # of its latest moments in a situation. With fewer, it has not found anything out there
_HABIT = 0.2  # of its choices there, steps and pauses included
_CUE, _DISTANCE, _LANES = (FEATURE_NUMBER[name] for name in ("foe_cue", "distance", "lane_offset"))


class Maxim(NamedTuple):
    """One rule that it fights by."""

    words: str
    source: Source
    evidence: str
    situation: Situation | None = None  # in which it can be seen at work

    @property
    def in_full(self) -> str:
        return f"{self.source.capitalize()}: {self.words} {self.evidence}"


def maxims_of(brain: Brain, repertoire: Repertoire, most: int = _HANDFUL) -> list[Maxim]:
    """The sources take turns, so that a dozen orders cannot crowd out all that it has learned."""
    sources = (_told(brain, repertoire), _praised(brain, repertoire), _found_out(brain, repertoire))
    chosen = [maxim for maxim in chain.from_iterable(zip_longest(*sources)) if maxim][:most]
    return sorted(chosen, key=lambda maxim: get_args(Source).index(maxim.source))


def taught_maxims(brain: Brain, repertoire: Repertoire) -> list[Maxim]:
    """All that it has from its coach."""
    return _told(brain, repertoire) + _praised(brain, repertoire)


def taught_answer(brain: Brain, repertoire: Repertoire, cue: FoeCue) -> tuple[str, list[str]] | None:
    """Its name and the ids that would do, for what the coach has ordered at a cue, or else praised most."""
    for held in brain.orders.held:
        if held.kind == "when" and held.cue == cue:
            return held.as_order(repertoire).move or "", moves_called(held.move, repertoire)
    liked = {each: liking for each, liking in brain.likings_at(cue).items() if liking > 0}
    best = max(liked.keys() & repertoire.routines.keys(), key=liked.__getitem__, default=None)
    return (repertoire.routines[best].name, [best]) if best else None


def _told(brain: Brain, repertoire: Repertoire) -> list[Maxim]:
    return [
        Maxim(sentence_for(held.as_order(repertoire)), "told", outcome_of(held, repertoire))
        for held in reversed(brain.orders.held)
    ]


def _praised(brain: Brain, repertoire: Repertoire) -> list[Maxim]:
    ordered = {held.cue for held in brain.orders.held if held.kind == "when"}
    lessons: dict[FoeCue | None, Lesson] = {None: brain.tree}
    lessons |= {cue: lesson for cue, lesson in brain.lessons.items() if cue not in ordered}
    found = []
    for cue, lesson in lessons.items():
        for move_id, liking in brain.likings_in(lesson).items():
            if abs(liking) >= _TAKEN_TO_HEART and move_id in repertoire.routines:
                praised, name = liking > 0, repertoire.routines[move_id].name
                order = StandingOrder("less" if not praised else "when" if cue else "more", name, cue)
                count = round(verdicts_on(lesson, move_id, praised))
                evidence = (
                    f"You {'praised' if praised else 'scolded'} it "
                    f"{f'about {count:,} times' if count > 1 else 'for this'}."
                )
                situation = at_cue(repertoire.stance, cue)
                found.append((abs(liking), Maxim(sentence_for(order), "praised", evidence, situation)))
    return [maxim for _, maxim in sorted(found, reverse=True)]


def _found_out(brain: Brain, repertoire: Repertoire) -> list[Maxim]:
    """Habits that it has of its own, the one that it falls back on most often first."""
    policy, found, named = Policy(repertoire), [], set()
    coached = {each for each, liking in brain.likings_in(brain.tree).items() if liking >= _TAKEN_TO_HEART}
    for held in brain.orders.held:
        coached.update(moves_called(held.move, repertoire) if held.kind == "more" else ())
    for cue, place, way in _situations():
        rows = rows_within(brain.memory, way)
        if len(rows) < _SAMPLE or (cue and taught_answer(brain, repertoire, cue)):
            continue
        moments = [tuple(map(int, each)) for each in brain.memory.features[:, rows[-_SAMPLE:]].T]
        weighings = [policy.weigh(brain, moment) for moment in moments]
        shares = {
            each: fmean(weighing.chances[each] for weighing in weighings) for each in policy.bearings.deeds
        }
        move_id = max(shares, key=shares.__getitem__, default=None)
        if move_id is None or shares[move_id] < _HABIT or move_id in coached:
            continue
        # An instinct is not a finding, unless it has since seen the move do better than most.
        gain = fmean(each.values[move_id] - fmean(each.values.values()) for each in weighings)
        if gain > 0:
            name = repertoire.routines[move_id].name
            words = sentence_for(StandingOrder("when", name, cue)) if cue else f"{place}, {name}."
            evidence = f"It does this {shares[move_id]:.0%} of the time, because it has worked."
            clearest = moments[np.argmax([weighing.chances[move_id] for weighing in weighings])]
            found.append(
                (len(rows) * shares[move_id], move_id, Maxim(words, "found out", evidence, clearest))
            )
    # A second sentence about one move waits behind the first about every other.
    ranked = []
    for _, move_id, maxim in sorted(found, reverse=True):
        ranked.append((move_id in named, maxim))
        named.add(move_id)
    return [maxim for _, maxim in sorted(ranked, key=lambda each: each[0])]


def _situations() -> Iterator[tuple[FoeCue | None, str, tuple[Condition, ...]]]:
    facing = (_LANES, SAME_LANE, SAME_LANE + 1)
    for cue in FOE_CUES:
        yield cue, "", (facing, (_CUE, CUES.index(cue), CUES.index(cue) + 1))
    for span, place in RANGES.items():
        yield None, place, (facing, (_CUE, 0, 1), (_DISTANCE, *span))
