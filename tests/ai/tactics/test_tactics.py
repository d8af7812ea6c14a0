"""The influence map, and what a captain makes of it."""

from random import Random

import pytest

from game.ai.tactics.captain import Captain
from game.ai.tactics.footwork import Footwork, steps_of
from game.ai.tactics.influence import map_of
from game.fight.view import Marker
from game.moves.repertoire import Repertoire
from game.moves.starters import starter_moves


def mat(*seats, floored=()):
    """Two a side, each given as a place, a lane and a target."""
    return [Marker(side, side // 2, *seat, side in floored, 1.0) for side, seat in enumerate(seats)]


TWO_DUELS = ((-2.0, 0, 2), (1.0, 1, 3), (-1.0, 0, 0), (2.0, 1, 1))
ONE_FLUNG_AWAY = ((-2.0, 0, 2), (0.0, 1, 3), (-1.0, 0, 0), (3.0, 1, 1))


def captain_on(markers, plan="auto", wilful=()):
    captain = Captain(0, plan)
    captain.look(markers, 0, wilful)
    return captain


def test_threat_lies_round_the_foes_and_power_round_the_friends():
    markers = mat((-2.4, 0, 2), (-2.2, 0, 3), (2.4, 2, 0), (2.2, 2, 1))
    blocks, (cluster,), *_ = map_of(markers[:2], markers[2:])
    assert max(blocks, key=lambda block: block.power) is blocks[0]
    assert (blocks[0].threat, blocks[0].gain, blocks[8].threat, blocks[8].power) == (0, 0, 1, 0)
    assert max(blocks, key=lambda block: block.gain) is blocks[8]
    assert cluster.sides == (2, 3)


@pytest.mark.parametrize("seed", range(20))
def test_a_map_is_the_same_in_a_mirror_and_has_every_foe_in_one_of_two_clusters(seed):
    rng = Random(seed)
    markers = mat(*((rng.uniform(-3, 3), rng.randrange(3), 0) for _ in range(4)), floored=[rng.randrange(8)])
    mirrored = [each._replace(x=-each.x) for each in markers]
    seen, reflected = (map_of(each[:1], each[1:]) for each in (markers, mirrored))
    assert len(seen.clusters) <= 2
    assert sorted(side for cluster in seen.clusters for side in cluster.sides) == [1, 2, 3]
    assert all(0 <= colour <= 1 for block in seen.blocks for colour in block[3:])
    assert seen.at(0.7, 1)[3:] == pytest.approx(reflected.at(-0.7, 1)[3:])


def test_it_splits_for_two_duels_and_gathers_when_one_foe_is_flung_away():
    assert captain_on(mat(*TWO_DUELS)).targets == {0: 2, 1: 3}
    captain = captain_on(mat(*ONE_FLUNG_AWAY, floored=[3]))
    assert (captain.influence.tactic, captain.targets) == ("gather", {0: 2, 1: 2})
    assert [cluster.sides for cluster in captain.influence.clusters] == [(2,), (3,)]


def test_it_chooses_again_only_when_the_picture_really_changes():
    asked = []
    captain = Captain(0, "auto", lambda picture: asked.append(picture) or "split")
    for tick in range(10):
        captain.look([each._replace(x=each.x + 0.01 * tick * each.side) for each in mat(*TWO_DUELS)], tick)
    assert len(asked) == 1
    captain.look(mat(*ONE_FLUNG_AWAY, floored=[3]), 10)
    assert len(asked) == 2


def test_a_coachs_call_stands_for_a_while():
    captain = Captain(0, "auto")
    captain.call("gather", 0)
    captain.look(mat(*TWO_DUELS), 60)
    assert (captain.influence.called, len(set(captain.targets.values()))) == (True, 1)
    captain.look(mat(*TWO_DUELS), 600)
    assert (captain.influence.called, captain.influence.tactic) == (False, "split")


def test_a_pupil_falls_in_with_the_player_beside_it():
    markers = mat((-2.0, 0, 3), *TWO_DUELS[1:])
    assert captain_on(markers, "gather", wilful={0}).targets[1] == 3
    assert captain_on(markers, "split", wilful={0}).targets[1] == 2


def test_nearest_uses_no_map():
    captain = captain_on(mat(*ONE_FLUNG_AWAY), "nearest")
    assert (captain.influence, captain.targets) == (None, {0: 2, 1: 2})


def test_a_helper_leaves_its_friends_lane_and_goes_round_if_it_cannot_strike():
    def way(footwork, x, lane, tick=0):
        markers = mat((-1.0, 0, 2), (x, lane, 2), (0.0, 0, 0), (3.0, 2, 1))
        return footwork.way_to(markers[1], markers[2], markers, tick)

    footwork = Footwork()
    assert [way(footwork, -2, 0), way(footwork, -2, 1), way(footwork, -1, 1)] == [(0, 1), (1, 0), "strike"]
    assert [way(footwork, -1, 1, tick=60), way(footwork, 0.8, 1, tick=120)] == [(1, 0), (0, -1)]


def test_nobody_waits_two_lanes_from_its_foe():
    markers = mat((-1.0, 0, 2), (2.0, 0, 3), (-0.8, 2, 0), (3.0, 0, 1))
    assert Footwork().way_to(markers[0], markers[2], markers, 0) == (0, 1)


def test_steps_are_found_by_what_they_do():
    moves = starter_moves()
    steps = steps_of(
        Repertoire({"own 1": moves["forward"], "own 2": moves["step near"], "jump": moves["jump"]})
    )
    assert steps == {(1, 0): "own 1", (0, -1): "own 2"}
