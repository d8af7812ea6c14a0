"""Turns, spins and grabs last through every other edit, and are shown as they are played."""

from contextlib import suppress
from math import dist
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.base.errors import GameError
from game.body.anatomy import POINTS
from game.fight.frame import Footing, posed
from game.lab.rehearsal import Rehearsal
from game.lab.report import rehearsed, report
from game.lab.survey import MOVE_ID
from game.movebuilder.draft import Draft, Sketch
from game.movebuilder.trial import Dummy, Trial
from game.movebuilder.wire_work import wire_work_in
from game.movebuilder.workshop import Workshop
from game.moves.combine import in_sequence
from game.moves.file import move_file_content, parse_move, read_move
from game.moves.move import Strike
from game.moves.mutation import crossed, restyled, tweaked
from game.moves.parallel import in_parallel
from game.moves.planning import OUT_OF_REACH, plan
from game.moves.repertoire import starter_repertoire
from game.moves.starters import starter_moves
from tests.movebuilder.test_draft import EDITS
from tests.scenarios import at, move, posing

STANCE, MOVES = starter_repertoire().stance, starter_moves()
TOSS = read_move(Path(__file__).parents[1] / "samples" / "move-2.json")
THROW, FLIP = MOVES["throw"], MOVES["flip kick"]
wired = st.sampled_from([TOSS, THROW, FLIP])


def draft_of(move, selected=0):
    return Draft(Sketch(move.kind, move.waypoints, selected))


def wire_work(draft):
    return [
        (step.pose.turn, step.pose.spin, waypoint.grab, waypoint.release)
        for step, waypoint in zip(draft.steps, draft.sketch.waypoints, strict=True)
    ]


def trial_of(move, answer=None):
    trial = Trial(rehearsed(move), 0.9, Dummy(answer))
    while not trial.complete:
        trial.advance()
    return trial


@given(wired, st.lists(st.tuples(st.integers(0, 7), st.sampled_from(EDITS)), max_size=8))
def test_no_edit_costs_another_pose_its_turn_spin_or_grip(move, edits):
    draft = draft_of(move)
    for index, edit in edits:
        draft.select(index)
        kept = wire_work(draft)
        if edit is Draft.delete and len(kept) > 1:
            del kept[draft.sketch.selected]
        edit(draft)
        assert set(wire_work(draft)) >= set(kept)
    with suppress(GameError):  # its only strike was deleted
        edited = draft.as_move("edited")
        assert parse_move(move_file_content(edited)) == edited
    while draft.can_undo:
        draft.undo()
    assert draft.as_move(move.name) == move


def test_a_grab_alone_makes_an_attack_and_gives_way_to_a_strike_by_its_hand():
    draft = draft_of(TOSS, 1)
    assert draft.is_aimed("lead_hand")
    assert wire_work_in(draft) == "The lead hand grabs their chest"
    draft.set_strike(None, Strike("lead_hand", "head"))
    assert draft.waypoint.reaches == (Strike("lead_hand", "head"),)
    assert draft_of(THROW).as_move("throw") == THROW


def test_unfinished_work_keeps_every_field(store):
    pip = store.create("Pip")
    workshop = Workshop.on_move(store, pip, TOSS)
    workshop.draft.retime(0.4)
    workshop.keep()
    assert Workshop.resumed(store, pip).draft.sketch == workshop.draft.sketch


@pytest.mark.parametrize("index", range(len(TOSS.waypoints)))
def test_handles_sit_on_the_body_as_it_is_drawn(index):
    draft = draft_of(TOSS, index)
    puppet = posed(draft.step.pose)
    assert max(dist(draft.shown_at(point), puppet.arena_spot(point)) for point in POINTS) < OUT_OF_REACH


@pytest.mark.parametrize("point", ["rear_hand", "rear_foot", "pelvis"])
@pytest.mark.parametrize("turned", [{"turn": 70}, {"turn": 210}, {"spin": 180}, {"turn": -100, "spin": 180}])
def test_a_handle_follows_the_pointer_on_a_turned_body(point, turned):
    draft = draft_of(move("movement", posing(0.4, pelvis=at(0.1, 1.4)) | turned))
    x, y = draft.shown_at(point)
    draft.drag(point, (x + 0.12, y + 0.08))
    assert draft.shown_at(point) == pytest.approx((x + 0.12, y + 0.08), abs=0.01)
    draft.undo()
    assert not draft.can_undo


def test_a_trial_runs_until_the_dummy_has_come_down():
    for each in (THROW, FLIP):
        footings = [frame.puppets[1].footing for frame in trial_of(each).frames]
        assert Footing.FLYING in footings
        assert footings[-1] is not Footing.FLYING
    assert trial_of(THROW, "high block").outcome().startswith("Scores")
    assert trial_of(MOVES["high block"], "throw").outcome() == "Is thrown"


@pytest.mark.parametrize("combine", [in_sequence, in_parallel])
def test_a_combination_still_flips_and_still_throws(combine):
    assert report(combine(MOVES["jab"], FLIP, STANCE)).turn_degrees == pytest.approx(360, abs=30)
    thrower = combine(THROW, MOVES["low block"], STANCE)
    assert any(hit.thrown for _, hit in Rehearsal(rehearsed(thrower), MOVE_ID, 0.9).hits())


def test_two_flips_in_a_row_turn_twice_and_eleven_are_refused():
    assert report(in_sequence(FLIP, FLIP, STANCE)).turn_degrees == pytest.approx(720, abs=30)
    whirl = move("movement", {"seconds": 2, "spin": 2160})
    with pytest.raises(GameError, match="10 whole turns"):
        in_sequence(whirl, whirl, STANCE)


def test_a_grab_that_loses_its_arm_leaves_no_release_behind():
    combined = in_parallel(THROW, MOVES["jab"], STANCE, {"lead arm": 1, "rear arm": 1})
    assert not any(each.grab or each.release for each in combined.waypoints)


any_move = wired | st.sampled_from(list(MOVES.values()))
ways = st.sampled_from([in_sequence, in_parallel])


@given(wired, any_move, any_move, ways, ways, st.booleans())
def test_any_nested_combination_is_an_ordinary_move(first, second, third, inner, outer, swapped):
    pair = (second, first) if swapped else (first, second)
    combined = outer(inner(*pair, STANCE), third, STANCE)
    assert parse_move(move_file_content(combined)) == combined
    assert plan(combined, STANCE).ticks > 0


@given(st.integers(0, 2**32), any_move)
def test_meditating_on_a_flip_keeps_its_turn(seed, father):
    rng = Random(seed)
    child = tweaked(restyled(crossed(replace(FLIP, name="child"), father, rng), rng), rng)
    assert [each.turn for each in child.waypoints] == [each.turn for each in FLIP.waypoints]
    assert plan(child, STANCE).tilts
