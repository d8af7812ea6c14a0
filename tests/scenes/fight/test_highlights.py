from datetime import datetime

import pytest
from PIL import Image

from game.match.contestants import of_rival
from game.match.live import Entry, Fixture
from game.replay.archive import Archive
from game.scenes.common.routes import ToFight, ToHighlights, ToTitle, ToViewer
from game.scenes.fight.highlights import HighlightsScene
from game.scenes.fight.results import ResultsScene
from tests.scenes.places import results_of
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


def test_a_pasted_move_does_not_lead_away_from_results_that_cannot_be_come_back_to(store):
    pip = store.create("Pip")
    fixture = Fixture((Entry(of_rival("rusher")), Entry(of_rival("dummy"))), 0, 4, 1)
    results = results_of(fixture, store)
    results.fight.stakes.allows_rematch = False  # as in a tournament
    replay = Archive(store.home).keep(results.live.recordings, datetime(2030, 1, 2))
    for route in (ToHighlights(results), ToViewer(replay, results)):
        scene = Player(store, route).scene
        scene.take_move(pip.moves["jab"])
        assert scene.route is None
