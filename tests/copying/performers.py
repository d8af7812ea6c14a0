"""People to look at with no model: our own marionette's moves, projected as a camera would see them."""

from functools import cache
from io import BytesIO
from math import inf, pi, radians

import numpy as np
from PIL import Image, ImageDraw

from game.base.clock import TICK_SECONDS
from game.body.anatomy import SKELETON, Bone
from game.body.pose import swung
from game.copying.copies import Shot, findings_in
from game.copying.sighting import (
    ANKLE,
    EAR,
    ELBOW,
    EYE,
    HIP,
    JOINTS,
    KNEE,
    SHOULDER,
    TOE,
    WRIST,
    Glimpse,
    Person,
    Sighting,
    X,
    Z,
    turned,
)
from game.lab.rehearsal import Rehearsal
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID, finished
from game.moves.library import ENTRIES
from game.moves.starters import starter_moves

WIDTH, METRES = 16 / 9, 3.2  # of the picture: in its heights, and to its height
RED_AND_BLUE = ((200, 30, 40), (30, 50, 160), (20, 20, 20))
_SKIN = (232, 184, 150)
_STILL = 40  # ticks before and after a move


def _joints(puppet):
    """In metres, facing right. The lead side is the left, and is further from the camera."""

    def along(bone, share, ahead=0.0):
        x, y, angle = puppet.bones[bone]
        return swung(swung((x, y), angle, -share * SKELETON[bone].length), angle + pi / 2, ahead)

    joints = np.zeros((len(JOINTS), 2, 3))
    for side, name in enumerate(("LEAD", "REAR")):
        arm, forearm, thigh, shin, foot = (
            Bone[f"{name}_{each}"] for each in ("UPPER_ARM", "FOREARM", "THIGH", "SHIN", "FOOT")
        )
        places = [
            (Bone.HEAD, 1, 0.1),
            (Bone.HEAD, 1),
            (arm, 0),
            (forearm, 0),
            (forearm, 1),
            (thigh, 0),
            (shin, 0),
            (foot, 0),
            (foot, 1),
        ]
        joints[:, side, :Z] = [along(*place) for place in places]
        joints[:, side, Z] = np.array([0.03, 0.07, 0.17, 0.17, 0.12, 0.1, 0.1, 0.1, 0.1]) * (2 * side - 1)
    return turned(joints, puppet.spin, (X, Z)) + np.array([puppet.x, 0, 0])


@cache
def performance(name):
    """The joints at each tick. With no name it only stands."""
    move = starter_moves().get(name or "guard") or ENTRIES[name].move
    frames = Rehearsal(rehearsed(move), MOVE_ID, inf, linger=_STILL).frames()
    ticks = np.array([_joints(frame.puppets[0]) for frame in frames[: None if name else 1]])
    ticks[..., X] -= frames[0].puppets[0].x
    return np.concatenate([ticks[[0] * _STILL], ticks])


def filmed(
    name,
    *,
    yaw=0.0,
    rate=30,
    seed=0,
    start=0.0,
    quarter_turns=0,
    aside=0.0,
    metres=METRES,
    floor=0.08,
    colours=RED_AND_BLUE,
):
    """A `yaw` of 0 faces right, 90 the camera and 180 left. Points jitter, and most in depth."""
    rng, ticks = np.random.default_rng(seed), performance(name)
    sightings = []
    for time in np.arange(0, (len(ticks) - 1) * TICK_SECONDS, 1 / rate):
        joints = turned(ticks[round(time / TICK_SECONDS)], radians(yaw), (X, Z))
        joints = joints + rng.normal(0, (0.008, 0.008, 0.025), joints.shape)
        spots = joints[..., :Z] / metres + (aside, floor - 0.5)
        width = 1 / WIDTH if quarter_turns % 2 else WIDTH
        spots = turned(spots, quarter_turns * pi / 2) / (WIDTH if quarter_turns % 2 else 1) + (width / 2, 0.5)
        shape = turned(joints - joints[HIP].mean(axis=0), quarter_turns * pi / 2)
        person = Person(spots, shape, np.ones((len(JOINTS), 2)), Glimpse(np.array(colours, float), 0.6))
        sightings.append(Sighting(start + float(time), person, width, change=0.003))
    return sightings


def one_after_another(*films):
    joined = []
    for film in films:
        later = joined[-1].time + 1 / 30 - film[0].time if joined else 0.0
        joined += [each._replace(time=each.time + later) for each in film]
    return joined


def copies_of(sightings, most=1):
    return finished(findings_in([Shot(each) for each in sightings], most, "the film")).copies


def drawn(sighting, height=360):
    """A flat cartoon of the sighting's person in a bare room, which is enough for the real network."""
    size = 2 * height
    image = Image.new("RGB", (round(size * sighting.width), size), (214, 208, 196))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0.86 * size, *image.size), (150, 126, 100))
    if person := sighting.person:
        spots, metre = person.spots * (size, -size) + (0, size), size / METRES
        top, trousers, hair = (tuple(map(int, each)) for each in person.glimpse.colours)

        def blob(spot, radius, colour):
            pen.ellipse((*(spot - radius * metre), *(spot + radius * metre)), colour)

        def limb(start, end, radii, colour, shade=1.0):
            for share in np.linspace(0, 1, 24):
                radius = radii[0] + (radii[1] - radii[0]) * share
                blob(start + (end - start) * share, radius, tuple(int(each * shade) for each in colour))

        def side(number, shade):
            own = spots[:, number]
            limb(own[ANKLE], own[TOE], (0.05, 0.035), (60, 50, 50))
            limb(own[HIP], own[KNEE], (0.095, 0.07), trousers, shade)
            limb(own[KNEE], own[ANKLE], (0.07, 0.045), trousers, shade)
            limb(own[SHOULDER], own[ELBOW], (0.06, 0.045), top, shade)
            limb(own[ELBOW], own[WRIST], (0.042, 0.038), _SKIN, shade)

        hips, shoulders, ears, eyes = (spots[joint].mean(axis=0) for joint in (HIP, SHOULDER, EAR, EYE))
        far, up = int(person.shape[SHOULDER, :, Z].argmin()), (ears - shoulders) / 0.2
        side(far, 0.8)
        limb(shoulders, ears, (0.05, 0.05), _SKIN, 0.9)
        limb(hips + up * 0.08, shoulders - up * 0.07, (0.135, 0.16), top, 0.92)
        side(1 - far, 1.0)
        face = (ears + eyes) / 2
        blob(ears + up * 0.05, 0.115, hair)
        limb(face + up * 0.01, face - up * 0.035, (0.085, 0.07), _SKIN)
        for eye in spots[EYE]:
            blob((eye + eyes) / 2 + (eye - eyes) + (face - eyes) / 2 + up * 0.015, 0.013, (40, 30, 30))
        limb(
            face - up * 0.06 - (0.02 * metre, 0),
            face - up * 0.06 + (0.04 * metre, 0),
            (0.007, 0.007),
            (150, 70, 70),
        )
    return image.reduce(2)


def as_shot(sighting):
    packed = BytesIO()
    drawn(sighting).save(packed, "JPEG")
    return Shot(sighting, packed.getvalue())


def standing(seconds, **view):
    return one_after_another(*[filmed(None, **view)] * (int(2 * seconds) + 1))[: round(30 * seconds)]
