from datetime import datetime

import pytest
from msgspec.structs import replace

from game.career.weaknesses import lately
from game.fight.events import Blocked
from game.match.contestants import of_fighter, of_rival
from game.replay.archive import Archive
from tests.scenarios import trial


@pytest.mark.parametrize("name", ["Pip", "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{ROCKET}"], ids=["plain", "joined"])
def test_its_own_duels_are_found_behind_those_of_others(store, name):
    fighter, archive = store.create(name), Archive(store.home)
    (result,) = trial(of_fighter(fighter), of_rival("dummy"), 1, 0, seconds=0.1, recorded=True)
    duel = replace(result.recording, blocks=[(1, Blocked(0, (0.0, 1.0), 1, 5.0))] * 3)
    archive.keep([duel], datetime.now())
    mine, dummy = duel.sides
    for other in (replace(mine, name=f"{name}pa"), replace(mine, own=False)) * 2:
        archive.keep([replace(duel, sides=(other, dummy))], datetime.now())
    assert [each.why for each in lately(fighter, store)] == ["3 of its strikes were blocked."]
