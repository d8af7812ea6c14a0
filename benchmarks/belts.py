"""How long is the road to black belt? A scripted player does what the home says next, on a player's clock.

python -m benchmarks.belts [coached] [silent]
"""

import sys
from datetime import date
from math import inf
from random import Random
from statistics import fmean, median

from benchmarks import over_seeds
from game.ai.driver import Suggestion, Verdict
from game.base.clock import TICK_SECONDS
from game.career import tasks
from game.career.belt_exams import LADDER, Sitting, answer_to_drill, readiness
from game.career.diary import come_home, note_match, note_practice_in
from game.career.drills import USUAL_ANSWERS, Drill, DrillMatch
from game.career.next_step import next_step, take_step
from game.match.contestants import of_character, of_fighter
from game.match.live import Entry, Fixture, Practice
from game.moves.families import family_of
from game.moves.library import ENTRIES
from game.moves.planning import plan
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import newborn
from game.pet.save_file import encode_fighter
from game.pet.teaching import teach
from game.talk.orders import StandingOrder
from tests.scenarios import raised, train
from tests.strangers import GoodCoach, LateCoach

TODAY = date(2030, 1, 1)
SEEDS, FAST_ROUNDS, SILENT_TRIES = 4, 10, 12
# Seconds of the player's time.
FIRST_LESSON, MENUS, BUILDING, DRILLING, FAST_ROUND, BETWEEN_ROUNDS, OCCASION = 240, 20, 360, 60, 0.5, 10, 15
GLANCE = 0.3  # s between looks for a chance to call
PATIENCE = 7 * 3600
# What a player might build, or take from the library and make its own.
IDEAS = (
    "flying knee", "mule kick", "spinning fist", "tornado kick", "crane kick", "rising dragon", "dragon tail",
    "shoulder throw", "polite bow", "whirlwind",
)  # fmt: skip


class Mentor:
    """The good coach, but while a task is behind it calls for that, and half the time praises it, late."""

    def __init__(self, fighter, asked, live, rng):
        self._fighter, self._asked, self._live, self._rng = fighter, asked, live, rng
        self._routines, self._next_call, self._then = fighter.repertoire().routines, 0.0, None
        self._liked = {fighter.moves[each].name for task in asked for each in task.moves_of(fighter)}
        self._verdicts, self._good, self._behind = LateCoach(self._judge, rng), GoodCoach(rng), asked

    def _judge(self, move, gained, lost):
        return True if move in self._liked and gained > lost and self._rng.random() < 0.5 else None

    def __call__(self, view):
        if then := self._then:
            self._then = None
            return then
        if not self._behind:
            return self._good(view)
        if (verdict := self._verdicts(view)) or view.time < self._next_call or view.distance > 1.35:
            return verdict
        self._next_call = view.time + GLANCE
        fighter, rounds = self._fighter, self._live.decisions_of(0)[-3:]
        behind = [task for task, owed in self._asked.items() if task.tally(fighter, rounds) < owed]
        self._behind = bool(behind)
        for task in behind:
            if task.unaided or task.cue:
                continue
            shown = task.shown(fighter, rounds)
            moves = [each for each in task.moves_of(fighter) if tasks.can_land(self._routines[each], view)]
            if moves:
                move_id = min(moves, key=shown.__getitem__) if task.own > 1 else self._rng.choice(moves[:3])
                self._next_call = view.time + self._rng.uniform(1.5, 3.5)
                self._then = Suggestion(move_id, in_turn=True) if task.after else None
                return Suggestion("jab" if task.after else move_id, in_turn=bool(task.after))
        return None


def fought(live, coach=None, rounds=None):
    """A match or, with `rounds`, a lesson that ends early once it is ready. Gives its seconds."""
    seconds, fighter = 0.0, live.learners()[0]
    while len(live.rounds) < rounds if rounds else not live.over:
        live.next_round()
        live.seats[0].coach = coach and coach(Random(f"{live.fixture.seed} {len(live.rounds)}"))
        while not live.round_over:
            live.bout.step()
        live.finish_round()
        seconds += live.bout.round.tick * TICK_SECONDS + BETWEEN_ROUNDS
        if rounds:
            note_practice_in(live)
            if readiness(fighter).ready:
                break
    return seconds


def build(fighter, fits, rng):
    stance, known = fighter.repertoire().stance, [*fighter.moves.values()]
    ideas = [ENTRIES[name].move for name in IDEAS if ENTRIES[name].move not in known]
    teach(fighter, rng.choice([move for move in ideas if fits(plan(move, stance))] or ideas))


