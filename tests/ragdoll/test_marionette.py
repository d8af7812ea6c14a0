from math import degrees, dist
from statistics import fmean

import pymunk
import pytest

from game.body.anatomy import POINTS, SKELETON
from game.fight.spacing import STANDING_GAP
from game.lab.report import perform_solo, rehearsed
from game.moves.repertoire import starter_repertoire
from game.moves.starters import starter_moves
from game.ragdoll.fast_constraints import FastConstraints, anchors_at
from game.ragdoll.marionette import Marionette
from game.ragdoll.strings import CUT, Grip, grip_for
from game.ragdoll.world import World
from tests import scenarios


def hung():
    world = World()
    return world, Marionette(world, starter_repertoire().stance, 0.5)


def head_after(world, marionette, steps):
    for _ in range(steps):
        world.step()
    world.look()
    return marionette.figure(world.snapshot).spot("head")[1]


def test_it_weighs_seventy_kilograms():
    assert sum(build.mass for build in SKELETON) == pytest.approx(70, abs=0.5)


def test_it_falls_when_cut_and_the_head_string_alone_hauls_it_up():
    world, marionette = hung()
    marionette.grip(CUT)
    assert head_after(world, marionette, 300) < 0.8
    marionette.grip(Grip((grip_for().strings[0], *CUT.strings[1:]), CUT.muscles))
    assert head_after(world, marionette, 480) > 1.45


def test_a_snapshot_agrees_with_asking_each_body():
    fight = scenarios.facing_off()
    scenarios.once(fight, "high kick", "sweep", seconds=0.4)
    for side, corner in enumerate(fight.corners):
        for point in POINTS:
            asked = corner.performer.marionette.motion(point)[0]
            assert dist(scenarios.figure(fight, side).spot(point), asked) < 1e-9


def test_levers_set_what_pymunks_properties_read():
    first, second = pymunk.Body(1, 1), pymunk.Body(1, 1)
    pivot, gear = pymunk.PivotJoint(first, second, (0, 0), (0, 0)), pymunk.GearJoint(first, second, 0, 1)
    FastConstraints([pivot]).set_anchors(anchors_at([(1.5, -2.5)]))
    FastConstraints([gear]).set_phases([0.75])
    FastConstraints([pivot, gear]).set_forces([10.0, 20.0])
    assert (pivot.anchor_a, gear.phase, pivot.max_force, gear.max_force) == ((1.5, -2.5), 0.75, 10, 20)


@pytest.mark.parametrize("name", starter_moves())
def test_a_starter_move_is_performed_crisply(name):
    move = starter_moves()[name]
    solo = perform_solo(move, rehearsed(move))
    # In a flip the strings trail their anchors by a tick, which is 14 degrees of turn.
    flips = rehearsed(move).routines["rehearsed"].tilts
    assert fmean(solo.misses or [0]) <= (0.08 if flips else 0.05)
    assert max(solo.misses, default=0) <= 0.12
    assert degrees(fmean(solo.angle_misses)) <= (20 if flips else 10)
    assert solo.joint_gap < 0.05
    assert not any(each.strikes for each in move.waypoints) or 6 <= max(solo.speeds.values()) <= 13
    assert rehearsed(move).routines["rehearsed"].notes == ()


def test_it_stands_still():
    assert scenarios.idle_jitter() < 0.0005


@pytest.mark.parametrize("seed", range(25))
def test_it_gets_up_from_any_fall(seed):
    assert scenarios.random_fall(seed) <= 1.2


@pytest.mark.parametrize("offset", [0.0, 0.05, 0.3, 0.6])
def test_stepping_into_an_occupied_lane_is_calm(offset):
    fastest, gap, off_stance = scenarios.step_into_lane(offset)
    assert fastest < 4
    assert gap >= STANDING_GAP - 0.01
    assert off_stance < 0.03
