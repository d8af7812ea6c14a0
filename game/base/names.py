"""The names that players give to fighters and moves."""

import re
import unicodedata
from collections.abc import Callable
from itertools import chain, count

from game.base.errors import GameError

LONGEST_NAME = 40  # characters
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # these break lines, terminals or the font renderer
_INVISIBLE = {"Cf", "Mn", "Zs"}
# Unicode's default-ignorable characters.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)
_JOINERS = ("\u200c", "\u200d", "\ufe0f", "\ufe0f\u200d")


def tidied(text: str) -> str:
    """Without what cannot be seen, which would make a blank name or the twin of another."""
    return _UNSEEN.sub(_if_it_joins, text.replace("\u2800", " "))  # Braille's blank


def _if_it_joins(unseen: re.Match[str]) -> str:
    """Persian, the scripts of India and emoji are spelled with joiners."""
    before, after = unseen.string[: unseen.start()][-1:], unseen.string[unseen.end() :].strip()
    spelled = "\u0600" <= before <= "\u0dff" or (before and unicodedata.category(before) in ("So", "Sk"))
    return unseen[0] if spelled and (after or unseen[0] == "\ufe0f") and unseen[0] in _JOINERS else ""


def clean_name(text: str, what: str) -> str:
    return storable_name(tidied(text), what)


def storable_name(text: str, what: str) -> str:
    """The released formats check names by this, so it may never grow stricter."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(letter) in _INVISIBLE for letter in name):
        raise GameError(f"A {what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"A {what}'s name can have at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
        raise GameError(f"A {what}'s name cannot hold control characters.")
    return name


def name_key(name: str) -> str:
    """Equal for names that a player would call the same. Saves are named by it, so it may never change."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def unused_name(name: str, taken: Callable[[str], bool]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 6].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not taken(each))


def printable(text: str) -> str:
    """For text that we did not check on the way in, such as a path."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
