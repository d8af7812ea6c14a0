"""How long is the road to black belt? A scripted coach takes a newborn up it, on a player's clock.

Between attempts it gives a live lesson against the examiner, and spends the focus on fast training.
When an exam asks for moves of its own, it builds some, and when it asks for a style, it coaches that.
When a lost exam says to make a move wide, it does.
"""

from functools import partial
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from benchmarks import over_seeds
from benchmarks.learning import STRONG_MOVE
from game.ai.driver import Suggestion, Verdict
from game.career.belt_exams import LADDER, OWN_HITS, WIDEN, Sitting
from game.match.contestants import of_fighter
from game.match.live import LiveMatch
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import newborn
from game.pet.teaching import teach
from scripts.guests import GUEST_LIST
from tests.scenarios import train
from tests.strangers import GoodCoach, LateCoach

LESSON_ROUNDS = 4
# Seconds of the player's time.
MENUS, BUILDING, EDITING, FAST_ROUND, BETWEEN_ROUNDS = 20, 360, 60, 0.25, 5
PATIENCE = 6 * 3600
# Moves that a player might build.
INVENTIONS = [
    STRONG_MOVE,
    *(move for guest in GUEST_LIST for move in guest.moves if move.name in ("hammer", "dragon tail")),
]


class Mentor:
    """The good coach, with an eye on what the exam asks for."""

    def __init__(self, fighter, sitting, live, rng):
        exam, self._hits = sitting.exam, partial(sitting.own_hits, live)
        self._rng, self._good, self._time = rng, GoodCoach(rng), 0.0
        attacks = {move.name: move_id for move_id, move in fighter.moves.items() if move.strikes}
        kicks = {
            name
            for name, move_id in attacks.items()
            if fighter.moves[move_id].strikes[0].limb.endswith("foot")
        }
        self._banned = {"boxer": kicks, "kicker": attacks.keys() - kicks, None: set()}[exam.style]
        own = [name for name in attacks if name not in STARTER_NAMES][: exam.own_moves]
        self._wanted = {name: attacks[name] for name in own}
        self._lanes = {name: int(fighter.moves[attacks[name]].strikes[0].wide) for name in own}
        self._allowed = attacks.keys() - self._banned
        self._verdicts = LateCoach(self._judge, rng)

    def _judge(self, move, gained, lost):
        if self._rng.random() > 0.5:
            return None
        if move in self._banned:
            return False
        return (
            True
            if gained > lost and (move in self._wanted or (self._banned and move in self._allowed))
            else None
        )

    def __call__(self, view):
        verdict, advice = self._verdicts(view), self._good(view)
        in_line = [name for name, lanes in self._lanes.items() if abs(view.foe_lane - view.lane) <= lanes]
        if in_line and view.time > self._time and view.distance < 1.35:
            self._time, hits = view.time + self._rng.uniform(1.0, 2.0), self._hits()
            if short := [name for name in in_line if hits[name] < OWN_HITS]:
                return Suggestion(self._wanted[self._rng.choice(short)])
        if isinstance(advice, Suggestion) and advice.move_id in self._banned:
            advice = None
        return verdict or (None if self._banned and isinstance(advice, Verdict) else advice)


def widened(move):
    waypoints = (
        replace(waypoint, strikes=tuple(replace(strike, wide=True) for strike in waypoint.strikes))
        for waypoint in move.waypoints
    )
    return replace(move, waypoints=tuple(waypoints))


def coached(fighter, number, seed, rounds=None):
    """An exam, or with `rounds` a lesson. Gives the seconds that it took."""
    sitting = Sitting(fighter, number)
    live, seconds = LiveMatch(sitting.fixture(None, seed)), MENUS
    while len(live.rounds) < rounds if rounds else not live.over:
        live.next_round()
        live.seats[0].coach = Mentor(fighter, sitting, live, Random(f"{seed} {len(live.rounds)}"))
        while not live.round_over:
            live.bout.step()
        live.finish_round()
        seconds += live.bout.round.tick / 60 + BETWEEN_ROUNDS
    for hint in () if rounds else sitting.settle(live):
        for move_id, move in fighter.moves.items():
            if hint.startswith(f"It landed {move.name} ") and hint.endswith(WIDEN):
                teach(fighter, widened(move), move_id)
                seconds += EDITING
    return seconds


def climb(seed):
    """For each exam passed: the minute, and the attempts that it took."""
    rng, fighter, clock, attempts, passed = Random(seed), newborn("Pip"), 0.0, 0, []
    while fighter.exams < len(LADDER) and clock < PATIENCE:
        number, exam = fighter.exams, LADDER[fighter.exams]
        for move in INVENTIONS[len(fighter.moves) - len(STARTER_NAMES) : exam.own_moves]:
            teach(fighter, move)
            clock += BUILDING
        clock += coached(fighter, number, rng.getrandbits(32), LESSON_ROUNDS)
        rounds, fighter.focus = int(fighter.focus), fighter.focus % 1
        train(of_fighter(fighter), [exam.examiner], rounds, rng.getrandbits(32))
        clock += MENUS + rounds * FAST_ROUND + coached(fighter, number, rng.getrandbits(32))
        attempts += 1
        if fighter.exams > number:
            passed.append((clock / 60, attempts))
            attempts = 0
    return passed


def main():
    climbs = over_seeds(climb, 4)
    print("| Exam | Toward | Mean attempts | Passed at minute |\n| --- | --- | --- | --- |")
    for number, exam in enumerate(LADDER):
        if reached := [each[number] for each in climbs if len(each) > number]:
            minutes, attempts = zip(*reached, strict=True)
            when = f"{median(minutes):.0f} ({min(minutes):.0f} to {max(minutes):.0f})"
            short = f", by {len(reached)} of {len(climbs)}" * (len(reached) < len(climbs))
            print(f"| `{exam.examiner}` | {exam.belt} | {fmean(attempts):.1f} | {when}{short} |")


if __name__ == "__main__":
    main()
