"""Seeded random input on every screen. Nothing may crash, and every save must still open."""

from random import Random

import pygame
import pytest

from game.scenes.routes import ToHome
from tests.scenes.player import Player

KEYS = [
    *"wasdrtyfghqeuiojklp1234567nvcbmz",
    "enter",
    "enter",
    "esc",
    "tab",
    "space",
    "delete",
    "pageup",
    "pagedown",
]
KEYS += ["up", "down", "left", "right"] * 2


def shake(player, rng, events):
    seen = set()
    for _ in range(events):
        scene, roll = player.scene, rng.random()
        seen.add(type(scene).__name__)
        areas = [button.area for button in (scene.question or scene).menu.buttons if button.label != "Quit"]
        areas += [button.rect for button in scene.form.buttons.values()] if hasattr(scene, "form") else []
        spot = (rng.randrange(1280), rng.randrange(720))
        if roll < 0.25 and areas:
            player.click_at(rng.choice(areas).center)
        elif roll < 0.4:
            player.drag(spot, (rng.randrange(-50, 1330), rng.randrange(-50, 770)))
        elif roll < 0.45:
            player.type(rng.choice(["x", "<", "龍", "\u202e", "é", "🥋"]))
        elif roll < 0.47:
            player.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED]))
        else:
            player.tap(rng.choice(KEYS), mod=rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))
        if not player.app.running or rng.random() < 0.01:
            player.app.running, player.scene.question = True, None
            player.scene.go(ToHome(player.app.house.store.load("Pip")))
            player.post(pygame.WINDOWRESTORED)
    player.scene.close()
    return seen


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(store, seed):
    player = Player(store, ToHome(store.create("Pip")))
    assert len(shake(player, Random(seed), 500)) >= 5
    assert all(store.load(summary.name) for summary in store.summaries())
    assert store.take_notices() == []
