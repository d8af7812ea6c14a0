from random import Random

import pytest

from game.fight.best_of import Match
from game.fight.events import Fined, Hit, Warned
from game.fight.round import Round
from game.fight.setup import Setup
from game.fight.spacing import EDGE, STANDING_GAP
from game.fight.view import REACTION_TICKS
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES
from tests.scenarios import facing_off, figure, off_stance, on_points, once, only, run


def brawl(seed, swapped=False):
    """Ten seconds of random orders, as the frames of whoever was given the first of each pair."""
    rng, fight, frames = Random(seed), facing_off(1.2), []
    for _ in range(600):
        orders = (rng.choice(STARTER_NAMES), rng.choice(STARTER_NAMES))
        fight.step(orders[::-1] if swapped else orders)
        frames.append(fight.frame())
    return frames


def test_the_same_orders_give_the_same_fight():
    assert brawl(1) == brawl(1) != brawl(2)


@pytest.mark.parametrize("seed", range(4))
def test_swapping_the_seats_swaps_the_result(seed):
    assert brawl(seed)[-1].scores == pytest.approx(brawl(seed, swapped=True)[-1].scores[::-1], abs=0.31)


def test_the_same_attack_at_once_lands_for_both():
    fight = facing_off(1.1)
    assert len(only(Hit, once(fight, "jab", "jab"))) == 2
    assert fight.scores[0] == fight.scores[1] > 0


def test_a_lane_lasts_and_the_stage_has_three():
    fight = facing_off(2.0, refereed=False)
    once(fight, "step far", seconds=3)
    assert fight.view(0).lane == 2
    once(fight, "step far")
    assert fight.view(0).lane == 2


def test_fighters_pass_in_different_lanes_and_turn_round():
    fight = facing_off(1.0, lanes=(0, 1), refereed=False)
    run(fight, 0.9, ("forward", None))
    once(fight)
    assert [puppet.facing for puppet in fight.frame().puppets] == [-1, 1]
    assert max(off_stance(fight, 0), off_stance(fight, 1)) < 0.02
    once(fight, "step far")
    assert only(Hit, once(fight, "jab"))


def test_walls_and_bodies_hold_fighters_back():
    fight = facing_off(1.0, refereed=False)
    run(fight, 6, ("forward", "back"))
    pusher, cornered = fight.frame().puppets
    assert cornered.x == pytest.approx(EDGE, abs=0.06)
    assert cornered.x - pusher.x == pytest.approx(STANDING_GAP, abs=0.06)


def test_the_foe_is_seen_a_fifth_of_a_second_late():
    fight = facing_off(2.0)
    fight.step(("jump", None))
    own, seen = [], []
    for _ in range(50):
        fight.step((None, None))
        own.append(fight.view(0).me)
        seen.append(fight.view(1).foe)
    assert REACTION_TICKS == 12
    assert seen[12:] == own[:-12]
    assert fight.view(1, late=0).foe == seen[-1]


def test_the_foes_lane_is_seen_late_too():
    fight = facing_off(2.0)
    fight.step(("step near", None))
    lanes = []
    for _ in range(30):
        fight.step((None, None))
        lanes.append((fight.view(0).lane, fight.view(1).foe_lane))
    assert [seen for _, seen in lanes].index(0) - [own for own, _ in lanes].index(0) == 12


def test_the_referee_warns_and_then_fines_a_leader_who_runs():
    fight = facing_off(1.0)
    once(fight, "cross")
    events = [
        event
        for event in run(fight, 14, ("back", None))
        if isinstance(event, Warned | Fined) and event.side == 0
    ]
    assert [type(event) for event in events[:2]] == [Warned, Fined]
    assert fight.scores == (0, 0)


def test_the_referee_leaves_an_attacker_alone():
    events = run(facing_off(1.4), 12, ("jab", None))
    assert {event.side for event in only(Warned, events)} == {1}


def fined(events):
    return {event.side for event in only(Fined, events)}


def test_a_lead_cannot_be_kept_with_one_worn_out_move():
    fight = facing_off(1.0)
    events = [
        event
        for _ in range(30)
        for event in once(fight, "forward", seconds=0.2) + once(fight, "jab", seconds=0.5)
    ]
    assert len(only(Hit, events)) > 15 and fined(events) == {0}


def test_attacks_made_after_stepping_out_of_the_foes_lane_are_not_fighting():
    fight = facing_off(1.0)
    once(fight, "cross")
    once(fight, "step far")
    assert 0 in {event.side for event in only(Warned, run(fight, 6, ("hook", None)))}


def test_one_who_is_not_ahead_is_not_fined_for_attacking_from_the_wrong_lane():
    events = run(facing_off(1.0, lanes=(0, 1)), 12, ("jab", None))
    assert {event.side for event in only(Warned, events)} == {1}


def test_nothing_scores_after_the_bell():
    fight = facing_off(1.0, seconds=0.1)
    assert not only(Hit, once(fight, "cross"))


@pytest.mark.parametrize(
    ("rounds", "over", "winner"),
    [
        ([(5, 1)], False, 0),
        ([(5, 1), (2, 1)], True, 0),
        ([(5, 1), (1, 2)], False, None),
        ([(5, 1), (1, 2), (0, 3)], True, 1),
        ([(1, 1)] * 3, False, None),
        ([(1, 1)] * 4, True, None),
    ],
)
def test_a_match_is_the_best_of_three(rounds, over, winner):
    match = Match(3, on_points(*rounds))
    assert (match.over, match.winner) == (over, winner)


def test_a_fighter_staggered_against_the_wall_stays_above_the_floor():
    fight = Round((starter_repertoire(),) * 2, Setup(places=(EDGE - 1.0, EDGE), refereed=False))
    for _ in range(240):
        run(fight, 1 / 60, ("cross", None))
        assert min(y for _, y in figure(fight, 1).points().values()) > -0.1
        assert figure(fight, 1).joint_gap() < 0.05
    assert fight.scores[0] > 10
