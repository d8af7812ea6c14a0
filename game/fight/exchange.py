"""One physics step's blows: all are judged before anyone suffers, so that neither side goes first."""

from collections.abc import Sequence

from game.fight import blows, chi, throws
from game.fight.corner import Corner
from game.fight.events import Event, Hit
from game.fight.fraying import fray
from game.fight.states.tumbling import CutDown
from game.moves.move import Grab

Pairings = Sequence[tuple[Corner, Corner]]


def exchange_blows(pairings: Pairings, tick: int) -> list[Event]:
    contacts = [
        (corner, foe, corner.volley, swing, contact)
        for corner, foe in pairings
        if corner.volley and foe.performer.state.hittable and tick >= foe.safe_until
        for swing in corner.volley.swings
        if (contact := swing.sweep(corner.performer, foe.performer))
    ]
    if not contacts:
        return []
    landed = [
        (corner, foe, blow)
        for corner, foe, volley, swing, contact in contacts
        if not isinstance(swing.strike, Grab)
        and (blow := blows.judge(corner, foe, volley, swing, contact, tick))
    ]
    events: list[Event] = []
    for _, foe, blow in landed:
        blows.suffer(foe, blow)
    for corner, foe, blow in landed:
        if isinstance(blow.event, Hit):
            events += after_hit(corner, foe, blow.event)
        else:
            chi.after_block(corner, foe)
            events.append(blow.event)
    for corner, foe, volley, swing, contact in contacts:
        if isinstance(swing.strike, Grab) and (
            grip := throws.grab(corner, foe, volley, swing.strike, contact)
        ):
            events.append(grip)
    for corner, _ in pairings:
        if corner.performer.footing:
            corner.volley = None
    return events


def after_hit(attacker: Corner, defender: Corner, hit: Hit) -> list[Event]:
    chi.after_hit(attacker, defender, hit.points, hit.charged)
    snapped = fray(defender, hit.spot, hit.points) if defender.strings else []
    if defender.cut_down:
        defender.performer.enter(CutDown())
    return [hit, *snapped]
