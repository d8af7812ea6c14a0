"""What a contact comes to: a block or a hit, its points, and what it does to both bodies."""

from math import hypot

from game.base.clock import to_ticks
from game.body.anatomy import LEGS, LIMB_OF, SKELETON, ZONE_OF, Bone, Spot, Striker, Zone
from game.fight import scoring
from game.fight.contact import Contact, Swing
from game.fight.corner import Corner, Volley
from game.fight.events import Blocked, Hit
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.states.moving import Moving
from game.fight.states.tumbling import Floored, Staggered

# Points that floor a fighter. Legs give way sooner, and a blow to the arms never does it.
_FLOORING: dict[Zone, float] = {"head": 10.5, "trunk": 12.0, "legs": 5.5, "arms": float("inf")}
_STAGGERING = 1.5  # points: a lighter tap interrupts nothing
_MOST_STAGGERS = 3  # in a row; the next one floors, so that no chain of hits is endless
# Shorter than an attacker takes to strike again, so whoever was hit gets a turn.
_STAGGER_SECONDS, _STAGGER_SECONDS_PER_POINT = 0.2, 0.014
_KNOCK_BACK, _KNOCK_BACK_PER_POINT = 0.08, 0.022  # m
_IMPULSE_PER_FORCE = 4.5  # N s: a jab snaps the head back at about 3 m/s
_FASTEST_SHOVE = 7.0  # m/s that a blow may give any bone: never faster than the limb that struck it
_PRESS, _FOLLOW_THROUGH = 0.02, 0.13  # m that a limb drives on into a block, and into a body
_BLOCK_GIVE = 0.008  # m that a blocker slides back for each point of force


def judge(
    attacker: Corner, defender: Corner, volley: Volley, swing: Swing, contact: Contact, tick: int
) -> Hit | Blocked | None:
    """Score one contact, and stop the limb. None if it broke through a guard and flies on."""
    strike, performer = swing.strike, attacker.performer
    force = scoring.force(strike, contact.speed, volley.step.wind_up)
    freshness = scoring.freshness(volley.recent_before, strike)
    if contact.guarded and not defender.soak_up(force, tick):
        swing.through_guard = True
        return None
    volley.swings.remove(swing)
    attacker.recent_strikes = scoring.remembering(volley.recent_before, volley.step.strikes)
    performer.marionette.halt(_striking_bones(strike.limb))
    if not volley.swings:
        beyond = _PRESS if contact.guarded else _FOLLOW_THROUGH
        volley.move.stop_strike(performer, strike.limb, contact.spot, beyond)
    spot = (performer.facing * (contact.spot[0] + swing.radius), contact.spot[1])
    lane = defender.performer.lane
    if contact.guarded:
        return Blocked(attacker.side, spot, lane, contact.speed)
    part = SKELETON[contact.bone].part
    worth = min(force * scoring.LOCATION[part], volley.step.budget) * freshness
    # A second strike of the volley only tops the first up to the better of the two.
    points = round(max(0.0, worth - volley.scored), 1)
    volley.scored += points
    attacker.score = round(attacker.score + points, 1)
    floors = worth >= _FLOORING[ZONE_OF[part]] or defender.staggers >= _MOST_STAGGERS
    return Hit(
        attacker.side, volley.move.move_id, strike.limb, part, spot, lane,
        contact.speed, points, freshness, floors, swing.through_guard,
    )  # fmt: skip


def suffer(defender: Corner, blow: Hit | Blocked, contact: Contact) -> None:
    """Push the defender about. Both fighters' contacts are judged before either suffers."""
    performer = defender.performer
    if isinstance(blow, Blocked):
        _shove(performer, contact, contact.speed / 2)
        performer.shift(-performer.facing * _BLOCK_GIVE * contact.speed)
        if isinstance(performer.state, Moving):
            performer.state.riposte(performer)
        return
    _shove(performer, contact, blow.points)
    zone = ZONE_OF[blow.part]
    if blow.floors:
        floor(performer, swept=zone == "legs")
    elif blow.points >= _STAGGERING and performer.footing is not Footing.DOWN:
        weight = min(12, round(blow.points))
        ticks = to_ticks(_STAGGER_SECONDS + _STAGGER_SECONDS_PER_POINT * weight)
        performer.enter(Staggered(zone, ticks, _KNOCK_BACK + _KNOCK_BACK_PER_POINT * weight))
        defender.staggers += 1


def floor(performer: Performer, swept: bool) -> None:
    """Cut the strings and topple it backward: by the head, or with its legs kicked up."""
    performer.enter(Floored())
    shoves: dict[Bone, Spot] = {Bone.HEAD: (-2.0, 0.6), Bone.CHEST: (-3.2, 0.9), Bone.BELLY: (-1.6, 0.9)}
    lift = (0.3, 1.3)
    if swept:
        shoves = {Bone.HEAD: (-3.0, 0.0), Bone.CHEST: (-2.8, 0.0), Bone.BELLY: (-0.8, 0.6)}
        lift = (3.0, 2.6)
    for leg in LEGS:
        shoves[leg.lower] = (lift[0] * 1.3, lift[1])
        shoves[leg.upper] = (lift[0] / 3, lift[1] * 0.6)
    performer.marionette.halt(Bone)  # or a fighter floored in mid-jump would sail away
    for bone, velocity in shoves.items():
        performer.marionette.shove(bone, velocity)


def _shove(performer: Performer, contact: Contact, force: float) -> None:
    across, up = contact.velocity
    speed = min(_FASTEST_SHOVE, _IMPULSE_PER_FORCE * force / SKELETON[contact.bone].mass)
    scale = speed / (hypot(across, up) or 1.0)
    performer.marionette.shove(contact.bone, (across * scale, up * scale))


def _striking_bones(striker: Striker) -> tuple[Bone, ...]:
    limb = LIMB_OF.get(striker)
    return limb.bones if limb else (Bone.HEAD,)
