"""Is there a life after the black belt? The fighters that `belts` raises play a season, and take a pupil."""

import time
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks import belts, over_seeds, report, spread
from game.career.league import League
from game.career.line import heirlooms, pupil_of
from game.career.strangers import SCHOOLS, stranger
from game.match.contestants import of_fighter, of_rival
from game.match.live import Practice
from game.pet.character import favourite_move, style_of
from game.pet.life import Kin
from game.pet.rating import share_won
from game.pet.save_file import decode_fighter
from game.pet.store import Store
from tests.scenarios import train, trial
from tests.strangers import HARD_STRANGERS, GoodCoach

PANEL_ROUNDS = 3


def season(black_belt, seed):
    with TemporaryDirectory() as home:
        store, rng = Store(Path(home)), Random(seed)
        fighter = store.adopt(black_belt)
        while True:
            league = League(store, fighter, str(seed))
            league.poll(wait=True)
            if league.over:
                break
            fixture, stakes = league.next_match(rng.getrandbits(32))
            belts.fought(live := Practice(fixture), GoodCoach)
            stakes.settle(live)
        rivals = [Store(store.home / "league").load(name) for name in fighter.life.season.rivals]
        ways = [
            (each.life.school, each.moves[favourite_move(each)].name, style_of(each.record))
            for each in rivals
        ]
        return next(row.won / row.played for row in league.table() if row.mine), fighter.life.places[0], ways


def strength(fighter, seed):
    """Its mean share of rounds against a panel that neither has met, as the rating counts a round."""
    panel = [*HARD_STRANGERS.values(), of_rival("crane")]
    results = [each for foe in panel for each in trial(of_fighter(fighter), foe, PANEL_ROUNDS, seed)]
    return round(fmean(share_won(*each.scores) for each in results), 3)


def apprenticeship(elder, younger, seed):
    """The elder's strength at 100 rounds, and its pupil's after 25 and 50 with it."""
    pupil, found = pupil_of(elder, "Kit", *heirlooms(elder)), [strength(younger, seed)]
    elder.life.pupils.append(Kin(pupil.name, pupil.look))
    for half in range(2):
        train(of_fighter(pupil), [of_fighter(elder)], 25, 2 * seed + half)
        found.append(strength(pupil, seed))
    return found


def making_time(school):
    began = time.process_time()
    stranger(school, "timed")
    return time.process_time() - began


def measure(seed):
    _, at_the_top, at_100 = belts.climb(seed)
    played = season(decode_fighter(at_the_top), seed)
    return *played, *apprenticeship(decode_fighter(at_the_top), decode_fighter(at_100), seed)


def main():
    wins, places, ways, elders, early, late = zip(*over_seeds(measure, belts.SEEDS), strict=True)
    report("A new black belt's wins in its first season", spread(wins), "35% to 65%")
    report("Its places, of 8", str(places), "-")
    report(
        "Different pairs of top move and style", str([len({way[1:] for way in each}) for each in ways]), "7"
    )
    report("Different styles", str([len({way[2] for way in each}) for each in ways]), "-")
    times = [making_time(school) for school in SCHOOLS]
    report("CPU seconds to make up one fighter", f"{min(times):.1f} to {max(times):.1f}", "-")
    report("The elder's strength at 100 rounds", spread(elders), "-")
    report("Its pupil's at 25", spread(early), "-")
    report("Its pupil's at 50", spread(late), "the elder's")


if __name__ == "__main__":
    main()
