"""Measures a room, and a voice in it, to say which way of listening would serve."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_HEARD = 4.0  # dB over the room, for there to have been a voice at all
_CLEAR, _CLEAR_OF_TALK = 15.0, 22.0  # dB over steady noise, and over talk, for it to be heard well
_RESTLESS = 6.0  # dB between a room's lulls and its peaks, as in talk or music and not in a fan
_FAINT = -52.0  # dB from full scale


class Finding(NamedTuple):
    words: str
    good: bool = False
    push_to_talk: bool = False  # would serve better


def finding_for(room: Sequence[float], voice: Sequence[float]) -> Finding:
    """From levels in dB: a few seconds of the room alone, and then a few with a sentence spoken in them."""
    lull, din = np.percentile(room, (20, 90))
    spoken = np.percentile(voice, 93)
    restless = din - lull > _RESTLESS
    if spoken - din < _HEARD and not restless:
        return Finding("Your voice did not stand out at all. Come closer, or pick another microphone.")
    if restless and spoken - din < _CLEAR_OF_TALK:
        return Finding("There is talk or music in this room. Push to talk would serve better.", False, True)
    if spoken - din < _CLEAR:
        return Finding(
            "This room is noisy. Push to talk would serve better, and so would coming closer.", False, True
        )
    if spoken < _FAINT:
        return Finding("The room is quiet, but your voice is faint. Come closer, or turn the microphone up.")
    return Finding("Your voice stands well clear of the room. Listening all the time will work.", True)
