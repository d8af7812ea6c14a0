"""Text as people type it, to the words that they meant: shorthand, slips of the finger and all."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.base.names import name_key, tidied
from game.talk.orders import FAMILIES
from game.talk.phrasebook import Phrasebook
from game.talk.spelling import as_spoken

NAMED = "\0"  # begins a word that stands for a move named in quotes

_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"')
_BREAK = re.compile(r"[,.;:!?=()\u2013\u2014\u2026]+|\s-+\s")
_SIGNS = {r"[-=]*>+|\u2192|\+": " then ", r"\bw/o\b": "without", r"\bw/": "with ", "&": " and "}
_SHORTHAND = {
    "u": "you", "ya": "you", "ur": "your", "yer": "your", "r": "are", "n": "and", "w": "with", "em": "them",
    "im": "him", "pls": "please", "plz": "please", "thx": "thanks", "nvm": "never mind", "vs": "versus",
    "wen": "when", "whn": "when", "wenever": "whenever", "cuz": "because", "coz": "because",
    "cos": "because", "bc": "because", "moar": "more", "mor": "more", "les": "less", "da": "the",
    "opp": "opponent", "lol": "oh", "omg": "oh", "k": "okay", "kik": "kick", "kic": "kick", "duk": "duck",
    "hed": "head", "trys": "tries", "lo": "low", "hi": "high", "gard": "guard", "dnt": "don't", "b": "be",
    "asap": "at once",
}  # fmt: skip
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ALIKE = {pair for row in (*_ROWS, "ck", "sz", "cs") for keys in (row, row[::-1]) for pair in pairwise(keys)}
_SHORTEST_SLIP = 4  # letters: a shorter word is too like too many others


class Typed(NamedTuple):
    words: tuple[str, ...]
    breaks: frozenset[int]  # the indices of the words that follow a comma or the like


def typed(text: str, book: Phrasebook) -> Typed:
    """A move's name in double quotes is that move, whatever words it holds."""
    names = {f'"{name_key(name).translate(_QUOTES)}"': name for name in (*FAMILIES, *book.moves)}
    quoted = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    words: list[str] = []
    breaks = set()
    for part in re.split(f"({quoted})", name_key(tidied(text).replace("\u00b4", "'")).translate(_QUOTES)):
        if part in names:
            words.append(NAMED + names[part])
            continue
        for sign, word in _SIGNS.items():
            part = re.sub(sign, word, part)  # noqa: PLW2901
        for number, stretch in enumerate(_BREAK.split(part)):
            breaks |= {len(words)} if number else set()
            words += [
                each for word in as_spoken(stretch).split() for each in _meant(word, book.words).split()
            ]
    return Typed(tuple(words), frozenset(breaks))


def _meant(word: str, known: Mapping[str, None]) -> str:
    return word if word in known else _SHORTHAND.get(word) or next(_mendings(word, known), word)


def _mendings(word: str, known: Mapping[str, None]) -> Iterator[str]:
    """The likeliest first. The first letter is seldom wrong, and so "lunch" is never "punch"."""
    near = [each for each in known if each[0] == word[0]]
    yield from (each for each in near if each.replace("'", "") == word)
    yield from (each for each in near if each in (f"{word}g", *(_squeezed(word, most) for most in (2, 1))))
    yield from (each for each in near if _is_a_slip(word, each))
    for at in range(2, len(word) - 2):
        if word[:at] in known and word[at:] in known:
            yield f"{word[:at]} {word[at:]}"


def _squeezed(word: str, most: int) -> str:
    """ "Nooo" is "no"."""
    return re.sub(r"(.)\1{2,}", r"\1" * most, word)


def _is_a_slip(word: str, meant: str) -> bool:
    """Whether two letters are swapped, or one is missing, doubled, or its neighbour on the keyboard."""
    at = next((at for at, (one, other) in enumerate(zip(word, meant, strict=False)) if one != other), None)
    at = min(len(word), len(meant)) if at is None else at
    ours, theirs = word[at:], meant[at:]
    if ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]:
        return True
    if len(word) < _SHORTEST_SLIP:
        return False
    if ours[1:] == theirs and ours:
        return any(ours[0] == each or (ours[0], each) in _ALIKE for each in word[at - 1] + ours[1:2])
    # With its second letter gone, a word is too often another: "sings" is not "swings".
    return (ours == theirs[1:] and at > 1) or (ours[1:] == theirs[1:] and (ours[:1], theirs[:1]) in _ALIKE)
