"""A move as one line for a chat: `KungFuMove`, a version, `x`, a length, and the packed move with a checksum.

It has only letters and digits, so whatever else a chat adds can be dropped. The length tells it from the
words that follow.
"""

import html
import re
import unicodedata
import zlib
from itertools import islice
from string import ascii_letters, digits

from game.base.errors import GameError
from game.formats import code_1
from game.formats.code_1 import Plain
from game.formats.errors import DamagedFileError, NewerFileError

LONGEST_MESSAGE = 50_000  # characters round and in a code
_LONGEST_CODE = 8000  # characters: more than the longest move takes
_LETTERS_A_POSE, _FEWEST_POSES = 50, 10  # ten poses or fewer fit in 500 characters
_DIGITS = digits + ascii_letters
_LENGTH_DIGITS, _CHECKSUM_BYTES = 3, 4
_MOST_TRIED = 4  # in one message, where a chat's preview may come before the whole
_VERSIONS = (code_1,)
_OPENING = re.compile(r"KungFuMove(\d{1,3})x", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:br|wbr|p|div|span|code|pre|b|i|em|strong|blockquote)\b[^<>]*>|\[/?(?:b|i|code|quote)\]|\\[rn]",
    re.IGNORECASE,
)


def _written(number: int, width: int = 1) -> str:
    letters = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        letters.append(_DIGITS[digit])
    return "".join(reversed(letters)).rjust(width, _DIGITS[0])


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(_DIGITS) + _DIGITS.index(letter)
    return number


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "big")


def wrapped(content: bytes) -> str:
    """The lowest byte goes first, because the last is never 0, which a number would lose."""
    body = _written(int.from_bytes(_checksum(content) + content, "little"))
    return f"KungFuMove{len(_VERSIONS)}x{_written(len(body), _LENGTH_DIGITS)}{body}"


def code_for(move: Plain) -> str:
    """Places are kept as finely as there is room for."""
    room = _LETTERS_A_POSE * max(_FEWEST_POSES, len(move["waypoints"]))
    for grain in _VERSIONS[-1].GRAINS:
        if len(code := wrapped(_VERSIONS[-1].packed(move, grain))) < room:
            break
    return code


def _bare(message: str) -> str:
    text = _MARKUP.sub("", html.unescape(unicodedata.normalize("NFKC", message[:LONGEST_MESSAGE])))
    return re.sub("[^0-9A-Za-z]+", "", text)


def holds_a_code(message: str) -> bool:
    return bool(_OPENING.search(_bare(message)))


def move_in(message: str) -> Plain:
    """Of the first whole code. It is still to be checked as any move is."""
    if len(message) > LONGEST_MESSAGE:
        raise GameError("That is far too long for a move code. Copy only the code.")
    bare, refusals = _bare(message), []
    for opening in islice(_OPENING.finditer(bare), _MOST_TRIED):
        try:
            return _unwrapped(int(opening[1]), bare[opening.end() :])
        except GameError as refusal:
            refusals.append(refusal)
    raise refusals[-1] if refusals else GameError("That is not a move code. One begins with KungFuMove.")


def _unwrapped(version: int, letters: str) -> Plain:
    if version > len(_VERSIONS):
        raise NewerFileError("That move code was made by a newer version of the game. Update the game.")
    damaged = DamagedFileError("That move code is damaged: some of its letters have changed. Copy it again.")
    length, letters = _number(letters[:_LENGTH_DIGITS]), letters[_LENGTH_DIGITS:]
    if length > _LONGEST_CODE:
        raise DamagedFileError("That move code is too long for any move, so it is damaged. Copy it again.")
    if len(letters) < max(1, length):
        raise DamagedFileError("That move code is cut short. Copy all of it, to the last letter.")
    number = _number(letters[:length])
    content = number.to_bytes((number.bit_length() + 7) // 8, "little")
    checksum, content = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    if not version or checksum != _checksum(content):
        raise damaged
    try:
        move: Plain = _VERSIONS[version - 1].unpacked(content)
    except ValueError as error:
        raise damaged from error
    return move
