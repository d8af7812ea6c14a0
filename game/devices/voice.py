"""The coach's voice: joins the microphone to the ear, and says what is wrong when either is missing."""

from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import pygame

from game.base.errors import GameError
from game.body.pose import clamp
from game.devices.microphone import MUTE, Microphone
from game.settings import Settings
from game.voice.coaching import Coaching
from game.voice.ear import Ear
from game.voice.gate import RATE, SILENCE, level_of
from game.voice.hearing import Sound
from game.voice.interpreter import Heard
from game.voice.model import has_model, model_folder

_QUIETEST, _LOUDEST = -62.0, -16.0  # dB at which the meter is empty, as in a quiet room, and full
_TALK_TAIL = 0.2  # s heard after the talk key is let go, since a hand is quicker than a word
_MUTE_SECONDS = 4.0  # of exact silence from the start: no working microphone gives that
_STALLED_SECONDS = 3.0  # with no sound delivered at all
_UNPLUGGED = "The microphone was unplugged. Plug it in again, or carry on with the keys."


class Called(NamedTuple):
    heard: Heard
    seconds_ago: float  # since the coach began to say it


class Voice:
    def __init__(self, home: Path, settings: Settings) -> None:
        self._home, self._settings = home, settings
        self._ear: Ear | None = None
        self._microphone: Microphone | None = None
        self._language: Coaching | None = None  # that the screen wants heard
        self._told: Coaching | None = None  # that the ear has. It takes a moment to learn another
        self._since = 0.0  # on its clock: anything said before then was for another screen
        self._clock = 0.0  # s of sound captured
        self.start_afresh()

    def start_afresh(self) -> None:
        """After a change of model, microphone or mode."""
        self.close()
        self.has_model = has_model(self._home)
        self._model_problem = self._microphone_problem = ""
        self._latest = b""
        self._talk_until = 0.0
        self._stalled = (0.0, 0.0)  # the clock as last seen, and the seconds for which it has stood there
        self._silent_since: float | None = self._clock

    @property
    def on(self) -> bool:
        return self.has_model and self._settings.listening != "off"

    @property
    def ready(self) -> bool:
        return bool(self._ear and self._ear.ready and self._microphone and self._language)

    @property
    def attending(self) -> bool:
        """Whether what is said now will be heard."""
        return self.ready and (self._settings.listening == "open" or self._clock < self._talk_until)

    @property
    def problem(self) -> str:
        mute = self._silent_since is not None and self._clock - self._silent_since > _MUTE_SECONDS
        return self._model_problem or self._microphone_problem or (MUTE if mute else "")

    @property
    def level(self) -> float:
        """From 0 to 1."""
        return clamp((self.decibels - _QUIETEST) / (_LOUDEST - _QUIETEST), 0.0, 1.0)

    @property
    def decibels(self) -> float:
        """From full scale."""
        return level_of(self._latest) if self._latest else SILENCE

    def lacks(self, phrases: Iterable[str]) -> list[str] | None:
        """Their words that cannot be heard, or None while that is not known."""
        ear = self._awake_ear() if self.has_model else None
        return ear.lacks(phrases) if ear else None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.AUDIODEVICEADDED and event.iscapture:
            self._microphone_problem = ""
        elif (
            event.type == pygame.AUDIODEVICEREMOVED
            and event.iscapture
            and self._microphone
            and event.which == self._microphone.id
        ):
            self._lose_microphone()

    def listen(self, language: Coaching | None, talking: bool, seconds: float) -> list[Called]:
        """Once a frame. With no language, the microphone's sound goes nowhere."""
        language = language if self.on else None
        if language and self._awake_ear():
            self._tend_microphone(seconds)
        if self._ear is None:
            return []
        if talking:
            self._talk_until = self._clock + _TALK_TAIL
        try:
            heard = self._ear.poll()
        except GameError as error:
            self.close()
            self._model_problem = str(error)
            return []
        if language and language is not self._language and language != self._told:
            self._told, self._since = (
                deepcopy(language),
                self._clock,
            )  # a copy, since the player's words can change
            self._ear.tell(language)
        self._language = language
        return [
            Called(each, self._clock - each.start) for each in heard if language and each.at > self._since
        ]

    def close(self) -> None:
        if self._microphone:
            self._microphone.close()
        if self._ear:
            self._ear.close()
        self._ear = self._microphone = None
        self._language = self._told = None

    def _awake_ear(self) -> Ear | None:
        if self._ear is None and not self._model_problem:
            try:
                self._ear = Ear(model_folder(self._home))
            except GameError as error:
                self._model_problem = str(error)
        return self._ear

    def _tend_microphone(self, seconds: float) -> None:
        if self._microphone:
            seen, stood = self._stalled
            self._stalled = (seen, stood + seconds) if seen == self._clock else (self._clock, 0.0)
            if self._stalled[1] > _STALLED_SECONDS:
                self._lose_microphone()
        elif self._ear and self._ear.ready and not self._microphone_problem:
            try:
                self._microphone = Microphone(self._settings.microphone, self._take)
            except GameError as error:
                self._microphone_problem = str(error)

    def _lose_microphone(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._microphone, self._microphone_problem = None, _UNPLUGGED
        self._latest, self._stalled = b"", (self._clock, 0.0)

    def _take(self, pcm: bytes) -> None:
        """On SDL's thread."""
        self._clock += len(pcm) / 2 / RATE
        self._latest = pcm
        if self._silent_since is not None and any(pcm):
            self._silent_since = None
        if (ear := self._ear) and self.ready:
            ear.tell(Sound(pcm if self.attending else bytes(len(pcm)), self._clock))
