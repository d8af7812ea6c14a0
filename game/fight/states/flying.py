"""Through the air with its strings slack: off a wall, and onto the floor unless it catches them."""

from math import copysign, sqrt, tau
from typing import NamedTuple

from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import Bone, Spot
from game.body.pose import clamp
from game.fight.cues import cues_between
from game.fight.events import Bounced, Caught, Landed
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.states.tumbling import LONGEST_HELPLESS_TICKS, SPRAWL, Floored, Script, Scripted
from game.moves.limits import ticks_needed
from game.moves.posing import crouched, tucked
from game.ragdoll.strings import CUT, grip_for
from game.ragdoll.world import GRAVITY, LEGS_PASS, LOOSE, USUAL, WALL

MOST_JUGGLES = 2  # further hits in one flight
_JUGGLING_TICKS = to_ticks(1.5)  # out of control, after which nothing more can land
_LIFT_OFF_TICKS = 5  # in which it can be neither hit again nor counted as down
_LONGEST_TICKS = to_ticks(1.5)  # it may come to rest propped against a wall, and never be seen to land
_ON_THE_FLOOR, _AT_THE_WALL = 0.27, 0.2  # m from either to the middle of its head or hips
# The power of its weight by which it rises more slowly: it hangs longer, and stays in the picture.
_LOFT = 0.4
_SAILING = 2.3  # m/s upward, at least, in low gravity: over the head of whoever ducks
# m that a flight rises to in low gravity, where each juggle and bounce would add to the last. A tumble
# may swing the hips half a metre higher.
_HIGHEST = 2.8
_SPRINGY_CARRY = 1.6  # times its speed across, between bouncy walls, or it would seldom reach one
# The strings can be caught from the top of the flight, for about as long as a person can time a press.
CATCH_TICKS, _SOONEST_CATCH_TICKS = to_ticks(0.25), to_ticks(0.22)
_FLINCH_TICKS = to_ticks(0.12)  # a block this soon was meant for the blow, and is not a try
_FUMBLE_TICKS = to_ticks(0.4)  # after a try at the wrong moment, before another: mashing never works
_RIGHTING_TICKS, _SPRING_TICKS = to_ticks(0.25), to_ticks(0.12)


class _Wall(NamedTuple):
    slowest: float  # m/s at which a body bounces off it
    rebound: float  # the share of that which the body keeps
    lift: float  # m/s upward
    most_bounces: int  # in one flight
    spring: float = 0.0  # m/s at which it leaves, at least: a trailing limb may have taken most of its own


_TIMBER, _RUBBER = _Wall(2.2, 0.5, 1.8, 1), _Wall(1.0, 1.0, 3.2, 3, 5.5)


