"""Many rounds in the background, paid for with the focus that live lessons earn."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.base.worker import Worker
from game.fight.best_of import Outcome
from game.fight.round import ROUND_SECONDS
from game.match.spar_workers import Lineup
from game.pet.fighter import Fighter
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.shadow_file import likeness_in
from game.pet.store import Store


class Progress(NamedTuple):
    outcome: Outcome
    fighter: bytes  # as it stands after the round, so that stopping loses nothing


def _train(home: Path, names: tuple[str, ...], rounds: int, seed: int) -> Iterator[Progress]:
    sparring = Lineup(home, names, seed, ROUND_SECONDS).sparring(Store(home), learns=True)
    assert sparring.student.fighter is not None
    for result in sparring.rounds(rounds):
        yield Progress(Outcome(result.scores, result.winner), encode_fighter(sparring.student.fighter))


class FastTraining:
    """The other process only reads the save. Whoever holds the fighter remains the one to write it."""

    def __init__(
        self, store: Store, fighter: Fighter, opponents: tuple[str, ...], rounds: int, seed: int
    ) -> None:
        store.save(fighter)
        store.catch_up()
        if "shadow" in opponents:
            likeness_in(store.home, store.tell)  # any mending is done here, where it can be told of
        self.fighter = fighter
        self.rounds = min(rounds, int(fighter.focus))
        self.outcomes: list[Outcome] = []
        self._latest: bytes | None = None
        self._paid = 0
        self._worker = Worker(_train, store.home, (fighter.name, *opponents), self.rounds, seed)

    @property
    def done(self) -> bool:
        return self._worker.done

    @property
    def unkept(self) -> int:
        """Rounds fought that the fighter has not yet taken in."""
        return len(self.outcomes) - self._paid

    def poll(self) -> None:
        for progress in self._worker.news():
            self.outcomes.append(progress.outcome)
            self._latest = progress.fighter

    def take_in(self) -> None:
        """Give the fighter what has been learned so far. Each round costs one focus."""
        if self._latest is not None:
            trained, self._latest = decode_fighter(self._latest), None
            self.fighter.brain, self.fighter.record = trained.brain, trained.record
            self.fighter.focus -= self.unkept
            self._paid = len(self.outcomes)

    def stop(self) -> None:
        self._worker.cancel()
        self.take_in()
