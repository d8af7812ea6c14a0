"""Praise and scolding for a moment in a replay."""

from game.ai.perception import FEATURES, VALUES
from game.ai.pupil import Pupil
from game.clock import to_ticks
from game.dojo.reel import Chosen, Reel
from game.moves.repertoire import Repertoire

_IN_MIND_TICKS = to_ticks(1.0)  # after a move begins, for which a moment is still about that move


def choice_at(reel: Reel, side: int, tick: int, repertoire: Repertoire) -> Chosen | None:
    """The move that a coach means: the latest that is more than a step or a pause, if there is one."""
    lately = [
        choice
        for choice in reel.sides[side].choices
        if tick - _IN_MIND_TICKS <= choice.tick <= tick and choice.move_id in repertoire.routines
    ]
    return max(
        lately, key=lambda each: (not repertoire.routines[each.move_id].casual, each.tick), default=None
    )


def judge_choice(pupil: Pupil, reel: Reel, choice: Chosen, praised: bool) -> None:
    seen = dict(zip(reel.features, choice.situation, strict=False))
    pupil.judge_afterwards(
        tuple(min(VALUES - 1, seen.get(name, 0)) for name in FEATURES), choice.move_id, praised
    )
