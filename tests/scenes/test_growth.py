"""A large collection neither stalls the window nor fills the memory."""

import gc
import weakref
from threading import Event

import pygame

from game.pet import store as store_module
from game.pet.store import Store
from game.scenes.common.routes import ToMoves, ToReplays, ToTitle
from game.scenes.title.fighters import FightersScene
from tests.scenes.places import recorded
from tests.scenes.player import Player


def test_a_fighter_is_read_for_a_list_only_when_its_file_has_changed(store, monkeypatch):
    for name in ("Mochi", "Pip"):
        store.create(name)
    store.summaries()
    read, decode = [], store_module.decode_summary
    monkeypatch.setattr(store_module, "decode_summary", lambda content: read.append(1) or decode(content))
    other = Store(store.home)
    pip = other.load("Pip")
    pip.record.wins = 7
    other.save(pip)
    assert [summary.record.wins for summary in store.summaries()] == [0, 7]
    assert len(read) == 1
    other.delete("Mochi")
    assert [summary.name for summary in store.summaries()] == ["Pip"]


def test_frames_go_on_while_a_list_is_read_and_events_wait_for_the_new_screen(store, monkeypatch):
    store.create("Pip")
    player, read, summaries = Player(store), Event(), store.summaries
    monkeypatch.setattr(store, "summaries", lambda: read.wait(60) and summaries())
    for _ in range(3):
        player.hold("enter")
        player.app.frame(1 / 60)
        assert player.app.journey
    player.let_go("enter")
    read.set()
    player.wait(0.5)
    assert isinstance(player.scene, FightersScene)
    assert player.app.services.inputs.held == []
    player.post(pygame.QUIT)
    assert not player.app.running


def test_a_screen_is_freed_as_soon_as_it_is_left(store):
    player = Player(store, ToMoves(store.create("Pip")))
    player.click("New attack")
    builder = weakref.ref(player.scene)
    gc.disable()
    try:
        player.tap("esc")
        assert builder() is None
    finally:
        gc.enable()


def test_a_replay_is_listed_with_its_date(store):
    recorded(store, store.create("Pip"))
    assert Player(store, ToReplays(ToTitle())).scene.menu.buttons[2].detail.endswith("on 2030-01-02 at 03:04")
