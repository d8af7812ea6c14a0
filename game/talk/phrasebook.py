"""Every piece of a sentence that can be said to one fighter, and the role that each can play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from game.formats.settings_1 import Words
from game.talk.orders import FAMILIES
from game.talk.spelling import as_spoken, beginnings_of, forms_of, plural, spelled_out
from game.talk.wordings import HIS, cheers, moves, padding, situations, stances

_COMMANDS = ("praise", "scold", "pause", "resume")

Roles = dict[str, dict[str, str]]  # by role, then by phrase: the value that it stands for


class Piece(NamedTuple):
    role: str
    value: str
    end: int  # the index of the word after it
    own: bool = False  # the player chose these words, so they win over ours


class _Index:
    """Roles, turned round to be looked up by phrase."""

    def __init__(self, roles: Roles) -> None:
        self.senses: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for role, values in roles.items():
            for phrase, value in values.items():
                self.senses[phrase].append((role, value))
        self.beginnings = beginnings_of(self.senses)
        self.words = dict.fromkeys(word for phrase in self.senses for word in phrase.split())


class Phrasebook:
    """`phrases` has each move's, by its name. `words` are the player's own for praise and the like."""

    def __init__(self, phrases: Mapping[str, str], words: Words | None = None, fighter: str = "") -> None:
        self.moves = dict(phrases)
        said = {name: as_spoken(name) for name in phrases}
        # Of two that sound alike the older keeps the words, and a phrase wins over a name.
        called = _by_phrase(
            [(name, [as_spoken(phrase)]) for name, phrase in phrases.items()]
            + [(name, [spoken]) for name, spoken in said.items()]
        )
        commands = _by_phrase((each, map(as_spoken, getattr(words or Words(), each))) for each in _COMMANDS)
        named = {spoken: name for name, spoken in reversed(said.items())}
        listed = [(named.get(family, family), each) for family, each in moves.FAMILY_WORDS.items()] + [
            (named[name], each) for name, each in moves.NICKNAMES.items() if name in named
        ]
        plain = _by_phrase((name, spelled_out(each.replace("~", ""))) for name, each in listed) | called
        forms = _by_phrase(
            [(name, forms_of(phrase)) for phrase, name in called.items()]
            + [(name, spelled_out(each)) for name, each in listed]
        )
        self.steps = {reach: named[step] for reach, step in moves.STEPS.items() if step in named}
        self.own: Roles = {"shout": commands, "move": called}
        self.dropped = {phrase for each in _COMMANDS for phrase in getattr(Words(), each)} - commands.keys()
        self._roles: Roles = {
            "move": plain,
            "moves": {phrase: name for phrase, name in forms.items() if phrase not in plain},
            "shout": commands,
        }
        # "No block" forbids it, but "no, cover up" asks for it.
        self.nouns = {*called, *FAMILIES, *self._roles["moves"], "grab", "low kick", "upper cut"}
        self._name, self._fighter = as_spoken(fighter), _Index(self._roles)

    @cached_property
    def _indexes(self) -> list[_Index]:
        """A fighter's name is filler, unless it is a word with a sense of its own."""
        indexes = [self._fighter, _common_index()]
        if self._name and not any(self._name in index.senses for index in indexes):
            indexes.append(_Index({"filler": {self._name: ""}}))
        return indexes

    @cached_property
    def words(self) -> dict[str, None]:
        """The moves' first."""
        return {word: None for index in self._indexes for word in index.words}

    @cached_property
    def roles(self) -> Roles:
        roles: Roles = defaultdict(dict)
        for index in reversed(self._indexes):
            for phrase, senses in index.senses.items():
                for role, value in senses:
                    roles[role][phrase] = value
        return dict(roles)

    @property
    def own_phrases(self) -> list[str]:
        """The player's words for praise and the like, and then each move's."""
        return list({**self.own["shout"], **self.own["move"]})

    def begins_a_piece(self, phrase: str) -> bool:
        return any(phrase in index.beginnings for index in self._indexes)

    def pieces_at(self, words: Sequence[str], start: int) -> Iterator[Piece]:
        """The shortest first."""
        for end in range(start + 1, len(words) + 1):
            phrase = " ".join(words[start:end])
            for index in self._indexes:
                for role, value in index.senses.get(phrase, ()):
                    yield Piece(role, value, end, self.own.get(role, {}).get(phrase) == value)
            if not self.begins_a_piece(phrase):
                return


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
def _common_index() -> _Index:
    """What can be said to any fighter."""
    valueless = (
        padding.PADDING | stances.STANCES | situations.OPENERS | cheers.JUDGEMENTS | cheers.TAKING_BACK
    ) | {"aim": moves.AIMING, "drill": cheers.DRILL}
    nouns = _spelled(situations.ATTACKS)

    def attacks(pattern: str) -> dict[str, str]:
        return _by_phrase(
            (cue, spelled_out(pattern.format(one=noun, many=plural(noun)))) for noun, cue in nouns.items()
        )

    return _Index(
        {role: dict.fromkeys(spelled_out(each), "") for role, each in valueless.items()}
        | {
            "remark": _spelled(stances.REMARKS),
            "without": _spelled(moves.WITHOUT),
            "range": _spelled(moves.RANGES),
            "ranging": _spelled(moves.RANGINGS),
            "part": _spelled(moves.PARTS),
            "cue": _spelled(situations.CUES),
            "attack": attacks(f"{HIS} ({{one}}|{{many}})") | _spelled(situations.WHOLE_CUES),
            "attacks": attacks("{many}, (the|that|every|any) {one}"),
            "shout": _spelled(cheers.SHOUTS),
        }
    )
