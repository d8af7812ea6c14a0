"""What the builder says is true: durations, mends and hints. And what it makes of a gesture is a move."""

from math import cos, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.body.anatomy import POINTS
from game.lab.report import landings, rehearsed
from game.lab.survey import MOVE_ID, best_points, finished
from game.movebuilder.draft import Draft, Sketch, blank, playable
from game.movebuilder.gestures import Sample, acted, carried
from game.movebuilder.hints import hinting
from game.movebuilder.mends import mending
from game.movebuilder.timeline import stretches
from game.moves.file import move_file_content, parse_move
from game.moves.move import Grab, Strike, Target, Waypoint
from game.moves.planning import plan
from game.moves.repertoire import starter_repertoire
from game.moves.rulings import Rule
from game.moves.stance import BOXER
from game.moves.starters import starter_moves
from tests.inventions import acrobatic_move, greedy_move, wild_move

STANCE = starter_repertoire().stance
JAB, KICK = (Strike("lead_hand", "head"),), (Strike("lead_foot", "chest"),)
GRAB = Waypoint(0.15, grab=Grab("rear_hand", "chest"))


def hips(seconds, x, y, lane=0, **more):
    return Waypoint(seconds, {"pelvis": Target(x, y, lane)}, **more)


BREAKING = {
    Rule.TOO_FAST: [Waypoint(0.3), Waypoint(0.1, strikes=KICK, turn=360)],
    Rule.TOO_HIGH: [hips(0.3, 0, 2.2)],
    Rule.OUT_OF_REACH: [Waypoint(0.3, {"rear_hand": Target(-2, 1)})],
    Rule.NO_WIND_UP: [Waypoint(0.1, strikes=JAB)],
    Rule.SHORT_WIND_UP: [Waypoint(0.05), Waypoint(0.15, strikes=KICK)],
    Rule.SHORT_CROUCH: [hips(0.3, 0, 1.7)],
    Rule.HURRIED: [hips(0.7, 0.2, 1.4), hips(0.3, 0.7, 1.4, strikes=KICK)],
    Rule.BROUGHT_DOWN: [hips(0.25, 0.2, 1.4), hips(0.2, 2.2, 1.4, strikes=KICK)],
    Rule.SLOW_FALL: [hips(0.25, 0, 1.25), hips(1.0, 0, 0.82)],
    Rule.LANE_RECOVERY: [hips(0.2, 0, 0.82, 1), Waypoint(0.1, strikes=JAB)],
    Rule.TWO_LANES: [hips(0.6, 0, 0.82, 1), hips(0.3, 0, 0.82, -1)],
    Rule.LONG_GRIP: [Waypoint(0.3), GRAB, Waypoint(0.7), Waypoint(0.7)],
}


def mend_of(sketch, ruling):
    return list(mending(sketch, STANCE, plan(playable(sketch), STANCE), ruling))[-1]


@pytest.mark.parametrize("rule", Rule)
def test_each_rule_is_marked_and_has_a_mend_that_keeps_the_move(rule):
    sketch = Sketch("attack", tuple(BREAKING[rule]))
    before = plan(playable(sketch), STANCE)
    ruling = next(each for each in before.rulings if each.rule is rule)
    after = plan(playable(replace(sketch, waypoints=mend_of(sketch, ruling).waypoints)), STANCE)
    assert rule not in {each.rule for each in after.rulings}
    assert after.strikes == before.strikes


@given(st.sampled_from([wild_move, greedy_move, acrobatic_move]), st.integers(0, 9999))
def test_the_timeline_adds_up_and_a_mended_move_is_still_a_move(make, seed):
    move = make(seed)
    routine, sketch = plan(move, STANCE), Sketch(move.kind, move.waypoints)
    assert sum(each.ticks for each in stretches(routine)) == routine.ticks
    assert {each.what for each in stretches(routine)} >= set(range(len(move.waypoints)))
    for ruling in routine.rulings[:2]:
        if mend := mend_of(sketch, ruling):
            mended = playable(replace(sketch, waypoints=mend.waypoints))
            assert parse_move(move_file_content(mended)) == mended


