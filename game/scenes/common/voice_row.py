"""The row under a fight that shows what the coach was taken to mean, and suggests things to say."""

from itertools import chain, cycle, islice

import pygame

from game.base.names import printable
from game.render.canvas import Canvas
from game.render.hud.meter import draw_meter
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, PAPER, Colour
from game.render.text import write
from game.scenes.common.hands_free import STOP
from game.scenes.common.key_legend import STRIP
from game.scenes.common.services import Services
from game.talk.orders import StandingOrder
from game.talk.prompts import things_to_say
from game.talk.sentences import sentence_for
from game.talk.shouts import Shout
from game.ui.page import caption
from game.voice.coaching import Coaching
from game.voice.commands import CORNERS
from game.voice.interpreter import Heard

ROW = pygame.Rect(0, STRIP.top - 26, STRIP.width, 26)
_SHOWN_SECONDS, _ORDER_SECONDS = 2.0, 5.0  # an order lasts, so there must be time to read it and take it back
_TURN_SECONDS, _AT_ONCE = 9.0, 3  # that each set of suggestions stays, and how many it holds
_PAUSED = sentence_for(Shout("pause"))  # which the pause menu need not say
_COLOURS = {"praise": LEAF, "scold": EMBER}


class VoiceRow:
    def __init__(self, services: Services, language: Coaching | None) -> None:
        self._services, self._listens = services, language is not None
        fighters = list(language.fighters.values()) if language else []
        self.suggestions = list(dict.fromkeys(chain.from_iterable(map(things_to_say, fighters))))
        corners = " or ".join(f'"{getattr(services.settings.words, corner)[0]}"' for corner in CORNERS)
        self._lead = f"Say {corners}, then" if len(fighters) > 1 else "Say"
        self._corners = (
            {side: phrase for phrase, side in reversed(language.corners.items())} if language else {}
        )
        self.taken: tuple[str, Colour] = ("", MIST)
        self._clock = self._shown_until = self._regret_until = 0.0

    @property
    def shown(self) -> bool:
        return self._services.voice.on and self._listens

    def show(self, heard: Heard) -> None:
        if heard.meaning:
            corner = f"{self._corners[heard.side].capitalize()}: " if heard.side in self._corners else ""
            lasts = isinstance(heard.meaning, StandingOrder) and heard.meaning.kind != "forget"
            self.tell(corner + sentence_for(heard.meaning), _COLOURS.get(heard.meaning.kind, GOLD), lasts)
        elif self._clock >= self._shown_until or heard.puzzling:
            self.tell("Not understood. Say it again?" if heard.puzzling else "(just talk)", MIST)

    def tell(self, words: str, colour: Colour, lasts: bool = False) -> None:
        self.taken = (words, colour)
        self._shown_until = self._clock + (_ORDER_SECONDS if lasts else _SHOWN_SECONDS)
        self._regret_until = self._shown_until if lasts else 0.0

    def turn(self) -> None:
        """To the next suggestions."""
        self.update(_TURN_SECONDS - self._clock % _TURN_SECONDS)

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def _to_say(self) -> str:
        if self._clock < self._regret_until:
            key = self._services.inputs.label("forget")
            return f'Not what you meant? {self._lead} "forget that", or press {key}.'
        words, start = self._services.settings.words, _AT_ONCE * int(self._clock / _TURN_SECONDS)
        start %= len(self.suggestions)
        listed = [words.praise[0], words.scold[0], *islice(cycle(self.suggestions), start, start + _AT_ONCE)]
        return f"{self._lead}  " + " · ".join(f'"{each}"' for each in listed)

    def draw(self, canvas: Canvas) -> None:
        voice = self._services.voice
        if not self.shown:
            return
        canvas.fill(INK, canvas.bled(ROW))
        if voice.problem:
            write(canvas, ROW.center, printable(voice.problem)[:170], 15, EMBER, "bold", fit=1250)
            return
        draw_meter(canvas, pygame.Rect(18, ROW.top + 5, 72, 17), voice.level, voice.attending)
        words, colour = self.taken
        if not voice.ready:
            words, colour = "Getting ready...", MIST
        elif self._clock >= self._shown_until:
            words, colour = (
                ("Listening" if voice.attending else f"Hold {self._services.inputs.label('talk')}"),
                MIST,
            )
        write(canvas, (100, ROW.centery), words, 18, colour, "bold", "midleft", fit=420)
        write(
            canvas,
            (ROW.right - 18, ROW.centery + 1),
            self._to_say()[:220],
            16,
            PAPER,
            "bold",
            "midright",
            fit=730,
        )

    def draw_in_pause(self, canvas: Canvas, commands: tuple[str, ...]) -> None:
        """Under the pause menu. `commands` are those that work here."""
        voice = self._services.voice
        if not self.shown:
            return
        resume = self._services.settings.words.resume[0]
        listed = " · ".join(f'"{each}"' + " to end it" * (each == STOP) for each in [resume, *commands])
        words = printable(voice.problem)[:420] or f"Say  {listed}, or give an order."
        caption(canvas, words, 596, EMBER if voice.problem else PAPER, 18, wrap=1200)
        if self._clock < self._shown_until and not voice.problem and self.taken[0] != _PAUSED:
            caption(canvas, self.taken[0], 626, self.taken[1], 20, wrap=1200)
