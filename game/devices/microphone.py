"""Captures sound. It is passed on and never kept."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import audio, sdl2

from game.base.errors import GameError
from game.devices.sdl import sdl
from game.voice.gate import RATE

MUTE = "The microphone gives only silence. Unmute it, or allow it in your system's privacy settings."
_CHUNK = 512  # samples


def microphones() -> list[str]:
    return audio.get_audio_device_names(True) if pygame.mixer.get_init() else []


class Microphone:
    """The mixer must have started. `take` is called on SDL's own thread."""

    def __init__(self, name: str | None, take: Callable[[bytes], None]) -> None:
        if not microphones():
            raise GameError("No microphone was found. Plug one in, or coach with the keys.")
        try:
            self._device = audio.AudioDevice(
                name if name in microphones() else None,
                iscapture=True,
                frequency=RATE,
                audioformat=audio.AUDIO_S16,
                numchannels=1,
                chunksize=_CHUNK,
                allowed_changes=0,
                callback=lambda _, sound: take(bytes(sound)),
            )
        except sdl2.error as error:
            raise GameError(
                f"The microphone is refused or busy. "
                f"Allow it in your system's privacy settings, or choose another. ({error})"
            ) from error
        self.id: int = self._device.deviceid
        self._device.pause(0)

    def close(self) -> None:
        """pygame would wait for the callback while holding the GIL that it needs. ctypes lets go of it."""
        sdl().SDL_PauseAudioDevice(self.id, 1)
        self._device.close()
