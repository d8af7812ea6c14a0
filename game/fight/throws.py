"""A hand grabs, the victim hangs from it, and it lets go. It beats a block, and a strike beats it."""

from math import hypot

from game.base.clock import to_ticks
from game.body.anatomy import MASS
from game.body.pose import clamp
from game.fight import blows, momentum, scoring
from game.fight.contact import Contact
from game.fight.corner import Corner, Hold, Volley
from game.fight.events import Grabbed, GripsBroken, Hit
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.states.flying import Flying
from game.fight.states.held import Held
from game.fight.states.moving import Moving
from game.fight.states.tumbling import Staggered
from game.moves.move import Grab
from game.moves.posing import airborne
from game.moves.routine import Step

_PARTED_TICKS, _PARTED_METRES = to_ticks(0.3), 0.36
_CHARGED_RISE = 3.5  # m/s, from overhead


def _coming(performer: Performer) -> Step | None:
    return performer.state.coming if isinstance(performer.state, Moving) else None


def grab(
    attacker: Corner, defender: Corner, volley: Volley, reach: Grab, contact: Contact
) -> Grabbed | GripsBroken | None:
    """None if there is nobody to take hold of: one who is striking, reeling or off the floor."""
    performer, victim = attacker.performer, defender.performer
    if performer.state is not volley.move or victim.footing or airborne(victim.pose):
        return None
    spot = (performer.facing * contact.spot[0], contact.spot[1])
    if answer := _coming(victim):
        if not answer.grabs:
            return None
        for each in (performer, victim):
            each.enter(Staggered("arms", _PARTED_TICKS, _PARTED_METRES))
        return GripsBroken(attacker.side, spot, victim.lane)
    volley.swings = [swing for swing in volley.swings if swing.strike is not reach]
    attacker.remember(volley)
    off_balance = isinstance(move := victim.state, Moving) and (move.rebuffed or bool(victim.guards))
    attacker.hold, volley.move.holding = Hold(defender, volley, reach, off_balance), reach.limb
    volley.move.stop_strike(performer, reach.limb, contact.spot, 0.08)
    victim.enter(Held(performer, reach.limb, reach.target))
    return Grabbed(attacker.side, reach.limb, spot, victim.lane, defender.side)


def carry(attacker: Corner, hold: Hold, counts: bool) -> Hit | None:
    """One tick of a hold. The throw scores as it ends, unless the bell has gone."""
    move, defender, victim = hold.volley.move, hold.victim, hold.victim.performer
    across, up = victim.marionette.drift()
    hold.fastest = max(hold.fastest, hypot(across, up))
    held = victim.footing is Footing.HELD
    if held and move.holding and attacker.performer.state is move:
        return None
    attacker.hold = move.holding = None
    if not held:
        return None
    charged, move.charged = move.charged, False
    across = clamp(across, -momentum.FASTEST_ACROSS, momentum.FASTEST_ACROSS)
    up = _CHARGED_RISE if charged else min(up, momentum.FASTEST_RISE / 2)
    tumble = clamp(victim.marionette.tumble(), -momentum.FASTEST_TUMBLE, momentum.FASTEST_TUMBLE)
    x, y = victim.figure.spot("pelvis")
    victim.enter(Flying((across, up), tumble, juggles=1))
    if not counts:
        return None
    freshness = hold.volley.freshness(hold.grab)
    worth = scoring.throw_force(hold.fastest) * (scoring.OFF_BALANCE if hold.off_balance else 1.0)
    _, points = blows.score(attacker, defender, hold.volley, worth, freshness, charged)
    return Hit(
        attacker.side, move.move_id, hold.grab.limb, hold.grab.target, (victim.facing * x, y), victim.lane,
        hold.fastest, points, freshness, True, False, (victim.facing * across * MASS, up * MASS),
        charged=charged, thrown=True, victim=defender.side, friendly=attacker.team == defender.team,
    )  # fmt: skip
