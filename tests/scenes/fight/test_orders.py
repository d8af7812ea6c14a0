import pytest

from game.career.drills import Drill
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.scenes.common.routes import ToDrill, ToFight, ToHome, ToInspection, ToOrders, ToTitle, ToTraining
from game.talk.orders import StandingOrder
from game.talk.sentences import sentence_for
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def pip(store):
    return store.create("Pip")


def saved_orders(store):
    pip = store.load("Pip")
    return [sentence_for(each.as_order(pip.repertoire())) for each in pip.brain.orders.held]


def against_the_dummy(pip):
    return Fixture((Entry(of_fighter(pip), "coach", True), Entry(of_rival("dummy"))), 0, 2)


def test_a_muddle_changes_nothing_until_its_correction_is_taken(store, pip):
    player = Player(store, ToOrders(pip, ToHome(pip)))
    player.type("never sweep or jab")
    player.tap("enter")
    assert saved_orders(store) == []
    player.tap("enter")
    assert saved_orders(store) == ["Never sweep."]
    player.click("Take back")
    assert saved_orders(store) == []


@pytest.mark.parametrize(
    ("labels", "sentence"),
    [
        (["When they...", "are down", "back"], "When they are down, step back."),
        (["When they...", "block", "never...", "any kick"], "When they block, never kick."),
        (["After...", "jab", "sweep"], "After the jab, sweep."),
        (["More...", "any kick"], "More kicks."),
        (["Go for...", "the legs"], "Go for the legs."),
        (["Keep away"], "Keep away."),
    ],
)
def test_an_order_is_put_together_from_the_menu(store, pip, labels, sentence):
    player = Player(store, ToOrders(pip, ToHome(pip)))
    for label in labels:
        player.click(label)
    assert saved_orders(store) == [sentence]


def test_an_order_is_typed_in_a_lesson_and_one_key_forgets_it(store, pip):
    player = Player(store, ToTraining(against_the_dummy(pip), ToTitle()))
    player.tap("tab")
    tick = player.scene.live.frame().tick
    player.type("more kicks")
    player.tap("5", "backspace")
    player.tap("enter")
    assert (saved_orders(store), player.scene.live.frame().tick) == (["More kicks."], tick)
    player.tap("enter", "backspace")
    assert not player.scene.paused
    assert saved_orders(store) == []


def test_a_pad_gives_an_order_between_rounds(store, pip):
    player = Player(store, ToFight(against_the_dummy(pip), ToTitle()))
    pad = VirtualPad(player)
    player.skip_to_bell()
    for button in ("start", "a", "a", "right", "a", "a"):
        player.take_it_in()
        pad.tap(button)
    assert saved_orders(store) == ["When they kick, jab."]


def test_in_a_drill_only_the_answer_has_to_be_typed(store, pip):
    player = Player(store, ToDrill(pip, Drill("kicks"), ToTitle()))
    player.tap("tab")
    player.type("low block")
    player.tap("enter", "enter")
    while not player.scene.passed and len(player.scene.match.attempts) < 10:
        player.scene.update(0.05)
    assert player.scene.passed
    assert pip.brain.orders.held[0].as_order(pip.repertoire()) == StandingOrder("when", "low block", "kicks")


def test_praise_on_the_mind_screen_finds_the_cue(store, pip):
    player = Player(store, ToInspection(pip))
    player.click("Closer")
    player.tap("left", "right")
    player.click("Good!")
    assert player.scene.remark.cue == "kicks"
    assert "kicks" in store.load("Pip").brain.lessons
    player.click("Forget this")
    player.tap("right", "enter")
    assert not store.load("Pip").brain.lessons
