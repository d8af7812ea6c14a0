from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.lab.rehearsal import Rehearsal
from game.lab.report import perform_solo, rehearsed, report
from game.lab.survey import MOVE_ID
from game.moves.posing import HIGHEST_HIPS
from game.moves.stance import PRESETS, stance_pose
from game.moves.starters import starter_moves
from tests.cheap_plans import COUNTERS
from tests.inventions import greedy_move, reachable_move, strain, touched_within, wild_move
from tests.scenarios import ATTACKS, at, move, posing, striking

seeds = st.integers(0, 10**6)
JAB = report(starter_moves()["jab"])


@given(seeds)
def test_no_wild_move_breaks_the_body(seed):
    found = strain(wild_move(seed))
    assert found["finite"]
    assert found["gap"] <= 0.08
    assert found["hips"] <= HIGHEST_HIPS + 0.3  # which a turn swings round its centre
    assert found["off stance"] < 0.08


@given(seeds)
@settings(max_examples=30)
def test_no_greedy_move_far_outearns_the_jab(seed):
    assert strain(greedy_move(seed))["rate"] <= 1.5 * JAB.points / JAB.seconds


@given(seeds)
@settings(max_examples=20)
def test_no_move_makes_a_fighter_untouchable(seed):
    assert touched_within(wild_move(seed))


def test_reachable_poses_are_met():
    moves = [reachable_move(seed) for seed in range(30)]
    assert fmean(miss for each in moves for miss in perform_solo(each, rehearsed(each)).misses) <= 0.06


@pytest.mark.parametrize(
    ("limb", "target"),
    [("head", "head"), ("rear_elbow", "head"), ("lead_elbow", "chest"), ("rear_knee", "belly")],
)
def test_elbows_knees_and_headbutts_land(limb, target):
    card = report(move("attack", posing(0.2), striking(0.12, limb, target)))
    assert card.points > 4
    assert card.warnings == ()


def test_a_defence_works_because_of_where_its_limbs_are():
    def stopped(**points):
        return set(report(move("defence", posing(0.1, **points), posing(0.4))).stops)

    assert (
        {"jab", "cross"}
        <= stopped(lead_hand=at(0.33, 1.66)) - {"front kick", "sweep"}
        == stopped(lead_hand=at(0.33, 1.66))
    )
    assert "front kick" in stopped(lead_elbow=at(0.22, 1.1), lead_hand=at(0.3, 0.78))
    assert stopped(lead_foot=at(0.3, 0.045), rear_foot=at(-0.3, 0.045)) == set()


@pytest.mark.parametrize(
    "waypoints",
    [
        [posing(0.3, pelvis=at(0, 3.0)), posing(5)],
        [posing(5, pelvis=at(0, 1.25))],
        [posing(0.2, lead_foot=at(0.2, 0.5), rear_foot=at(0, 0.5)), posing(5)],
        [posing(0.2, pelvis=at(0, 1.2 + number % 2 / 10)) for number in range(20)],
        [posing(0.25, pelvis=at(0, 1.25)), posing(5, pelvis=at(0, 0.82))],
    ],
)
def test_nothing_hovers(waypoints):
    longest = run = 0
    for frame in Rehearsal(rehearsed(move("movement", *waypoints)), MOVE_ID, 3).frames():
        run = (
            run + 1
            if min(frame.puppets[0].spot(foot)[1] for foot in ("lead_foot", "rear_foot")) > 0.12
            else 0
        )
        longest = max(longest, run)
    assert longest <= 0.7 * 60


def test_nothing_teleports():
    card = report(move("movement", posing(0.01, pelvis=at(3, 0.82))))
    assert card.seconds >= 3 / 2.4
    assert "limited: too fast, so it is slowed down (waypoint 1)" in card.warnings


