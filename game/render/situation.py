"""Pictures of situations that a fighter has in mind."""

import pygame

from game.ai.explain.situations import distance_in, foe_in, lanes_in
from game.ai.learner.perception import Situation
from game.base.caches import cached
from game.body.pose import Pose
from game.fight.frame import Puppet, posed
from game.render.camera import Camera
from game.render.palette import DUSK, MIST, Colour
from game.render.stage.studio import draw_stick_figure

THUMBNAIL = (130, 84)


def puppets_in(situation: Situation, stance: Pose, foe: Pose) -> tuple[Puppet, Puppet]:
    mine, theirs = lanes_in(situation)
    return posed(stance, mine), posed(foe, theirs)._replace(x=distance_in(situation), facing=-1)


@cached(64)
def thumbnail(situation: Situation, stance: Pose, colour: Colour) -> pygame.Surface:
    picture = pygame.Surface(THUMBNAIL, pygame.SRCALPHA)
    scale, floor = 38.0, THUMBNAIL[1] - 11
    half = distance_in(situation) * scale / 2
    mine, theirs = lanes_in(situation)
    for lane in range(3):
        y = Camera(scale, (0, floor)).project(0, 0, lane)[1]
        pygame.draw.line(picture, DUSK, (0, y), (THUMBNAIL[0], y), 3)
    draw_stick_figure(picture, Camera(scale, (THUMBNAIL[0] / 2 - half, floor)), stance, colour, 3, mine)
    # Seen from the other side, a figure faces left and the lanes are the other way round.
    facing_left = Camera(scale, (THUMBNAIL[0] / 2 + half, floor), mirrored=True)
    draw_stick_figure(picture, facing_left, foe_in(situation), MIST, 3, 2 - theirs)
    return picture
