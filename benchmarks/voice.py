"""How well does the listener hear? Give it a folder of recordings: python -m benchmarks.voice FOLDER

FOLDER/words holds clips named WORD-anything.wav, and FOLDER/chatter holds talk with no commands.
It needs KUNGFU_VOICE_MODEL, flite and espeak-ng.
"""

import os
import sys
import time
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median

import numpy as np
import soundfile
import soxr

from benchmarks import report, spread
from game.base.paths import ASSETS
from game.devices.fight_sounds import noises
from game.devices.speaker import HUSH, LAYERS, LOW_LAYERS
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.settings import Settings
from game.voice.gate import RATE
from game.voice.recogniser import SpeechModel
from game.voice.sound_files import read_recording
from tests.speech import VOICES, heard_in, pcm_of, said, samples_of, silence, starter_phrases

SYNTHETIC = (*VOICES, "en-us", "en-us+f3", "en-gb")
LEAD = 1.5  # s before each clip, for the listener to hear the room
BELOW = 10  # dB that the game's sound is under the speech
FAINT = 20  # times quieter, for a voice across the table from a microphone that is turned down


@cache
def sound(folder, name):
    samples, rate = soundfile.read(ASSETS / folder / f"{name.replace(' ', '_')}.ogg")
    return soxr.resample(samples, rate, RATE) * 32768


def game_sound(layers, effects, rounds=4):
    """Real rounds, mixed as the speaker mixes them at the usual volumes."""
    settings, length = Settings(), 30 * RATE
    mix = sum(np.resize(sound("music", layer), rounds * length) for layer in layers) * settings.music
    for number in range(rounds):
        bout = Sparring(of_rival("average"), [of_rival("rusher")], number).bout(0)
        while not bout.round.over:
            before, events = bout.round.frame(), bout.step()
            for name, volume in noises(before, bout.round.frame(), events):
                stretch = mix[number * length + bout.round.tick * RATE // 60 :][: len(sound("sounds", name))]
                stretch += sound("sounds", name)[: len(stretch)] * volume * settings.effects * effects
    return mix


def faint(pcm):
    return pcm_of(samples_of(pcm) / FAINT)


def loud_part(pcm):
    """The level of a clip's word, and when it ends: its last 10 ms within 25 dB of its loudest."""
    samples = samples_of(pcm)
    power = (samples[: len(samples) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    loud = np.flatnonzero(power > max(power.max() / 10**2.5, 4 * np.percentile(power, 10)))
    return power[loud].mean() ** 0.5, (loud[-1] + 1) / 100


def score(clips, model, phrases, background=None, seed=0):
    right, wrong, delays, rng = 0, 0, [], Random(seed)
    for word, clip in clips:
        level, end = loud_part(clip)
        pcm = silence(LEAD) + clip + silence(1.5)
        if background is not None:
            start = rng.randrange(len(background) - len(pcm))
            noise = background[start : start + len(pcm) // 2]
            pcm = pcm_of(samples_of(pcm) + noise * level / noise.std() / 10 ** (BELOW / 20))
        heard = heard_in(pcm, model, phrases)
        right += [each.phrase for each in heard] == [word]
        wrong += any(each.phrase != word for each in heard)
        delays += [1000 * (each.at - LEAD - end) for each in heard if each.phrase == word]
    return right / len(clips), wrong / len(clips), delays


def main(folder):
    model, starters = SpeechModel(Path(os.environ["KUNGFU_VOICE_MODEL"])), starter_phrases()
    clips = [
        (path.name.split("-")[0], b"".join(read_recording(path)))
        for path in sorted(folder.glob("words/*.wav"))
    ]
    words = sorted({word for word, _ in clips})
    right, wrong, delays = score(clips, model, words)
    report("Real people's words, right and wrong", f"{right:.1%} and {wrong:.1%}", "92% and 3%")
    report(
        "Delay, median and 95th percentile",
        f"{median(delays):.0f} and {np.percentile(delays, 95):.0f} ms",
        "250 and 500",
    )
    far = score([(word, faint(clip)) for word, clip in clips], model, words)
    report("Those words made faint, right and wrong", "{:.1%} and {:.1%}".format(*far), "none")
    chatter = [b"".join(read_recording(path)) for path in sorted(folder.glob("chatter/*.wav"))]
    seconds = sum(map(len, chatter)) / 2 / RATE
    for what, phrases in (("those words", words), ("the starter phrases", starters)):
        began = time.process_time()
        false = sum(len(heard_in(pcm, model, phrases)) for pcm in chatter)
        report(f"False commands a minute in chatter, with {what}", f"{60 * false / seconds:.2f}", 0.3)
        report("Cost during that talk", f"{(time.process_time() - began) / seconds:.1%} of a core", "8%")
        false = sum(len(heard_in(faint(pcm), model, phrases)) for pcm in chatter)
        report("False commands a minute in that talk made faint", f"{60 * false / seconds:.2f}", "none")
    shares = [
        score([(each, said(each, voice)) for each in starters], model, starters)[0] for voice in SYNTHETIC
    ]
    report(f"Starter phrases in {len(SYNTHETIC)} synthetic voices", spread(shares), "92%")
    for what, mix in (
        ("as it plays while listening", game_sound(LOW_LAYERS, HUSH)),
        ("with every layer", game_sound(LAYERS, 1)),
    ):
        lost = [100 * (right - score(clips, model, words, mix, seed)[0]) for seed in range(3)]
        worse = f"{fmean(lost):.1f} ({min(lost):.1f} to {max(lost):.1f}) points worse"
        report(f"With the game's sound, {what}", worse, 5)
        began = time.process_time()
        alone = [
            heard_in(pcm_of(mix * gain), model, phrases) for gain in (1, 0.1) for phrases in (words, starters)
        ]
        report("Commands in 8 minutes of that sound alone", str(sum(map(len, alone))), 0)
        report("Cost during that sound", f"{(time.process_time() - began) / 480:.1%} of a core", "8%")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
