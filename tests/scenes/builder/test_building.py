import time
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.fight.events import Hit
from game.movebuilder.timeline import cards
from game.moves.file import read_move
from game.moves.stance import PRESETS
from game.scenes.builder.builder import BuilderScene
from game.scenes.builder.moves import MovesScene
from game.scenes.common.routes import ToMoves
from tests.moves.test_file import CRANE
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    return Player(store, ToMoves(store.create("Pip")))


def widget(player, label):
    player.click_at(player.scene.form.buttons[label].area.center)


def pick(player, picker, label):
    player.click_at(picker.area.center)
    player.click_at(picker.rows[label].center)


def build_a_kick(player):
    player.click("New attack")
    easel = player.scene.easel
    player.drag(easel.handle_of("rear_foot"), easel.camera.project(0.3, 0.6))
    player.click_at(cards(easel.draft)[1].center)
    pick(player, player.scene.panel.limb, "rear foot")
    player.click_at(easel.mark_of("belly"))


def test_a_kick_is_built_combined_both_ways_bound_and_landed(player, store):
    build_a_kick(player)
    widget(player, "Finish Move")
    player.type("<b>Boot")
    player.tap("enter")
    for way, name in (("One after the other", "one two"), ("Both at once", "both")):
        player.click("<b>Boot")
        player.click("Combine")
        player.click("jab")
        player.click(way)
        player.click("Finish Move")
        player.type(name)
        player.tap("enter")
    player.click("Name, key")
    player.tap("tab", "enter", "r")
    player.click_at(player.scene.question.menu.buttons[1].area.center)
    player.click("Teach it!")
    fighter = store.load("Pip")
    assert [move.name for move in fighter.moves.values()][-3:] == ["<b>Boot", "one two", "both"]
    assert fighter.moves[fighter.slots["1"]].name == "both"
    assert "jab" in fighter.slots.values()

    player.click("Back")
    player.visit("A match")
    for label in ("Dummy", "Pull the strings", "Fight!"):
        player.click(label)
    player.take_it_in()
    player.tap("enter")
    player.wait(1)
    player.hold("d")
    player.wait(0.7)
    player.let_go("d")
    player.wait(0.3)
    player.tap("r")
    bout = player.scene.live.bout
    landed = [event for _ in range(60) for event in bout.step() if isinstance(event, Hit)]
    assert {hit.striker for hit in landed} == {"rear_foot", "lead_hand"}


def test_a_move_is_built_by_keyboard_alone(player, store):
    player.tap("enter", "tab", "tab")
    player.tap("up", "up", "up", "up", "up", "right", "right", "right", mod=pygame.KMOD_SHIFT)
    player.tap("pagedown", "s", "t", "w", "enter", "enter")
    move = store.load("Pip").moves["own 1"]
    assert [(strike.limb, strike.target, strike.wide) for strike in move.strikes] == [
        ("rear_foot", "belly", True)
    ]
    assert move.waypoints[0].points["rear_foot"].y == pytest.approx(0.545, abs=0.01)


def test_a_button_under_an_open_list_or_one_that_is_greyed_does_nothing(player):
    player.click("New attack")
    scene = player.scene
    before = scene.draft.sketch
    player.click_at(scene.panel.part.picker.area.center)
    player.wait(0.1)
    covered = scene.form.buttons["Straight"].area
    row = next(
        label for label, row in scene.panel.part.picker.rows.items() if row.collidepoint(covered.center)
    )
    widget(player, "Straight")
    player.wait(0.1)
    assert scene.panel.part.picker.label == row
    pick(player, scene.panel.part.picker, "head")
    widget(player, "Far")
    assert scene.draft.sketch == before
    widget(player, "Add a pose")
    assert scene.draft.sketch != before


