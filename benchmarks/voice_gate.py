"""Would WebRTC's voice detector serve better than our gate? python -m benchmarks.voice_gate FOLDER SPEAKER...

It takes what `benchmarks.voice` takes, and needs `pip install webrtcvad-wheels`.
"""

import sys
import time
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

import webrtcvad

from benchmarks import report
from benchmarks.hearing import LANGUAGE, babble, marks_of, model, real_talk, spoken, wordings
from game.voice.gate import RATE, Gate
from game.voice.listener import Listener
from tests.speech import pink_noise


class DetectorGate(Gate):
    """Only the verdict on each slice is the detector's, in its strictest mode."""

    def __init__(self):
        super().__init__()
        self._detector = webrtcvad.Vad(3)

    def weigh(self, pcm):
        return super().weigh(pcm)._replace(loud=self._detector.is_speech(pcm, RATE))


def main(folder, speakers):
    clips, listener = spoken(wordings("tuning"), speakers, 6), Listener(model(), LANGUAGE)
    for what, room in (
        ("a quiet room", None),
        ("pink noise", pink_noise(60)),
        ("babble", babble(real_talk(folder))),
    ):
        for name, gate in (("Our gate", Gate), ("WebRTC's detector", DetectorGate)):
            began = time.process_time()
            with patch("game.voice.listener.Gate", gate):
                marks = marks_of(clips, listener, room)
            delay = median(mark.delay for mark in marks if mark.right)
            figure = f"{fmean(mark.right for mark in marks):.0%} of {len(marks)}, {delay:.0f} ms"
            report(f"{name} in {what}", f"{figure}, {time.process_time() - began:.0f} s of CPU", "none")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
