"""Works the camera. It is plain geometry: it reads puppets, and knows nothing of what they look like.

It eases the edges of a box round the fight, quickly outward and slowly inward, and only then fits that box
to the window. So a window of any shape sees the same film.
"""

from collections.abc import Sequence
from math import copysign, cos, exp, sin, tanh
from typing import NamedTuple

from pygame import FRect

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Bone, Spot
from game.body.pose import clamp
from game.fight.frame import Frame, Puppet
from game.render.camera import LANE_RISE, Camera, nearness

HEAD_RADIUS = 0.33  # m from the middle of a head to the tip of the tallest hat
_FLESH = 0.16  # m round a joint
_FLOOR = -LANE_RISE - 0.12  # m: the near lane always shows, with a fighter's ring on it
_LOWEST_CEILING = 2.22  # m: over the control bars of two who stand toe to toe
_CEILING_PER_GAP, _CLOSE, _FAR = 0.4, 1.0, 4.5  # it draws back as they part, between these gaps in m
_HEADROOM, _ELBOW_ROOM = 0.16, 0.45  # m that it likes to have spare
_STILL_CEILING = 4.1  # m: over the hat of a fighter at the top of the highest flight
_BEYOND_WALL = 0.75  # m that it likes to show at most
_SPARE_BELOW = 0.3  # of any height that is left over

_DRIFT = 0.3  # m that the fight may drift before the camera follows, so that footwork does not rock it
_PAN_PACE, _OUT_PACE, _IN_PACE = 4.5, 9.0, 3.0  # of springs, in rad/s
_SLACK, _PATIENCE = 0.14, 0.6  # m that must have been spare, and for how many s, before it moves in
_OVERREACH = 0.01  # m past its aim that a spring is drawn to, or it would creep for ever and never arrive
_FLYING, _FORESIGHT = 2.2, 0.3  # m/s above which it looks ahead of a body, and by how many s
_GRAVITY = 9.81

_PUSH_PACE, _PUSH_FADING = 38.0, 5.0  # rad/s, and a second
_HARDEST_PUSH = 0.55  # of the way to the tightest shot that holds everyone
_HARDEST_SHAKE, _SHAKE_FADING, _SHAKE_PACE = 0.05, 11.0, 62.0  # m, a second, and rad/s
_UNFELT = 0.02  # of a push or a shake
_TIGHTEST = 1.9  # m from the bottom of the picture to the top


class Box(NamedTuple):
    """In metres, with heights as they look beside the middle lane."""

    left: float
    right: float
    low: float
    high: float

    def joined(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            max(self.right, other.right),
            min(self.low, other.low),
            max(self.high, other.high),
        )


def box_round(puppets: Sequence[Puppet]) -> Box:
    """The least that holds every fighter whole, and the floor."""
    box = Box(puppets[0].x, puppets[0].x, _FLOOR, 0.0)
    for puppet in puppets:
        head_x, head_y = puppet.spot("head")
        hands = (puppet.spot("lead_hand"), puppet.spot("rear_hand"))
        flat = cos(puppet.spin)
        xs, ys = zip(*((x * flat, y) for x, y, _ in puppet.bones), *hands, strict=True)
        back, front = min(min(xs) - _FLESH, head_x - HEAD_RADIUS), max(max(xs) + _FLESH, head_x + HEAD_RADIUS)
        low, high = min(min(ys) - _FLESH, head_y - _FLESH), max(max(ys) + _FLESH, head_y + HEAD_RADIUS)
        left, right = sorted((puppet.x + puppet.facing * back, puppet.x + puppet.facing * front))
        size, rise = nearness(puppet.depth), LANE_RISE * (puppet.depth - 1)
        box = box.joined(Box(left, right, rise + size * low, rise + size * high))
    return box


class _Spring:
    """Critically damped, and exact at any frame rate. It stops dead on its aim."""

    def __init__(self, value: float) -> None:
        self.value = self.aim = value
        self._speed = 0.0

    def ease(self, seconds: float, pace: float) -> None:
        left = self.aim - self.value
        beyond = self.aim + copysign(_OVERREACH, left)
        away, fading = self.value - beyond, exp(-pace * seconds)
        surge = (self._speed + pace * away) * seconds
        self.value, self._speed = beyond + (away + surge) * fading, (self._speed - pace * surge) * fading
        if left * (self.aim - self.value) <= 0:
            self.value, self._speed = self.aim, 0.0


class _Reach(_Spring):
    """How far the picture extends one way. It gives room at once, and takes it back only after a while."""

    def __init__(self, value: float) -> None:
        super().__init__(value)
        self._waited, self._most = 0.0, 0.0

    def follow(self, wanted: float, seconds: float) -> None:
        if wanted > self.aim - _SLACK:
            self.aim, self._waited, self._most = max(self.aim, wanted), 0.0, 0.0
        else:
            self._waited, self._most = self._waited + seconds, max(self._most, wanted)
            if self._waited > _PATIENCE:
                self.aim, self._waited, self._most = self._most, _PATIENCE / 2, 0.0
        self.ease(seconds, _OUT_PACE if self.aim > self.value else _IN_PACE)


