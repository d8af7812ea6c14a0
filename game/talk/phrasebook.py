"""Every piece of a sentence that can be said to one fighter, and the part that each can play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.formats.settings_1 import Words
from game.talk import wordings
from game.talk.orders import FAMILIES
from game.talk.spelling import as_spoken, beginnings_of, forms_of, plural, spelled_out

_COMMANDS = ("praise", "scold", "pause", "resume")

Roles = dict[str, dict[str, str]]  # by role, then by phrase: the value that it stands for


class Piece(NamedTuple):
    role: str
    value: str
    end: int  # the index of the word after it
    own: bool  # the player chose these words, so they win over ours


class Phrasebook:
    """`moves` has each move's phrase, by its name. `words` are the player's own for praise and the like."""

    def __init__(self, moves: Mapping[str, str], words: Words | None = None) -> None:
        self.moves = dict(moves)
        said = {name: as_spoken(name) for name in moves}
        # Of two that sound alike the older keeps the words, and a phrase wins over a name.
        called = _by_phrase(
            [(name, [as_spoken(phrase)]) for name, phrase in moves.items()]
            + [(name, [spoken]) for name, spoken in said.items()]
        )
        commands = _by_phrase((each, map(as_spoken, getattr(words or Words(), each))) for each in _COMMANDS)
        named = {spoken: name for name, spoken in reversed(said.items())}
        others = _by_phrase(
            [(named.get(family, family), spelled_out(each)) for family, each in wordings.FAMILY_WORDS.items()]
            + [(named[name], spelled_out(each)) for name, each in wordings.NICKNAMES.items() if name in named]
        )
        forms = _by_phrase((name, forms_of(phrase)) for phrase, name in [*called.items(), *others.items()])
        self.steps = {reach: named[step] for reach, step in wordings.STEPS.items() if step in named}
        self.own: Roles = {"shout": commands, "move": called, "noun": called, "verb": called}
        every_move = forms | others | called
        self.roles: Roles = _common() | {
            "shout": _common()["shout"] | commands,
            "move": every_move,
            "verb": others | called,
            # "No block" forbids it, but "no, cover up" asks for it.
            "noun": forms | {each: others[each] for each in FAMILIES} | called,
            "defence": {phrase: name for phrase, name in every_move.items() if name in wordings.DEFENCES},
        }
        self._longest = max(phrase.count(" ") + 1 for each in self.roles.values() for phrase in each)
        self._beginnings: dict[str, set[str]] = {}

    @property
    def own_phrases(self) -> list[str]:
        """The player's words for praise and the like, and then each move's."""
        return list({**self.own["shout"], **self.own["move"]})

    def beginnings(self, role: str) -> set[str]:
        """Every way to break off in the middle of a piece."""
        if role not in self._beginnings:
            self._beginnings[role] = beginnings_of(self.roles[role])
        return self._beginnings[role]

    def pieces_at(self, words: Sequence[str], start: int) -> Iterator[Piece]:
        """The longest first."""
        for end in range(min(len(words), start + self._longest), start, -1):
            phrase = " ".join(words[start:end])
            for role, values in self.roles.items():
                if phrase in values:
                    yield Piece(role, values[phrase], end, phrase in self.own.get(role, ()))


def _by_phrase(listed: Iterable[tuple[str, Iterable[str]]]) -> dict[str, str]:
    """The first to claim a phrase keeps it."""
    values: dict[str, str] = {}
    for value, phrases in listed:
        for phrase in filter(None, phrases):
            values.setdefault(phrase, value)
    return values


def _spelled(listed: Mapping[Any, str]) -> dict[str, str]:
    return _by_phrase((value, spelled_out(phrases)) for value, phrases in listed.items())


@cache
def _common() -> Roles:
    """What can be said to any fighter."""
    usual = {
        phrase for command in _COMMANDS for phrase in getattr(Words(), command)
    }  # a player may drop these
    nouns = _spelled(wordings.CUE_NOUNS)
    return {role: dict.fromkeys(spelled_out(each), "") for role, each in wordings.JOINTS.items()} | {
        "filler": dict.fromkeys(spelled_out(wordings.FILLERS), ""),
        "forget": dict.fromkeys(spelled_out(wordings.FORGET), ""),
        "shout": {phrase: kind for phrase, kind in _spelled(wordings.SHOUTS).items() if phrase not in usual},
        "range": _spelled(wordings.RANGES),
        "aim": _spelled(wordings.AIMS),
        "attack": nouns | _by_phrase((cue, forms_of(noun)) for noun, cue in nouns.items()),
        "attacks": {plural(noun): cue for noun, cue in nouns.items()},
        **_cues(),
    }


def _cues() -> Roles:
    """Who, and then what they do. Agreement is not checked, since "he kicks" is often heard as "he kick"."""
    foes = [*spelled_out(wordings.FOE), "they"]
    deeds = defaultdict(list, {cue: spelled_out(states) for cue, states in wordings.CUE_STATES.items()})
    for cue, verbs in wordings.CUE_VERBS.items():
        for phrase in spelled_out(verbs):
            verb, _, rest = phrase.partition(" ")
            third = f"{verb}es" if verb in ("go", "do") else plural(verb)
            deeds[cue] += [f"{form} {rest}".strip() for form in (verb, third, *forms_of(verb)[1:2])]
    about_to = "(try|tries|trying|start|starts|go|goes|going|about|want|wants) to, start, starts, keep, keeps"
    return {
        "foe": dict.fromkeys(
            [
                *foes,
                *(f"{foe} {'are' if foe == 'they' else 'is'}" for foe in foes),
                *spelled_out("he's, she's, they're, it's, hes, shes, theyre, you see (him|her|them)"),
            ],
            "",
        ),
        "about to": dict.fromkeys(spelled_out(about_to), ""),
        "cue": _by_phrase(deeds.items()),
    }
