"""What the voice benchmarks share: speakers, wordings, rooms, and the marking of what was heard."""

import os
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

import numpy as np
import soundfile
import soxr

from game.base.paths import ASSETS
from game.devices.fight_sounds import noises
from game.devices.speaker import HUSH, LOW_LAYERS
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.settings import Settings
from game.talk.orders import Kind, StandingOrder
from game.talk.shouts import Shout, opposed
from game.voice.gate import RATE
from game.voice.recogniser import SpeechModel
from game.voice.sound_files import read_recording
from tests.speech import clipped, coaching, heard_in, in_brief, loud_part, over, said, samples_of, silence

LEAD = 2.0  # s before each clip, for the listener to hear the room
TALKERS = 6  # in a babble
LANGUAGE = coaching(
    {
        "Dragon punch": "Dragon punch",
        "Tornado kick": "tornado",
        "Thunder fist": "Thunder fist",
        "Crane": "spinning crane",
    }
)


class Clip(NamedTuple):
    speaker: str
    words: str
    meaning: str  # in brief
    pcm: bytes


class Mark(NamedTuple):
    clip: Clip
    taken: list[str]
    opposite: bool
    delay: float  # ms from the end of the speech

    @property
    def right(self):
        return self.taken == [self.clip.meaning]


@cache
def model():
    return SpeechModel(Path(os.environ["KUNGFU_VOICE_MODEL"]))


def recording(path):
    return b"".join(read_recording(path))


def wordings(name):
    lines = Path(__file__).with_name("wordings").joinpath(f"{name}.txt").read_text("utf-8").splitlines()
    return [tuple(line.rsplit(" => ", 1)) for line in lines]


def meant_by(brief):
    """As much of a meaning in brief as shows whether another is its opposite."""
    kind, first, *_ = [*brief.split(", "), None]
    if kind not in get_args(Kind):
        return Shout(kind, first)
    return StandingOrder(kind, **{"range" if kind == "range" else "move": first})


def single_words():
    """The starter moves' names, and the usual words for praise, scolding and pausing."""
    own = LANGUAGE.books[0].own
    return [*own["shout"].items(), *((name, f"suggest, {name}") for name in coaching().fighters[0])]


def spoken(listed, speakers, every=1):
    """A speaker is a voice of flite or espeak-ng, or a folder of clips that are named by their words.

    Each says one wording in `every`, and they take turns.
    """
    return [
        Clip(
            Path(speaker).name,
            words,
            meaning,
            recording(Path(speaker, f"{words}.wav")) if Path(speaker).is_dir() else said(words, speaker),
        )
        for number, speaker in enumerate(speakers)
        for words, meaning in listed[number % every :: every]
    ]


def real_words(folder):
    named = ((path.name.split("-")[0], path) for path in sorted(folder.glob("words/*.wav")))
    return [Clip("people", word, word, recording(path)) for word, path in named]


def real_talk(folder):
    return [recording(path) for path in sorted(folder.glob("chatter/*.wav"))]


def babble(talk, talkers=TALKERS):
    evened = [samples_of(clipped(pcm)) / loud_part(pcm)[0] for pcm in talk]
    return sum(np.resize(np.concatenate(evened[each::talkers]), 60 * RATE) for each in range(talkers))


@cache
def _sound(folder, name):
    samples, rate = soundfile.read(ASSETS / folder / f"{name.replace(' ', '_')}.ogg")
    return soxr.resample(samples, rate, RATE) * 32768


def game_sound(rounds=4):
    """Real rounds, mixed as the speaker mixes them while the game listens."""
    settings, length = Settings(), 30 * RATE
    mix = sum(np.resize(_sound("music", layer), rounds * length) for layer in LOW_LAYERS) * settings.music
    for number in range(rounds):
        bout = Sparring(of_rival("average"), [of_rival("rusher")], number).bout(0)
        while not bout.round.over:
            before, events = bout.round.frame(), bout.step()
            for name, volume in noises(before, bout.round.frame(), events):
                sound = _sound("sounds", name)
                stretch = mix[number * length + bout.round.tick * RATE // 60 :][: len(sound)]
                stretch += sound[: len(stretch)] * volume * settings.effects * HUSH
    return mix


def marks_of(clips, listener, room=None):
    marks, rng = [], Random(0)
    for clip in clips:
        pcm = silence(LEAD) + clip.pcm
        if room is not None:
            pcm = over(room[rng.randrange(len(room) - 12 * RATE) :], clip.pcm, LEAD)
        heard = heard_in(pcm, listener)
        opposite = any(opposed(each.meaning, meant_by(clip.meaning)) for each in heard if each.meaning)
        delay = 1000 * (heard[-1].at - LEAD - loud_part(clip.pcm)[2]) if heard else 0.0
        marks.append(Mark(clip, [*map(in_brief, heard)], opposite, delay))
    return marks
