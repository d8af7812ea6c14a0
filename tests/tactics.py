"""A foe who shows every cue, stand-in coaches who teach tactics, and what a fighter really did about them."""

from collections import Counter, defaultdict
from random import Random

from game.ai.driver import Suggestion, Verdict
from game.ai.reflexes import toward_foes_lane
from game.base.clock import to_ticks
from game.career.drills import Drill, DrillMatch
from game.fight.events import Began
from game.fight.view import REACTION_TICKS
from game.match.sparring import Sparring
from game.pet.teaching import phrasebook_of
from game.talk.sentences import order_in
from tests.cues import true_cues
from tests.scenarios import bot, only

_SHOWN = (
    "front kick", "high kick", "sweep", "jab", "cross", "hook", "high block", "low block", "jump", "throw",
    "back",
)  # fmt: skip
# Ticks after the foe begins a move: a fighter that is free within the first span must answer by the last.
_SEEN, _STILL_SHOWING, _ANSWERED = REACTION_TICKS, REACTION_TICKS + 18, REACTION_TICKS + 40
_NEAR = 1.5  # m


def _demonstrate(view, rng):
    if view.foe_lane != view.lane:
        return toward_foes_lane(view, rng)
    if view.distance > 1.3:
        return "forward"
    return rng.choice(_SHOWN) if rng.random() < 0.5 else "guard"


DEMONSTRATOR = bot(_demonstrate, "demonstrator")


def tell(pupil, *sentences):
    fighter = pupil.fighter
    for sentence in sentences:
        fighter.brain.orders.give(order_in(sentence, phrasebook_of(fighter, None)), fighter.repertoire())
    return pupil


def _cue_of(bout, began):
    return true_cues(bout.seats[1].repertoire.routines[began.move_id])[0]


def answers(pupil, opponent, rounds, seed):
    """By what the foe really did, near by and with the fighter free in time: the moves that followed each.

    Gives how often each cue came, how often each move followed it, and every move begun with no such cue
    in the last second.
    """
    came, followed, elsewhere = Counter(), defaultdict(Counter), defaultdict(Counter)
    sparring = Sparring(pupil, [opponent], 30_000 + seed, learns=False)
    for bout in map(sparring.bout, range(rounds)):
        shown, mine, free = [], [], set()
        me, foe = (corner.performer for corner in bout.round.corners)
        while not bout.over:
            tick = bout.round.tick
            if me.interruptible:
                free.add(tick)
            for began in only(Began, bout.step()):
                if began.side == 0:
                    mine.append((tick, began.move_id))
                elif cue := _cue_of(bout, began):
                    shown.append([tick, cue, me.lane == foe.lane and abs(me.x - foe.x) < _NEAR])
            if foe.footing and shown and tick < shown[-1][0] + _STILL_SHOWING - _SEEN:
                shown[-1][2] = False  # it was hit before its move could show
        for tick, cue, fair in shown:
            if fair and free.intersection(range(tick + _STILL_SHOWING - 6, tick + _STILL_SHOWING)) | {
                at for at, _ in mine if tick + _SEEN + 6 <= at < tick + _STILL_SHOWING
            }:
                came[cue] += 1
                followed[cue].update({move for at, move in mine if _SEEN <= at - tick <= _ANSWERED})
        for at, move in mine:
            lately = {cue for tick, cue, _ in shown if 0 <= at - tick <= to_ticks(1.2)}
            for cue in came.keys() - lately:
                elsewhere[cue][move] += 1
    return came, followed, elsewhere


def teach_answer(pupil, cue, move, praises, seed):
    """A coach calls for the move on seeing the cue, and praises it 0.3 to 1.2 s after it has begun.

    The call is 0.25 to 0.5 s late, and one praise in ten comes at a random moment instead.
    """
    rng, sparring = Random(seed), Sparring(pupil, [DEMONSTRATOR], seed)
    for bout in map(sparring.bout, range(30)):
        due, cued_at = defaultdict(list), -1000
        while not bout.over and (praises or due):
            tick = bout.round.tick
            for advice in due.pop(tick, ()):
                bout.advise(0, advice)
            for began in only(Began, bout.step()):
                if began.side == 1 and _cue_of(bout, began) == cue and praises:
                    cued_at = tick
                    due[tick + to_ticks(rng.uniform(0.25, 0.5))].append(Suggestion(move))
                elif (began.side, began.move_id) == (0, move) and tick - cued_at < to_ticks(1.0) and praises:
                    late = rng.uniform(0.3, 1.2) if rng.random() > 0.1 else rng.uniform(1.5, 4)
                    due[tick + to_ticks(late)].append(Verdict(True))
                    praises, cued_at = praises - 1, -1000
        bout.finish()
        if not praises:
            return


def drill_answers(fighter, wanted, seconds, rng):
    """The coach calls for an answer at first and after a miss. One verdict in ten is wrong."""
    match, given = DrillMatch(fighter, [Drill(cue) for cue in wanted], rng.randrange(1000)), Counter()
    for cue, move in wanted.items():
        match.call(cue, Suggestion(move))
    for attempt in match.run(seconds):
        right = attempt.move_id == wanted[attempt.cue]
        given[attempt.cue] += right
        if attempt.move_id:
            match.advise(0, Verdict(right != (rng.random() < 0.1)))
        if not right or given[attempt.cue] < 2:
            match.call(attempt.cue, Suggestion(wanted[attempt.cue]))
