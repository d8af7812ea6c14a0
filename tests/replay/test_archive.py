from datetime import datetime, timedelta
from pathlib import Path

import pytest

from game.replay.archive import RECENT_KEPT, Archive
from game.replay.file import read_replay

ROUNDS = read_replay(Path(__file__).parents[1] / "samples" / "replay-1.json").recordings
NOON = datetime(2030, 1, 2, 12)


@pytest.fixture
def archive(home):
    """Full, as an older game left it."""
    archive = Archive(home)
    archive.recent.mkdir(parents=True)
    for minute in range(RECENT_KEPT):
        (archive.recent / f"2030-01-02-12-{minute:02}-00-a-v-b.replay").touch()
    return archive


def test_the_order_of_play_decides_and_not_the_clock(archive):
    before = archive.listed(archive.recent)
    played = [archive.keep(ROUNDS, NOON - timedelta(hours=17 + number)) for number in range(3)]
    assert archive.listed(archive.recent) == played[::-1] + before[:-3]


def test_an_old_favourite_that_is_let_go_counts_as_the_newest(archive):
    favourite = archive.switch_favourite(archive.listed(archive.recent)[-1])
    for _ in range(RECENT_KEPT):
        archive.keep(ROUNDS, NOON)
    let_go = archive.switch_favourite(favourite)
    latest = archive.keep(ROUNDS, NOON)
    assert archive.listed(archive.recent)[:2] == [latest, let_go]
    assert (len(archive.listed(archive.recent)), archive.listed(archive.favourites)) == (RECENT_KEPT, [])
