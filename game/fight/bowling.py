"""A flying body knocks over whoever stands in its way, to the credit of the one who sent it."""

from collections.abc import Iterator, Sequence
from math import copysign

from game.body.anatomy import MASS
from game.fight import ganging
from game.fight.corner import Corner
from game.fight.events import Hit
from game.fight.frame import Footing
from game.fight.momentum import FASTEST_ACROSS
from game.fight.states.flying import Flying
from game.ragdoll.figure import Figure

_SLOWEST = 1.2  # m/s across: any slower, and it only brushes past
_TOUCHING = 0.35  # m across, from the flier's head or hips to the middle of one who stands
_SAME_LANE = 0.6  # lanes apart
_PASSED_ON, _KEPT = 0.8, 0.15  # of its speed. Equal weights of wood trade most of their momentum
_LIFT, _TUMBLE = 2.2, 1.1  # m/s, and rad/s for each m/s across
_POINTS_PER_SPEED = 2.2  # for each m/s: a good throw into somebody is worth a kick


def bowl(corners: Sequence[Corner], tick: int) -> list[tuple[Corner, Corner, Hit]]:
    """Who is credited, who is hit, and how. All are found before any is knocked over."""
    crashes = {crash[0]: crash for crash in _crashes(corners, tick)}  # one for each victim
    return [_knock_over(*crash, tick) for crash in crashes.values()]


def _crashes(corners: Sequence[Corner], tick: int) -> Iterator[tuple[Corner, Corner, Corner, float]]:
    for flier in corners:
        body, flight = flier.performer, flier.performer.state
        if not (isinstance(flight, Flying) and flier.struck and abs(flight.across) > _SLOWEST):
            continue
        sender, way = corners[flier.struck.by], body.facing * copysign(1, flight.across)
        for victim in corners:
            stander = victim.performer
            if (
                stander.footing <= Footing.STAGGERED
                and (victim is not sender or (flight.bounces and body.world.physics.springy))
                and abs(stander.depth - body.depth) < _SAME_LANE
                and victim.open_to(flier, tick)
                and (stander.x - body.x) * way > 0
                and (height := _height_of_touch(body.figure, body.facing * stander.x, stander.figure))
            ):
                yield victim, flier, flier if victim is sender else sender, height
                break


def _height_of_touch(flier: Figure, x: float, stander: Figure) -> float | None:
    """A body can sail over one who ducks, and skim under one who jumps."""
    low, high = stander.spot("lead_foot")[1], stander.spot("head")[1] + _TOUCHING / 2
    ends = flier.spot("head"), flier.spot("pelvis")
    return next((y for across, y in ends if abs(across - x) < _TOUCHING and low < y < high), None)


def _knock_over(
    victim: Corner, flier: Corner, credited: Corner, height: float, tick: int
) -> tuple[Corner, Corner, Hit]:
    body, stander, flight = flier.performer, victim.performer, flier.performer.state
    assert isinstance(flight, Flying)
    assert flier.struck
    speed = min(abs(flight.across), FASTEST_ACROSS)
    along = body.facing * copysign(_PASSED_ON * speed, flight.across)
    ganging.gangs_up(credited, victim, tick)
    flight.deflect(body, _KEPT)
    across = stander.facing * along
    stander.enter(Flying((across, _LIFT), -_TUMBLE * across, juggles=1))
    hit = Hit(
        credited.side, flier.struck.move_id, "head", "chest", ((body.x + stander.x) / 2, height),
        stander.lane, speed, credited.earn(_POINTS_PER_SPEED * speed, victim), 1.0, True, False,
        (along * MASS, _LIFT * MASS), victim=victim.side, friendly=credited.team == victim.team,
        missile=flier.side,
    )  # fmt: skip
    return credited, victim, hit
