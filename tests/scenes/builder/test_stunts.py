import gc

import pygame
import pytest

from game.devices.controls import Press
from game.fight.events import Bounced, Hit
from game.lab.report import report
from game.movebuilder.draft import Sketch, blank
from game.movebuilder.workshop import Workshop
from game.moves.move import Strike, Target, Waypoint
from game.scenes.builder.builder import BuilderScene
from game.scenes.builder.preview import PreviewScene
from game.scenes.common.routes import ToBuilder
from game.ui.page import FOOT
from tests.scenes.builder import stunts
from tests.scenes.builder.stunts import Mouse, Pad, settle
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player

KICK = (Strike("lead_foot", "head"),)


@pytest.fixture
def building(store, monkeypatch):
    def open_on(*waypoints, subject="attack", drawn=False):
        if not drawn:  # which would take most of the time
            monkeypatch.setattr(BuilderScene, "draw", lambda scene, canvas: None)
        sketch = Sketch(subject, waypoints) if waypoints else blank(subject)
        return Player(store, ToBuilder(Workshop(store, store.create("Pip"), sketch, "stunt")))

    return open_on


def by_mouse(player, build):
    mouse = Mouse(player)
    build(mouse)
    mouse.click("Finish Move")
    mouse.click("Teach it!")
    return mouse.actions


def by_pad(player, build):
    pad = Pad(player, VirtualPad(player))
    build(pad)
    pad.tap("start", "a")
    return pad.actions


@pytest.mark.parametrize(
    ("way", "build"), [(by_mouse, stunts.backflip_kick_by_mouse), (by_pad, stunts.backflip_kick_by_pad)]
)
def test_a_backflip_kick_that_lands_takes_at_most_12_actions(building, store, way, build):
    assert way(building(), build) <= 12
    card = report(store.load("Pip").moves["own 1"])
    assert card.turn_degrees == pytest.approx(360, abs=20)
    assert card.points > 8


@pytest.mark.parametrize(("way", "build"), [(by_mouse, stunts.throw_by_mouse), (by_pad, stunts.throw_by_pad)])
def test_a_throw_takes_at_most_12_actions(building, store, way, build):
    assert way(building(), build) <= 12
    card = report(store.load("Pip").moves["own 1"])
    assert card.thrown
    assert card.points > 8
    assert card.warnings == ()


def test_a_throw_that_is_drawn_again_replaces_the_first_and_undoes_as_one(building):
    mouse = Mouse(building(drawn=True))
    draft = mouse.player.scene.draft
    stunts.throw_by_mouse(mouse)
    first = draft.sketch.waypoints
    draft.select(1)
    mouse.swing("rear_hand", [(0.9, 1.5), (0.9, 1.8)])
    assert [each.release for each in draft.sketch.waypoints].count(True) == 1
    assert len(draft.sketch.waypoints) < len(first)
    mouse.click("Undo")
    assert draft.sketch.waypoints == first


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_big_rings_count_whole_turns_either_way(building, mirrored):
    mouse = Mouse(building(subject="movement"))
    draft = mouse.player.scene.draft
    if mirrored:
        mouse.click("Other side")
    mouse.wind("turn", -450)
    mouse.wind("spin", 540)
    assert (draft.waypoint.turn, draft.waypoint.spin) == (-450, 540)
    mouse.wind("turn", 0)
    mouse.wind("spin", 0)
    assert draft.sketch == blank("movement")


def test_a_part_that_is_dragged_off_the_dummy_stops_striking(building):
    mouse = Mouse(building())
    draft, easel = mouse.player.scene.draft, mouse.player.scene.easel
    mouse.trace([easel.handle_of("rear_foot"), easel.mark_of("head"), easel.mark_of("belly")])
    assert [each.strikes for each in draft.sketch.waypoints] == [(), (Strike("rear_foot", "belly"),)]
    mouse.swing("rear_foot", [(-0.2, 0.5)])
    assert not draft.waypoint.strikes
    assert "no strike" in mouse.player.scene.advice.words


@pytest.mark.parametrize("slowly", [False, True])
def test_a_swing_of_the_foot_becomes_a_kick_that_lands(building, slowly):
    mouse = Mouse(building())
    scene, frames = mouse.player.scene, 30 if slowly else 10
    mouse.click("Act it out")
    if slowly:
        mouse.click("Act slowly")
    lift = [(-0.3 + 0.4 * step / frames, 0.05 + 0.65 * step / frames) for step in range(frames)]
    thrust = [(0.1 + 0.9 * step / frames, 0.7 + 0.3 * step / frames) for step in range(frames)]
    mouse.swing("rear_foot", lift + thrust)
    settle(mouse.player)
    assert scene.draft.routine.strikes == (Strike("rear_foot", "belly"),)
    assert len(scene.draft.sketch.waypoints) == 2
    assert scene.draft.routine.notes == ()
    assert scene.ghost.ticks < 60
    assert scene.ghost.view.trial.outcome().startswith("Scores")


def test_escape_or_a_lost_window_throws_half_a_swing_away(building):
    player = building()
    for give_up in (lambda: player.tap("esc"), lambda: player.post(pygame.WINDOWFOCUSLOST)):
        player.hold("space")
        player.hold("up")
        player.wait(0.1)
        assert player.scene.draft.sketch != blank("attack")
        give_up()
        player.let_go("up")
        player.let_go("space")
        player.wait()
        assert player.scene.draft.sketch == blank("attack")
        assert not player.scene.draft.can_undo


