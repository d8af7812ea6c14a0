import pytest

from game.ai.cue_reader import CueWatch
from game.ai.pose_classifier import Seen, read
from game.fight.round import Round
from game.fight.setup import Setup
from game.moves.library import ENTRIES
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.stance import PRESETS
from game.moves.starters import starter_moves
from tests.cues import cues_seen, read_right
from tests.scenarios import WAIT, facing_off


@pytest.mark.parametrize("name", starter_moves())
def test_every_starter_is_read_right(name):
    assert read_right(*cues_seen(starter_moves()[name]))


def test_the_eye_has_kept_up_with_the_library():
    """If not, run `python -m scripts.cue_school`."""
    right = [read_right(*cues_seen(entry.move)) for entry in ENTRIES.values()]
    assert sum(right) >= 0.85 * len(right)


@pytest.mark.parametrize("stance", PRESETS)
def test_a_foe_who_stands_or_walks_in_any_stance_shows_nothing(stance):
    moves = Repertoire({"forward": starter_moves()["forward"]}, PRESETS[stance])
    fight, watch = Round((starter_repertoire(), moves), Setup(places=(-1.5, 1.5))), CueWatch()
    for tick in range(60):
        fight.step((None, "forward") if tick == 20 else WAIT)
        assert watch.look(fight.view(0)) is None
        assert tick > 20 or read(fight.view(0)) is Seen.STANDING


def test_a_kick_is_news_once_and_only_after_the_delay():
    fight, watch, news = facing_off(2.0), CueWatch(), []
    for tick in range(70):
        fight.step(WAIT if tick else (None, "front kick"))
        news += [(tick, cue)] if (cue := watch.look(fight.view(0))) else []
    assert [cue for _, cue in news] == ["kicks"] and 12 < news[0][0] <= 18


def test_getting_close_is_news_each_time_that_it_happens():
    fight, watch, news = facing_off(1.6, refereed=False), CueWatch(), []
    for move in ("forward", "back") * 2:
        for tick in range(72):
            fight.step((None, move if tick % 12 == 0 and tick < (30 if move == "forward" else 60) else None))
            news.append(watch.look(fight.view(0)))
    assert news.count("gets close") == 2 and "backs off" in news


def test_the_limbs_of_a_foe_who_was_just_sent_flying_are_no_attack():
    fight, wary, flooring = facing_off(1.6), CueWatch(), CueWatch()
    flooring.floored_at, news = 0.0, ([], [])
    for tick in range(45):
        fight.step((None, None if tick else "front kick"))
        for seen, watch in zip(news, (wary, flooring), strict=True):
            seen.append(watch.look(fight.view(0)))
    assert "kicks" in news[0] and "kicks" not in news[1]
