"""How well is a coach understood? python -m benchmarks.voice FOLDER SPEAKER [SPEAKER ...]

FOLDER/words holds clips named WORD-anything.wav, and FOLDER/chatter holds talk with no commands. A speaker is
a voice of flite or espeak-ng, or a folder with a clip for each wording, such as "stay close.wav".
It needs KUNGFU_VOICE_MODEL. The wordings are model-written.
Only `tuning` and `mended` shaped the listener.
"""

import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, median

import soxr

from benchmarks import report, spread
from benchmarks.hearing import (
    LANGUAGE,
    babble,
    game_sound,
    marks_of,
    model,
    real_talk,
    real_words,
    single_words,
    spoken,
    wordings,
)  # fmt: skip
from benchmarks.understanding import NOTHING
from game.talk.orders import StandingOrder
from game.voice.gate import RATE
from game.voice.listener import Listener
from game.voice.vocabulary import Vocabulary
from tests.speech import clipped, heard_in, pcm_of, pink_noise, samples_of, silence

FAINT = 20  # times quieter, for a voice across the table from a microphone that is turned down
PACES = (1.0, 0.9, 1.12, 1.25)  # at which the talk is played, so that five minutes of it make twenty
BREATH = 0.4  # s


def tell(what, marks, target, misses):
    by_speaker = {}
    for mark in marks:
        by_speaker.setdefault(mark.clip.speaker, []).append(mark.right)
        if misses and not mark.right:
            print(f"    {mark.clip.speaker}: {mark.clip.words} -> {mark.taken}{' OPPOSITE' * mark.opposite}")
    wrong = sum(any(each != mark.clip.meaning for each in mark.taken) for mark in marks)
    shares = spread([fmean(each) for each in by_speaker.values()])
    report(
        what,
        f"{shares}; of {len(marks)}, {wrong} wrong, {sum(mark.opposite for mark in marks)} opposite",
        target,
    )


def held_out():
    return [each for each in wordings("held_out") if each[1] != NOTHING]


def faint(pcm):
    return pcm_of(samples_of(pcm) / FAINT)


def played_at(pace, pcm):
    return pcm_of(soxr.resample(samples_of(pcm), RATE * pace, RATE))


def in_a_quiet_room(options, listener):
    sentences = marks_of(spoken(held_out(), options.speakers, 3), listener)
    tell("Orders and shouts", sentences, "95%, and under 0.5% opposite", options.misses)
    singles = marks_of(spoken(single_words(), options.speakers, 2), listener)
    tell("Single words", singles, "95%", options.misses)
    names = [mark for mark in singles if mark.clip.meaning.startswith("suggest")]
    rest = [mark for mark in singles + sentences if mark not in names]
    delays = (median(mark.delay for mark in marks if mark.right) for marks in (names, rest))
    report(
        "Median delay, for a move's name and for the rest",
        "{:.0f} and {:.0f} ms".format(*delays),
        "200 and 350",
    )


def in_other_ways(options, listener):
    clips = spoken(held_out(), options.speakers, 6)
    for what, change in (("Faint", faint), ("A quarter higher and faster", lambda pcm: played_at(1.25, pcm))):
        marks = marks_of([clip._replace(pcm=change(clip.pcm)) for clip in clips], listener)
        tell(what, marks, "none", options.misses)
    broken = []
    for words, meaning in wordings("broken"):
        for first, second in zip(
            *(spoken([(half, meaning)], options.speakers) for half in words.split(" ... ")), strict=True
        ):
            broken.append(
                first._replace(words=words, pcm=clipped(first.pcm) + silence(BREATH) + clipped(second.pcm))
            )
    tell("With a breath in the middle", marks_of(broken, listener), "95%", options.misses)


def in_noisy_rooms(options, listener):
    sentences = [each for each in held_out() if " " in each[0]]
    marks = marks_of(spoken(held_out(), options.speakers, 6), listener, game_sound())
    tell("Orders and shouts under the game's sound", marks, "92%", options.misses)
    for what, room in (("pink noise", pink_noise(60)), ("babble", babble(real_talk(options.folder)))):
        singles = marks_of(spoken(single_words(), options.speakers, 3), listener, room)
        tell(f"Single words in {what}", singles, "80%", options.misses)
        marks = marks_of(spoken(sentences, options.speakers, 6), listener, room)
        tell(f"Sentences in {what}", marks, "65%", options.misses)


def by_real_people(options, _):
    clips = real_words(options.folder)
    listener = Listener(model(), Vocabulary(clip.words for clip in clips))
    tell("Real people's words", marks_of(clips, listener), "95%", options.misses)
    tell("The same in pink noise", marks_of(clips, listener, pink_noise(60)), "80%", options.misses)
    tell(
        "The same in babble",
        marks_of(clips[::2], listener, babble(real_talk(options.folder))),
        "80%",
        options.misses,
    )
    overhear("real talk, listening for those words", real_talk(options.folder), listener)


def when_nobody_coaches(options, listener):
    talk = real_talk(options.folder)
    overhear("real talk", talk, listener)
    overhear(
        "that talk at three other paces",
        [played_at(pace, pcm) for pace in PACES[1:] for pcm in talk],
        listener,
    )
    overhear("the game's own sound", [pcm_of(game_sound())], listener)
    overhear("babble", [pcm_of(babble(talk) * 400)], listener)


def overhear(what, recordings, listener):
    minutes, began = sum(map(len, recordings)) / 2 / RATE / 60, time.process_time()
    false = [heard for pcm in recordings for heard in heard_in(pcm, listener)]
    cost = (time.process_time() - began) / minutes / 60
    orders = sum(isinstance(heard.meaning, StandingOrder) for heard in false)
    figure = f"{len(false) / minutes:.2f} a minute, {orders} orders, {cost:.1%} of a core"
    report(f"False commands in {minutes:.0f} minutes of {what}", figure, "0.3, an order in 20 minutes, 6%")


PARTS = {
    "quiet": in_a_quiet_room,
    "ways": in_other_ways,
    "noise": in_noisy_rooms,
    "people": by_real_people,
    "talk": when_nobody_coaches,
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("speakers", nargs="+")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--misses", action="store_true", help="list what was not heard right")
    options, listener = parser.parse_args(), Listener(model(), LANGUAGE)
    for part in options.only:
        PARTS[part](options, listener)
