"""A sparring session by its names alone, so that other processes can fight some of its rounds."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from game.ai.bots import ScriptedCoach, load_script
from game.base.errors import GameError
from game.fight.stages import Stage
from game.match.bout import Result
from game.match.contestants import Contestant, is_bot_file, named
from game.match.sparring import Sparring
from game.pet.store import Store

_BATCH = 64  # rounds handed out at a time, so that a million are not all queued at once


@dataclass(frozen=True)
class Lineup:
    home: Path
    names: tuple[str, ...]  # the student's, then the opponents'
    seed: int
    seconds: float
    coach: Path | None = None
    recorded: bool = False
    stage: Stage = "courtyard"

    def sparring(self, store: Store, learns: bool) -> Sparring:
        student, *opponents = (named(name, store) for name in self.names)
        if self.coach and not student.fighter:
            raise GameError(f"Only a saved fighter can be coached, and {student.name} is not one.")
        learns = learns and student.fighter is not None
        coach = self.coaching(student)
        return Sparring(student, opponents, self.seed, learns, self.seconds, coach, self.recorded, self.stage)

    def coaching(self, student: Contestant) -> "partial[ScriptedCoach] | None":
        if self.coach is None:
            return None
        return partial(ScriptedCoach, str(self.coach), load_script(self.coach, "coach"), student.repertoire)

    def rounds_apart(self, count: int, jobs: int) -> Generator[Result]:
        """Without learning, in order, and the same for any number of jobs."""
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(min(jobs, count), context, _join_quietly)
        try:
            for first in range(0, count, _BATCH):
                yield from pool.map(partial(_play, self), range(first, min(count, first + _BATCH)))
        finally:
            pool.shutdown(cancel_futures=True)


def _join_quietly() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # whatever a bot prints stays out of the answer


@cache
def _loaded(lineup: Lineup) -> Sparring:
    return lineup.sparring(Store(lineup.home), learns=False)


def _play(lineup: Lineup, number: int) -> Result:
    """Python files run afresh, or what they remember would depend on who got which round."""
    sparring, store = _loaded(lineup), Store(lineup.home)
    student, opponent = (
        named(each.name, store) if is_bot_file(each.name) else each
        for each in (sparring.student, sparring.opponent(number))
    )
    afresh = replace(sparring, student=student, opponents=[opponent], coach=lineup.coaching(student))
    return afresh.bout(number).play()
