"""The commands on voice."""

from argparse import Namespace
from pathlib import Path

from game.base.errors import GameError
from game.base.worker import Worker
from game.cli.output import Answer, see_through
from game.pet.store import Store
from game.pet.teaching import phrases_by_name
from game.settings import SettingsFile
from game.talk.sentences import sentence_for
from game.talk.spelling import as_spoken
from game.voice.coaching import Coaching
from game.voice.hearing import testing
from game.voice.installing import SMALL_ENGLISH, Installation
from game.voice.interpreter import Heard, standing
from game.voice.language import Language
from game.voice.model import broken, chosen_folder, installed_folder, model_folder
from game.voice.vocabulary import Vocabulary

_MOST_PHRASES = 1000


def install(options: Namespace, store: Store) -> Answer:
    """Download the speech model, or take one from a zip or a folder."""
    if options.source is None:
        print(f"Downloading {SMALL_ENGLISH.megabytes:g} MB from {SMALL_ENGLISH.url}")
    see_through(Installation(store.home, options.source or SMALL_ENGLISH))
    lines = [
        f"The speech model is installed in {installed_folder(store.home)}. "
        f"The game now listens while you coach."
    ]
    return Answer(lines + ["KUNGFU_VOICE_MODEL is set, and is used in its place."] * bool(chosen_folder()))


def test(options: Namespace, store: Store) -> Answer:
    """Stream recordings through the game's own listener."""
    language: Language
    if options.phrases is None:
        words = SettingsFile(store.home, store.tell).settings.words
        fighter = store.load(options.fighter) if options.fighter else None
        language = coaching = Coaching(
            {0: phrases_by_name(fighter)}, words, {0: fighter.name} if fighter else {}
        )
        as_typed = {phrase: phrase for phrase in coaching.books[0].own_phrases}
    else:
        as_typed = _phrases(options.phrases)
        language = Vocabulary(as_typed)
    folder = model_folder(store.home)
    files = [Path(name) for name in options.files]
    worker = Worker(testing, folder, language, list(as_typed), files, if_it_dies=broken(folder))
    unknown: list[str] = []
    found = []
    try:
        for news in worker.news(wait=True):
            if isinstance(news, dict):
                unknown = [word for word, known in news.items() if not known]
                for word in unknown:
                    print(f'kungfu: the speech model lacks the word "{word}", so it can never be heard.')
            else:
                found.append([_described(each, as_typed) for each in standing(news)])
    finally:
        worker.cancel()
    heard = list(zip(options.files, found, strict=True))
    lines = [f"{name}: {', '.join(line for line, _ in calls) or 'nothing'}" for name, calls in heard]
    described = [{"file": name, "heard": [data for _, data in calls]} for name, calls in heard]
    return Answer(lines, {"files": described, "unknown_words": unknown})


def _described(heard: Heard, as_typed: dict[str, str]) -> tuple[str, dict[str, object]]:
    """In words, and as data."""
    phrase = as_typed.get(heard.phrase or "", heard.phrase)
    data: dict[str, object] = {
        "phrase": phrase,
        "at": heard.at,
        "spoken": [round(max(0.0, heard.start), 2), round(heard.end, 2)],
        "means": heard.meaning.as_data() if heard.meaning else None,
    }
    if heard.instead_of:
        data["at_first"] = heard.instead_of.as_data()
    meant = f" ({sentence_for(heard.meaning)})" if heard.meaning else ""
    return f"{phrase} at {heard.at:.2f} s{meant}", data


def _phrases(listed: str) -> dict[str, str]:
    """Each phrase as it was typed, by how it is spoken."""
    if listed.count(",") >= _MOST_PHRASES:
        raise GameError(f"--phrases can list at most {_MOST_PHRASES:,} phrases.")
    phrases = {spoken: " ".join(each.split()) for each in listed.split(",") if (spoken := as_spoken(each))}
    if not phrases:
        raise GameError('--phrases lists no words. Write it as --phrases "jab,high kick".')
    return phrases
