"""The ladder of exams from white belt to black. The fighter decides, and the player may only coach.

Each examiner asks for a win and for the one thing that it teaches. Some masters ask for older lessons too.
How often a move lands depends on the move, so what a fighter shows at its coach's word is stamped, and counts
toward the next attempt. A slow move then takes longer, and bars nobody's way.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.all_rivals import MASTERS
from game.ai.learner.reward import Decision
from game.career import tasks
from game.career.drills import USUAL_ANSWERS
from game.career.hints import hints_from
from game.career.tasks import Task
from game.fight.stages import Stage
from game.match.cast import CAST, Character
from game.match.contestants import of_character, of_fighter
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.pet.fighter import Fighter
from game.pet.look import Belt
from game.pet.rating import chance_against, chance_in_a_match
from game.pet.record import Meetings
from game.talk.orders import FoeCue

_FAIR_CHANCE = 0.4  # of winning


class Exam(NamedTuple):
    examiner: str  # a rival's key
    belt: Belt  # that it leads toward. The last exam of a belt awards it
    tasks: tuple[Task, ...]  # the examiner's own lesson first

    @property
    def character(self) -> Character:
        return CAST[self.examiner]

    @property
    def stage(self) -> Stage:
        return self.character.stage

    @property
    def best_of(self) -> int:
        """Practice counts a task over as many rounds."""
        return 5 if self.examiner in MASTERS else 3

    @property
    def demands(self) -> list[str]:
        return [
            f"Beat {self.character.name}, in the best of {self.best_of} rounds.",
            *(task.words for task in self.tasks),
        ]

    def tasks_left(self, fighter: Fighter) -> list[Task]:
        return [task for task in self.tasks if self.owed(fighter, task)]

    def owed(self, fighter: Fighter, task: Task) -> int:
        """What its stamps leave of the need. Only its next exam has any."""
        stamps = fighter.life.stamps.get(task.label, 0) if self is next_exam(fighter) else 0
        return max(0, task.need - stamps)


def _unaided(*asked: Task) -> tuple[Task, ...]:
    how = "No call counts here. Give it an order, and praise it when it does so by itself."
    return tuple(task._replace(called=False, how=how) for task in asked)


LADDER = (
    Exam("random", "yellow", (tasks.CALLS.times(4),)),
    Exam("novice", "orange", (tasks.HEAD_KICKS.times(6),)),
    Exam("rusher", "orange", (tasks.LOW_BLOWS.times(15),)),
    Exam("spacer", "green", (tasks.KICKS_BLOCKED.times(4),)),
    Exam("turtle", "green", (tasks.GUARD_THROWS.times(5),)),
    Exam("average", "blue", (tasks.OWN_MOVE.times(14),)),
    Exam("expert", "purple", (tasks.ONE_TWOS.times(8),)),
    Exam("monkey", "purple", (tasks.JUMPS_MET.times(10), tasks.OWN_MOVE.times(18))),
    Exam("shadow", "brown", (tasks.THREE_MOVES.times(21),)),
    Exam("crane", "brown", (tasks.WIDE_BLOWS.times(24),)),
    Exam("tiger", "black", _unaided(tasks.OWN_MOVE.times(24), tasks.HEAD_KICKS.times(6))),
)


def awards_belt(number: int) -> bool:
    return number + 1 == len(LADDER) or LADDER[number + 1].belt != LADDER[number].belt


def next_exam(fighter: Fighter) -> Exam | None:
    return LADDER[fighter.exams] if fighter.exams < len(LADDER) else None


def note_practice(fighter: Fighter, rounds: Sequence[Sequence[Decision]]) -> None:
    """Of whole rounds with its next examiner. It keeps its best count since it last sat the exam."""
    best = fighter.life.practice
    if rounds and (exam := next_exam(fighter)):
        for task in exam.tasks:
            best[task.label] = max(best.get(task.label, 0), task.tally(fighter, rounds[-exam.best_of :]))


def answer_to_drill(fighter: Fighter, cue: FoeCue) -> str:
    """The id of a move to suggest: one that its next exam would count, or else the usual one."""
    asked = exam.tasks_left(fighter) if (exam := next_exam(fighter)) else ()
    counted = (move_id for task in asked if task.cue == cue for move_id in task.moves_of(fighter))
    return next(counted, USUAL_ANSWERS[cue])


class Readiness(NamedTuple):
    ready: bool
    chance: float  # of beating the examiner
    why: str
    task: Task | None = None  # that holds it back


def readiness(fighter: Fighter) -> Readiness | None:
    """For its next exam, if there is one."""
    if not (exam := next_exam(fighter)):
        return None
    each_round = chance_against(fighter.record, exam.character.rating or 0)
    chance, name = chance_in_a_match(each_round, exam.best_of), exam.character.name
    left = exam.tasks_left(fighter)
    for task in left:
        if task.to_build(fighter):
            return Readiness(False, chance, f"It needs {task.lacking}.", task)
    if not fighter.life.practice:
        return Readiness(False, chance, f"Practise with {name} first.", next(iter(left), None))
    for task in left:
        if (best := fighter.life.practice.get(task.label, 0)) < (owed := exam.owed(fighter, task)):
            why = f"{task.label.capitalize()}: its best is {best}, and it needs {owed}."
            return Readiness(False, chance, why, task)
    # One that has found an examiner's measure is ready, whatever their ratings say.
    winning = fighter.record.rivals.get(exam.examiner, Meetings()).form > 0
    if fighter.record.is_losing_to(exam.examiner) or (chance < _FAIR_CHANCE and not winning):
        return Readiness(False, chance, f"{name} is still too strong. Train some more.")
    return Readiness(True, chance, "It can do all that is asked." if left else "Only the win is left.")


class Sitting(Stakes):
    """One attempt at an exam."""

    allows_rematch = False

    def __init__(self, fighter: Fighter, number: int) -> None:
        self._fighter, self._number, self.exam = fighter, number, LADDER[number]
        self._owed = {task: self.exam.owed(fighter, task) for task in self.exam.tasks_left(fighter)}
        self.passed = False

    def fixture(self, home: Path | None, seed: int) -> Fixture:
        entries = (
            Entry(of_fighter(self._fighter), "coach", learns=True),
            Entry(of_character(self.exam.examiner, home)),
        )
        return Fixture(entries, seed, best_of=self.exam.best_of, stage=self.exam.stage)

    def counts(self, live: LiveMatch) -> dict[Task, int]:
        """So far and with its stamps, for each task that was left as the attempt began."""
        return {
            task: min(task.need, task.need - owed + task.tally(self._fighter, live.decisions_of(0)))
            for task, owed in self._owed.items()
        }

    def progress(self, live: LiveMatch) -> str:
        return "  ·  ".join(
            f"{task.label.capitalize()} {count}/{task.need}" for task, count in self.counts(live).items()
        )

    def to_call(self, live: LiveMatch) -> str | None:
        behind = (task for task, count in self.counts(live).items() if count < task.need)
        return next(
            filter(None, (task.to_call(self._fighter, live.decisions_of(0)) for task in behind)), None
        )

    def settle(self, live: LiveMatch) -> list[str]:
        fighter, life, exam, counts = self._fighter, self._fighter.life, self.exam, self.counts(live)
        self.passed = live.winner == 0 and all(count == task.need for task, count in counts.items())
        if due := self._number == fighter.exams:
            life.attempts, life.lessons, life.practice = life.attempts + 1, 0, {}
            for task, count in counts.items():
                asked_for = task.tally(
                    fighter, live.decisions_of(0), partial(tasks.at_its_coachs_word, fighter)
                )
                life.stamps[task.label] = (
                    count if count == task.need else life.stamps.get(task.label, 0) + asked_for
                )
            if self._fell_short(live):  # one that lost goes back to practice
                note_practice(fighter, live.decisions_of(0))
        if not self.passed:
            verdict = "The exam asks for more than a win." if live.winner == 0 else "Not this time."
            hints = hints_from(live.recordings) if live.winner != 0 else []
            return [verdict, *[*(self._word_on(*each) for each in counts.items()), *hints][:3]]
        if not due:
            return ["Passed again."]
        fighter.exams, life.attempts, life.stamps = fighter.exams + 1, 0, {}
        if not awards_belt(self._number):
            return [f"Passed! One more for the {exam.belt} belt."]
        fighter.look = replace(fighter.look, belt=exam.belt)
        return [f"Passed! {fighter.name} has earned the {exam.belt} belt."]

    def headline(self, live: LiveMatch) -> str:
        return "A win, but not yet a pass" if self._fell_short(live) else super().headline(live)

    def last_word(self, live: LiveMatch) -> str:
        return "Well fought! But I have not seen my lesson." if self._fell_short(live) else ""

    def _fell_short(self, live: LiveMatch) -> bool:
        return live.winner == 0 and not self.passed

    def _word_on(self, task: Task, count: int) -> str:
        owed, state = (
            self.exam.owed(self._fighter, task),
            f"{task.label.capitalize()}: {count} of {task.need}.",
        )
        if not owed:
            return f"{state} Stamped! It need not show them again."
        if task.to_build(self._fighter):
            return f"It needs {task.lacking}. Build one under Moves, or take one from the library."
        if owed < task.need:
            return f"{state} I will remember those that you asked for: {owed} to go."
        return f"{state} {task.how}"
