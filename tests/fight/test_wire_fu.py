from math import cos
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.clock import to_ticks
from game.body.anatomy import STRINGS
from game.fight import scoring
from game.fight.events import Blocked, Bounced, Caught, Charged, Grabbed, GripsBroken, Hit, Landed, Snapped
from game.fight.frame import Footing
from game.fight.round import Round
from game.fight.setup import Setup
from game.fight.spacing import EDGE
from game.fight.states.flying import MOST_JUGGLES
from game.lab.report import perform_solo, rehearsed, report
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.moves import limits
from game.moves.repertoire import starter_repertoire
from game.moves.starters import starter_moves
from tests.cheap_plans import FLURRY, KNOWN
from tests.inventions import acrobatic_move, strain, throwing_move
from tests.scenarios import (
    ATTACKS,
    BACK_KICK,
    BACKFLIP,
    WAIT,
    facing_off,
    figure,
    knowing,
    move,
    off_stance,
    once,
    only,
    posing,
    run,
    trial,
    watched,
    win_rate,
)


def footing(fight, side=1):
    return fight.corners[side].performer.footing


def test_a_backflip_really_turns_over_and_lands_in_stance():
    assert 330 <= report(BACKFLIP).turn_degrees <= 390
    assert max(perform_solo(BACKFLIP, rehearsed(BACKFLIP)).misses) <= 0.15
    fight = facing_off(3.0, repertoire=knowing(BACKFLIP))
    once(fight, "backflip", seconds=0.2 + 0.75 + 0.3)
    assert off_stance(fight) < 0.05


def test_a_flip_pays_with_a_crouch_and_a_landing_in_which_it_can_be_hit():
    bare = move("movement", posing(0.75) | {"turn": 360})
    first, *_, landing, _ = rehearsed(bare).routines["rehearsed"].steps
    assert max(first.pose.y, landing.pose.y) < 0.7
    fight = facing_off(0.9, repertoire=knowing(bare))
    assert [hit.side for hit in only(Hit, once(fight, "trial", "jab"))] == [1]


def test_a_spin_turns_its_back_and_still_kicks_toward_the_foe():
    fight = facing_off(1.2, repertoire=knowing(BACK_KICK))
    fight.step(("back kick", None))
    while not only(Hit, fight.step(WAIT)):
        assert fight.tick < 60
    kicker = fight.frame().puppets[0]
    assert cos(kicker.spin) < -0.9
    assert kicker.spot("lead_foot")[0] > 0.5 > 0 > kicker.spot("head")[0]


@given(st.integers(0, 10**6), st.sampled_from((acrobatic_move, throwing_move)))
@settings(max_examples=40)
def test_no_acrobatic_move_breaks_a_body_stays_aloft_or_outearns_the_limit(seed, maker):
    found = strain(maker(seed))
    assert found["finite"]
    assert found["gap"] <= 0.05
    assert found["aloft"] <= 1.3
    assert found["rate"] <= limits.POINTS_PER_SECOND + 0.2
    assert found["off stance"] < 0.08


def test_a_light_blow_rocks_a_heavy_one_sends_flying_and_a_rising_one_launches():
    cards = {name: report(starter_moves()[name]) for name in ("jab", "high kick", "uppercut")}
    assert cards["jab"].knockback < 0.4 < 2 < cards["high kick"].knockback
    assert cards["jab"].launch_height < 0.9 < 1.8 < cards["uppercut"].launch_height


def test_a_flying_body_bounces_off_the_wall():
    fight = Round((starter_repertoire(),) * 2, Setup(places=(EDGE - 2.0, EDGE - 1.0), refereed=False))
    fight.step(("high kick", None))
    while not only(Bounced, fight.step(WAIT)):
        assert fight.tick < 90
    at_the_wall = fight.frame().puppets[1].x
    run(fight, 0.4)
    assert fight.frame().puppets[1].x < at_the_wall - 0.4


def test_a_body_in_flight_can_be_hit_again_but_only_so_often():
    fight = Round((starter_repertoire(),) * 2, Setup(places=(EDGE - 0.9, EDGE), refereed=False))
    events = fight.step(("uppercut", None))
    while footing(fight) is not Footing.RISING:
        events += run(fight, 1 / 60, ("jab", None))
    assert 1 <= max(hit.juggle for hit in only(Hit, events)) <= MOST_JUGGLES


def launched():
    fight = facing_off(1.0, refereed=False)
    once(fight, "uppercut", seconds=0.4)
    assert footing(fight) is Footing.FLYING
    return fight


def test_a_block_at_the_top_of_a_flight_catches_the_strings():
    fight = launched()
    while not fight.frame().puppets[1].catchable:
        fight.step(WAIT)
    events = fight.step((None, "low block")) + run(fight, 1.0)
    assert (len(only(Caught, events)), only(Landed, events)) == (1, [])
    assert off_stance(fight, 1) < 0.05


def test_mashing_does_not_catch_them():
    fight, events = launched(), []
    for tick in range(to_ticks(1.4)):
        events += fight.step((None, None if tick % 8 else "high block"))
    assert (only(Caught, events), len(only(Landed, events))) == ([], 1)


@pytest.mark.parametrize("block", ["high block", "low block"])
def test_a_throw_beats_a_block(block):
    fight = facing_off(1.0)
    (hit,) = only(Hit, fight.step(("throw", block)) + run(fight, 1.5, (None, block)))
    (plain,) = only(Hit, once(facing_off(1.0), "throw"))
    assert hit.thrown
    assert hit.points == pytest.approx(plain.points * scoring.OFF_BALANCE, abs=0.2)
    assert fight.frame().puppets[1].x < fight.frame().puppets[0].x - 1