class Director:
    def __init__(self, frame: Frame, still: bool = False) -> None:
        self._still = still
        self.holding = False  # while true it moves only if a fighter would leave the picture
        self._clock = 0.0
        self.cut_to(frame)

    def cut_to(self, frame: Frame) -> None:
        self.watch(frame, frame)
        left, right, low, high = self._wanted
        self._middle, self._push = _Spring((left + right) / 2), _Spring(0.0)
        self._half, self._below, self._above = _Reach((right - left) / 2), _Reach(-low), _Reach(high)
        self._shake: Spot = (0.0, 0.0)

    def watch(self, before: Frame, frame: Frame) -> None:
        """For one tick."""
        self._wall = frame.wall
        left, right, low, high = box_round(frame.puppets)
        xs = [puppet.x for puppet in frame.puppets]
        ceiling = _LOWEST_CEILING + _CEILING_PER_GAP * (clamp(max(xs) - min(xs), _CLOSE, _FAR) - _CLOSE)
        box = Box(left - _ELBOW_ROOM, right + _ELBOW_ROOM, low, max(ceiling, high + _HEADROOM))
        for was, puppet in zip(before.puppets, frame.puppets, strict=True):
            across = (puppet.x - was.x) / TICK_SECONDS
            up = (puppet.bones[Bone.BELLY][1] - was.bones[Bone.BELLY][1]) / TICK_SECONDS
            if max(abs(across), abs(up)) > _FLYING:
                x = clamp(puppet.x + across * _FORESIGHT, -frame.wall, frame.wall)
                rise = min(up * _FORESIGHT, up * abs(up) / (2 * _GRAVITY))
                top = min(_STILL_CEILING, box_round([puppet]).high + rise + _HEADROOM)
                box = box.joined(Box(x - 2 * _ELBOW_ROOM, x + 2 * _ELBOW_ROOM, low, top))
        self._wanted = box

    def jolt(self, weight: float, way: Spot) -> None:
        """Push in, and shake along the way that a blow went."""
        self.push_in(_HARDEST_PUSH * weight**2)
        self._shake, self._clock = (_HARDEST_SHAKE * weight * way[0], _HARDEST_SHAKE * weight * way[1]), 0.0

    def push_in(self, share: float) -> None:
        """Of the way to the tightest shot. It fades unless it is asked for again."""
        self._push.aim = max(self._push.aim, share)

    def update(self, seconds: float) -> None:
        if self.holding:
            return
        left, right, low, high = self._wanted
        middle = (left + right) / 2
        self._middle.aim = clamp(self._middle.aim, middle - _DRIFT, middle + _DRIFT)
        self._middle.ease(seconds, _PAN_PACE)
        self._half.follow(max(right - self._middle.value, self._middle.value - left), seconds)
        self._below.follow(-low, seconds)
        self._above.follow(high, seconds)
        self._push.ease(seconds, _PUSH_PACE)
        self._push.aim = _faded(self._push.aim, _PUSH_FADING * seconds)
        self._clock += seconds

    def camera(self, room: FRect, puppets: Sequence[Puppet]) -> Camera:
        """However they move, the puppets are whole within the room."""
        if self._still:
            reach = self._wall + _ELBOW_ROOM
            whole = Box(-reach, reach, _FLOOR, _STILL_CEILING)
            return _fitted(whole, whole, room, self._wall, (0.0, 0.0))
        needed, middle, half = box_round(puppets), self._middle.value, self._half.value
        eased = Box(middle - half, middle + half, -self._below.value, self._above.value)
        tight = needed._replace(high=max(needed.high, needed.low + _TIGHTEST))
        box = Box._make(a + (b - a) * self._push.value for a, b in zip(eased, tight, strict=True))
        fading, turn = _faded(1.0, _SHAKE_FADING * self._clock), _SHAKE_PACE * self._clock
        across, up = self._shake
        shake = (fading * across * cos(turn), fading * (up * cos(turn) + 0.4 * across * sin(1.3 * turn)))
        return _fitted(box.joined(needed), needed, room, self._wall, shake)


class SteadyView(Director):
    """One fixed shot, for a scene that is laid out round it."""

    def __init__(self, frame: Frame, view: Camera) -> None:
        super().__init__(frame)
        self._view = view

    def camera(self, room: FRect, puppets: Sequence[Puppet]) -> Camera:
        return self._view


def _faded(share: float, lifetimes: float) -> float:
    """It dies away as an echo does, but then is quite gone."""
    return max(0.0, (share + _UNFELT) * exp(-lifetimes) - _UNFELT)


def _fitted(box: Box, needed: Box, room: FRect, wall: float, shake: Spot) -> Camera:
    width, height = room.width / nearness(0), room.height
    zoom = min(width / (box.right - box.left), height / (box.high - box.low))
    half = width / zoom / 2
    # It slows as a wall comes into view, and rests in the middle if both are.
    free = max(1e-6, wall + _BEYOND_WALL - half)
    middle = (box.left + box.right) / 2
    focus = free * tanh(middle / free * (1 + (middle / free) ** 2 / 3))
    focus = clamp(
        clamp(focus, box.right - half, box.left + half) - shake[0], needed.right - half, needed.left + half
    )
    floor = room.bottom + zoom * box.low - _SPARE_BELOW * (height - zoom * (box.high - box.low))
    floor = clamp(floor - zoom * shake[1], room.top + zoom * needed.high, room.bottom + zoom * needed.low)
    return Camera(zoom, (room.centerx, floor), focus=focus)