class Player:
    def __init__(self, seed):
        self.rng, self.fighter, self.clock = Random(seed), newborn("Pip"), float(FIRST_LESSON)
        train(of_fighter(self.fighter), ["dummy", "dummy", "random"], 3, seed)  # stands in for that lesson
        self._tell(StandingOrder("when", USUAL_ANSWERS["kicks"], "kicks"))
        self.passed = []  # for each exam: the minute, and the attempts

    @property
    def done(self):
        return self.fighter.exams == len(LADDER) or self.clock > PATIENCE

    def take_step(self):
        fighter = self.fighter
        come_home(fighter, TODAY)
        step, task = next_step(fighter, TODAY), readiness(fighter).task
        take_step(fighter, step)
        self.clock += MENUS
        match step.kind:
            case "exam":
                self._sit()
            case "practise":
                self._meet(Sitting(fighter, fighter.exams), LADDER[fighter.exams].best_of + 1)
            case "fast training":
                fighter.focus -= FAST_ROUNDS
                train(of_fighter(fighter), [of_character(step.rival)], FAST_ROUNDS, self.rng.getrandbits(32))
                self.clock += FAST_ROUNDS * FAST_ROUND
            case "order" | "take back":
                self._tell(step.order, step.kind == "take back")
            case "build":
                self._build(task.fits)
            case "drill":
                self._drill(step.cue, answer_to_drill(fighter, step.cue))
            case "wish":
                self._grant(step.wish)
        return step

    def _tell(self, order, take_back=False):
        book, repertoire = self.fighter.brain.orders, self.fighter.repertoire()
        if take_back:
            book.take_back(next(each for each in book.held if each.as_order(repertoire) == order))
        else:
            book.give(order, repertoire)

    def _build(self, fits):
        build(self.fighter, fits, self.rng)
        self.clock += BUILDING

    def _meet(self, sitting, rounds=None):
        live = Practice(sitting.fixture(None, self.rng.getrandbits(32)))
        asked = {
            task: sitting.exam.owed(self.fighter, task) for task in sitting.exam.tasks_left(self.fighter)
        }
        self.clock += fought(live, lambda rng: Mentor(self.fighter, asked, live, rng), rounds)
        if not rounds:
            sitting.settle(live)
        note_match(live, TODAY)

    def _sit(self):
        sitting, attempts = Sitting(self.fighter, self.fighter.exams), self.fighter.life.attempts + 1
        self._meet(sitting)
        self.clock += OCCASION
        if sitting.passed:
            self.passed.append((round(self.clock / 60), attempts))

    def _drill(self, cue, answer):
        live = DrillMatch(self.fighter, [Drill(cue)], self.rng.getrandbits(32))
        live.call(cue, Suggestion(answer))
        for attempt in live.run(DRILLING):
            if attempt.move_id == answer:
                live.advise(0, Verdict(True))
            else:
                live.call(cue, Suggestion(answer))
        note_match(live, TODAY)
        self.clock += DRILLING

    def _grant(self, wish):
        fighter, kind = self.fighter, wish.kind
        if kind == "answer":
            self._tell(StandingOrder("when", USUAL_ANSWERS[wish.cue], wish.cue))
        elif kind == "signature":
            fighter.signature = next(each for each in fighter.moves if each not in STARTER_NAMES)
        elif kind.startswith("new"):
            self._build(
                lambda routine: kind.endswith("throw" if routine.throws else family_of(routine) or "-")
            )
        else:
            foe = of_character("novice" if kind == "land" else wish.about)
            entries = (Entry(of_fighter(fighter), "coach", learns=True), Entry(foe))
            live = Practice(Fixture(entries, self.rng.getrandbits(32)))
            asked = {tasks.OWN_MOVE._replace(fits=lambda routine: routine.name == wish.about): inf}
            self.clock += fought(
                live, (lambda rng: Mentor(fighter, asked, live, rng)) if kind == "land" else GoodCoach
            )
            note_match(live, TODAY)


def climb(seed):
    """The exams that it passed, its save at the top, and its save when it had fought 100 rounds."""
    player, at_100 = Player(seed), None
    while not player.done:
        player.take_step()
        at_100 = at_100 or (player.fighter.record.rounds >= 100 and encode_fighter(player.fighter))
    return player.passed, encode_fighter(player.fighter), at_100


def in_silence(seed):
    """The attempts at each exam from green up, by a veteran of 100 rounds who has the moves and no coach."""
    rng, fighter, taken = Random(seed), raised(100, seed).fighter, []
    for number, exam in enumerate(LADDER):
        if exam.belt in ("yellow", "orange"):
            continue
        for task in exam.tasks:
            while task.to_build(fighter):
                build(fighter, task.fits, rng)
        fighter.exams, fighter.life.attempts, fighter.life.stamps = number, 0, {}
        while fighter.exams == number and (attempts := fighter.life.attempts + 1) <= SILENT_TRIES:
            sitting = Sitting(fighter, number)
            live = Practice(sitting.fixture(None, rng.getrandbits(32)))
            fought(live)
            sitting.settle(live)
        taken.append(attempts)
    return taken


def main(parts):
    if "coached" in parts:
        climbs = [passed for passed, *_ in over_seeds(climb, SEEDS)]
        print("| Exam | Toward | Attempts | Passed at minute |\n| --- | --- | --- | --- |")
        for number, exam in enumerate(LADDER):
            if reached := [each[number] for each in climbs if len(each) > number]:
                minutes, attempts = zip(*reached, strict=True)
                tries = f"{fmean(attempts):.1f} ({min(attempts)} to {max(attempts)})"
                when = f"{median(minutes):.0f} ({min(minutes)} to {max(minutes)})"
                short = f", by {len(reached)} of {len(climbs)}" * (len(reached) < len(climbs))
                print(f"| `{exam.examiner}` | {exam.belt} | {tries} | {when}{short} |")
    if "silent" in parts:
        lives = over_seeds(in_silence, 2)
        print(f"Attempts with no coach, where {SILENT_TRIES + 1} means that it never passed:")
        for exam, attempts in zip(LADDER[-len(lives[0]) :], zip(*lives, strict=True), strict=True):
            print(f"| `{exam.examiner}` | {', '.join(map(str, attempts))} |")


if __name__ == "__main__":
    main(sys.argv[1:] or ("coached", "silent"))