@pytest.mark.parametrize("strike", [name for name in ATTACKS if name != "throw"])
def test_a_strike_beats_a_throw(strike):
    events = once(facing_off(1.0), "throw", strike)
    assert only(Grabbed, events) == []
    assert {hit.side for hit in only(Hit, events)} == {1}


def test_two_throws_at_once_break_apart():
    fight = facing_off(1.0)
    events = once(fight, "throw", "throw")
    assert (len(only(GripsBroken, events)), only(Grabbed, events), fight.scores) == (1, [], (0, 0))
    assert fight.view(0).distance > 1.0


def test_the_victim_hangs_from_the_hand():
    fight, slips = facing_off(1.0), []
    fight.step(("throw", None))
    while footing(fight) is not Footing.FLYING:
        fight.step(WAIT)
        thrower, victim = fight.frame().puppets
        if thrower.holding:
            chest = (complex(*victim.arena_spot("head")) + complex(*victim.arena_spot("pelvis"))) / 2
            slips.append(abs(complex(*thrower.arena_spot(thrower.holding)) - chest))
    assert len(slips) > 20
    assert max(slips) < 0.4  # at the fastest of the swing
    assert median(slips) < 0.22  # the middle of its trunk is a hand's breadth from the place that is held


def test_a_blocked_strike_ends_its_move_and_leaves_time_for_a_throw():
    fight = facing_off(1.0, repertoire=knowing(FLURRY), refereed=False)
    events = fight.step(("flurry", None)) + run(fight, 0.2)
    while not only(Blocked, events):
        assert fight.tick < 60
        events += run(fight, 1 / 60, (None, "high block"))
    events = run(fight, 1.3, ("jab", "throw"))
    assert [(hit.side, hit.thrown) for hit in only(Hit, events)] == [(1, True)]


def test_chi_fills_faster_for_the_one_behind():
    gains = []
    for lead in (0.0, 30.0):
        fight = facing_off(1.0)
        fight.corners[0].score = lead
        once(fight, "cross")
        gains.append([corner.chi for corner in fight.corners])
    assert gains[0][0] == gains[1][0] > 0
    assert gains[1][1] > 1.4 * gains[0][1] > 0


def test_full_chi_charges_only_the_signature_and_it_can_be_blocked():
    (plain,) = only(Hit, once(facing_off(1.0), "uppercut"))
    fight = facing_off(0.8)
    fight.corners[0].chi = 1.0
    assert only(Charged, once(fight, "jab")) == []
    events = once(fight, "uppercut")
    (hit,) = only(Hit, events)
    assert (len(only(Charged, events)), hit.charged, hit.launches, fight.corners[0].chi) == (1, True, True, 0)
    assert hit.points == pytest.approx(plain.points * scoring.CHARGE, rel=0.1)
    fight = facing_off(1.0)
    fight.corners[0].chi = 1.0
    events = once(fight, "uppercut", seconds=0.15) + once(fight, None, "low block")
    assert (len(only(Blocked, events)), only(Hit, events)) == (1, [])


def test_the_nearest_string_frays():
    for attack, frayed in (("jab", "hand"), ("sweep", "foot")):
        fight = facing_off(1.0, rules="strings")
        once(fight, attack)
        (string,) = (name for name, left in zip(STRINGS, fight.corners[1].strings, strict=True) if left < 1)
        assert string.endswith(frayed)


def test_a_cut_hand_dangles_between_moves_and_still_strikes():
    fight = facing_off(1.0, rules="strings", refereed=False)
    fight.corners[1].strings = (0.01, 0.01, 1.0, 1.0, 1.0)
    assert len(only(Snapped, once(fight, "jab"))) == 2
    assert figure(fight, 1).spot("rear_hand")[1] < 0.9
    run(fight, 0.2, (None, "forward"))
    assert [hit.side for hit in only(Hit, once(fight, None, "cross"))] == [1]


def test_the_head_string_goes_last_and_ends_the_round_whatever_the_score():
    bout = Sparring(of_rival("expert"), [of_rival("dummy")], 0, seconds=60, rules="strings").bout(0)
    fight, snaps = bout.round, []
    while not bout.over:
        fight.corners[1].score = 500.0
        snaps += only(Snapped, bout.step())
    assert sorted(snap.string for snap in snaps) == sorted(STRINGS)
    assert (snaps[-1].string, snaps[-1].last, fight.ending, fight.winner) == ("head", True, "strings", 0)
    assert fight.frame().seconds_left > 0
    run(fight, 3)
    assert footing(fight) is Footing.CUT_DOWN
    assert figure(fight, 1).spot("head")[1] < 0.75


@pytest.mark.parametrize("stage", ["courtyard", "falling floor"])
def test_nobody_is_out_of_control_for_three_seconds(stage):
    _, _, stretches = watched(Sparring(of_rival("expert"), [of_rival("random")], 0, stage=stage).bout(0))
    assert 0 < max(stretches[1]) <= to_ticks(3)


@pytest.mark.parametrize("plan", ["a flurry of four punches", "hooks from the next lane", "only throws"])
def test_one_button_loses_to_the_expert(plan):
    assert win_rate(trial(KNOWN[plan](), "expert", 2, 0)) == 0
