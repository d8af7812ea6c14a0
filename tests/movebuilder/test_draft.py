from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.ai.learner.reward import Decision
from game.base.errors import GameError
from game.base.files import write_atomically
from game.fight.report_card import starter_cards
from game.lab.report import report
from game.movebuilder.draft import Draft, blank
from game.movebuilder.workshop import Workshop, draft_path
from game.moves.move import Strike, Target
from game.moves.starters import starter_moves
from game.pet.fighter import MOST_MOVES, newborn
from game.pet.teaching import bind, slot_of, teach, unteach
from tests.ai.learner.test_learning import situation

EDITS = [
    lambda draft: draft.place("rear_foot", (0.3, 0.6)),
    lambda draft: draft.place("pelvis", (0.2, 0.6)),
    lambda draft: draft.set_lane("lead_hand", 1),
    lambda draft: draft.set_free("lead_hand"),
    lambda draft: draft.let_ride("rear_foot"),
    lambda draft: draft.retime(0.5),
    lambda draft: draft.set_strike(None, Strike("lead_knee", "belly")),
    lambda draft: draft.shift(1),
    lambda draft: draft.shift(-1),
    Draft.add,
    lambda draft: draft.paste(draft.copy()),
    lambda draft: draft.drag("pelvis", (0.3, 1.3)),
    lambda draft: draft.stretch(1.5),
    Draft.delete,
]


def new_draft():
    return Draft(blank("attack"))


@given(st.lists(st.sampled_from(EDITS), max_size=12))
def test_every_edit_can_be_undone_and_redone(edits):
    draft = new_draft()
    for edit in edits:
        edit(draft)
    edited = draft.sketch
    while draft.can_undo:
        draft.undo()
    assert draft.sketch == blank("attack")
    while draft.can_redo:
        draft.redo()
    assert draft.sketch.waypoints == edited.waypoints


@pytest.mark.parametrize("wind_up", [(-0.4, 1.4), (-0.3, 1.0), (0, 1.85)])
def test_a_new_attack_reaches_as_far_as_a_jab_from_any_wind_up(wind_up):
    first, strike = blank("attack").waypoints
    move = replace(
        starter_moves()["jab"], waypoints=(replace(first, points={"rear_hand": Target(*wind_up)}), strike)
    )
    assert report(move).reach[1] >= starter_cards()["jab"].reach[1]


def test_a_drag_is_one_thing_to_undo():
    draft = new_draft()
    for step in range(10):
        draft.place("lead_hand", (0.3, 1 + step / 20))
    draft.undo()
    assert not draft.can_undo


def test_reordering_and_deleting_keep_each_pose():
    draft = Draft(blank("movement"))
    draft.place("lead_hand", (0.3, 1.7))
    draft.add()
    draft.place("rear_hand", (0.3, 0.9))
    first, second = (step.pose for step in draft.steps)
    draft.shift(-1)
    assert [step.pose for step in draft.steps] == [pytest.approx(second), pytest.approx(first)]
    draft.delete()
    assert [step.pose for step in draft.steps] == [pytest.approx(first)]


def test_a_crash_loses_no_draft(store):
    fighter = store.create("Pip")
    workshop = Workshop(store, fighter, blank("attack"), "mine")
    workshop.draft.place("head", (0.2, 1.4))
    workshop.keep()
    resumed = Workshop.resumed(store, store.load("Pip"))
    assert (resumed.name, resumed.draft.sketch, resumed.unsaved) == ("mine", workshop.draft.sketch, True)
    draft_path(store, fighter).write_text("{}")
    assert Workshop.resumed(store, fighter).draft.sketch == blank("attack")
    assert "damaged" in store.take_notices()[0]
    assert draft_path(store, fighter).with_suffix(".damaged-1").read_text() == "{}"


def test_renaming_keeps_what_was_learned_and_deleting_drops_only_that_move():
    fighter = newborn("Pip")
    for move_id in ("jab", "cross") * 5:
        fighter.brain.learn(Decision(0, situation(), move_id, outcome=4))
    teach(fighter, replace(fighter.moves["jab"], name="poke"), "jab")
    assert fighter.brain.tree.estimates["jab"].count == 5
    unteach(fighter, "jab")
    assert list(fighter.brain.tree.estimates) == ["cross"]
    assert len(fighter.brain.memory.moves) == 5
    assert "1" not in fighter.slots


def test_a_taken_slot_swaps():
    fighter = newborn("Pip")
    bind(fighter, "jab", "2")
    assert (slot_of(fighter, "jab"), slot_of(fighter, "cross")) == ("2", "1")


def test_clashes_and_the_limit_are_refused():
    fighter, jab = newborn("Pip"), starter_moves()["jab"]
    with pytest.raises(GameError, match="already has"):
        teach(fighter, replace(jab, name="JAB"))
    with pytest.raises(GameError, match="already calls for sweep"):
        teach(fighter, replace(jab, name="poke"), phrase="Sweep")
    with pytest.raises(GameError, match="limit"):
        for number in range(MOST_MOVES):
            teach(fighter, replace(jab, name=str(number)))
    assert len(fighter.moves) == MOST_MOVES


def test_a_draft_of_format_1_opens(store):
    fighter = store.create("Pip")
    write_atomically(
        draft_path(store, fighter), (Path(__file__).parents[1] / "samples" / "draft-1.json").read_bytes()
    )
    assert Workshop.resumed(store, fighter).draft.spot_of("rear_foot") == (0.3, 0.6)
