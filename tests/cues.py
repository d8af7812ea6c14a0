"""What a move shows a fighter who watches it, beside what it really is."""

from game.ai.cue_reader import CueWatch
from game.fight.round import Round
from game.fight.setup import Setup
from game.fight.view import REACTION_TICKS
from game.moves.families import family_of
from game.moves.posing import airborne
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.stance import BOXER

_CUE_OF = {"kick": "kicks", "punch": "punches", "block": "blocks"}


def true_cues(routine):
    """The cue that it must show, if any, and all that it may: a flying kick is a jump too."""
    limbs = {strike.limb.rpartition("_")[2] for strike in routine.strikes if not routine.throws}
    may = {"kicks"} if limbs & {"foot", "knee"} else set()
    may |= {"punches"} if limbs & {"hand", "elbow"} else set()
    may |= {"blocks"} if any(step.guards for step in routine.steps) else set()
    may |= {"backs off"} if min(step.pose.x for step in routine.steps) < -0.1 else set()
    may |= {"is down"} if min(step.pose.y for step in routine.steps) < 0.3 else set()
    leaps = any(airborne(step.pose) and step.pose.y > 0.95 for step in routine.steps)
    must = "grabs" if routine.throws else _CUE_OF.get(family_of(routine))
    must = must or ("jumps" if leaps else "backs off" if routine.casual and routine.travel < -0.1 else None)
    return must, may | {must} | ({"jumps"} if leaps else set())


def cues_seen(move, stance=BOXER, eye=None, distance=1.0):
    """Its routine, and each cue with the tick of the move that it was read from."""
    repertoire = Repertoire({"shown": move}, stance)
    routine, watch, seen = repertoire.routines["shown"], CueWatch(eye), []
    # From another lane, so that nothing lands and nobody gets close.
    setup = Setup(places=(-distance / 2, distance / 2), lanes=(0, 2), refereed=False)
    fight = Round((starter_repertoire(), repertoire), setup)
    for tick in range(routine.ticks + REACTION_TICKS + 6):
        fight.step((None, None if tick else "shown"))
        if (cue := watch.look(fight.view(0))) not in (None, "gets close"):
            seen.append((tick - REACTION_TICKS, cue))
    return routine, seen


def read_right(routine, seen):
    """Its own cue is read, and no false one before it. With no cue of its own, no false one at all."""
    must, may = true_cues(routine)
    for _, cue in seen:
        if cue == must or cue not in may:
            return cue == must
    return must is None
