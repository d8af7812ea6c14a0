import pytest

from tests.scenes.glancing import glance
from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def closed_window(request, monkeypatch):
    glance(monkeypatch, every_pixel=bool(request.node.get_closest_marker("watching")))
    yield
    Player.leave()
