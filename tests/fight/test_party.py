"""Party rules and handicaps."""

from random import Random

import pytest

from game.fight.events import Bounced, Charged, Hit
from game.fight.frame import Footing
from game.fight.party import PARTY_RULES, might_of, surprise
from game.fight.setup import Terms
from game.fight.states.tumbling import LONGEST_HELPLESS_TICKS
from game.ragdoll.world import WALL
from tests.brawls import FREE_FOR_ALL, brawling
from tests.scenarios import WAIT, facing_off, once, only, run


def under(*rules, distance=1.0, **setup):
    return facing_off(distance, party=frozenset(rules), refereed=False, **setup)


def ticks_while(fight, order, holds):
    fight.step((order, None))
    return sum(holds(fight.frame().puppets) for _ in range(150) if fight.step(WAIT) is not None)


def test_in_low_gravity_leaps_and_flights_hang():
    for order, aloft in (
        ("jump", lambda puppets: puppets[0].spot("pelvis")[1] > 0.95),
        ("high kick", lambda puppets: puppets[1].footing is Footing.FLYING),
    ):
        assert ticks_while(under("low gravity"), order, aloft) > 1.4 * ticks_while(under(), order, aloft) > 0


def test_on_ice_a_walker_cannot_stop():
    def overshoot(fight):
        run(fight, 0.8, ("forward", None))
        stopped = fight.corners[0].performer.x
        run(fight, 1.5)
        return fight.corners[0].performer.x - stopped

    assert overshoot(under("ice", distance=6)) > 0.7 > 0.05 > overshoot(under(distance=6))


def test_a_bouncy_wall_sends_a_body_back_at_whoever_sent_it():
    fight = under("bouncy walls", distance=1.25)
    events = once(fight, "front kick", seconds=2)
    assert only(Bounced, events)
    assert [(hit.victim, hit.missile) for hit in only(Hit, events)] == [(1, None), (0, 1)]


@pytest.mark.parametrize("rule", ["low gravity", "bouncy walls"])
def test_a_quick_catch_cannot_spoil_the_joke(rule):
    def before_the_catch(fight):
        fight.step(("high kick", None))
        while (wait := fight.view(1).catch_in) is None:
            fight.step(WAIT)
        return wait

    assert before_the_catch(under(rule)) > 1.7 * before_the_catch(under())


def test_one_string_is_all_there_is_whatever_the_way_to_win():
    assert [puppet.strings for puppet in under("one string").frame().puppets] == [(0, 0, 0, 0, 1)] * 2


def test_endless_chi_charges_every_signature():
    assert len(only(Charged, run(under("endless chi", distance=4), 2.0, ("uppercut", None)))) > 1


def test_a_handicap_works_both_ways():
    def points(*handicaps):
        return only(Hit, once(under(terms=tuple(Terms(handicap=each) for each in handicaps)), "jab"))[
            0
        ].points

    assert points(2, 0) == pytest.approx(points(0, 0) * might_of(2), abs=0.1)
    assert points(0, 2) < points(0, 0) == points(1, 1)


def test_a_surprise_is_never_nothing_and_can_be_anything():
    drawn = [surprise(Random(seed)) for seed in range(30)]
    assert all(drawn)
    assert set().union(*drawn) == set(PARTY_RULES)


def test_under_every_rule_at_once_bodies_stay_whole_and_in_the_picture():
    party = frozenset(PARTY_RULES) - {"one string"}
    bout = brawling(
        ["random", "rusher", "expert", "crane"], FREE_FOR_ALL, seconds=10, party=party, stage="falling floor"
    ).bout(0)
    while not bout.over:
        bout.step()
        for performer in (corner.performer for corner in bout.round.corners if bout.round.tick % 5 == 0):
            x, y = performer.figure.spot("pelvis")
            assert abs(x) < WALL
            assert y < 3.5
            assert performer.helpless_ticks < LONGEST_HELPLESS_TICKS + 60
