"""What a strike is worth: its force, where it lands, and how stale it has gone."""

from game.body.anatomy import LIMB_OF, ZONE_OF, Part, Striker, Zone
from game.body.pose import clamp
from game.moves.move import Strike

SLOWEST_STRIKE = 2.0  # m/s: any slower is leaning or pushing
_FASTEST_COUNTED = 8.0  # m/s: beyond this a whip of the limb earns no more
_POINTS_PER_SPEED = 0.75  # for each m/s: a jab comes to about 5 points

# The mass behind a strike, against a fist's.
_HEFT = {"hand": 1.0, "elbow": 1.5, "foot": 1.3, "knee": 1.9, "head": 1.8}
# The trunk's weight gets behind a strike as it winds up, so slow strikes are worth their risk.
_WIND_UP_RANGE = (0.15, 0.5)  # s
_WEIGHT_RANGE = (0.7, 1.3)
_WIDE_SHARE = 0.85  # of the points: the price of sweeping three lanes

LOCATION: dict[Part, float] = {
    "head": 1.4,
    "chest": 1.0,
    "belly": 1.1,
    "lead_arm": 0.4,
    "rear_arm": 0.4,
    "lead_leg": 0.9,
    "rear_leg": 0.9,
}

_STALE_MEMORY = 4  # strikes
_STALE_LOSS = 0.2  # of the points, for each repeat among them

# The same arm at the same zone is the same strike, whatever the move is called.
StrikeLine = tuple[str, Zone]
RecentStrikes = tuple[frozenset[StrikeLine], ...]  # the last few that met a body or a block


def force(strike: Strike, speed: float, wind_up: float) -> float:
    """A strike's points before its location and staleness count."""
    if speed < SLOWEST_STRIKE:
        return 0.0
    (quick, slow), (light, heavy) = _WIND_UP_RANGE, _WEIGHT_RANGE
    weight = light + (heavy - light) * clamp((wind_up - quick) / (slow - quick), 0.0, 1.0)
    heft = _HEFT[strike.limb.rpartition("_")[2]] * weight * (_WIDE_SHARE if strike.wide else 1.0)
    return _POINTS_PER_SPEED * min(speed, _FASTEST_COUNTED) * heft


def strike_line(striker: Striker, part: Part) -> StrikeLine:
    return (LIMB_OF[striker].tip if striker in LIMB_OF else striker), ZONE_OF[part]


def remembering(recent: RecentStrikes, strikes: tuple[Strike, ...]) -> RecentStrikes:
    """Strikes thrown together are one memory, or a flurry of limbs would wipe its own record."""
    lines = frozenset(strike_line(strike.limb, strike.target) for strike in strikes)
    return (*recent, lines)[-_STALE_MEMORY:]


def freshness(recent: RecentStrikes, strike: Strike) -> float:
    line = strike_line(strike.limb, strike.target)
    return 1.0 - _STALE_LOSS * sum(line in lines for lines in recent)
