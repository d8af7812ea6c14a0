"""Is an honest authored move worth making? A trained fighter learns one, and meets the twin who did not."""

from pathlib import Path

from benchmarks import over_seeds, report, spread
from game.match.contestants import of_fighter
from game.moves.file import read_move
from game.pet.teaching import teach
from tests.scenarios import ALL_RIVALS, raised, train, trial, twin, win_rate


def measure(seed):
    plain = raised(100, seed)
    author = twin(plain).fighter
    teach(author, read_move(Path(__file__).parents[1] / "examples" / "flying_kick.json"))
    author = of_fighter(author)
    for each in (author, plain):
        train(each, ALL_RIVALS[3:], 30, seed + 50)
    return win_rate(trial(author, plain, 30, seed))


if __name__ == "__main__":
    report("With the flying kick, against its twin", spread(over_seeds(measure)), "over 50%")
