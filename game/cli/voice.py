"""The commands on voice."""

import time
from argparse import Namespace
from pathlib import Path

from game.base.errors import GameError
from game.base.worker import Worker
from game.cli.output import Answer, progress
from game.pet.store import Store
from game.pet.teaching import phrases_of
from game.settings import SettingsFile
from game.talk.spelling import as_spoken
from game.voice.commands import calls_for
from game.voice.hearing import testing
from game.voice.installing import SMALL_ENGLISH, Installation
from game.voice.model import broken, chosen_folder, installed_folder, model_folder

_MOST_PHRASES = 1000


def install(options: Namespace, store: Store) -> Answer:
    """Download the speech model, or take one from a zip or a folder."""
    if options.source is None:
        print(f"Downloading {SMALL_ENGLISH.megabytes:g} MB from {SMALL_ENGLISH.url}")
    installation = Installation(store.home, options.source or SMALL_ENGLISH)
    try:
        with progress() as show_share:
            while not installation.done:
                show_share(installation.share, installation.step)
                time.sleep(0.05)
                installation.poll()
    finally:
        installation.cancel()
    lines = [
        f"The speech model is installed in {installed_folder(store.home)}. "
        f"The game now listens while you coach."
    ]
    return Answer(lines + ["KUNGFU_VOICE_MODEL is set, and is used in its place."] * bool(chosen_folder()))


def test(options: Namespace, store: Store) -> Answer:
    """Stream recordings through the game's own listener."""
    as_typed = _phrases(options.phrases, store)
    folder = model_folder(store.home)
    files = [Path(name) for name in options.files]
    worker = Worker(testing, folder, list(as_typed), files, if_it_dies=broken(folder))
    unknown: list[str] = []
    found = []
    try:
        for news in worker.news(wait=True):
            if isinstance(news, dict):
                unknown = [word for word, known in news.items() if not known]
                for word in unknown:
                    print(f'kungfu: the speech model lacks the word "{word}", so it can never be heard.')
            else:
                found.append([(as_typed[each.phrase], each) for each in news if each.phrase])
    finally:
        worker.cancel()
    lines, described = [], []
    for name, heard in zip(options.files, found, strict=True):
        lines.append(
            f"{name}: " + (", ".join(f"{phrase} at {each.at:.2f} s" for phrase, each in heard) or "nothing")
        )
        calls = [
            {"phrase": phrase, "at": each.at, "spoken": [round(max(0.0, each.start), 2), round(each.end, 2)]}
            for phrase, each in heard
        ]
        described.append({"file": name, "heard": calls})
    return Answer(lines, {"files": described, "unknown_words": unknown})


def _phrases(listed: str | None, store: Store) -> dict[str, str]:
    """Each phrase as it was typed, by how it is spoken."""
    if listed is None:
        words = SettingsFile(store.home, store.tell).settings.words
        return {each: each for each in calls_for(words, {0: phrases_of(None)})}
    if listed.count(",") >= _MOST_PHRASES:
        raise GameError(f"--phrases can list at most {_MOST_PHRASES:,} phrases.")
    phrases = {spoken: " ".join(each.split()) for each in listed.split(",") if (spoken := as_spoken(each))}
    if not phrases:
        raise GameError('--phrases lists no words. Write it as --phrases "jab,high kick".')
    return phrases
