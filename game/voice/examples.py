"""Sentences drawn from the parser's own clauses, from which Vosk learns which word to expect after which.

It hears best when its expectations are true to life, so plain wordings are drawn far more than rare ones.
"""

from collections import defaultdict
from itertools import accumulate, pairwise
from math import prod
from random import Random

from game.talk.clauses import role_of, shapes
from game.talk.orders import FAMILIES
from game.talk.phrasebook import Phrasebook
from game.talk.spelling import forms_of
from game.talk.wordings import PLAIN_WORDS
from game.voice.language import Knows

_DRAWS = {"suggest": 1500, "shout": 2500, "when": 1800, "never": 2000, "after": 500, "more": 500, "less": 400}
_OTHER_DRAWS = 200  # of each kind of clause that is not listed above
_OWN_DRAWS = 500  # of each of the player's own words and moves, said alone
_BREVITY = 0.3  # each word or piece more makes a wording this much less likely
_RARITY = 0.03  # and so does each word that is not plain
_FILLED = 0.04  # the share of sentences with filler before them, and the share with it after


def examples_for(book: Phrasebook, knows: Knows) -> list[str]:
    rng = Random(0)
    own = [phrase for phrase in book.own_phrases if all(map(knows, phrase.split()))]
    names = [*book.own["move"], *FAMILIES]
    named = {*names, *(form for name in names for form in forms_of(name)[:2])}

    def likelihood(phrase: str) -> float:
        if phrase in named or phrase in own:
            return 1.0
        return prod(_BREVITY * (1 if word in PLAIN_WORDS else _RARITY) for word in phrase.split()) / _BREVITY

    pieces = {
        role: [each for each in phrases if all(map(knows, each.split()))]
        for role, phrases in book.roles.items()
    }
    totals = {role: list(accumulate(map(likelihood, phrases))) for role, phrases in pieces.items() if phrases}

    def drawn(role: str) -> str:
        return rng.choices(pieces[role], cum_weights=totals[role])[0]

    by_kind = defaultdict(list)
    for kind, shape in shapes():
        if all(role in totals for role in map(role_of, shape)):
            by_kind[kind].append([*map(role_of, shape)])
    lines = [*own, *filter(knows, FAMILIES)] * _OWN_DRAWS
    for kind, listed in by_kind.items():
        likelihoods = [prod(_BREVITY * min(1.0, totals[role][-1]) for role in shape) for shape in listed]
        for shape in rng.choices(listed, likelihoods, k=_DRAWS.get(kind, _OTHER_DRAWS)):
            before, after = (["filler"] * (rng.random() < _FILLED and "filler" in totals) for _ in range(2))
            lines.append(" ".join(map(drawn, [*before, *shape, *after])))
    return lines + _with_new_pairs({each for phrases in pieces.values() for each in phrases}, lines)


def _with_new_pairs(phrases: set[str], lines: list[str]) -> list[str]:
    """Enough of the phrases to hold every word, and pair of words, that the lines lack."""
    pairs = {pair for line in set(lines) for pair in pairwise(["", *line.split()])}
    added = []
    for phrase in sorted(phrases, key=lambda each: (len(each), each)):
        if not pairs.issuperset(new := list(pairwise(["", *phrase.split()]))):
            pairs.update(new)
            added.append(phrase)
    return added
