from random import Random

import pytest

from game.scenes.routes import Route
from game.screens import all_screens
from tests.scenes.player import Player
from tests.scenes.shaking import everything_opens, shake


@pytest.mark.filterwarnings("ignore:Please use Window.get_surface")
@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(store, seed):
    assert len(shake(Player(store), Random(seed), 1200)) >= 8
    assert everything_opens(store)


def test_every_route_has_its_screen():
    assert len(set(all_screens())) == len(Route.__subclasses__()) - 1
