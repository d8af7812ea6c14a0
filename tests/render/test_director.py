from itertools import pairwise
from random import Random

import pygame
import pytest

from game.fight.stages import STAGES
from game.pet.look import Look
from game.render.arena import Arena
from game.render.canvas import unseen_canvas
from game.render.director import Director
from game.render.hud.marks import draw_marks
from game.render.hud.scoreboard import room_under_hud
from game.render.playback import play
from game.settings import Settings
from tests.filming import SHAPES, faults_in, recorded_brawl, recorded_round, watch
from tests.scenarios import facing_off

ROOM = pygame.FRect(0, 92, 1280, 570)
LOOKS = (Look("crimson"), Look("azure"), Look("jade"), Look("amber"))
UNPAINTED = (255, 0, 255)


def standing(*places, wall=5.5):
    """Each place is an x, a height off the floor and a lane."""
    frame = facing_off().frame()
    puppet = frame.puppets[0]
    puppets = (
        puppet._replace(x=x, depth=lane, bones=tuple((a, b + lift, turn) for a, b, turn in puppet.bones))
        for x, lift, lane in places
    )
    return frame._replace(puppets=tuple(puppets), wall=wall)


def cameras_for(director, frame, seconds):
    director.watch(frame, frame)
    for _ in range(round(60 * seconds)):
        director.update(1 / 60)
        yield director.camera(ROOM, frame.puppets)


@pytest.mark.parametrize("seed", range(4))
def test_no_frame_of_a_round_loses_a_fighter_or_covers_a_face(seed):
    faults, _ = watch(recorded_round(seed, seconds=8), SHAPES[seed])
    assert set(faults) == {"frames"}


@pytest.mark.parametrize("count", [1, 2, 4])
def test_bodies_that_are_flung_anywhere_stay_in_the_picture(count):
    rng = Random(count)
    arena = Arena(LOOKS[:count], standing(*[(0, 0, 1)] * count), "courtyard", Settings())
    with unseen_canvas(SHAPES[count]) as canvas, canvas.clipped((0, 0, 8, 8)):
        room = room_under_hud(canvas)
        for _ in range(60):
            frame = standing(
                *((rng.uniform(-5.3, 5.3), rng.uniform(0, 2.6), rng.randrange(3)) for _ in arena.looks)
            )
            play(arena, 1 / 60, lambda frame=frame: (frame, []))
            arena.draw(canvas, room)
            assert not faults_in(arena, room)


def test_no_frame_of_a_brawl_in_low_gravity_loses_a_fighter_or_covers_a_face():
    faults, _ = watch(recorded_brawl(0, seconds=3))
    assert set(faults) == {"frames"}


def test_it_moves_in_as_they_close_without_overshooting():
    director = Director(standing((-2.5, 0, 1), (2.5, 0, 1)))
    zooms = [each.pixels_per_metre for each in cameras_for(director, standing((-0.5, 0, 1), (0.5, 0, 1)), 5)]
    assert zooms[-1] > 1.4 * zooms[0]
    assert all(1 <= after / before + 1e-9 < 1.01 for before, after in pairwise(zooms))


def test_it_rests_through_footwork_and_follows_a_drift():
    director = Director(standing((-0.5, 0, 1), (0.5, 0, 1)))
    focuses = [
        list(cameras_for(director, standing((middle - 0.5, 0, 1), (middle + 0.5, 0, 1)), 3))[-1].focus
        for middle in (0, 0.15, -0.15, 2.0)
    ]
    assert focuses[1:3] == pytest.approx([focuses[0]] * 2, abs=0.001)
    assert focuses[3] == pytest.approx(2.0, abs=0.4)


def test_a_still_camera_never_moves_and_still_loses_nobody():
    faults, cameras = watch(recorded_round(0, seconds=8), settings=Settings(still_camera=True))
    assert len(set(cameras)) == 1
    assert set(faults) == {"frames"}


@pytest.mark.parametrize("stage", STAGES)
def test_no_edge_of_a_stage_is_ever_in_view(stage):
    shots = (
        standing((-5.3, 0, 0), (5.3, 2.6, 2)),
        standing((4.6, 0, 0), (5.3, 0, 0)),
        standing((0, -1.3, 0), (1, 0, 0), wall=2.75),
    )
    for shape in ((640, 360), (480, 360), (840, 360), (300, 500)):
        with unseen_canvas(shape) as canvas:
            for frame in shots:
                canvas.fill(UNPAINTED)
                Arena(LOOKS[:2], frame, stage, Settings()).draw(canvas, room_under_hud(canvas))
                assert not pygame.mask.from_threshold(canvas.to_surface(), UNPAINTED, (1, 1, 1)).count()


def test_one_who_stands_behind_another_shows_through():
    def picture(back):
        with unseen_canvas((1280, 720)) as canvas:
            arena = Arena((LOOKS[0], back), standing((0, 0, 0), (0, 0, 1)), "dojo", Settings())
            arena.draw(canvas, ROOM)
            chest = pygame.Rect(0, 0, 30, 70).move_to(center=arena.camera.project(0.03, 1.1, 1))
            return pygame.Color(pygame.transform.average_color(canvas.to_surface(), chest))

    assert picture(Look("azure")).b > picture(Look("amber")).b + 40


def test_players_who_stand_one_behind_another_each_keep_their_tag():
    arena = Arena(LOOKS, standing((0, 0, 0), (0, 0, 1), (0.05, 0, 1), (0, 0, 2)), None, Settings())
    with unseen_canvas(SHAPES[0]) as canvas:
        arena.draw(canvas, ROOM)
        tags = draw_marks(canvas, arena, {side: side for side in range(4)}, ROOM)
    assert [len(tag.collidelistall(tags)) for tag in tags] == [1] * 4
