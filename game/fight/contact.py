"""Finds what a strike meets: the limbs that a defence has placed, or the zone that it aims at."""

from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from game.body.anatomy import LIMBS, SKELETON, ZONE_OF, ZONES, Bone, Spot, sideless
from game.fight.performer import Performer
from game.fight.scoring import SLOWEST_STRIKE
from game.moves.move import Grab, Reach
from game.moves.routine import Step
from game.ragdoll.world import STEP_SECONDS

# m round each striking point. A foot's is measured from the ankle, so it is the largest limb's.
_STRIKER_RADIUS = {"hand": 0.07, "elbow": 0.07, "foot": 0.11, "knee": 0.09, "head": 0.14}
_GUARD_PADDING = 0.01  # m round a guarding limb: a near miss of a forearm still looks blocked
_LOOK_AHEAD = 1.5 * STEP_SECONDS  # a limb told to stop still moves for one more step
_BODY_SPAN = 1.2  # m from its pelvis beyond which a fighter has nothing to touch
_BESIDE = 0.45  # m ahead within which a bystander in another lane is behind the swing
_ZONE_BONES = {
    zone: tuple(Bone(bone) for bone, build in enumerate(SKELETON) if ZONE_OF[build.part] == zone)
    for zone in ZONES
}
_LIMB_NUMBER = {bone: number for number, limb in enumerate(LIMBS) for bone in limb.bones}


class Contact(NamedTuple):
    bone: Bone
    guarded: bool
    spot: Spot  # of the striking point, in the attacker's mirror
    velocity: Spot  # of the striking point, in the defender's mirror
    speed: float  # m/s
    share: float  # of the limb's path in this step


class Swing:
    """One strike on its way. It ends at its first contact, so it can score only once."""

    def __init__(self, attacker: Performer, step: Step, strike: Reach) -> None:
        self.strike = strike
        self.radius = _STRIKER_RADIUS[sideless(strike.limb)]
        self.through_guard = isinstance(strike, Grab)
        self._lanes = step.lanes_of(strike)
        self._last, self._last_velocity = attacker.marionette.motion(strike.limb)

    def covers(self, attacker: Performer, lane: int) -> bool:
        return lane - attacker.lane in self._lanes

    def sweep(self, attacker: Performer, others: Iterable[Performer]) -> tuple[int, Contact] | None:
        """The seat that is first in its way, and how it is met."""
        (x, y), velocity = attacker.marionette.motion(self.strike.limb)
        # Strings tug once a tick, so only the mean of a tick's two steps is a steady speed.
        across, up = ((velocity[0] + self._last_velocity[0]) / 2, (velocity[1] + self._last_velocity[1]) / 2)
        last, self._last, self._last_velocity = self._last, (x, y), velocity
        first: tuple[int, Contact] | None = None
        for other in others:
            if not self.covers(attacker, other.lane) or abs(attacker.facing * x - other.x) > _BODY_SPAN:
                continue
            bystander = other is not attacker.target and other.lane != attacker.lane
            if bystander and (other.x - attacker.x) * attacker.facing < _BESIDE:
                continue
            contact = self._meet(attacker, other, last, (across, up))
            if contact and (first is None or contact.share < first[1].share):
                first = other.side, contact
        return first

    def _meet(self, attacker: Performer, defender: Performer, last: Spot, velocity: Spot) -> Contact | None:
        """Looks a little ahead, so that a limb stops at a surface and not inside it."""
        (x, y), (last_x, last_y), (across, up) = self._last, last, velocity
        mirror = attacker.facing * defender.facing
        next_x, next_y = x + across * _LOOK_AHEAD, y + up * _LOOK_AHEAD
        path = (mirror * last_x, last_y), (mirror * next_x, next_y)
        body = defender.marionette
        touch = body.sweep(
            Bone if defender.exposed else _ZONE_BONES[ZONE_OF[self.strike.target]], *path, self.radius
        )
        guarded = False
        if defender.guards and not self.through_guard:
            block = body.sweep(_facing_guards(defender, attacker), *path, self.radius + _GUARD_PADDING)
            if block and (touch is None or block.share <= touch.share):
                touch, guarded = block, True
        if touch is None:
            return None
        # A target that retreats softens the blow; one that rushes in does not harden it.
        their_across, their_up = body.velocity_of(touch.bone)
        speed = min(hypot(across, up), hypot(mirror * across - their_across, up - their_up))
        if speed < SLOWEST_STRIKE and not guarded and not isinstance(self.strike, Grab):
            return None
        spot = (last_x + (next_x - last_x) * touch.share, last_y + (next_y - last_y) * touch.share)
        return Contact(touch.bone, guarded, spot, (mirror * across, up), speed, touch.share)


def _facing_guards(defender: Performer, attacker: Performer) -> list[Bone]:
    """A limb held out in another lane guards only against a fighter who stands there."""
    lanes = defender.state.step.limb_lanes if defender.state.step else ()
    return [
        bone for bone in defender.guards if lanes[_LIMB_NUMBER[bone]] in (0, attacker.lane - defender.lane)
    ]
