import pytest

from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def closed_window():
    yield
    Player.leave()
