"""The ladder of exams from white belt to black. The fighter decides, and the player may only coach.

Each examiner asks for a win and for the one thing that it teaches. Some masters ask for older lessons too.
Showing a lesson costs points, so one that has been shown in any attempt stays stamped, and need not be again.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.learner.reward import Decision
from game.career import tasks
from game.career.hints import hints_from
from game.career.tasks import Task
from game.fight.stages import Stage
from game.match.cast import CAST, Character
from game.match.contestants import of_character, of_fighter
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.pet.fighter import Fighter
from game.pet.look import Belt, headgear_for
from game.pet.rating import chance_against
from game.pet.record import Meetings

_ROUNDS = 2  # of an exam that is going well, in which its tasks must be done
_NEARLY = 0.75  # of a task's need, that it must be on course for to be called ready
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
    def demands(self) -> list[str]:
        return [f"Beat {self.character.name}.", *(task.words for task in self.tasks)]

    def stamp_for(self, task: Task) -> str:
        return f"{self.examiner} saw {task.label}"

    def tasks_left(self, fighter: Fighter) -> list[Task]:
        return [task for task in self.tasks if self.stamp_for(task) not in fighter.life.seen]


def _unaided(*asked: Task) -> tuple[Task, ...]:
    return tuple(task._replace(called=False) for task in asked)


LADDER = (
    Exam("random", "yellow", (tasks.CALLS.times(3),)),
    Exam("novice", "orange", (tasks.HEAD_KICKS.times(8),)),
    Exam("rusher", "orange", (tasks.LOW_BLOWS.times(13),)),
    Exam("spacer", "green", (tasks.PUNCHES.times(18),)),
    Exam("turtle", "green", (tasks.GUARD_THROWS.times(3),)),
    Exam("average", "blue", (tasks.OWN_MOVE.times(8),)),
    Exam("expert", "purple", (tasks.ONE_TWOS.times(3),)),
    Exam("monkey", "purple", (tasks.JUMPS_MET.times(3), tasks.OWN_MOVE.times(5))),
    Exam("shadow", "brown", (tasks.THREE_MOVES.times(2),)),
    Exam("crane", "brown", (tasks.WIDE_BLOWS.times(9),)),
    Exam("tiger", "black", _unaided(tasks.ONE_TWOS.times(3), tasks.GUARD_THROWS.times(1))),
)


def awards_belt(number: int) -> bool:
    return number + 1 == len(LADDER) or LADDER[number + 1].belt != LADDER[number].belt


def next_exam(fighter: Fighter) -> Exam | None:
    return LADDER[fighter.exams] if fighter.exams < len(LADDER) else None


def note_practice(fighter: Fighter, rounds: Sequence[Sequence[Decision]]) -> None:
    """Its latest whole rounds with its next examiner show how far it has come."""
    if rounds and (exam := next_exam(fighter)):
        fighter.life.practice = {
            task.label: round(task.tally(fighter, rounds) / len(rounds), 2) for task in exam.tasks
        }


class Readiness(NamedTuple):
    ready: bool
    chance: float  # of beating the examiner
    words: str
    task: Task | None = None  # that holds it back


def readiness(fighter: Fighter) -> Readiness | None:
    """For its next exam, if there is one."""
    if not (exam := next_exam(fighter)):
        return None
    each_round = chance_against(fighter.record, exam.character.rating or 0)
    chance, name = each_round**2 * (3 - 2 * each_round), exam.character.name
    left = exam.tasks_left(fighter)
    for task in left:
        if task.to_build(fighter):
            return Readiness(False, chance, f"Not yet: it needs {task.lacking}.", task)
    if left and not fighter.life.practice:
        return Readiness(False, chance, f"Not yet: practise with {name} first.", left[0])
    for task in left:
        if (on_course := _ROUNDS * fighter.life.practice.get(task.label, 0.0)) < _NEARLY * task.need:
            words = f"Not yet: it manages about {on_course:.0f} {task.label}, and needs {task.need}."
            return Readiness(False, chance, words, task)
    # One that has found an examiner's measure is ready, whatever their ratings say.
    winning = fighter.record.rivals.get(exam.examiner, Meetings()).form > 0
    if fighter.record.is_losing_to(exam.examiner) or (chance < _FAIR_CHANCE and not winning):
        return Readiness(False, chance, f"Not yet: {name} is still too strong. Train some more.")
    return Readiness(True, chance, "Ready for the exam!" if left else "Ready! Only the win is left.")


class Sitting(Stakes):
    """One attempt at an exam."""

    allows_rematch = False

    def __init__(self, fighter: Fighter, number: int) -> None:
        self._fighter, self._number, self.exam = fighter, number, LADDER[number]
        self._asked = self.exam.tasks_left(fighter)
        self.passed = False
        self.belt_won: Belt | None = None

    def fixture(self, home: Path | None, seed: int) -> Fixture:
        entries = (
            Entry(of_fighter(self._fighter), "coach", learns=True),
            Entry(of_character(self.exam.examiner, home)),
        )
        return Fixture(entries, seed, stage=self.exam.stage)

    def counts(self, live: LiveMatch) -> list[int]:
        """So far, for each task that is not yet stamped."""
        return [task.tally(self._fighter, live.decisions_of(0)) for task in self._asked]

    def _tallies(self, live: LiveMatch) -> Iterator[tuple[Task, int]]:
        return zip(self._asked, self.counts(live), strict=True)

    def progress(self, live: LiveMatch) -> str:
        return "  ·  ".join(
            f"{task.label.capitalize()} {min(count, task.need)}/{task.need}"
            for task, count in self._tallies(live)
        )

    def settle(self, live: LiveMatch) -> list[str]:
        fighter, exam, due = self._fighter, self.exam, self._number == self._fighter.exams
        fighter.life.attempts += due
        shown = [task for task, count in self._tallies(live) if count >= task.need]
        for task in shown:
            fighter.life.first_time(exam.stamp_for(task))
        if faults := list(self._faults(live)):
            stamps = [f"{task.label.capitalize()}: stamped! It need not show them again." for task in shown]
            verdict = "But the exam asks for more." if live.winner == 0 else "Not this time."
            return [verdict, *[*stamps, *faults][:3]]
        self.passed = True
        if not due:
            return ["Passed again."]
        fighter.exams += 1
        fighter.life.attempts, fighter.life.practice = 0, {}
        if not awards_belt(self._number):
            return [f"Passed! One more for the {exam.belt} belt."]
        fighter.look, self.belt_won = replace(fighter.look, belt=exam.belt), exam.belt
        return [
            f"Passed! {fighter.name} has earned the {exam.belt} belt.",
            f"It can now wear the {headgear_for(exam.belt)[-1]}, and its music has a new layer.",
        ]

    def _faults(self, live: LiveMatch) -> Iterator[str]:
        for task, count in self._tallies(live):
            if task.to_build(self._fighter):
                yield f"It needs {task.lacking}. Build one under Moves, or take one from the library."
            elif count < task.need:
                yield f"{task.label.capitalize()}: {count} of {task.need}. {task.how}"
        if live.winner != 0:
            yield from hints_from(live.recordings)
