"""On ice a fighter keeps the speed of its steps, and of the blows that it gives and takes."""

from math import copysign

from game.base.clock import TICK_SECONDS
from game.body.pose import clamp
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.spacing import EDGE

_KEPT = 0.5 ** (TICK_SECONDS / 0.7)  # of a skid, each tick: it halves in 0.7 s
_PICKED_UP = 0.03  # of each tick's stride: a second's walk ends in a skid of a metre and a half
_FASTEST = 2.2 * TICK_SECONDS  # m a tick: less than the pace at which bodies are parted
_STRUCK, _RECOIL = 0.15, 0.07  # of a blow's speed, to whoever takes it and to whoever gives it
_REBOUND = 0.5  # of a skid is left after meeting a wall


def skid(performer: Performer) -> None:
    """One tick, after its strings have been pulled."""
    if performer.footing > Footing.STAGGERED:
        performer.skid = 0.0  # a loose body slides by itself
        return
    routine = performer.state.routine
    stride = performer.facing * routine.travel / routine.ticks if routine else 0.0
    speed = clamp(performer.skid * _KEPT + _PICKED_UP * stride, -_FASTEST, _FASTEST)
    if (performer.x + speed) * copysign(1, speed) > EDGE:
        speed *= -_REBOUND
    performer.skid = speed
    performer.shift(speed)


def push_apart(attacker: Performer, defender: Performer, speed: float) -> None:
    push = copysign(speed * TICK_SECONDS, defender.x - attacker.x)
    defender.skid += _STRUCK * push
    attacker.skid -= _RECOIL * push
