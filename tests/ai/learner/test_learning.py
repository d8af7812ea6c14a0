from collections import Counter
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from game.ai.driver import Verdict
from game.ai.learner import reward
from game.ai.learner.brain import Brain
from game.ai.learner.perception import FEATURE_NUMBER, FEATURES, SAME_LANE, Perception
from game.ai.learner.policy import softmax
from game.ai.learner.pupil import Pupil
from game.ai.learner.qtree import backed_off, path_to
from game.ai.learner.remarks import Credited
from game.ai.learner.reward import Decision
from game.fight.events import Fined, Hit
from game.moves.repertoire import starter_repertoire
from game.pet.save_file import encode_fighter
from tests.scenarios import facing_off, once, student, train, trial, win_rate


def situation(**values):
    values = {"distance": 10, "lane_offset": SAME_LANE} | values
    return tuple(values.get(name, 0) for name in FEATURES)


def hit(side, points, freshness=1.0):
    return Hit(side, "jab", "lead_hand", "head", (0, 0), 1, 7.0, points, freshness, False, False)


def test_a_return_is_my_points_less_theirs_discounted_over_the_horizon():
    decisions = [Decision(0, situation(), "forward"), Decision(30, situation(), "jab")]
    reward.credit(decisions, 0, 60, hit(0, 10))
    reward.credit(decisions, 0, 90, hit(1, 4))
    reward.credit(decisions, 0, 120, Fined(0, 5))
    assert decisions[0].outcome == pytest.approx(10 * 0.3 - 4 * 0.3**1.5)
    assert decisions[1].outcome == pytest.approx(10 * 0.3**0.5 - 4 * 0.3 - 5 * 0.3**1.5)


def test_a_stale_strike_is_learned_as_fresh_and_valued_as_stale():
    brain, decision = Brain(), Decision(0, situation(), "jab")
    reward.credit([decision], 0, 0, hit(0, 3, freshness=0.5))
    for _ in range(80):
        brain.learn(decision)
    path = path_to(brain.tree, situation())
    assert [backed_off(path, "jab", freshness) for freshness in (1.0, 0.5)] == pytest.approx([6, 3], rel=0.06)


def test_the_tree_branches_on_distance_first_and_only_where_it_has_been():
    brain = Brain()
    brain.learn(Decision(0, situation(), "jab", outcome=5))
    assert (brain.tree.feature, brain.nodes) == ("distance", 4)


def test_a_new_situation_backs_off_to_its_parent():
    brain = Brain()
    for _ in range(60):
        brain.learn(Decision(0, situation(), "jab", outcome=5))
    assert backed_off(path_to(brain.tree, situation(lane_offset=0)), "jab") == pytest.approx(5, abs=0.1)


def taught(worth, decisions=1500, seed=0):
    """A brain that has tried two moves in random situations, with noisy returns."""
    rng, brain = Random(seed), Brain()
    for number in range(decisions):
        seen = {name: rng.randrange(8) for name in ("room_behind", "lead", "time_left", "foe_rear_foot_row")}
        seen["distance"] = rng.choice((8, 9, 10, 11, 12, 14, 30))
        move = rng.choice(("jab", "low block"))
        brain.learn(Decision(0, situation(**seen), move, outcome=worth(seen, move) + rng.gauss(0, 3)))
        if number % 70 == 0:
            brain.reflect()
    return brain


def branches(brain, distance):
    return {node.feature for node in path_to(brain.tree, situation(distance=distance))[3].walk()} - {None}


def test_it_branches_on_different_things_in_different_places_and_not_on_noise():
    def worth(seen, move):
        cue = seen["foe_rear_foot_row"] > 3 if seen["distance"] < 13 else seen["room_behind"] < 2
        return 0 if seen["distance"] == 30 else 4 * (1 if cue == (move == "jab") else -1)

    brain = taught(worth, 2500)
    assert [branches(brain, distance) for distance in (10, 14, 30)] == [
        {"foe_rear_foot_row"},
        {"room_behind"},
        set(),
    ]


def test_a_range_that_proves_too_coarse_is_refined():
    brain = taught(lambda seen, move: 5 if move == "jab" and seen["distance"] < 11 else 0)
    node = path_to(brain.tree, situation())[3]
    assert (node.feature, node.edges) == ("distance", (11,))


def test_softmax_favours_the_best_and_rules_nothing_out():
    chances = softmax({"a": 1.0, "b": 0.0, "c": -900.0})
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["a"] / chances["b"] == pytest.approx(2.718, abs=0.05)
    assert chances["c"] > 0


def test_perception_sees_a_raised_foot_only_after_the_delay():
    fight, perception, rows = facing_off(2.0), Perception(), []
    fight.step((None, "front kick"))
    for _ in range(2):
        once(fight, seconds=0.17)
        rows.append(perception.situation(fight.view(0))[FEATURE_NUMBER["foe_rear_foot_row"]])
    assert rows[0] == 0 < rows[1]


def test_sparring_makes_a_better_fighter():
    pupil = student()
    before = trial(pupil, "rusher", 4, seed=0)
    train(pupil, ["rusher"], 10, seed=0)
    after = trial(pupil, "rusher", 4, seed=0)
    leads = [fmean(each.scores[0] - each.scores[1] for each in results) for results in (before, after)]
    assert leads[1] > leads[0] + 20 and win_rate(after) > 0.5


def test_with_learning_off_nothing_changes():
    pupil = student()
    before = encode_fighter(pupil.fighter)
    trial(pupil, "rusher", 1, seed=0)
    assert encode_fighter(pupil.fighter) == before


def coached(verdict, move="sweep", times=3, delay=40):
    """The chances of a fighter that has had a verdict a while after each of a few like moves."""
    loaded_dice = SimpleNamespace(choices=lambda *_: [move])
    pupil = Pupil(Brain(), starter_repertoire(), loaded_dice)
    view = facing_off(1.3).view(0)
    for _ in range(times):
        pupil.start_round(0)
        assert pupil.choose(view) == move
        if verdict:
            pupil.advise(verdict, delay)
    pupil.choose(view)
    return pupil


def test_praise_and_scolding_go_to_the_move_just_made():
    plain, praised, scolded = (coached(each) for each in (None, Verdict(True), Verdict(False)))
    assert praised.weighing.chances["sweep"] > 2 * plain.weighing.chances["sweep"]
    assert scolded.weighing.chances["sweep"] < plain.weighing.chances["sweep"] / 2
    assert Counter(praised.remarks) == {Credited(True, "sweep"): 3}


@pytest.mark.parametrize("delay", [5, 150])
def test_a_verdict_too_soon_or_too_late_credits_nothing(delay):
    pupil = coached(Verdict(True), delay=delay)
    assert Credited(True, None) in pupil.remarks
    assert not pupil.brain.tree.praise


def test_a_verdict_that_was_slow_to_arrive_counts_from_when_it_was_given():
    assert Credited(True, "sweep") in coached(Verdict(True, seconds_ago=1.8), delay=150).remarks
