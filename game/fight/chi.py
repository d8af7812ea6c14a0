"""Chi: it fills as a fighter lands blows, blocks and takes them, and charges its signature."""

from game.fight.corner import Corner

# Shares of a full meter, which comes about once in a round between equals.
_FOR_LANDING, _FOR_TAKING = 0.007, 0.009  # for each point
_FOR_BLOCKING = 0.07
_BEHIND, _FAR_BEHIND = 1.0, 30.0  # more again, for one who trails by this many points


def _gain(corner: Corner, foe: Corner, share: float) -> None:
    trailing = min(1.0, max(0.0, foe.score - corner.score) / _FAR_BEHIND)
    corner.chi = min(1.0, corner.chi + share * (1 + _BEHIND * trailing))


def after_hit(attacker: Corner, defender: Corner, points: float, charged: bool) -> None:
    _gain(attacker, defender, 0.0 if charged else _FOR_LANDING * points)
    _gain(defender, attacker, _FOR_TAKING * points)


def after_block(attacker: Corner, defender: Corner) -> None:
    _gain(defender, attacker, _FOR_BLOCKING * (attacker.team != defender.team))