@pytest.mark.parametrize(
    "waypoints",
    [
        (Waypoint(0.2, {"head": Target(-0.2, 1.5)}), Waypoint(0.15, strikes=(Strike("head", "head"),))),
        (Waypoint(0.2), Waypoint(1.5, strikes=JAB)),
        (Waypoint(0.25), Waypoint(0.15, strikes=(Strike("lead_knee", "head"),))),
        (Waypoint(0.25), GRAB),
    ],
    ids=["headbutt", "slow", "too high", "grab"],
)
def test_a_hint_scores_what_it_promises(waypoints):
    sketch = Sketch("attack", waypoints)
    repertoire = rehearsed(playable(sketch))
    landed = landings(repertoire)
    hint = finished(hinting(sketch, BOXER, repertoire.routines[MOVE_ID], landed))
    followed = landings(rehearsed(playable(replace(sketch, waypoints=hint.edit.waypoints))))
    assert best_points(followed) >= hint.points > best_points(landed)


paths = st.lists(st.tuples(st.floats(-2, 3), st.floats(0, 3)), min_size=1, max_size=30).map(
    lambda spots: [Sample(number / 30, spot) for number, spot in enumerate(spots)]
)


@given(paths, st.sampled_from(POINTS), st.sampled_from(["attack", "defence", "movement"]))
def test_any_scribble_becomes_a_few_poses(path, point, kind):
    drawn = acted(blank(kind), STANCE, point, path)
    thrown = carried(Sketch("attack", (Waypoint(0.25), GRAB), 1), STANCE, "rear_hand", path)
    for sketch in (drawn, thrown):
        move = playable(sketch)
        assert sketch.selected < len(sketch.waypoints) <= 8
        assert parse_move(move_file_content(move)) == move


def test_a_wave_keeps_its_turning_points_and_its_time():
    path = [Sample(tick / 60, (0.1 + 0.3 * cos(tick / 6), 1.65 + 0.01 * sin(tick))) for tick in range(76)]
    waypoints = acted(blank("movement"), STANCE, "lead_hand", path).waypoints
    assert [each.points["lead_hand"].x for each in waypoints] == pytest.approx([-0.2, 0.4, -0.2], abs=0.05)
    assert sum(each.seconds for each in waypoints) == pytest.approx(0.94, abs=0.1)


@pytest.mark.parametrize("name", ["cross", "throw", "flip kick", "low block"])
def test_sides_swap_and_swap_back(name):
    move = starter_moves()[name]
    draft = Draft(Sketch(move.kind, move.waypoints))
    draft.swap_sides()
    assert draft.sketch.waypoints != move.waypoints
    assert not {each.limb for each in draft.routine.strikes} & {each.limb for each in move.strikes}
    draft.swap_sides()
    assert draft.sketch.waypoints == move.waypoints


def test_a_pasted_pose_sets_out_from_where_the_body_is_and_strikes_only_in_an_attack():
    lunge = Draft(Sketch("attack", (hips(0.2, 0.3, 0.7, strikes=JAB),)))
    walk = Draft(Sketch("movement", (hips(0.5, 1.0, 0.82, turn=360),)))
    walk.paste(lunge.copy())
    assert walk.waypoint == hips(0.2, 1.3, 0.7)


def test_what_is_placed_goes_along_with_the_hips():
    draft = Draft(blank("movement"))
    draft.place("lead_hand", (0.5, 1.4))
    draft.place("rear_foot", (-0.4, 0.045))
    draft.drag("pelvis", (0.1, 0.72))
    assert draft.spot_of("lead_hand") == pytest.approx((0.6, 1.3))
    assert draft.spot_of("rear_foot") == (-0.4, 0.045)