def test_sliders_lanes_and_undo_edit_the_chosen_part(player):
    player.click("New defence")
    panel, draft = player.scene.panel, player.scene.draft
    pick(player, panel.part.picker, "lead hand")
    knob = panel.part.up.knob
    player.drag(knob, (knob[0] + 30, knob[1]))
    widget(player, "Far")
    assert draft.spot_of("lead_hand")[1] > 1.5
    assert draft.lane_of("lead_hand") == 1
    widget(player, "Set free")
    assert draft.pull_on("lead_hand") is None
    for _ in range(3):
        widget(player, "Undo")
    assert draft.pull_on("lead_hand") == "stance"


def test_view_move_plays_steps_and_shows_the_card(player):
    build_a_kick(player)
    widget(player, "View Move")
    scene = player.scene
    while scene.card is None:
        time.sleep(0.02)
        player.wait()
    player.wait(0.2)
    assert scene.trial.outcome() == f"Scores {scene.card.points}"
    player.tap("right")
    index = scene.view.index
    player.tap("right")
    player.wait(0.2)
    assert scene.view.index == index + 1
    player.tap("d", "d")
    player.wait(0.2)
    assert scene.trial.outcome() == "Blocked"


def test_leaving_unsaved_work_asks_and_it_can_be_resumed(player):
    build_a_kick(player)
    waypoints = player.scene.draft.sketch.waypoints
    player.tap("esc", "esc")
    assert isinstance(player.scene, BuilderScene)
    player.post(pygame.QUIT)
    assert player.app.running
    player.take_it_in()
    player.tap("esc", "esc", "right", "enter")
    player.click("Unfinished work")
    assert player.scene.draft.sketch.waypoints == waypoints


def test_a_stance_preset_is_kept(player, store):
    player.click("Stance")
    widget(player, "Horse")
    widget(player, "Keep Stance")
    assert store.load("Pip").stance == PRESETS["Horse"]


def test_a_stance_is_shown_in_action_and_waits_as_unfinished_work(player):
    player.click("Stance")
    player.tap("p", "p", "up")
    stance = player.scene.draft.as_stance()
    assert player.scene.stance_shown == stance != PRESETS["Crane"]
    assert stance["lead_foot"] == PRESETS["Crane"]["lead_foot"]
    player.tap("esc", "right", "enter")
    player.click("Unfinished work")
    assert player.scene.stance_shown == stance


def test_a_move_is_dropped_exported_deleted_and_imported(player, store, tmp_path):
    (tmp_path / "crane.json").write_text(CRANE)
    player.drop(tmp_path / "crane.json")
    player.tap("enter")
    dropped = store.load("Pip").moves["own 1"]
    player.click("Export")
    player.tap("enter")
    player.click("Delete")
    player.tap("right", "enter")
    assert "own 1" not in store.load("Pip").moves
    player.click("Import")
    player.tap("enter", "enter")
    assert store.load("Pip").moves["own 1"] == dropped


def test_a_bad_dropped_file_is_explained(player, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\xff")
    player.post(pygame.DROPFILE, file=str(tmp_path / "photo.png"))
    assert player.app.services.notices


def test_a_move_that_turns_and_grabs_is_dropped_edited_viewed_finished_and_exported(player, store):
    sample = Path(__file__).parents[2] / "samples" / "move-2.json"
    toss = read_move(sample)
    player.drop(sample)
    while not isinstance(player.scene, MovesScene):
        player.tap("enter")
    player.click(toss.name)
    player.click("Edit")
    player.tap(*["pagedown"] * len(toss.waypoints), "e", "v")
    player.take_it_in()
    player.tap("enter")
    player.take_it_in()
    player.tap("enter")
    player.wait_for(lambda: isinstance(player.scene, MovesScene))
    player.click("Export")
    (exported,) = map(read_move, (store.home / "moves").iterdir())
    *kept, last = toss.waypoints
    assert exported.waypoints == (*kept, replace(last, seconds=0.32))
    assert store.load("Pip").moves["own 1"] == exported
