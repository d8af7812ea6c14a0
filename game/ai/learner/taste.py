"""What the coach likes, kept apart from what wins points so that sparring never wears it away.

A move is liked as far as it gets more praise than a coach praising blindly would give it, so
praise for a rare move says a lot and praise for everything says nothing. It is disliked as far
as it gets more scolding than praise, and more than the other moves do. One that is praised and scolded by
turns is being judged by its luck, and a few verdicts on it then make no lesson. Nor do a few that fall
outside the cue at which it is mostly praised: they have gone astray.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.learner.qtree import INBORN_DEPTH, Lesson, Node, Tally
from game.talk.orders import FoeCue

_DOUBT = 1.5  # verdicts by which a liking has claimed half of the choices
_EVERYWHERE = 0.6  # of a lesson's strength
_STRAY = 0.4  # of a praise: this much may only have been meant for a neighbouring move
_ASTRAY = 0.5  # of the lead that a move's best lesson has over another, by which the other is doubted
_VAGUE = (None, "gets close")  # fighters are for ever getting close, so any praise is apt to fall there
_UNPRAISED = Tally()


class Overall(NamedTuple):
    """What all the lessons together say of each move, by its id."""

    scatter: Mapping[str, float]  # of one verdict on it, from 0 if all agree to 1 if they are a coin's
    best: Mapping[str, float]  # the most praise that it has at any one cue


def note_praise(lessons: Sequence[Lesson], move_id: str, amount: float, blind: Mapping[str, float]) -> None:
    """`blind` is each move's share of praise given there without looking."""
    for lesson in lessons:
        lesson.praise.setdefault(move_id, Tally()).given += amount
        for other, share in blind.items():
            lesson.praise.setdefault(other, Tally()).expected += amount * share


def note_scolding(lessons: Sequence[Lesson], move_id: str, amount: float) -> None:
    for lesson in lessons:
        lesson.scolding[move_id] = lesson.scolding.get(move_id, 0.0) + amount


def verdicts_on(lesson: Lesson, move_id: str, praised: bool) -> float:
    return lesson.praise.get(move_id, _UNPRAISED).given if praised else lesson.scolding.get(move_id, 0.0)


def overall(anywhere: Lesson, at_cues: Mapping[FoeCue, Lesson]) -> Overall:
    praise: dict[str, float] = defaultdict(float)
    scolding: dict[str, float] = defaultdict(float)
    best: dict[str, float] = defaultdict(float)
    for cue, lesson in ((None, anywhere), *at_cues.items()):
        for move_id, tally in lesson.praise.items():
            praise[move_id] += tally.given
            best[move_id] = max(best[move_id], tally.given * (cue not in _VAGUE))
        for move_id, scolded in lesson.scolding.items():
            scolding[move_id] += scolded
    scatter = {
        move_id: 4 * praise[move_id] * scolded / (praise[move_id] + scolded) ** 2
        for move_id, scolded in scolding.items()
        if scolded
    }
    return Overall(scatter, best)


def likings(lesson: Lesson, whole: Overall) -> dict[str, float]:
    """By move id: the share of the choices that praise claims for it, or below 0 that scolding takes."""
    all_praise, all_scolding = (
        sum(each.given for each in lesson.praise.values()),
        sum(lesson.scolding.values()),
    )
    found = {}
    for move_id in lesson.praise | lesson.scolding:
        tally, scolded = lesson.praise.get(move_id, _UNPRAISED), lesson.scolding.get(move_id, 0.0)
        luck = whole.scatter.get(move_id, 0.0) * sqrt(tally.given + scolded)
        stray = max(_STRAY, _ASTRAY * (whole.best.get(move_id, 0.0) - tally.given))
        # As a move catches on, more of its praise is only to be expected. So is more of its scolding.
        telling = 1 - tally.expected / tally.given if tally.given > tally.expected else 0.0
        if (earned := (tally.given - scolded - luck) * telling - stray) > 0:
            found[move_id] = earned / (_DOUBT + earned + all_praise - tally.given)
        elif (blame := scolded - tally.given - luck) > 0:
            found[move_id] = -blame / (_DOUBT + all_scolding + tally.given)
    return found


def tastes(path: Sequence[Node], whole: Overall) -> dict[str, float]:
    """A lesson holds everywhere, and more strongly the more like its own the situation is."""
    finer = [node for node in path[1:] if node.praise or node.scolding]
    mean: dict[str, float] = defaultdict(float)
    for node in (path[0], *finer):
        weight = _EVERYWHERE if node is path[0] else (1 - _EVERYWHERE) / max(len(finer), INBORN_DEPTH)
        for move_id, liking in likings(node, whole).items():
            mean[move_id] += weight * liking
    return dict(mean)
