from itertools import pairwise

import pytest

from game.ai.masters.pathfinding import paths_from
from game.base.clock import to_ticks
from game.fight.events import Fell
from game.fight.falling_floor import TILES, Floor
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.ragdoll.world import WALL
from tests.scenarios import facing_off, falls_of, figure, off_stance, only, run, student, trial


def test_a_tile_drops_ten_seconds_after_it_is_stepped_on_and_the_strings_haul_the_fighter_out():
    fight = facing_off(2.0, stage="falling floor", refereed=False)
    fight.corners[0].score = 20.0
    assert not only(Fell, run(fight, 9.9))
    assert len(only(Fell, run(fight, 0.55))) == 2
    assert figure(fight).spot("pelvis")[1] < 0.2
    assert fight.scores == (20.0, 0.0)  # it pays 8, and gains the 8 that the other cannot pay
    run(fight, 1.8)
    assert off_stance(fight) < 0.05
    assert fight.view(0).ground["here"] > 5


@pytest.mark.parametrize("seed", range(3))
def test_there_is_always_somewhere_to_stand(seed):
    bout = Sparring(of_rival("random"), [of_rival("rusher")], seed, seconds=90, stage="falling floor").bout(0)
    while not bout.round.over:
        bout.step()
        if bout.round.tick % 30 == 0:
            frame = bout.round.frame()
            assert any(wear < 1 for wear in frame.ground)
            assert all(abs(puppet.x) < WALL and -2.5 < puppet.bones[0][1] < 3.5 for puppet in frame.puppets)


@pytest.mark.parametrize("rival", ["rusher", "turtle", "spacer"])
def test_a_rival_does_not_walk_back_into_the_hole_that_it_came_out_of(rival):
    for result in trial(of_rival(rival), "dummy", 4, 0, stage="falling floor", recorded=True):
        falls = [tick for tick, fall in result.recording.falls if fall.side == 0]
        assert all(later - earlier > to_ticks(2.5) for earlier, later in pairwise(falls))


def test_a_path_goes_round_a_hole():
    gone = {(1, 3), (0, 3)}
    floor = Floor(tuple(-1 if tile in gone else -(10**6) for tile in TILES), 0)
    assert paths_from(floor, (1, 2), occupied=(0, 0))[1, 4] == [(2, 2), (2, 3), (2, 4), (1, 4)]


def test_tiger_and_a_learner_fall_less_than_a_fool():
    fool = falls_of(of_rival("random"), "average", 4, 0)
    assert falls_of(of_rival("tiger"), "average", 4, 0) < fool / 2
    assert falls_of(student(), "average", 4, 0) < fool
