"""Pictures of situations that a fighter has in mind."""

import pygame

from game.ai.explain.situations import distance_in, foe_in, lanes_in
from game.ai.learner.perception import Situation
from game.base.caches import cached
from game.body.anatomy import SKELETON, Bone
from game.body.pose import Pose
from game.fight.frame import Puppet, posed
from game.render.camera import Camera
from game.render.palette import DUSK, MIST, Colour
from game.render.picture import Picture
from game.render.shapes import smoothed
from game.render.stage.studio import stick_figure

THUMBNAIL = (130, 84)


def puppets_in(situation: Situation, stance: Pose, foe: Pose) -> tuple[Puppet, Puppet]:
    mine, theirs = lanes_in(situation)
    return posed(stance, mine), posed(foe, theirs)._replace(x=distance_in(situation), facing=-1)


@cached(64)
def thumbnail(situation: Situation, stance: Pose, colour: Colour) -> Picture:
    def draw(surface: pygame.Surface, scale: float) -> None:
        metre, floor, thick = 38 * scale, surface.height - 11 * scale, round(3 * scale)
        half = distance_in(situation) * metre / 2
        mine, theirs = lanes_in(situation)
        facing_right = Camera(metre, (surface.width / 2 - half, floor))
        # Seen from the other side, a figure faces left and the lanes are the other way round.
        facing_left = Camera(metre, (surface.width / 2 + half, floor), mirrored=True)
        for lane in range(3):
            surface.fill(DUSK, (0, facing_right.project(0, 0, lane)[1] - thick / 2, surface.width, thick))
        figures = (facing_right, stance, mine, colour), (facing_left, foe_in(situation), 2 - theirs, MIST)
        for camera, pose, lane, dye in figures:
            chains, head = stick_figure(camera, pose, lane)
            for chain in chains:
                pygame.draw.lines(surface, dye, False, chain, thick)
            pygame.draw.circle(surface, dye, head, SKELETON[Bone.HEAD].radius * camera.scale(lane))

    return smoothed(THUMBNAIL, DUSK, draw)
