"""Words as a speech model writes them, and the forms that a word takes in a sentence."""

import re
import unicodedata
from collections.abc import Iterable

_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'")
_CHOICE = re.compile(r"\(([^()]*)\)")
_SHORT_WORD = re.compile(r"^[^aeiou]*[aeiou][^aeiouwxy]$|cut$")  # whose last letter doubles, as in "jabbing"


def as_spoken(text: str) -> str:
    """`Kick 2!` is `kick two`: what a speech model would write on hearing it."""
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).lower()
    text = re.sub(r"(\d{1,15})(?:(st|nd|rd|th)\b)?", _in_words, text)
    letters = (each if each == "'" or unicodedata.category(each)[0] in "LM" else " " for each in text)
    return " ".join(filter(None, (word.strip("'") for word in "".join(letters).split())))


def _in_words(number: re.Match[str]) -> str:
    from num2words import num2words  # slow to load, and few phrases hold a digit

    return f" {num2words(int(number[1]), ordinal=bool(number[2]))} "


def spelled_out(listed: str) -> list[str]:
    """Phrases between commas. `(very|) good` stands for "very good" and "good"."""
    return list(dict.fromkeys(phrase for each in listed.split(",") for phrase in _choices(each) if phrase))


def _choices(pattern: str) -> list[str]:
    if not (choice := _CHOICE.search(pattern)):
        return [" ".join(pattern.split())]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return [phrase for each in choice[1].split("|") for phrase in _choices(before + each + after)]


def beginnings_of(phrases: Iterable[str]) -> set[str]:
    return {phrase[:at] for phrase in phrases for at, letter in enumerate(phrase) if letter == " "}


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def forms_of(phrase: str) -> list[str]:
    """Its plurals and -ing forms: "high kicks", "stepping near". Those that are not English do no harm."""
    if not (words := phrase.split()):
        return []
    before, after = words[:-1], words[1:]
    forms = [[*before, form] for form in (plural(words[-1]), _doing(words[-1]))] + [
        [_doing(words[0]), *after]
    ]
    return list(dict.fromkeys(map(" ".join, forms)))


def _doing(word: str) -> str:
    return f"{word + word[-1] if _SHORT_WORD.search(word) else word.removesuffix('e')}ing"
