"""When another copy of the game has saved a fighter that this one holds."""

from contextlib import suppress
from dataclasses import fields

from game.base.errors import GameError
from game.base.merging import merged
from game.formats.kinds import FIGHTER
from game.formats.reader import Plain
from game.pet.fighter import Fighter
from game.pet.save_file import decode_fighter, encode_fighter

# Two changes to one of these cannot be blended, and either would be a pity to lose.
_EARNED = ("brain", "record", "moves", "stance")


def has_changed(fighter: Fighter) -> bool:
    """Since it was read or saved."""
    content = encode_fighter(fighter)
    return content != fighter.source and content != encode_fighter(decode_fighter(fighter.source))


def take_up(held: Fighter, stored: Fighter) -> bool:
    """Make the one that the screens hold the same as its save, unless that would lose something."""
    if (held.name, held.id) != (stored.name, stored.id) or has_changed(held):
        return False
    for each in fields(held):
        setattr(held, each.name, getattr(stored, each.name))
    return True


def joined(source: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """One save with the changes that each has made to `source`, or None if they clash."""
    with suppress(GameError):
        base, mine, other = (_plain(content) for content in (source, ours, theirs))
        clashes = (base[key] != mine[key] != other[key] != base[key] for key in _EARNED)
        if mine["id"] == other["id"] and not any(clashes):
            return FIGHTER.encode(merged(base, mine, other) | {"revision": other["revision"] + 1})
    return None


def _plain(content: bytes) -> Plain:
    """As today's game would write it, so that only real changes show."""
    return FIGHTER.decode(encode_fighter(decode_fighter(content)))
