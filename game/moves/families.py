"""What a coach would call a move, whatever its author did."""

from game.body.anatomy import Part, Striker, sideless
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine
from game.talk.orders import Aim, Family

_FAMILY_OF: dict[str, Family] = {"foot": "kick", "knee": "kick", "hand": "punch", "elbow": "punch"}
_AIM_OF: dict[Part, Aim] = {"head": "head", "lead_leg": "legs", "rear_leg": "legs"}


def family_of(routine: Routine) -> Family | None:
    """An attack goes by its first strike. A throw, a headbutt and a dodge have no family."""
    if routine.strikes:
        return None if routine.throws else family_of_limb(routine.strikes[0].limb)
    return "block" if any(step.guards for step in routine.steps) else None


def family_of_limb(striker: Striker) -> Family | None:
    return _FAMILY_OF.get(sideless(striker))


def aim_of(routine: Routine) -> Aim | None:
    return _AIM_OF.get(routine.strikes[0].target, "body") if routine.strikes and not routine.throws else None


def moves_called(word: str | None, repertoire: Repertoire) -> list[str]:
    """The move with that id, or else all of that family."""
    if word is None or word in repertoire.routines:
        return [word] if word else []
    return [move_id for move_id, routine in repertoire.routines.items() if family_of(routine) == word]
