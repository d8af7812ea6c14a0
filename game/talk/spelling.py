"""Words as a speech model writes them, and the forms that a word takes in a sentence."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import product

_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'")
_CHOICE = re.compile(r"\(([^()]*)\)")
_SHORT_WORD = re.compile(r"^[^aeiou]*[aeiou][^aeiouwxy]$|cut$")  # whose last letter doubles, as in "jabbing"
_IRREGULAR = {
    "be": "being",
    "begin": "begins beginning began",
    "come": "comes coming came",
    "do": "does doing",
    "fall": "falls falling fell fallen",
    "flee": "flees fleeing",
    "forget": "forgetting",
    "get": "gets getting got",
    "go": "goes going went gone",
    "say": "saying said",
    "see": "sees seeing",
    "sweep": "sweeps sweeping swept",
    "tell": "telling told",
    "throw": "throws throwing threw thrown",
}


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
    """Phrases between commas. `(very|) good` is "very good" and "good", and `kick~` is each form of it."""
    return list(dict.fromkeys(phrase for each in listed.split(",") for phrase in _choices(each) if phrase))


def _choices(pattern: str) -> list[str]:
    if not (choice := _CHOICE.search(pattern)):
        forms = (inflected(word[:-1]) if word[-1] == "~" else [word] for word in pattern.split())
        return [" ".join(words) for words in product(*forms)]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return [phrase for each in choice[1].split("|") for phrase in _choices(before + each + after)]


def beginnings_of(phrases: Iterable[str]) -> set[str]:
    return {phrase[:at] for phrase in phrases for at, letter in enumerate(phrase) if letter == " "}


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def inflected(word: str) -> list[str]:
    """Itself first, and then its other forms. Those that are not English do no harm."""
    if word in _IRREGULAR:
        return [word, *_IRREGULAR[word].split()]
    stem = word + word[-1] if _SHORT_WORD.search(word) else word.removesuffix("e")
    return [word, plural(word), f"{stem}ing", f"{stem}ed"]


def forms_of(phrase: str) -> list[str]:
    """The other forms of a move's name: "high kicks", "stepping near"."""
    if not (words := phrase.split()):
        return []
    forms = [[*words[:-1], form] for form in inflected(words[-1])[1:]]
    forms += [[form, *words[1:]] for form in inflected(words[0]) if form.endswith("ing")]
    return list(dict.fromkeys(map(" ".join, forms)))
