"""Many rounds in the background, paid for with the focus that live lessons earn."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.ai.explain.habits import habits_of, what_changed
from game.base.grammar import counted
from game.base.worker import Worker
from game.fight.best_of import Outcome
from game.match.contestants import of_fighter, opponent_in
from game.match.sparring import Sparring
from game.pet.character import style_of
from game.pet.fighter import Fighter
from game.pet.rating import rating_of
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.shadow_file import likeness_in
from game.pet.store import Store
from game.replay.recording import Recording

_FILMED = 7  # one round in so many: about as many as are fought while one is glimpsed


class Progress(NamedTuple):
    outcome: Outcome
    fighter: bytes  # as it stands after the round, so that stopping loses nothing
    recording: Recording | None


def _train(home: Path, name: str, opponents: tuple[str, ...], rounds: int, seed: int) -> Iterator[Progress]:
    store = Store(home)
    fighter, foes = store.load(name), [opponent_in(store, each) for each in opponents]
    sparring = Sparring(of_fighter(fighter), foes, seed, recorded=True)
    for fought, result in enumerate(sparring.rounds(rounds), 1):
        outcome = Outcome(result.scores, result.winner)
        yield Progress(outcome, encode_fighter(fighter), result.recording)
        sparring.recorded = fought % _FILMED == 0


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
        self.glimpse: Recording | None = None  # the latest of its rounds to be filmed
        self._rating, self._style = rating_of(fighter.record), style_of(fighter.record)
        self._habits = habits_of(fighter.brain, fighter.repertoire())
        self._latest: bytes | None = None
        self._paid = 0
        self._worker = Worker(_train, store.home, fighter.name, opponents, self.rounds, seed)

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
            self.glimpse = progress.recording or self.glimpse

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

    def changes(self) -> list[str]:
        """In what has been taken in, the biggest news first."""
        fighter, repertoire = self.fighter, self.fighter.repertoire()
        rating, style = rating_of(fighter.record), style_of(fighter.record)
        won = [outcome.winner == 0 for outcome in self.outcomes[: self._paid]]
        way = "rose" if rating > self._rating else "fell"
        moved = f"{way} from {self._rating} to {rating}" if rating != self._rating else f"stays at {rating}"
        return [
            f"It won {sum(won)} of {counted(len(won), 'round')}. Its rating {moved}.",
            *[f"It was the {self._style}, and is now the {style}."] * (style != self._style),
            *what_changed(fighter.name, self._habits, habits_of(fighter.brain, repertoire), repertoire, 2),
        ]
