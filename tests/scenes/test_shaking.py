from random import Random

import pytest

from tests.scenes.player import Player
from tests.scenes.shaking import everything_opens, shake


@pytest.mark.filterwarnings("ignore:Please use Window.get_surface")
@pytest.mark.watching
@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(store, seed):
    assert len(shake(Player(store), Random(seed), 1200)) >= 8
    assert everything_opens(store)
