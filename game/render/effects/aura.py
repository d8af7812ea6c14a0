"""What shines round a fighter: its chi, its signature, a grip, a spin, and a chance to recover."""

from math import cos, pi, sin, tau

import pygame

from game.base.caches import cached
from game.body.anatomy import Bone, Spot
from game.fight.frame import Footing, Puppet
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.effects import art
from game.render.fighter.strings import bar_spot
from game.render.palette import GOLD, INK, LEAF, PAPER, Colour, lit, mix
from game.render.picture import Picture

_FLAMES = 7
_RAYS = 14
_SWIRL_SPEED = 7.0  # rad/s of spin, from which the air is seen to follow it
_STREAK_SPEED, _STREAK_SECONDS = 3.0, 0.13  # m/s from which a flying body leaves streaks, and their length
_LONGEST_STREAK = 0.5  # m
_STREAKED = (Bone.HEAD, Bone.CHEST, Bone.BELLY, Bone.LEAD_SHIN, Bone.REAR_SHIN)


def draw_rays(canvas: Canvas, middle: Spot, colour: Colour, clock: float) -> None:
    """In place of the stage, for a moment that has the whole screen to itself."""
    canvas.fill(mix(colour, INK, 0.86))
    reach, (x, y), tone = canvas.bounds.width + canvas.bounds.height, middle, mix(colour, INK, 0.58)
    for ray in range(_RAYS):
        start = tau * ray / _RAYS + 0.25 * clock
        edges = [
            (x + reach * cos(turn), y + reach * sin(turn)) for turn in (start, start + 0.45 * tau / _RAYS)
        ]
        canvas.fill_convex(tone, [middle, *edges])


def draw_behind(
    canvas: Canvas, camera: Camera, puppet: Puppet, velocity: Spot, silk: Colour, clock: float
) -> None:
    scale = camera.scale(puppet.depth)
    if puppet.footing is Footing.FLYING and abs(complex(*velocity)) > _STREAK_SPEED:
        for number, bone in enumerate(_STREAKED):
            ahead, up, _ = puppet.bones[bone]
            x, y = camera.project(puppet.x + puppet.facing * ahead, up, puppet.depth)
            seconds = min(_STREAK_SECONDS, _LONGEST_STREAK / abs(complex(*velocity)))
            length = seconds * scale * (1.3 - 0.3 * (number % 3))
            across, down = -velocity[0] * length, velocity[1] * length
            canvas.lines(lit(silk, 0.7), ((x, y), (x + across, y + min(down, up * scale))), 2)
    if (puppet.chi >= 1 or puppet.charged) and puppet.footing is not Footing.CUT_DOWN:
        ahead, up, _ = puppet.bones[Bone.CHEST]
        x, y = camera.project(puppet.x + puppet.facing * ahead, up, puppet.depth)
        canvas.draw(_glow(), (x, y), (1.25 if puppet.charged else 1.0) * scale / 200, rough=True)
        for number in range(_FLAMES):
            risen = (1.3 * clock + number / _FLAMES) % 1
            spot = (x + 0.42 * scale * sin(2.4 * number + 1.5 * risen), y + scale * (0.7 - 1.5 * risen))
            canvas.draw(art.flame(), spot, sin(pi * risen) * scale / 200, rough=True)


def draw_in_front(
    canvas: Canvas, camera: Camera, puppet: Puppet, spin_speed: float, dazed: bool, clock: float
) -> None:
    scale = camera.scale(puppet.depth)
    if abs(spin_speed) > _SWIRL_SPEED:
        for radius, height, lag in ((0.5, 0.35, 0.0), (0.62, -0.1, 2.0), (0.42, -0.5, 4.0)):
            x, y = camera.project(puppet.x, puppet.bones[Bone.BELLY][1] + height, puppet.depth)
            turns = (0.5 + 0.4 * sin(puppet.spin + lag) + 0.3 * step for step in range(8))
            canvas.lines(
                PAPER,
                [(x + radius * scale * cos(turn), y + 0.2 * radius * scale * sin(turn)) for turn in turns],
                2,
            )
    if puppet.spared:
        x, y = camera.project(puppet.x, 0.95, puppet.depth)
        for start in (6 * clock, 6 * clock + pi):
            turns = (start + 0.3 * step for step in range(8))
            canvas.lines(LEAF, [(x + 0.6 * scale * cos(turn), y + scale * sin(turn)) for turn in turns], 3)
    if puppet.holding:
        canvas.draw(
            art.grip(),
            camera.project(*puppet.arena_spot(puppet.holding), puppet.depth),
            scale / 232,
            rough=True,
        )
    if puppet.catchable:
        size = (1 + 0.2 * sin(30 * clock)) * scale / 200
        canvas.draw(art.glint(), camera.project(*bar_spot(puppet), puppet.depth), size, rough=True)
    if dazed:
        x, y = camera.project(*puppet.arena_spot("head"), puppet.depth)
        for turn in (5 * clock + tau * third / 3 for third in range(3)):
            spot = (x + 0.2 * scale * cos(turn), y - scale * (0.27 + 0.04 * sin(turn)))
            canvas.draw(art.dizzy_star(), spot, scale / 232, rough=True)


@cached(1)
def _glow() -> Picture:
    def paint(_: float) -> pygame.Surface:
        surface = pygame.Surface((96, 160), pygame.SRCALPHA)
        surface.fill((*GOLD, 0))
        for ring in range(24):
            area = surface.get_rect().scale_by(1 - ring / 24)
            pygame.draw.ellipse(surface, (*mix(GOLD, PAPER, ring / 40), min(230, round(ring**1.3 * 5))), area)
        return surface

    return Picture(270, 420, paint)
