"""A showing in front of the camera, by somebody who is too far away to press a key.

It says what to mend, counts down, finds the end of the move, and takes raised hands for "again". Its clock
is the camera's, so a film drives it as well as a camera does.
"""

from collections import deque
from math import ceil, cos, inf, radians, sin
from typing import Literal

import numpy as np

from game.body.pose import Pose
from game.copying.copies import TOO_DARK, Shot
from game.copying.side_on import poses_of
from game.copying.sighting import ANKLE, EYE, HIP, LEFT, RIGHT, WRIST, Sighting, X, Y
from game.copying.stretches import Stretch, stretches_in
from game.copying.takes import Take, frames, takes_in

Phase = Literal["framing", "counting", "watching", "resting"]

COUNTDOWN, SHORT_COUNTDOWN = 3.0, 1.0  # s: by itself, and for somebody who has said that they are ready
_STEADY = 0.6  # s for which advice must hold before it is given or dropped, and hands before they count
_CRAMPED = 8.0  # s, after which a room is taken to be too small for feet, and punches will do
_MEMORY = 5.0  # s of shots
_HEAD_START = 0.5  # s before "Go!" in which a move may begin
_AFTER_A_BLOW, _AFTER_A_STIR = 0.9, 1.5  # s of waiting for more, since a step may lead to a kick
_LEAST_STIR = 0.25  # merit: less is somebody settling into their guard
_LOOKS_EVERY = 0.25  # s
_MIRRORED = 1.3  # s that the live pose is worked out from: enough to find the floor under a jump
_QUARTER_VIEW = radians(35)  # so that a kick at the camera and a kick to the side both show
NO_FEET = "Step back. I can't see your feet."


def advice_on(sighting: Sighting) -> str:
    """Empty if all is well."""
    if sighting.light < TOO_DARK:
        return "It's too dark. Turn a light on."
    if (person := sighting.person) is None:
        return "Stand where I can see you."
    eyes, feet = person.spots[EYE, :, Y].max(), person.spots[ANKLE, :, Y].min()
    if eyes > 0.95 or person.spots[HIP, :, Y].min() < 0.1:
        return "Step back, until all of you shows."
    if feet < 0.02 or person.seen[ANKLE].max() < 0.4:
        return "I can't see your feet. Tilt the camera down." if eyes < 0.65 else NO_FEET
    if abs(person.spots[HIP, :, X].mean() / sighting.width - 0.5) > 0.3:
        return "Come to the middle."
    return "Come closer." if eyes - feet < 0.22 else ""


class Session:
    def __init__(self) -> None:
        self.phase: Phase = "framing"
        self.advice = "Stand where I can see you."
        self.shots: deque[Shot] = deque()
        self.pose: Pose | None = None  # the person's, just now
        self.facing = 1  # the way that it faces in the picture
        self._now = self._go = 0.0
        self._looked = -inf
        self._signs: dict[str, tuple[object, float]] = {}  # each one's value, and since when

    @property
    def count(self) -> int:
        return ceil(self._go - self._now)

    @property
    def watched(self) -> float:
        """In seconds."""
        return self._now - self._go

    def count_down(self, seconds: float = COUNTDOWN) -> None:
        self.phase, self._go = "counting", self._now + seconds

    def see(self, shot: Shot) -> None:
        sighting = shot.sighting
        self._now = sighting.time
        self.shots.append(shot)
        while self.shots[0].sighting.time < self._now - _MEMORY:
            self.shots.popleft()
        advice = advice_on(sighting)
        held = self._held("advice", advice)
        if held > _STEADY:
            self.advice = advice
        hands_up = self._held("hands", _hands_up(sighting)) > _STEADY and _hands_up(sighting)
        framed = held > (_CRAMPED if advice == NO_FEET else inf if advice else _STEADY)
        if (self.phase == "framing" and framed) or (self.phase in ("framing", "resting") and hands_up):
            self.count_down()
        elif self.phase == "counting" and self._now >= self._go:
            self.phase = "watching"
        elif self.phase == "watching" and not sighting.person and held > 2 * _STEADY:
            self.phase = "framing"

    def _held(self, sign: str, value: object) -> float:
        if sign not in self._signs or self._signs[sign][0] != value:
            self._signs[sign] = (value, self._now)
        return self._now - self._signs[sign][1]

    def since_go(self) -> list[Sighting]:
        return [shot.sighting for shot in self.shots if shot.sighting.time >= self._go - _HEAD_START]

    def finished_move(self) -> Stretch | None:
        """Once, as soon as the best one since "Go!" is plainly over."""
        if self.phase != "watching" or self._now < self._looked + _LOOKS_EVERY:
            return None
        self._looked = self._now
        found = [stretch for take in takes_in(self.since_go()) for stretch in stretches_in(take)]
        best = max(found, key=lambda stretch: stretch.merit, default=None)
        if best is None or best.merit < _LEAST_STIR:
            return None
        last = best.take.times[best.blows[-1].peak] if best.blows else best.times[1]
        if self._now - last < (_AFTER_A_BLOW if best.blows else _AFTER_A_STIR):
            return None
        self.phase = "resting"
        return best

    def mirror(self) -> None:
        """Brings the pose up to date."""
        recent = [shot.sighting for shot in self.shots if shot.sighting.time > self._now - _MIRRORED]
        takes = [take for take in takes_in(recent) if take.times[-1] > self._now - _STEADY / 2]
        self.pose = self._pose_at_the_end_of(takes[-1]) if takes else None

    def _pose_at_the_end_of(self, take: Take) -> Pose:
        # It faces the way that they look or, sooner, the way that they kick.
        feet = take.joints[-1, ANKLE]
        raised = feet[feet[:, Y].argmax(), X] * (np.ptp(feet[:, Y]) > 0.3)
        if abs(pull := 4 * raised + take.gaze[-1, X]) > 0.6:
            self.facing = 1 if pull > 0 else -1
        squarely = max(0.0, 1 - abs(float(take.front[-1, X])))
        way = np.array([self.facing * cos(_QUARTER_VIEW * squarely), 0.0, sin(_QUARTER_VIEW * squarely)])
        stretch = Stretch(take, range(len(take))[-frames(0.3) :], (), way, 0.0)
        return poses_of(stretch, LEFT if self.facing > 0 else RIGHT)[-1]._replace(x=0.0, spin=0.0)


def _hands_up(sighting: Sighting) -> bool:
    person = sighting.person
    return bool(person and person.spots[WRIST, :, Y].min() > person.spots[EYE, :, Y].max())
