import pygame
import pytest

from game.fight.frame import Footing
from game.match.contestants import of_fighter
from game.moves.starters import STARTER_NAMES
from game.pet.character import spirits_of, style_of
from game.pet.fighter import newborn
from game.pet.record import Record
from game.pet.save_file import encode_fighter
from game.scenes.common.routes import ToHome, ToMeditation
from tests.scenarios import trial
from tests.scenes.player import Player
from tests.strangers import STRANGERS


@pytest.fixture
def player(store):
    return Player(store, ToHome(store.create("Pip")))


def pet(player):
    return player.scene.petting.arena.frame.puppets[0]


def pixel_of(player, point):
    return player.scene.petting.arena.camera.project(*pet(player).arena_spot(point))


def live(player, seconds):
    """Without drawing. Gives what the pet did."""
    doings = set()
    for _ in range(seconds * 60):
        player.scene.update(1 / 60)
        doings.add(player.scene.petting.idler.doing)
    return doings


def test_it_practises_naps_when_ignored_and_is_none_the_worse(player, store):
    player.scene.close()
    before = encode_fighter(store.load("Pip"))
    assert {"practising", "napping"} <= live(player, 40)
    assert pet(player).spot("head")[1] < 1.2
    player.point((900, 200))
    assert "watching" in live(player, 2)
    player.post(pygame.QUIT)
    assert encode_fighter(store.load("Pip")) == before


def test_it_turns_to_the_pointer(player):
    player.point((40, 300))
    live(player, 1)
    assert pet(player).facing == -1


def test_a_pat_cheers_it(player, store):
    player.click_at(pixel_of(player, "head"))
    assert player.scene.petting.idler.doing == "patted"
    player.post(pygame.QUIT)
    assert store.load("Pip").warmth > 0


@pytest.mark.parametrize("point", ["head", "lead_hand", "rear_foot"])
def test_it_is_picked_up_by_a_string_dropped_and_gets_up(player, point):
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point(pixel_of(player, point)), button=1)
    player.point((700, 90), held=True)
    live(player, 2)
    assert pet(player).spot(point)[1] > 2
    player.post(pygame.MOUSEBUTTONUP, pos=(700, 90), button=1)
    live(player, 3)
    assert pet(player).footing is Footing.UP
    assert pet(player).spot("head")[1] > 0.9


def test_its_mood_follows_results_and_coaching():
    fighter = newborn("Pip")
    for _ in range(4):
        fighter.record.add(9, 1, {}, True)
    assert spirits_of(fighter) == "proud"
    for _ in range(6):
        fighter.take_to_heart(False)
    assert spirits_of(fighter) == "rattled"


@pytest.mark.parametrize(
    ("attack", "art"), [("sweep", "sweeper"), ("jab", "boxer"), ("front kick", "kicker")]
)
def test_a_style_is_named_from_how_it_really_fights(attack, art):
    (result,) = trial(STRANGERS[f"only {attack}"], "dummy", 1, 0)
    record = Record()
    result.enter_in(record, 0)
    assert style_of(record).endswith(art)


def test_a_look_is_kept_and_changes_no_fight(player, store):
    before = trial(of_fighter(store.load("Pip")), "rusher", 1, 0, seconds=5)
    player.click("More")
    player.click("Wardrobe")
    player.tap("right", "down", "down", "right", "down", "right", "esc")
    assert (store.load("Pip").look.timber, store.load("Pip").look.face) == ("cherry", "sleepy")
    assert trial(of_fighter(store.load("Pip")), "rusher", 1, 0, seconds=5) == before


def test_deleting_asks_first_and_can_be_undone(player, store):
    player.click("More")
    player.click("Wardrobe")
    player.click("Delete")
    player.tap("enter")
    assert store.has("Pip")
    player.click("Delete")
    player.tap("right", "enter")
    assert not store.has("Pip")
    player.click("Bring back Pip")
    assert store.has("Pip")


def test_an_idea_is_kept_from_meditation(store):
    fighter = store.create("Pip")
    fighter.record.sequences = [("jab", "cross", 9.0)]
    player = Player(store, ToMeditation(fighter))
    player.click("Keep it")
    player.click("Teach it!")
    assert store.load("Pip").moves["own 1"].name == "jab then cross"


def test_meditation_can_be_cancelled(player, store):
    player.visit("Meditate")
    worker = player.scene._worker
    player.click("Cancel")
    assert worker.done
    assert len(store.load("Pip").moves) == len(STARTER_NAMES)


def test_an_unforeseen_error_saves_the_fighter_and_says_where_the_log_is(player, store):
    player.scene._fighter.record.wins = 5
    player.app.recover(ZeroDivisionError("planted"))
    assert store.load("Pip").record.wins == 5
    assert "planted" in (store.home / "errors.log").read_text()
    assert "errors.log" in player.app.services.notices.showing
