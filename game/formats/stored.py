"""What every version is built from."""

from msgspec import Struct

from game.base.errors import GameError
from game.base.names import storable_name


class Stored(Struct, forbid_unknown_fields=True):
    """Strict, so that a field which the game has gained cannot be lost in silence on its way to a file."""


def check_names(what: str, *names: str) -> None:
    """msgspec turns a ValueError into a message with the field's path."""
    try:
        for name in names:
            storable_name(name, what)
    except GameError as error:
        raise ValueError(str(error).rstrip(".")) from error
