"""What can be wrong with a file's content."""

import json
import re

from game.base.errors import GameError

_NEAR = 80  # characters
# The first that covers the place where the parser gave up is taken for the cause.
_SLIPS = {
    r"[\u201c\u201d\u201e\u00ab\u00bb]": 'it has curly quotes. Use straight ones (")',
    r"(?<![\w\"])['\u2018\u2019]": 'it has single quotes. Use double ones (")',
    r"//|/\*|#": "it has a comment, which JSON does not allow. Delete it",
    r",\s*[\]}]": "a comma has nothing after it. Delete the comma",
    r"\d, ?\d": "a number has a comma. Write 0.25, not 0,25",
    r"[\u2212\u2013\u2014]": "a number has a long dash. Use a plain minus (-)",
    r"[\u00a0\u200b\u202f\u3000\ufeff]": "it has an invisible character, from pasting. Type that line again",
    r"(?<!\d)\.\d|\d\.(?!\d)|\+\d": "a number is written oddly. Write it as 0.5 or 2",
    r"True|False|None": "it has a word from Python. Write true, false or null",
    r"```": "it has a chat's ``` marks round it. Delete them",
    r"\{\\rtf": "it is rich text. Save it again as plain text",
    r"(?<![\w\"])[A-Za-z_]+\s*:": 'a name has no quotes. Put " on both sides of it',
    r'"[^"\n]*[\u201c\u201d].*\n?': 'it has curly quotes. Use straight ones (")',
}


class NewerFileError(GameError):
    """Not damage: a later version of the game can open it."""


class DamagedFileError(GameError):
    """It could be read, and is not what it should be."""


def slip_in(error: json.JSONDecodeError) -> str:
    """What went wrong in some JSON, for whoever typed it."""
    text, at = error.doc, error.pos
    if not text.strip():
        return "it is empty"
    for slip, words in _SLIPS.items():
        nearby = re.compile(slip).finditer(text, max(0, at - _NEAR), at + _NEAR)
        if any(found.start() <= at < found.end() for found in nearby):
            return f"at line {error.lineno}, column {error.colno}, {words}"
    if at >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        return "it stops too soon. It has been cut short, or lacks a closing quote or bracket"
    return f"it is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
