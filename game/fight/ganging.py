"""Nobody is held helpless by two foes: the second one's blow knocks it clear, and it gets up spared."""

from game.base.clock import to_ticks
from game.fight.corner import Corner

_IN_TURN_TICKS = to_ticks(0.9)  # between two fighters' blows: sooner, and there was no time to answer
_SPARED_TICKS = to_ticks(1.2)  # time for one exchange with the foe of its choice


def gangs_up(attacker: Corner, defender: Corner, tick: int) -> bool:
    """Notes, and says, whether this blow comes on the heels of somebody else's."""
    last = defender.struck
    in_turn = last is not None and last.by != attacker.side and tick - last.tick < _IN_TURN_TICKS
    defender.ganged |= in_turn
    return in_turn


def spare(corner: Corner, tick: int) -> None:
    """As it regains control."""
    if corner.ganged:
        corner.ganged, corner.spared_until = False, tick + _SPARED_TICKS
