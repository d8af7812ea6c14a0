"""Breeds the monkey: python -m scripts.breed_monkey [SEED]

With a seed it starts from nothing, which takes about 25 minutes of one core. Without, the champion's line
goes on for a few generations, to suit a change of rules. The number of processes makes no difference.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean

import numpy as np

from game.ai.masters.monkey import CHAMPION_FILE, GENOME_SHAPE, HIDDEN, SENSES, Genome, Monkey, champion
from game.base.files import write_atomically
from game.match.contestants import Contestant, of_fighter, of_rival
from game.match.sparring import Sparring
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import newborn
from game.pet.look import Look

POPULATION, ELITES, GENERATIONS = 10, 2, 100
_REFRESHER = 8  # generations
_REWIRED = 1.5  # neurons in each child, on average
_DRIFT = 0.15  # by which the rest grow or shrink
_RIVALS = ("rusher", "turtle", "spacer", "average")
_PUPILS = 6  # young learners, so that it is not bred against scripts alone
_ROUND_SECONDS = 12.0
_PRUDENCE = 0.7  # of a point conceded, against one scored
_FINAL_TRIALS = 8  # sets of rounds that the last generations' best are judged on


@cache
def _pupil(number: int) -> Contestant:
    pupil = of_fighter(newborn("Pupil"))
    list(Sparring(pupil, [of_rival(name) for name in (*_RIVALS, "expert")], 500 + number).rounds(10))
    return pupil


def points(genome: Genome, trial: int) -> tuple[float, float]:
    """For and against, a round. Every genome in one trial meets the same opponents and dice."""
    opponents = [*map(of_rival, _RIVALS), *(_pupil((4 * trial + each) % _PUPILS) for each in range(4))]
    monkey = Contestant("monkey", Look(), partial(Monkey, genome=genome))
    rounds = Sparring(monkey, opponents, trial, False, _ROUND_SECONDS).rounds(len(opponents))
    mine, theirs = zip(*(result.scores for result in rounds), strict=True)
    return fmean(mine), fmean(theirs)


def _neuron(rng: np.random.Generator) -> Genome:
    """It fires when one or two senses are on, or off, and urges one move.

    A thousand trials are too few to tune dense weights, but enough to find a dozen such reflexes.
    """
    neuron = np.zeros(GENOME_SHAPE[1])
    senses = rng.choice(SENSES - 1, rng.integers(1, 3), replace=False)
    neuron[senses] = rng.choice((1.0, 1.0, -1.0), len(senses))
    neuron[SENSES - 1] = 1 - (neuron[senses] > 0).sum()
    neuron[rng.integers(SENSES, len(neuron))] = rng.lognormal(0.3, 0.7)
    return neuron


def founder(rng: np.random.Generator) -> Genome:
    return np.array([_neuron(rng) for _ in range(HIDDEN)])


def child_of(ranked: list[Genome], rng: np.random.Generator) -> Genome:
    """Crossover swaps whole neurons, since one's weights only make sense together."""
    mother, father = (ranked[rng.integers(len(ranked), size=4).min()] for _ in range(2))
    child = np.where(rng.random((HIDDEN, 1)) < 0.5, mother, father)
    child[:, SENSES:] *= rng.lognormal(0, _DRIFT, (HIDDEN, 1))
    return np.where(rng.random((HIDDEN, 1)) < _REWIRED / HIDDEN, founder(rng), child)


def breed(population: list[Genome], generations: int, rng: np.random.Generator) -> tuple[Genome, list[float]]:
    """The champion, and each generation's mean points."""
    curve, best = [], []
    with ProcessPoolExecutor() as pool:
        for generation in range(generations):
            scored = np.array(list(pool.map(points, population, [generation] * POPULATION)))
            ranked = [
                population[index]
                for index in np.argsort(_PRUDENCE * scored[:, 1] - scored[:, 0], kind="stable")
            ]
            curve.append(round(float(scored[:, 0].mean()), 1))
            best.append(ranked[0].round(3))
            print(f"Generation {generation}: {curve[-1]} points to {scored[:, 1].mean():.1f}", flush=True)
            population = ranked[:ELITES] + [child_of(ranked, rng) for _ in range(POPULATION - ELITES)]

        def margin(genome: Genome) -> float:
            trials = pool.map(points, [genome] * _FINAL_TRIALS, range(1000, 1000 + _FINAL_TRIALS))
            return sum(mine - theirs for mine, theirs in trials)

        return max(best[-POPULATION:], key=margin), curve


if __name__ == "__main__":
    if sys.argv[1:]:
        rng = np.random.default_rng(seed := int(sys.argv[1]))
        genome, curve = breed([founder(rng) for _ in range(POPULATION)], GENERATIONS, rng)
    else:
        line = json.loads(CHAMPION_FILE.read_bytes())
        seed, rng = line["seed"], np.random.default_rng(len(line["curve"]))
        heirs = [champion(), *(child_of([champion()], rng) for _ in range(POPULATION - 1))]
        genome, since = breed(heirs, _REFRESHER, rng)
        curve = line["curve"] + since
    urges = dict(zip(STARTER_NAMES, genome[:, SENSES:].T.tolist(), strict=True))
    bred = {"seed": seed, "curve": curve, "senses": genome[:, :SENSES].tolist(), "urges": urges}
    write_atomically(CHAMPION_FILE, json.dumps(bred).encode())