def test_the_ghost_follows_an_edit_within_six_frames_even_in_a_drag(building):
    player = building()
    scene, drafts = player.scene, []
    player.wait(0.5)
    x, y = player.point(scene.easel.handle_of("pelvis"))
    player.mouse(pygame.MOUSEBUTTONDOWN, (x, y), button=1)
    for step in range(1, 40):
        player.point((x + step, y + step), held=True)
        drafts.append(scene.draft.sketch.waypoints)
        assert step < 6 or scene.ghost.waypoints in drafts[-6:]


def test_the_bodies_of_past_rehearsals_do_not_pile_up(building):
    player, most = building(), 0
    for _ in range(12):
        player.wait(0.1)
        most = max(most, sum(type(each).__name__ == "Space" for each in gc.get_objects()))
    assert player.scene.adviser.landed
    assert most < 20


def test_a_flying_kick_is_marked_and_mended_and_stays_in_view(building):
    leap, kick = {"pelvis": Target(0.19, 1.8)}, {"pelvis": Target(0.73, 1.8)}
    mouse = Mouse(building(Waypoint(0.6, leap), Waypoint(0.15, kick, KICK)))
    scene = mouse.player.scene
    assert len(scene.draft.routine.rulings) > 1
    before = scene.draft.sketch
    mouse.click("Mend all")
    mouse.player.wait(1.5)
    assert scene.draft.routine.rulings == ()
    assert scene.draft.routine.strikes == KICK
    mouse.click("Undo")
    assert scene.draft.sketch == before
    scene.draft.select(len(scene.draft.sketch.waypoints) - 1)
    mouse.player.wait(0.5)
    assert all(
        scene.easel.area.collidepoint(scene.easel.handle_of(each)) for each in ("head", "turn", "spin")
    )


def test_the_timeline_is_scrubbed_by_mouse_and_by_keys(building):
    player = building()
    scene, track = player.scene, player.scene.timeline.track.track
    settle(player)
    player.drag(track.midleft, track.center)
    player.wait(0.2)
    assert scene.ghost.tick == pytest.approx(scene.draft.routine.ticks / 2, abs=1)
    assert scene.draft.sketch.selected == 1
    tick = scene.ghost.tick
    player.tap("j", "j", "k")
    assert scene.ghost.tick == tick - 1
    player.click_at((300, 300))
    player.wait(0.1)
    assert scene.ghost.tick > tick


def test_the_dummy_can_be_airborne_or_against_the_wall(building):
    player = building(Waypoint(0.3), Waypoint(0.12, strikes=(Strike("rear_foot", "chest"),)))
    ghost = player.scene.ghost

    def events(dummy):
        ghost.set_dummy(dummy)
        settle(player)
        return [event for tick in ghost.view.trial.events for event in tick]

    assert any(isinstance(each, Hit) and each.juggle for each in events("is in the air"))
    assert any(isinstance(each, Bounced) for each in events("is against the wall"))


def test_the_zoom_and_a_copied_pose_last_from_screen_to_screen(building):
    player = building()
    player.tap("i", "up", "c")
    player.wait(0.3)
    scale, hand = player.scene.easel.camera.pixels_per_metre, player.scene.draft.spot_of("rear_hand")
    player.tap("v", "esc")
    player.take_it_in()
    assert player.scene.easel.camera.pixels_per_metre == scale > 200
    player.tap("pagedown", "b", "p")
    assert player.scene.draft.spot_of("rear_hand") == hand


@pytest.mark.parametrize("size", [(800, 450), (700, 700)])
def test_every_list_shows_whole(building, size):
    player = building(drawn=True)
    player.resize(size)
    for _ in range(2):
        seen = player.app.window.canvas.bounds
        rows = [row for picker in player.scene.form.pickers for row in picker.rows.values()]
        assert all(seen.contains(row) and row.bottom <= FOOT.top for row in rows)
        player.tap("v")


def test_a_pad_reaches_every_control(building):
    player = building()
    pad = VirtualPad(player)
    pad.tap("up", "y")
    for _ in range(2):
        form, seen, waiting = player.scene.form, set(), [player.scene.form.pointer]
        while waiting:
            seen.add(start := waiting.pop())
            for way in ("up", "down", "left", "right"):
                form.pointer = start
                player.scene.press(Press("pad 1", way, way, way))
                waiting += [form.pointer] if form.pointer not in seen | {*waiting} else []
        greyed = {button.area.center for button in form.buttons.values() if not button.enabled}
        assert {area.center for area in form.areas} - greyed <= seen
        if not isinstance(player.scene, PreviewScene):
            form.pointer = form.buttons["View Move"].area.center
            pad.tap("a")
            assert isinstance(player.scene, PreviewScene)


def test_an_attack_that_never_lands_is_not_taught_without_a_word(building, store):
    player = building(Waypoint(0.2), Waypoint(0.1, strikes=(Strike("lead_knee", "head"),)))
    player.tap("enter", "enter")
    player.wait_for(lambda: player.scene.question)
    assert "never lands" in player.scene.question.words
    assert "own 1" not in store.load("Pip").moves
    player.take_it_in()
    player.tap("right", "enter")
    settle(player, advised=True)
    player.tap("h", "enter", "enter")
    assert report(store.load("Pip").moves["own 1"]).points > 0


def test_one_press_of_a_pad_mends_a_leap_that_is_too_long_and_keeps_it_in_the_air(building):
    far = Waypoint(0.2, {"pelvis": Target(2.2, 1.4)}, KICK)
    player = building(Waypoint(0.25, {"pelvis": Target(0.2, 1.4)}), far)
    pad, draft = VirtualPad(player), player.scene.draft
    pad.tap("rb")
    settle(player, advised=True)
    assert "comes down" in player.scene.advice.words
    pad.tap("a")
    assert "walk" not in {step.added for step in draft.routine.steps}
    assert draft.spot_of("pelvis")[1] == 1.4
