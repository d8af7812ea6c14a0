import pytest

from tests.scenes.player import Player


@pytest.fixture(autouse=True)
def closed_window():
    """SDL can crash when a scaled window is opened over another."""
    yield
    Player.leave()
