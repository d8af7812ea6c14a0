"""Praise and scolding for a moment in a replay."""

from game.ai.learner.perception import FEATURES, VALUES
from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Credited
from game.base.clock import to_ticks
from game.moves.repertoire import Repertoire
from game.replay.recording import Chosen, Recording

_IN_MIND_TICKS = to_ticks(1.0)  # after a move begins, for which a moment is still about that move


def choice_at(recording: Recording, side: int, tick: int, repertoire: Repertoire) -> Chosen | None:
    """The move that a coach means: the latest that is more than a step or a pause, if there is one."""
    lately = [
        choice
        for choice in recording.sides[side].choices
        if tick - _IN_MIND_TICKS <= choice.tick <= tick and choice.move_id in repertoire.routines
    ]
    return max(
        lately, key=lambda each: (not repertoire.routines[each.move_id].casual, each.tick), default=None
    )


def judge_choice(pupil: Pupil, recording: Recording, choice: Chosen, praised: bool) -> Credited:
    seen = dict(zip(recording.features, choice.situation, strict=False))
    return pupil.judge_afterwards(
        tuple(min(VALUES - 1, seen.get(name, 0)) for name in FEATURES), choice.move_id, praised
    )
