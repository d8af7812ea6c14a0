"""What a strike is worth: its force, where it lands, and how stale it has gone."""

from game.body.anatomy import LIMB_OF, ZONE_OF, Part, Zone, sideless
from game.body.pose import clamp
from game.moves.move import Grab, Reach

SLOWEST_STRIKE = 2.0  # m/s: any slower is leaning or pushing
_FASTEST_COUNTED = 8.0  # m/s: beyond this a whip of the limb earns no more
_POINTS_PER_SPEED = 0.75  # for each m/s: a jab comes to about 5 points

# The mass behind a strike, against a fist's.
_HEFT = {"hand": 1.0, "elbow": 1.5, "foot": 1.3, "knee": 1.9, "head": 1.8}
# The trunk's weight gets behind a strike as it winds up, so slow strikes are worth their risk.
_WIND_UP_RANGE = (0.15, 0.5)  # s
_WEIGHT_RANGE = (0.7, 1.3)
_WIDE_SHARE = 0.85  # of the points: the price of sweeping three lanes
GLANCING = 0.55  # of what is left, for one that lands in the next lane
CHARGE = 1.6  # times the points, for a signature with full chi
BLINDSIDE = 1.5  # times the points, on one who is fighting somebody else. It cannot make a blow glance
JUGGLING = 0.6  # of the points, on a body in flight
_POINTS_PER_THROWN_SPEED, _FASTEST_THROWN = 2.2, 5.0  # for each m/s, and up to this many
OFF_BALANCE = 1.7  # times a throw's points, on one who is blocking or has just been blocked

LOCATION: dict[Part, float] = {
    "head": 1.4,
    "chest": 1.0,
    "belly": 1.1,
    "lead_arm": 0.4,
    "rear_arm": 0.4,
    "lead_leg": 0.9,
    "rear_leg": 0.9,
}

STALE = 0.65  # freshness below which a hit is called stale
_STALE_MEMORY = 5  # moves
_STALE_LOSS = 0.2  # of the points, for each repeat among them
_STALEST = 0.05  # of the points: one button alone wins nothing
_FOLLOWING = 0.7  # is left to each further strike of one move, or a long one would never go stale

# The same arm at the same zone is the same strike, whatever the move is called.
StrikeLine = tuple[str, Zone]
RecentStrikes = tuple[frozenset[StrikeLine], ...]  # of the last few moves that met a body or a block


def force(strike: Reach, speed: float, wind_up: float) -> float:
    """A strike's points before its location and staleness count."""
    if speed < SLOWEST_STRIKE:
        return 0.0
    (quick, slow), (light, heavy) = _WIND_UP_RANGE, _WEIGHT_RANGE
    weight = light + (heavy - light) * clamp((wind_up - quick) / (slow - quick), 0.0, 1.0)
    heft = _HEFT[sideless(strike.limb)] * weight * (_WIDE_SHARE if strike.wide else 1.0)
    return _POINTS_PER_SPEED * min(speed, _FASTEST_COUNTED) * heft


def throw_force(fastest: float) -> float:
    """By how fast the body was swung. Picking someone up and putting them down is worth nothing."""
    return _POINTS_PER_THROWN_SPEED * min(fastest, _FASTEST_THROWN) if fastest >= SLOWEST_STRIKE else 0.0


def strike_line(strike: Reach) -> StrikeLine:
    if isinstance(strike, Grab):
        return "grab", "trunk"
    return (LIMB_OF[strike.limb].tip if strike.limb in LIMB_OF else strike.limb), ZONE_OF[strike.target]


def remembering(recent: RecentStrikes, strikes: tuple[Reach, ...]) -> RecentStrikes:
    """A whole move goes stale at once, or a flurry of limbs would wipe its own record."""
    return (*recent, frozenset(map(strike_line, strikes)))[-_STALE_MEMORY:]


def freshness(recent: RecentStrikes, strike: Reach, landed_before: int = 0) -> float:
    line = strike_line(strike)
    return (
        max(_STALEST, 1.0 - _STALE_LOSS * sum(line in lines for lines in recent)) * _FOLLOWING**landed_before
    )
