import time
from itertools import combinations

import pytest

from game.ai.explain.situations import distance_in, foe_in, lanes_in, typical
from game.ai.learner.brain import Brain
from game.ai.learner.perception import FEATURES, SHAPES, VALUES
from game.ai.pose_classifier import Seen
from game.ai.rivals.dummies import DUMMY_SETTINGS
from game.moves.repertoire import starter_repertoire
from game.pet.save_file import encode_fighter
from game.scenes.common.routes import ToHome
from game.scenes.fight.lesson_summary import LessonSummaryScene
from game.scenes.home.inspection import CAMERA
from tests.scenarios import bot, trial
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    return Player(store, ToHome(store.create("Pip")))


@pytest.fixture
def lesson(player):
    for label in ("Train", "Lesson", "Dummy", "Begin"):
        player.click(label)
    return player


def ticks_in(player, seconds):
    before = player.scene.live.bout.round.tick
    player.wait(seconds)
    return player.scene.live.bout.round.tick - before


def end(player):
    player.tap("esc")
    player.click("End the lesson")
    assert isinstance(player.scene, LessonSummaryScene)


def test_speed_hold_and_frame_step(lesson):
    lesson.tap("1", "1", "1")
    assert ticks_in(lesson, 0.4) == pytest.approx(6, abs=1)
    lesson.tap("3")
    assert ticks_in(lesson, 0.4) == 0
    before = lesson.scene.live.bout.round.tick
    lesson.tap("4", "4")
    assert lesson.scene.live.bout.round.tick == before + 2


def test_one_key_resets_the_places_and_keeps_the_dummys_setting(lesson):
    lesson.tap("7")
    lesson.wait(1)
    lesson.tap("5")
    lesson.wait(0.2)
    frame = lesson.scene.real_time.arena.frame
    assert frame.tick < 15
    assert frame.puppets[1].move == "high block"


def test_a_coached_lesson_earns_focus(lesson, store):
    for _ in range(3):
        lesson.tap("f")
        lesson.wait(1)
    end(lesson)
    assert store.load("Pip").focus == pytest.approx(11, abs=0.2)


def test_with_learning_off_nothing_changes(lesson, store):
    before = store.load("Pip")
    lesson.tap("6", "f")
    lesson.wait(2)
    lesson.tap("q")
    end(lesson)
    after = store.load("Pip")
    after.revision = before.revision
    assert encode_fighter(after) == encode_fighter(before)


def test_fast_training_can_be_stopped_without_loss(player, store):
    player.visit("Fast training")
    player.click("Train 10")
    training = player.scene.training
    while len(training.outcomes) < 2:
        time.sleep(0.02)
        player.wait()
    player.tap("esc")
    fighter, rounds = store.load("Pip"), len(training.outcomes)
    assert (fighter.record.rounds, fighter.focus) == (rounds, 10 - rounds)
    assert fighter.brain.tree.visits > 20 * rounds
    assert isinstance(player.scene, LessonSummaryScene)


def test_the_foe_is_dragged_and_a_move_praised_in_the_mind(player, store):
    player.visit("Mind")
    player.click("Look closer")
    look = player.scene.inspection
    player.drag(
        CAMERA.project(1.0, 1.0, 1), (CAMERA.project(2.0, 1.0, 2)[0], CAMERA.project(1.0, 1.0, 1)[1] - 30)
    )
    assert distance_in(look.situation) == pytest.approx(2.0, abs=0.06)
    assert lanes_in(look.situation) == (1, 2)
    likeliest = max(look.weighing.chances, key=look.weighing.chances.get)
    before = look.weighing.chances[likeliest]
    player.click("No!")
    player.click("No!")
    assert look.weighing.chances[likeliest] < before / 2
    assert list(store.load("Pip").brain.tree.scolding) == [likeliest]


@pytest.mark.parametrize(("setting", "feat"), [("throws", "throws"), ("launches", "launches")])
def test_the_dummy_can_be_set_to_send_you_flying_again_and_again(setting, feat):
    (result,) = trial(bot(lambda view, rng: "guard"), bot(DUMMY_SETTINGS[setting]), 1, 0, seconds=30)
    assert result.conduct[1].feats[feat] >= 3


def test_the_mind_screen_tells_a_grab_and_full_chi_apart(player):
    player.visit("Mind")
    player.click("Look closer")
    look = player.scene.inspection
    player.click("Closer")
    player.tap("left", *["right"] * 4)
    player.click("Full chi: nobody")
    seen = dict(zip(FEATURES, look.situation, strict=True))
    assert (SHAPES[seen["foe_shape"]], seen["chi"], seen["foe_chi"]) == (Seen.GRABBING, 1, 0)


def test_every_branch_on_the_foes_shape_has_a_picture():
    stance, feature = starter_repertoire().stance, FEATURES.index("foe_shape")
    for low, high in combinations([*range(len(SHAPES) + 1), VALUES], 2):
        assert foe_in(typical(Brain().memory, ((feature, low, high),), stance)).y > 0