@pytest.mark.parametrize(
    ("waypoints", "warning"),
    [
        ([posing(0.2), striking(0.1, "lead_knee", "head")], "the lead knee never reaches the head"),
        ([posing(0.2), striking(2, "lead_hand", "head")], "too slow to score"),
        ([posing(0.3, pelvis=at(0, 2)), striking(0.1, "lead_hand", "head")], "limited: too high"),
        ([posing(0.3, rear_hand=at(-2, 1)), striking(0.1, "lead_hand", "head")], "out of reach"),
    ],
)
def test_the_card_warns_in_plain_words(waypoints, warning):
    assert warning in " ".join(report(move("attack", *waypoints)).warnings)


@pytest.mark.parametrize("name", PRESETS)
def test_every_starter_attack_lands_from_every_preset_stance(name):
    assert all(
        Rehearsal(rehearsed(starter_moves()[attack], PRESETS[name]), MOVE_ID, 1.0).hits()
        for attack in ATTACKS
    )


@given(seeds)
def test_no_stance_hides_the_head_or_leaves_the_floor(seed):
    points = {
        point: pull
        for waypoint in wild_move(seed).waypoints
        for point, pull in waypoint.points.items()
        if pull
    }
    stance = stance_pose(points)
    assert stance.spot("head")[1] > 1.28
    assert stance.x == 0
    assert min(stance.spot(foot)[1] for foot in ("lead_foot", "rear_foot")) < 0.06


def test_a_flying_kick_that_is_brought_down_still_obeys_the_speed_limit():
    both_feet = [{"limb": foot, "target": "chest"} for foot in ("lead_foot", "rear_foot")]
    dash = move("attack", {"seconds": 0.1, "points": {"pelvis": at(2.4, 0.82)}, "strikes": both_feet})
    assert rehearsed(dash).routines[MOVE_ID].ticks >= 60


def test_many_limbs_at_once_go_as_stale_as_one():
    strikes = [{"limb": limb, "target": "chest"} for limb in ("lead_hand", "rear_hand", "lead_foot")]
    repeated = move("attack", *[posing(0.4), {"seconds": 0.1, "strikes": strikes}] * 2)
    hits = Rehearsal(rehearsed(repeated), MOVE_ID, 0.75).hits()
    assert {hit.freshness for _, hit in hits} == {1.0, 0.7}


@pytest.mark.parametrize(("rise", "kick"), [(0.25, 0.15), (0.45, 0.3), (0.6, 0.15), (2, 0.2)])
@pytest.mark.parametrize("height", [1.4, 1.0])
def test_a_flying_kick_is_thrown_in_the_air_however_it_is_timed(rise, kick, height):
    flying = striking(kick, "lead_foot", "head") | {"points": {"pelvis": at(0.73, height)}}
    repertoire = rehearsed(move("attack", posing(rise, pelvis=at(0.19, 1.4)), flying))
    rehearsal = Rehearsal(repertoire, MOVE_ID, 1.5)
    (tick, _), frames = rehearsal.hits()[0], rehearsal.frames()
    assert min(frames[tick].puppets[0].spot(foot)[1] for foot in ("lead_foot", "rear_foot")) > 0.15
    assert "walk" not in {step.added for step in repertoire.routines[MOVE_ID].steps}


def test_hands_that_take_turns_need_no_pause_but_one_hand_does():
    def pauses(*hands):
        flurry = rehearsed(move("attack", posing(0.2), *(striking(0.1, hand, "head") for hand in hands)))
        assert len(Rehearsal(flurry, MOVE_ID, 0.8).hits()) >= len(set(hands))
        return sum(step.added == "wind-up" for step in flurry.routines[MOVE_ID].steps)

    assert pauses(*["lead_hand", "rear_hand"] * 4) == 0
    assert pauses("lead_hand", "lead_hand") == 1


def test_a_head_that_is_drawn_back_still_butts():
    butt = move("attack", posing(0.5, head=at(-0.2, 1.5)), striking(0.15, "head", "head"))
    assert Rehearsal(rehearsed(butt), MOVE_ID, 0.8).hits()


def test_a_blow_from_behind_a_long_guard_earns_little():
    guarded = COUNTERS[0]
    bare = replace(guarded, waypoints=tuple(replace(each, guard=()) for each in guarded.waypoints))
    assert 0 < report(guarded).points < report(bare).points / 2
