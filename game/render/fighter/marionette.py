"""Draws a marionette where its bones are."""

from collections.abc import Sequence
from itertools import combinations
from math import atan2, cos, hypot, sin
from typing import NamedTuple

import pygame

from game.base.caches import cached
from game.body.anatomy import LIMBS, Bone, Spot
from game.body.pose import Pose, clamp
from game.drama.misses import share_a_lane
from game.fight.frame import Footing, Frame, Puppet, posed
from game.moves.repertoire import starter_repertoire
from game.pet.look import Look
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.carving import Ribbon
from game.render.fighter.face import Mood
from game.render.fighter.flutter import AT_REST
from game.render.fighter.sprites import carved_for, draw_head, draw_piece
from game.render.fighter.strings import draw_strings
from game.render.palette import INK, SILK, Colour, lit
from game.render.picture import Picture
from game.render.shapes import smoothed

_FAR_SIDE = (Bone.LEAD_UPPER_ARM, Bone.LEAD_FOREARM, Bone.LEAD_THIGH, Bone.LEAD_SHIN, Bone.LEAD_FOOT)
_BACK_TO_FRONT = (
    *_FAR_SIDE, Bone.REAR_THIGH, Bone.REAR_SHIN, Bone.REAR_FOOT, Bone.CHEST, Bone.BELLY, Bone.HEAD,
    Bone.REAR_UPPER_ARM, Bone.REAR_FOREARM,
)  # fmt: skip
_CORE = (Bone.CHEST, Bone.BELLY, Bone.HEAD, Bone.REAR_UPPER_ARM, Bone.REAR_FOREARM)
_SEEN_FROM_BEHIND = (
    *_BACK_TO_FRONT[-2:],
    *_BACK_TO_FRONT[5:8],
    *_FAR_SIDE[2:],
    *_BACK_TO_FRONT[8:11],
    *_FAR_SIDE[:2],
)
# Which limb each bone belongs to, and how far out along it the bone's joint is.
_ALONG_LIMB = {
    **{limb.lower: (number, 0.5) for number, limb in enumerate(LIMBS)},
    Bone.LEAD_FOOT: (2, 1.0),
    Bone.REAR_FOOT: (3, 1.0),
}
# Where each pair of ribbons is tied, in m ahead of a bone's joint and above it.
_KNOTS: tuple[tuple[Ribbon, Bone, Spot], ...] = (
    ("headband", Bone.HEAD, (-0.15, 0.245)),
    ("belt", Bone.BELLY, (-0.14, 0.128)),
)
_DEPTH_SHOWN = 0.45  # of a limb's reach into another lane: any more and its joints come apart
_BLINK_TICKS, _BLINK_EVERY = 7, 200
_SHOWING_THROUGH = 0.5  # of a hidden fighter that is seen through the one in front
_HIDING = (0.45, 0.75)  # m apart at which one fighter hides another wholly, and not at all
# m from the middle of the body toward its far side. It shows only in a spin, which would else be flat.
_SIDEWAYS = {
    bone: (0.1 if limb.is_leg else 0.19) * (1 if limb.tip.startswith("lead") else -1)
    for limb in LIMBS
    for bone in limb.bones
}
_SHORTEST = 0.45  # of its length, at which a bone that points at the camera is shown
_BACK_SHOWS = 0.55  # the sine of the spin from which the back of the head is seen
_MOODS: dict[Footing, Mood] = {
    Footing.STAGGERED: "wince", Footing.DOWN: "dazed", Footing.RISING: "wince", Footing.FLYING: "shocked",
    Footing.HELD: "shocked", Footing.CATCHING: "fierce", Footing.CUT_DOWN: "dazed",
}  # fmt: skip
_RING = (260, 40)  # pixels


def mood_of(puppet: Puppet, tick: int) -> Mood:
    if puppet.footing:
        return _MOODS[puppet.footing]
    if puppet.charged:
        return "blazing"
    if puppet.strikers or puppet.guards:
        return "fierce"
    if puppet.strings and not any(puppet.strings[:-1]):
        return "worried"
    return "blink" if (tick + 60 + 45 * puppet.facing) % _BLINK_EVERY < _BLINK_TICKS else "calm"


class Dressed(NamedTuple):
    puppet: Puppet
    look: Look
    mood: Mood
    ribbons: tuple[float, ...] = AT_REST


def draw_fighters(canvas: Canvas, camera: Camera, fighters: Sequence[Dressed], clock: float = 0.0) -> None:
    """Far lanes first. In one lane, whoever strikes or holds is drawn over the other."""
    ordered = sorted(
        fighters,
        key=lambda each: (
            camera.scale(round(each.puppet.depth, 1)),
            bool(each.puppet.holding or each.puppet.strikers),
        ),
    )
    for puppet, look, *_ in ordered:
        if puppet.bones[Bone.BELLY][1] > 0:  # one that is down a hole casts none
            _draw_shadow(canvas, camera, puppet, SILK[look.silk])
    for each in ordered:
        draw_strings(canvas, camera, each.puppet, SILK[each.look.silk], clock)
        draw_body(canvas, camera, *each)
    for behind, nearer in combinations(ordered, 2):
        if hidden := _hidden_by(behind.puppet, nearer.puppet, camera):
            _draw_bones(canvas, camera, *behind[:3], _CORE, _SHOWING_THROUGH * hidden)
            _draw_bones(canvas, camera, *nearer[:3], [Bone.HEAD])  # or two faces would make one blur


