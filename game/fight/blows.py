"""What a contact comes to: a block or a hit, its points, and what it does to both bodies."""

from math import hypot, sqrt
from typing import NamedTuple

from game.base.clock import to_ticks
from game.body.anatomy import LIMB_OF, SKELETON, ZONE_OF, Bone, Striker
from game.fight import ganging, scoring, skidding
from game.fight.contact import Contact, Swing
from game.fight.corner import Corner, Volley
from game.fight.events import Blocked, Hit
from game.fight.frame import Footing
from game.fight.fraying import CUT_LIMB_SHARE
from game.fight.momentum import Knock, knock_of
from game.fight.performer import Performer
from game.fight.states.flying import Flying
from game.fight.states.moving import Moving
from game.fight.states.tumbling import Staggered

_STAGGERING = 1.5  # points: a lighter tap interrupts nothing
_MOST_STAGGERS = 3  # in a row; the next one floors, so that no chain of hits is endless
# Shorter than an attacker takes to strike again, so whoever was hit gets a turn.
_STAGGER_SECONDS, _STAGGER_SECONDS_PER_POINT = 0.17, 0.012
_KNOCK_BACK, _KNOCK_BACK_PER_IMPULSE = 0.03, 0.001  # m, and for each N s
_IMPULSE_PER_POINT = 4.5  # N s that stay in the bone that was struck: a jab snaps the head back at 3 m/s
_FASTEST_SHOVE = 7.0  # m/s that a blow may give any bone: never faster than the limb that struck it
_PRESS, _FOLLOW_THROUGH = 0.02, 0.13  # m that a limb drives on into a block, and into a body
_HEFT = 0.25  # the power of a handicap that goes into momentum: enough to see, and nobody is pinned
_BLOCK_GIVE = 0.008  # m that a blocker slides back for each m/s


class Blow(NamedTuple):
    event: Hit | Blocked
    contact: Contact
    knock: Knock | None = None
    sting: float = 0.0  # the points that it is felt as, whatever it scores


def judge(
    attacker: Corner, defender: Corner, volley: Volley, swing: Swing, contact: Contact, tick: int
) -> Blow | None:
    """Score one contact, and stop the limb. None if it broke through a guard and flies on."""
    strike, performer, victim = swing.strike, attacker.performer, defender.performer
    seen_coming = victim.target is performer
    force = scoring.force(strike, contact.speed, volley.step.wind_up)
    force *= scoring.GLANCING if strike.wide and victim.lane != performer.lane and seen_coming else 1.0
    force *= CUT_LIMB_SHARE if strike.limb in LIMB_OF and LIMB_OF[strike.limb].tip in performer.limp else 1.0
    if contact.guarded and not defender.soak_up(force, tick):
        swing.through_guard = True
        return None
    volley.swings.remove(swing)
    attacker.remember(volley)
    charged, volley.move.charged = volley.move.charged, False
    performer.marionette.halt(_striking_bones(strike.limb))
    if not volley.swings:
        volley.move.stop_strike(
            performer, strike.limb, contact.spot, _PRESS if contact.guarded else _FOLLOW_THROUGH
        )
    spot = (performer.facing * (contact.spot[0] + swing.radius), contact.spot[1])
    if contact.guarded:
        volley.move.rebuff(performer, victim)
        return Blow(Blocked(attacker.side, spot, victim.lane, contact.speed, defender.side), contact)
    part, freshness = SKELETON[contact.bone].part, volley.freshness(strike)
    juggle = victim.state.juggles + 1 if isinstance(victim.state, Flying) else 0
    # A flip is no armour, though it puts arms and legs in the way.
    location = max(scoring.LOCATION[part], float(victim.exposed))
    worth = force * (scoring.JUGGLING if juggle else location)
    sting, points = score(attacker, defender, volley, worth, freshness, charged)
    force *= (
        sqrt(freshness) * (scoring.CHARGE if charged else 1.0) * (attacker.might / defender.might) ** _HEFT
    )
    reeling = ganging.gangs_up(attacker, defender, tick) or defender.staggers >= _MOST_STAGGERS
    knock = knock_of(victim, ZONE_OF[part], force, contact.velocity, spot[1], charged, reeling)
    if victim.footing is Footing.HELD:
        knock = Knock(knock.impulse, None)
    hit = Hit(
        attacker.side, volley.move.move_id, strike.limb, part, spot, victim.lane, contact.speed, points,
        freshness, knock.velocity is not None, swing.through_guard,
        (victim.facing * knock.impulse[0], knock.impulse[1]), knock.launches, charged, juggle=juggle,
        victim=defender.side, friendly=attacker.team == defender.team,
    )  # fmt: skip
    return Blow(hit, contact, knock, sting)


def score(
    attacker: Corner, defender: Corner, volley: Volley, worth: float, freshness: float, charged: bool
) -> tuple[float, float]:
    """The points as they are felt, and as they count.

    A second strike of the volley only tops the first up to the better of the two.
    """
    worth = min(worth, volley.step.budget) * freshness * (scoring.CHARGE if charged else 1.0)
    sting = round(max(0.0, worth - volley.scored), 1)
    volley.scored += sting
    blindside = defender.performer.target is not attacker.performer and not defender.performer.footing
    return sting, attacker.earn(sting * (scoring.BLINDSIDE if blindside else 1.0), defender)


def suffer(attacker: Corner, defender: Corner, blow: Blow) -> None:
    """Push the defender about. Everybody's contacts are judged before anybody suffers."""
    performer, (event, contact, knock, sting) = defender.performer, blow
    # One who is hit in the back by somebody that it was not fighting lurches forward.
    way = -1 if performer.target is not attacker.performer and contact.velocity[0] > 0 else 1
    if performer.world.physics.icy:
        skidding.push_apart(attacker.performer, performer, contact.speed)
    if isinstance(event, Blocked) or knock is None:
        _shove(performer, contact, contact.speed / 2)
        performer.shift(-way * performer.facing * _BLOCK_GIVE * contact.speed)
        if isinstance(performer.state, Moving):
            performer.state.riposte(performer)
        return
    if knock.velocity:
        performer.enter(Flying(knock.velocity, knock.tumble, event.juggle))
    elif sting >= _STAGGERING and performer.footing < Footing.DOWN:
        ticks = to_ticks(_STAGGER_SECONDS + _STAGGER_SECONDS_PER_POINT * min(12, round(sting)))
        # In steps of 4 cm, so that the same staggers recur and can be remembered.
        metres = 0.04 * round((_KNOCK_BACK + _KNOCK_BACK_PER_IMPULSE * abs(knock.impulse[0])) / 0.04)
        performer.enter(Staggered(ZONE_OF[event.part] if way > 0 else "trunk", ticks, way * metres))
        defender.staggers += 1
    _shove(performer, contact, sting)


def _shove(performer: Performer, contact: Contact, points: float) -> None:
    across, up = contact.velocity
    speed = min(_FASTEST_SHOVE, _IMPULSE_PER_POINT * points / SKELETON[contact.bone].mass)
    scale = speed / (hypot(across, up) or 1.0)
    performer.marionette.shove(contact.bone, (across * scale, up * scale))


def _striking_bones(striker: Striker) -> tuple[Bone, ...]:
    limb = LIMB_OF.get(striker)
    return limb.bones if limb else (Bone.HEAD,)
