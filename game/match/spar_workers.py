"""A sparring session by its names alone, so that other processes can fight some of its rounds."""

import sys
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from game.ai.bots import ScriptedCoach
from game.ai.script_files import ScriptFile
from game.base.errors import GameError
from game.base.worker import Worker
from game.fight.setup import WayToWin
from game.fight.stages import Stage
from game.match.bout import Result
from game.match.contestants import Contestant, is_bot_file, named
from game.match.sparring import Sparring
from game.pet.store import Store


@dataclass(frozen=True)
class Lineup:
    home: Path
    names: tuple[str, ...]  # the student's, then the opponents'
    seed: int
    seconds: float
    coach: Path | None = None
    recorded: bool = False
    stage: Stage = "courtyard"
    rules: WayToWin = "timed"

    def sparring(self, store: Store, learns: bool) -> Sparring:
        student, *opponents = (named(name, store) for name in self.names)
        if self.coach and not student.fighter:
            raise GameError(f"Only a saved fighter can be coached, and {student.name} is not one.")
        learns = learns and student.fighter is not None
        coach = self.coaching(student)
        return Sparring(
            student, opponents, self.seed, learns, self.seconds, coach, self.recorded, self.stage, self.rules
        )

    def coaching(self, student: Contestant) -> "partial[ScriptedCoach] | None":
        if self.coach is None:
            return None
        return partial(
            ScriptedCoach, str(self.coach), ScriptFile(self.coach).function("coach"), student.repertoire
        )

    def rounds_apart(self, count: int, jobs: int) -> Generator[Result]:
        """Without learning, in order, and the same for any number of jobs."""
        shares = (range(first, count, jobs) for first in range(min(jobs, count)))
        workers = [Worker(_play, self, numbers) for numbers in shares]
        try:
            for results in islice(cycle([worker.news(wait=True) for worker in workers]), count):
                yield next(results)
        finally:
            for worker in workers:
                worker.cancel()


def _play(lineup: Lineup, numbers: range) -> Iterator[Result]:
    """Python files run afresh, or what they remember would depend on who got which round."""
    sys.stdout = sys.stderr  # whatever a bot prints stays out of the answer
    store = Store(lineup.home)
    sparring = lineup.sparring(store, learns=False)
    for number in numbers:
        student, opponent = (
            named(each.name, store) if is_bot_file(each.name) else each
            for each in (sparring.student, sparring.opponent(number))
        )
        afresh = replace(sparring, student=student, opponents=[opponent], coach=lineup.coaching(student))
        yield afresh.bout(number).play()
