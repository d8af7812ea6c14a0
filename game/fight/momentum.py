"""A blow's momentum: a light one rocks a body, a heavy one sends it flying, and a rising one launches it."""

from math import copysign, hypot, inf
from typing import NamedTuple

from game.body.anatomy import LEGS, MASS, Spot, Zone
from game.body.pose import clamp
from game.fight.performer import Performer
from game.moves.posing import airborne

_IMPULSE_PER_FORCE = 45.0  # N s: several times a person's, as in any film
# The m/s that a fighter on both feet can take by stepping back. Legs give way sooner, and arms only flap.
_BRACING: dict[Zone, float] = {"head": 4.7, "trunk": 5.6, "legs": 3.2, "arms": inf}
_ON_ONE_LEG = 0.8  # of that
_FOOTHOLD = 0.3  # the power of its weight by which it can brace: a light body is easily moved
_LIFTING = 2.6  # m/s upward that take it off its feet, since nobody can brace against that
_LAUNCH_CARRY = 0.45  # of its speed across is left to a body that is launched: it hangs within reach
_SWEPT = 0.3  # of a blow to the legs moves the body, and the rest turns it over
_LEAST_LIFT, _JUGGLE_LIFT = 2.0, 3.0  # m/s, so that a body flies and does not skid
_LAUNCH_LIFTS = (4.0, 4.7)  # m/s
FASTEST_ACROSS, FASTEST_RISE = 4.6, 5.3  # m/s: the whole body stays under 3.5 m
_TUMBLE, _LAUNCH_TUMBLE, FASTEST_TUMBLE = 1.2, 2.5, 7.0  # rad/s for each m2/s off centre, and rad/s
_CENTRE = 0.15  # m above the hips


class Knock(NamedTuple):
    """In the mirror of whoever takes it."""

    impulse: Spot  # N s
    velocity: Spot | None  # at which it flies, if it does
    tumble: float = 0.0  # rad/s
    launches: bool = False


def knock_of(
    defender: Performer, zone: Zone, force: float, way: Spot, height: float, charged: bool, reeling: bool
) -> Knock:
    """`way` is the striking limb's velocity. One who is reeling has nothing left to brace with."""
    scale = _IMPULSE_PER_FORCE * force / (hypot(*way) or 1.0)
    impulse = (way[0] * scale, way[1] * scale)
    across, up = impulse[0] / MASS, impulse[1] / MASS
    pose = defender.pose
    aloft = defender.exposed or airborne(pose)
    launches = charged or (zone in ("head", "trunk") and up > max(_LIFTING, abs(across)))
    bracing = _BRACING[zone] * (1.0 if all(map(pose.planted, LEGS)) else _ON_ONE_LEG)
    bracing *= defender.world.physics.weight**_FOOTHOLD
    if not (launches or aloft or reeling or hypot(across, up) >= bracing):
        return Knock(impulse, None)
    tumble = -_TUMBLE * across * (height - defender.figure.spot("pelvis")[1] - _CENTRE)
    if launches:
        across, up = across * _LAUNCH_CARRY, FASTEST_RISE if charged else clamp(up, *_LAUNCH_LIFTS)
        tumble += copysign(_LAUNCH_TUMBLE, tumble)
    elif zone == "legs" and not aloft:
        across, tumble = across * _SWEPT, tumble * 1.2
    velocity = (
        clamp(across, -FASTEST_ACROSS, FASTEST_ACROSS),
        clamp(up, _JUGGLE_LIFT if aloft else _LEAST_LIFT, FASTEST_RISE if launches else _JUGGLE_LIFT),
    )
    return Knock(impulse, velocity, clamp(tumble, -FASTEST_TUMBLE, FASTEST_TUMBLE), launches)
