import pytest
from PIL import Image

from game.match.contestants import of_rival
from game.match.live import Entry, Fixture
from game.scenes.common.routes import ToFight, ToTitle
from game.scenes.fight.highlights import HighlightsScene
from game.scenes.fight.results import ResultsScene
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    fixture = Fixture((Entry(of_rival("rusher")), Entry(of_rival("average"))), 0, seconds=14, best_of=1)
    player = Player(store, ToFight(fixture, ToTitle()))
    player.skip_to_bell()
    player.take_it_in()
    assert isinstance(player.scene, HighlightsScene)
    return player


def test_three_moments_play_by_themselves_and_lead_to_the_results(player):
    reel, seen = player.scene.reel, set()
    for _ in range(600):
        seen.add(reel.number)
        player.app.frame(0.05)
    assert seen == {0, 1, 2}
    assert isinstance(player.scene, ResultsScene)


def test_one_press_saves_them_even_if_they_are_skipped_and_the_game_is_closed(player, store):
    player.tap("q", "q", "enter")
    assert isinstance(player.scene, ResultsScene)
    Player.leave()
    (path,) = (store.home / "clips").iterdir()
    with Image.open(path) as gif:
        assert gif.size == (640, 360)
        assert gif.n_frames > 100
