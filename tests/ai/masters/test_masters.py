from collections import Counter
from itertools import cycle, pairwise
from random import Random
from statistics import fmean

import numpy as np
import pytest

from game.ai.all_rivals import MASTERS
from game.ai.masters.crane import danger
from game.ai.masters.monkey import GENOME_SHAPE
from game.ai.masters.tiger import BUDGET, Tiger
from game.fight.report_card import starter_cards
from game.fight.round import Round
from game.fight.setup import Setup
from game.lab.report import report
from game.match.contestants import of_rival
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES, starter_moves
from game.pet.shadow_file import likeness_in
from scripts.breed_monkey import child_of
from tests.scenarios import ATTACKS, facing_off, shadowed, total_variation, trial, win_rate
from tests.strangers import PLAYERS


@pytest.mark.parametrize("name", MASTERS)
def test_a_master_beats_the_rusher_and_fights_the_same_each_time(name):
    first, again = (trial(of_rival(name), "rusher", 2, 0, seconds=15) for _ in range(2))
    assert first == again
    assert win_rate(first) == 1


@pytest.mark.parametrize("name", MASTERS)
def test_a_master_goes_after_a_foe_who_stands_still(name):
    assert trial(of_rival(name), "dummy", 1, 0)[0].scores[0] > 10


def test_crane_sees_more_danger_near_a_limb_and_near_a_wall():
    view = facing_off(1.0).view(0)
    assert danger(view, 1, 0) > danger(view, 0, 0) > danger(view, 0, 1)
    cornered = Round((starter_repertoire(),) * 2, Setup(places=(-2.2, 1.0))).view(0)
    assert danger(cornered, -1, 0) > danger(cornered, 0, 0) > danger(cornered, 1, 0)


def test_a_monkeys_child_has_each_neuron_from_a_parent_but_for_mutations():
    parents = [np.full(GENOME_SHAPE, value) for value in (10.0, 20.0)]
    children = [child_of(parents, np.random.default_rng(seed))[:, 0] for seed in range(40)]
    assert 0.7 < np.isin(children, (10, 20)).mean() < 0.95
    assert any({10, 20} <= set(child) for child in children)


@pytest.mark.parametrize("style", PLAYERS)
def test_the_shadow_takes_on_the_players_mix_of_moves(style, home):
    played = shadowed(PLAYERS[style], 3, 0, home)
    results = trial(of_rival("shadow", home), "average", 3, 0)
    assert total_variation(played, sum((result.uses[0] for result in results), Counter())) < 0.2


def test_the_shadow_picks_up_a_habitual_sequence(home):
    habit = cycle(["jab", "sweep", "jab", "uppercut"])
    shadowed(lambda view, rng: "forward" if view.distance > 1.3 else next(habit), 2, 0, home)
    results = trial(of_rival("shadow", home), "average", 4, 0, recorded=True)
    began = (each for result in results for _, each in result.recording.began)
    begun = [each.name for each in began if each.side == 0 and each.name != "forward"]
    played = [each.move for each in likeness_in(home).sightings if each.move in ATTACKS]
    # Being hit breaks the player's own rhythm too. Choosing by the mix alone would alternate half the time.
    assert alternation(begun) > max(0.65, alternation(played) - 0.1)


def alternation(moves):
    return fmean((first == "jab") != (second == "jab") for first, second in pairwise(moves))


def test_tiger_thinks_as_deep_as_its_budget_allows():
    view, depths = facing_off(1.3).view(0), []
    for budget in (1, BUDGET, 1000):
        tiger = Tiger(Random(0), budget)
        tiger.choose(view)
        depths.append(tiger.depth)
    assert 1 == depths[0] < depths[1] <= depths[2] == 4


@pytest.mark.parametrize("name", STARTER_NAMES)
def test_the_cards_that_tiger_plans_with_are_up_to_date(name):
    assert starter_cards()[name] == report(starter_moves()[name])
