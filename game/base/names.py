"""The names that players give to fighters and moves."""

import unicodedata
from collections.abc import Callable
from itertools import chain, count

from game.base.errors import GameError

LONGEST_NAME = 40  # characters
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # these break lines, terminals or the font renderer
_INVISIBLE = {"Cf", "Mn", "Zs"}


def clean_name(text: str, what: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(letter) in _INVISIBLE for letter in name):
        raise GameError(f"A {what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"A {what}'s name can have at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
        raise GameError(f"A {what}'s name cannot hold control characters.")
    return name


def name_key(name: str) -> str:
    """Equal for names that a player would call the same."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def unused_name(name: str, taken: Callable[[str], bool]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 6].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not taken(each))


def printable(text: str) -> str:
    """For text that we did not check on the way in, such as a path."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