class Flying(Scripted):
    footing, grip = Footing.FLYING, CUT

    def __init__(self, velocity: Spot, tumble: float, juggles: int = 0) -> None:
        """In its own mirror."""
        self._velocity, self._tumble, self.juggles = velocity, tumble, juggles
        self._age = self._next_try = 0
        self.bounces = 0

    def begin(self, performer: Performer) -> None:
        super().begin(performer)
        performer.marionette.meet(LOOSE)
        (across, up), physics = self._velocity, performer.world.physics
        up = max(up * physics.weight**_LOFT, _SAILING) if physics.weight < 1 else up
        velocity = (across * (_SPRINGY_CARRY if physics.springy else 1.0), up)
        self._set_off(performer, velocity, self._tumble)

    @property
    def across(self) -> float:
        """Its m/s, in its own mirror."""
        return self._velocity[0]

    def deflect(self, performer: Performer, kept: float) -> None:
        """It has flown into somebody, and keeps a share of its speed."""
        self._velocity = (kept * self.across, self._velocity[1])
        performer.marionette.fling(self._velocity, -performer.marionette.tumble() / 2)

    def _set_off(self, performer: Performer, velocity: Spot, tumble: float) -> None:
        weight, _, springy = performer.world.physics
        if weight < 1:
            headroom = max(0.0, _HIGHEST - performer.figure.spot("pelvis")[1])
            velocity = (velocity[0], min(velocity[1], sqrt(2 * GRAVITY * weight * headroom)))
        performer.marionette.fling(velocity, tumble)
        self._velocity = velocity
        rising = velocity[1] / (GRAVITY * weight)
        # Where the flight is the joke, there is no catching it until it is as low as it set out.
        falling = rising if springy or weight < 1 else 0.0
        self._opens = self._age + max(_SOONEST_CATCH_TICKS, to_ticks(rising + falling))

    @property
    def catch_in(self) -> float:
        """Seconds until its strings can be caught. Less than 0 once they can."""
        return (self._opens - self._age) * TICK_SECONDS

    @property
    def catchable(self) -> bool:
        return max(self._opens, self._next_try) <= self._age < self._opens + CATCH_TICKS

    def try_to_catch(self, performer: Performer) -> None:
        if self.catchable:
            performer.enter(Catching())
        elif self._age > _FLINCH_TICKS:
            self._next_try = self._age + _FUMBLE_TICKS

    def script(self, performer: Performer) -> Script:
        sprawling, (weight, _, springy) = cues_between(SPRAWL, SPRAWL, 1), performer.world.physics
        wall = _RUBBER if springy else _TIMBER
        while performer.helpless_ticks < LONGEST_HELPLESS_TICKS and not (
            self.catchable and performer.composure < 0
        ):
            yield sprawling
            self._age += 1
            off = self._age > _LIFT_OFF_TICKS
            self.hittable = off and self.juggles < MOST_JUGGLES and performer.helpless_ticks < _JUGGLING_TICKS
            figure, (across, up) = performer.figure, self._velocity
            ends = figure.spot("head"), figure.spot("pelvis")
            x, y = max(ends, key=lambda spot: spot[0] * across)
            if (
                self.bounces < wall.most_bounces
                and abs(across) > wall.slowest
                and x * copysign(1, across) > WALL - _AT_THE_WALL
            ):
                self.bounces += 1
                spot = (performer.facing * copysign(WALL, across), y)
                performer.news.append(Bounced(performer.side, spot, performer.lane, abs(across)))
                back = copysign(max(wall.rebound * abs(across), wall.spring), -across)
                away = (back, max(up, wall.lift * weight**_LOFT))
                self._set_off(performer, away, -performer.marionette.tumble() / 2)
                continue
            x, y = min(ends, key=lambda spot: spot[1])
            if (off and y < _ON_THE_FLOOR) or self._age * weight > _LONGEST_TICKS:
                speed = abs(complex(across, up))
                performer.news.append(
                    Landed(performer.side, (performer.facing * x, 0.0), performer.lane, speed)
                )
                performer.enter(Floored())
                return
            self._velocity = performer.marionette.drift()
        performer.enter(Catching())


class Catching(Scripted):
    """The strings take hold again, carry its tumble on round, and set it on its feet."""

    footing, grip = Footing.CATCHING, CUT  # until there is a cue that starts from where it is

    def begin(self, performer: Performer) -> None:
        super().begin(performer)
        performer.news.append(Caught(performer.side))

    def script(self, performer: Performer) -> Script:
        marionette, stance = performer.marionette, performer.stance
        marionette.unwind()
        performer.world.look()
        x, y, angle = performer.figure.bone(Bone.BELLY)
        marionette.move_bar(x)
        ball = tucked(stance._replace(y=y, turn=angle))
        off_x, off_y = ball.shown("pelvis")
        ball = ball._replace(x=-off_x, y=2 * y - off_y)
        over = abs(angle) > 1.0 and angle * marionette.tumble() > 0
        # In steps of 20 cm, so that the same landings recur and can be remembered.
        slide = 0.2 * round(clamp(0.75 * marionette.drift()[0], -3, 3))
        low = crouched(stance, stance._replace(x=slide, turn=copysign(tau, angle) if over else 0.0))
        marionette.grip(grip_for(flying=True))
        marionette.meet(LEGS_PASS)
        self.frees = True  # as its feet touch, so that it can spring straight into a move
        yield cues_between(ball, low, max(_RIGHTING_TICKS, ticks_needed(ball, low._replace(x=ball.x))))
        marionette.grip(grip_for())
        marionette.meet(USUAL)
        self.footing, self.hittable = Footing.UP, True
        yield cues_between(low, stance._replace(x=slide, turn=low.turn), _SPRING_TICKS)
