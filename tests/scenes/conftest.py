import pygame
import pytest

from tests.scenes.glancing import decoded_once
from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def closed_window(request, monkeypatch):
    """Unless a test is marked as `watching`, it only glances, and art is kept from screen to screen."""
    monkeypatch.setattr(pygame.mixer, "Sound", decoded_once)
    if not request.node.get_closest_marker("watching"):
        monkeypatch.setattr(Player, "watching", False)
        monkeypatch.setattr("game.app.clear_caches", lambda: None)
    yield
    Player.leave()