def _hidden_by(puppet: Puppet, nearer: Puppet, camera: Camera) -> float:
    """From 0 to 1."""
    if share_a_lane(puppet, nearer):
        return 0.0
    first, second = (camera.project(each.x, 0, each.depth)[0] for each in (puppet, nearer))
    wholly, clear = _HIDING
    return clamp((clear - abs(first - second) / camera.pixels_per_metre) / (clear - wholly), 0.0, 1.0)


def draw_frame(canvas: Canvas, camera: Camera, frame: Frame, looks: Sequence[Look]) -> None:
    """One frame as it is, with no feelings or blinks of the moment."""
    dressed = zip(frame.puppets, looks, strict=True)
    draw_fighters(canvas, camera, [Dressed(puppet, look, mood_of(puppet, 0)) for puppet, look in dressed])


def draw_at_rest(
    canvas: Canvas,
    feet: Spot,
    look: Look,
    mood: Mood,
    facing: int = 1,
    stance: Pose | None = None,
    scale: float = 214,
) -> None:
    """A marionette hanging in its stance, for menus."""
    puppet = posed(stance or starter_repertoire().stance)._replace(facing=facing)
    draw_fighters(canvas, Camera(scale, feet), [Dressed(puppet, look, mood)])


def draw_body(
    canvas: Canvas,
    camera: Camera,
    puppet: Puppet,
    look: Look,
    mood: Mood,
    ribbons: tuple[float, ...] = AT_REST,
) -> None:
    middle, floor, across, scale = camera.plane(puppet.depth)
    middle, across = middle + puppet.x * across, across * puppet.facing * cos(puppet.spin)
    facing, carved = 1 if across > 0 else -1, carved_for(look, scale)
    for number, angle in enumerate(ribbons):
        ribbon, bone, (ahead, above) = _KNOTS[number // 2]
        x, y, tilt = puppet.bones[bone]
        x, y = x + ahead * cos(tilt) - above * sin(tilt), y + ahead * sin(tilt) + above * cos(tilt)
        draw_piece(canvas, carved[ribbon], (middle + x * across, floor - y * scale), angle, facing, scale)
    from_behind = camera.mirrored != (cos(puppet.spin) < 0)
    _draw_bones(canvas, camera, puppet, look, mood, _SEEN_FROM_BEHIND if from_behind else _BACK_TO_FRONT)


def _draw_bones(
    canvas: Canvas,
    camera: Camera,
    puppet: Puppet,
    look: Look,
    mood: Mood,
    bones: Sequence[Bone],
    alpha: float = 1.0,
) -> None:
    """In a spin, each bone is drawn at its full thickness between where its ends are seen."""
    middle, floor, across, scale = camera.plane(puppet.depth)
    middle, across = middle + puppet.x * across, across * puppet.facing
    flat, edge_on = cos(puppet.spin), sin(puppet.spin)
    facing, carved = 1 if across * flat > 0 else -1, carved_for(look, scale)
    for bone in bones:
        ahead, y, angle = puppet.bones[bone]
        x, length = ahead * flat + _SIDEWAYS.get(bone, 0.0) * edge_on, 1.0
        if edge_on:
            out, up = abs(flat) * sin(angle), cos(angle)
            angle, length = atan2(out, up), max(_SHORTEST, hypot(out, up))
        joint = (middle + x * across, floor - y * scale)
        limb, share = _ALONG_LIMB.get(bone, (0, 0.0))
        if reach := share * puppet.limb_depths[limb]:
            joint = camera.project(puppet.x + puppet.facing * x, y, puppet.depth + _DEPTH_SHOWN * reach)
        if bone is Bone.HEAD:
            draw_head(
                canvas,
                look,
                "turned away" if edge_on < -_BACK_SHOWS else mood,
                joint,
                angle,
                facing,
                scale,
                alpha,
            )
        else:
            draw_piece(canvas, carved[bone], joint, angle, facing, scale, alpha, length)


def _draw_shadow(canvas: Canvas, camera: Camera, puppet: Puppet, silk: Colour) -> None:
    """It shrinks as the body leaves the floor, which is what shows how high it is."""
    xs, ys = zip(*(puppet.arena_spot(point) for point in ("head", "lead_foot", "rear_foot")), strict=True)
    metres = camera.scale(puppet.depth) / (1 + 0.35 * max(0.0, min(ys) - 0.1))
    zoom = ((max(xs) - min(xs) + 0.55) * metres / _RING[0], 0.155 * metres / _RING[1])
    canvas.draw(_shadow(silk), camera.project((min(xs) + max(xs)) / 2, 0, puppet.depth), zoom, rough=True)


@cached(8)
def _shadow(silk: Colour) -> Picture:
    """Ringed in the fighter's colour, so that its lane can be read at a glance."""

    def draw(surface: pygame.Surface, scale: float) -> None:
        pygame.draw.ellipse(surface, lit(silk, 0.25), surface.get_rect())
        pygame.draw.ellipse(surface, (*INK, 140), surface.get_rect().inflate(-12 * scale, -6 * scale))

    return smoothed(_RING, lit(silk, 0.25), draw)
