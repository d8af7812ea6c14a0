"""What the screens do with a coach's words. The listener's part is played by the parser."""

import pytest

from game.ai.driver import Suggestion, Verdict
from game.devices.voice import Called, Voice
from game.scenes.common.routes import ToHome, ToSchool
from game.talk.orders import StandingOrder
from game.voice.interpreter import Heard
from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def spoken(monkeypatch):
    waiting = []
    monkeypatch.setattr(Voice, "on", True)
    monkeypatch.setattr(Voice, "ready", True)
    monkeypatch.setattr(Voice, "listen", lambda *_: [waiting.pop() for _ in list(waiting)])
    monkeypatch.setattr(Player, "spoken", waiting, raising=False)


def say(player, words, instead_of=None):
    (call,) = player.scene.language.calls_in(words.split())
    player.spoken.append(Called(Heard(words, 0, 0, 0, call.meaning, call.side, instead_of), 0.3))
    player.wait(0.1)
    player.wait_for(lambda: not player.app.journey)
    return type(player.scene).__name__


def orders_of(fighter):
    return [held.as_order(fighter.repertoire()) for held in fighter.brain.orders.held]


@pytest.fixture
def player(store):
    return Player(store, ToHome(store.create("Pip")))


def test_a_whole_sitting_needs_no_key(player, store):
    assert say(player, "start a lesson") == "TrainingScene"
    say(player, "when he kicks low block")
    assert say(player, "what have you learned") == "MindScene"
    assert player.scene.maxims[0].words == "When they kick, low block."
    assert say(player, "sweep him") == "MindScene"
    assert player.scene.hands_free.hints[0][1].startswith("Not here")
    assert say(player, "drill kicks") == "DrillScene"
    assert say(player, "stop") == "DrillScene"
    assert say(player, "wait") == "DrillScene"
    assert say(player, "stop") == "LessonSummaryScene"
    assert say(player, "go again") == "DrillScene"
    assert say(player, "that's enough for today") == "LessonSummaryScene"
    assert say(player, "stop") == "HomeScene"
    assert orders_of(store.load("Pip")) == [StandingOrder("when", "low block", "kicks")]


def test_shouts_reach_the_fighter_and_an_afterthought_mends_an_order(player, store):
    say(player, "start a lesson")
    say(player, "don't jump")
    say(player, "don't jump when he kicks", instead_of=StandingOrder("never", "jump"))
    assert orders_of(store.open("Pip")) == [StandingOrder("never", "jump", "kicks")]
    say(player, "forget that")
    assert orders_of(store.open("Pip")) == []
    taken = []
    player.scene.live.advise = lambda side, advice: taken.append(advice)
    for words in ("kick him", "back", "back off", "get in there", "again", "finish him", "nice sweep"):
        say(player, words)
    wanted = ("kick", "back", "back off", "close in", "again", "attack")
    assert taken == [*(Suggestion(each, in_turn=True) for each in wanted), Verdict(True, 0.3, "sweep")]


def test_the_first_lesson_teaches_a_spoken_order(store):
    player = Player(store, ToSchool(store.create("Pip"), 3))
    player.wait(0.5)
    assert player.scene.exercise.done == 0
    say(player, "when they kick low block")
    player.wait_for(lambda: player.scene.exercise.passed)
