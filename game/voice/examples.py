"""Sentences from which Vosk learns which word to expect after which.

It hears best when its expectations are true to life, so plain wordings are drawn far more than rare ones.
"""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from math import prod
from random import Random

from game.base.paths import ASSETS
from game.talk.orders import FAMILIES
from game.talk.phrasebook import Phrasebook
from game.talk.spelling import forms_of
from game.voice.expected import EXPECTED, KINDS, PLAIN_WORDS
from game.voice.language import Knows

_OWN_DRAWS = 1200  # of each of the player's own words and moves, said alone
_BREVITY = 0.3  # each word more makes a piece this much less likely
_RARITY = 0.03  # and so does each word that is not plain
_FILLED = 0.04  # the share of sentences with filler before them, and the share with it after
_CHOICE = re.compile(r"\(([^()]*)\)")
_BARE = ("do", "aim", "stop", "against", "follow", "less", "more", "too", "ranging")  # roles of verbs
_VARIED = ASSETS / "coaching.txt"  # model-written sentences, for the words between the pieces
_VARIED_DRAWS = 8  # of each


def examples_for(book: Phrasebook, knows: Knows) -> list[str]:
    rng = Random(0)
    own = [phrase for phrase in book.own_phrases if all(map(knows, phrase.split()))]
    names = [*book.own["move"], *FAMILIES]
    named = {*own, *names, *(form for name in names for form in forms_of(name)[:2])}
    sayable = {
        role: [each for each in phrases if all(map(knows, each.split())) and _is_worth_hearing(each, role)]
        for role, phrases in book.roles.items()
    }

    def likelihood(phrase: str) -> float:
        if phrase in named:
            return 1.0
        return prod(_BREVITY * (1 if word in PLAIN_WORDS else _RARITY) for word in phrase.split()) / _BREVITY

    slots = {
        slot: (each, list(accumulate(map(likelihood, each))))
        for slot, each in _slots(sayable).items()
        if each
    }

    def drawn(pattern: str) -> str:
        while "(" in pattern:  # the innermost choices first
            pattern = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), pattern)
        before, after = (["FILLER"] * (rng.random() < _FILLED) for _ in range(2))
        words = [*before, *pattern.split(), *after]
        return " ".join(
            rng.choices(slots[each][0], cum_weights=slots[each][1])[0] if each in slots else each
            for each in words
        )

    lines = [*own, *filter(knows, FAMILIES)] * _OWN_DRAWS
    varied = dict.fromkeys(_VARIED.read_text("utf-8").splitlines(), _VARIED_DRAWS)
    for listed, draws in (EXPECTED | varied).items():
        said = (drawn(rng.choice(listed.split(","))) for _ in range(draws))
        lines += [line for line in said if all(map(knows, line.split()))]
    return lines + _with_new_pairs({each for phrases in sayable.values() for each in phrases}, lines)


def _is_worth_hearing(phrase: str, role: str) -> bool:
    """Each word more is one more to mistake for another, so the rarer forms of verbs are left out."""
    if role in _BARE:
        return not re.search(r"[^s]s\b|ing\b|[^e]ed\b", phrase) or phrase.split()[0] in PLAIN_WORDS
    return role not in ("moves", "cue") or not re.search(r"[^e]ed\b", phrase)


def kind_of(word: str, books: Iterable[Phrasebook]) -> str:
    """Its role, if any other word of that role could stand in its place."""
    if word in KINDS:
        return KINDS[word]
    for book in books:
        for role in ("move", "moves", "good", "bad", "part", "cue"):
            if word in book.roles[role] or (role == "move" and word in " ".join(book.own["move"]).split()):
                return f"{role} {word.endswith('ing')}"
    return word


def _slots(roles: dict[str, list[str]]) -> dict[str, list[str]]:
    """What each word in capitals may stand for."""

    def ending(role: str, *endings: str) -> list[str]:
        return [each for each in roles[role] if each.split()[0].endswith(endings)]

    states = [each for each in ("down", "close", "in the air", "on the ground") if each in roles["cue"]]
    other_forms = {*ending("cue", "s", "ing"), *states}
    return {role.upper(): phrases for role, phrases in roles.items()} | {
        "NOUN": roles["move"] + roles["moves"],
        "MOVES": [each for each in roles["moves"] if each.endswith("s")],
        "MOVING": [each for each in roles["moves"] if "ing " in f"{each} "],
        "CUE": [each for each in roles["cue"] if each not in other_forms],
        "CUES": ending("cue", "s") + [f"is {each}" for each in states],
        "CUEING": ending("cue", "ing") + states,
    }


def _with_new_pairs(phrases: set[str], lines: list[str]) -> list[str]:
    """Enough of the phrases to hold every word, and pair of words, that the lines lack."""
    pairs = {pair for line in set(lines) for pair in pairwise(["", *line.split()])}
    added = []
    for phrase in sorted(phrases, key=lambda each: (len(each), each)):
        if not pairs.issuperset(new := list(pairwise(["", *phrase.split()]))):
            pairs.update(new)
            added.append(phrase)
    return added
