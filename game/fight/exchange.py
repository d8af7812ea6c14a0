"""One physics step's blows: all are judged before anyone suffers, so that no seat goes first."""

from collections.abc import Sequence

from game.fight import blows, chi, throws
from game.fight.corner import Corner, Struck
from game.fight.events import Event, Hit
from game.fight.fraying import fray
from game.fight.states.tumbling import CutDown
from game.moves.move import Grab


def exchange_blows(corners: Sequence[Corner], tick: int) -> list[Event]:
    contacts = []
    for corner in corners:
        if (volley := corner.volley) and volley.swings:
            others = [each.performer for each in corners if each is not corner and each.open_to(corner, tick)]
            for swing in volley.swings if others else ():
                if met := swing.sweep(corner.performer, others):
                    contacts.append((corner, corners[met[0]], volley, swing, met[1]))
    if not contacts:
        return []
    landed = [
        (corner, foe, blow)
        for corner, foe, volley, swing, contact in contacts
        if not isinstance(swing.strike, Grab)
        and (blow := blows.judge(corner, foe, volley, swing, contact, tick))
    ]
    events: list[Event] = []
    for corner, foe, blow in landed:
        blows.suffer(corner, foe, blow)
    for corner, foe, blow in landed:
        if isinstance(blow.event, Hit):
            events += after_hit(corner, foe, blow.event, tick)
        else:
            chi.after_block(corner, foe)
            events.append(blow.event)
    for corner, foe, volley, swing, contact in contacts:
        if isinstance(swing.strike, Grab) and (
            grip := throws.grab(corner, foe, volley, swing.strike, contact)
        ):
            events.append(grip)
    for corner in corners:
        if corner.performer.footing:
            corner.volley = None
    return events


def after_hit(attacker: Corner, defender: Corner, hit: Hit, tick: int) -> list[Event]:
    defender.struck = Struck(attacker.side, hit.move_id, tick)
    chi.after_hit(attacker, defender, hit.points, hit.charged)
    snapped = fray(defender, hit.spot, hit.points) if defender.strings else []
    if defender.cut_down:
        defender.performer.enter(CutDown())
    return [hit, *snapped]
