import pytest

from game.base.paths import ASSETS
from game.body.anatomy import LEGS
from game.fight.events import Hit
from game.lab.demonstration import demonstration
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.moves.library import ENTRIES, STANCES
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.stance import PRESETS
from game.moves.starters import starter_moves
from tests.scenarios import ATTACKS, facing_off, once, only


def test_every_file_is_on_a_shelf_under_its_own_name_and_every_stance_is_described():
    assert len(list((ASSETS / "library").iterdir())) == len(ENTRIES) >= 24
    assert all(entry.move.name == entry.name for entry in ENTRIES.values())
    assert not ENTRIES.keys() & starter_moves().keys()
    assert STANCES.keys() == PRESETS.keys()


@pytest.mark.parametrize("name", ENTRIES)
def test_it_plays_as_written_and_every_strike_lands_where_it_is_shown(name):
    entry = ENTRIES[name]
    repertoire = rehearsed(entry.move)
    assert repertoire.routines[MOVE_ID].notes == ()
    hits = [hit for _, hit in demonstration(repertoire, entry.answers).hits()]
    assert not any(hit.side for hit in hits), "a counter is never hit by what it answers"
    assert len(hits) >= sum(bool(waypoint.reaches) for waypoint in entry.move.waypoints)


def test_the_crane_stands_and_walks_on_one_leg_as_fast_as_a_boxer():
    crane = Repertoire(starter_moves(), PRESETS["Crane"])
    for name in ("guard", "forward"):
        assert crane.routines[name].ticks == starter_repertoire().routines[name].ticks
        assert [crane.routines[name].steps[0].pose.planted(leg) for leg in LEGS] == [False, True]


@pytest.mark.parametrize("name", PRESETS)
def test_no_stance_is_safe_from_a_starter_attack_or_much_slower(name):
    repertoire = Repertoire(starter_moves(), PRESETS[name])
    for attack in ATTACKS:
        assert repertoire.routines[attack].ticks <= starter_repertoire().routines[attack].ticks + 12
        assert only(Hit, once(facing_off(0.9, repertoire=repertoire), None, attack, 1.0)), attack
