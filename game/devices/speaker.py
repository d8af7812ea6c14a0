"""Plays the sounds and the layers of the music. With no sound device it does nothing."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from threading import Thread

import pygame

from game.base.paths import ASSETS
from game.devices.fight_sounds import noises
from game.drama.changes import Passed
from game.pet.look import BELTS, Belt
from game.settings import Settings

RATE = 32_000  # samples a second, as the files have
# A white belt fights to the first two, and each belt adds the next.
LAYERS = ("hum", "drums", "zither", "bass", "sticks", "flute", "harp", "bells", "gongs")
# While the microphone listens, only what lies below speech plays on, and the rest is hushed.
LOW_LAYERS = ("hum", "drums", "bass")
HUSH = 0.25  # of the effects' volume
_EFFECT_CHANNELS = 6
_FADE_SECONDS = 0.6


def layers_for(belt: Belt, fighting: bool) -> tuple[str, ...]:
    earned = LAYERS[: 2 + BELTS.index(belt)]
    return earned if fighting else tuple({*earned, "zither"} - {"drums", "sticks"})


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._loader: Thread | None = None
        self._levels: dict[str, float] = {}  # of each layer, once the music has begun
        self.hushed = False

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(len(LAYERS) + _EFFECT_CHANNELS)
            pygame.mixer.set_reserved(len(LAYERS))
            self._loader = Thread(target=self._load)
            self._loader.start()

    def play(self, name: str, volume: float = 1.0) -> None:
        if (sound := self._sounds.get(name)) and (channel := sound.play()):
            channel.set_volume(volume * self._settings.effects * (HUSH if self.hushed else 1.0))

    def play_ticks(self, ticks: Iterable[Passed], loudness: float = 1.0) -> None:
        for passed in ticks:
            for name, volume in noises(*passed):
                self.play(name, volume * loudness)

    def mix(self, layers: Collection[str], seconds: float) -> None:
        """Every layer loops all the time, so that they stay in step. Only their volumes change."""
        if not self._levels and self._loader and not self._loader.is_alive():
            self._levels = dict.fromkeys(LAYERS, 0.0)
            for number, layer in enumerate(LAYERS):
                pygame.mixer.Channel(number).play(self._sounds[layer], loops=-1)
                pygame.mixer.Channel(number).set_volume(0)
        step = seconds / _FADE_SECONDS
        for number, (layer, level) in enumerate(self._levels.items()):
            heard = (layer in LOW_LAYERS and bool(layers)) if self.hushed else layer in layers
            wanted = self._settings.music * heard
            if level != wanted:
                self._levels[layer] = min(level + step, max(level - step, wanted))
                pygame.mixer.Channel(number).set_volume(self._levels[layer])

    def close(self) -> None:
        if self._loader:
            self._loader.join()
            self._sounds, self._levels, self._loader = {}, {}, None
            pygame.mixer.quit()

    def _load(self) -> None:
        for file in (*(ASSETS / "sounds").glob("*.ogg"), *(ASSETS / "music").glob("*.ogg")):
            self._sounds[file.stem.replace("_", " ")] = pygame.mixer.Sound(file)
