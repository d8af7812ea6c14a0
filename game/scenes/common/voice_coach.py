"""A coach's voice at the ringside: what may be said, what it does, and the row that shows it."""

import pygame

from game.ai.driver import Suggestion, Verdict
from game.base.names import printable
from game.devices.voice import Called
from game.match.live import LiveMatch
from game.pet.teaching import phrases_of
from game.render.canvas import Canvas
from game.render.hud.meter import draw_meter
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, PAPER, Colour
from game.render.text import write
from game.scenes.common.key_legend import STRIP
from game.scenes.common.services import Services
from game.ui.page import caption
from game.voice.commands import CORNERS, Command, calls_for

ROW = pygame.Rect(0, STRIP.top - 26, STRIP.width, 26)
_SHOWN_SECONDS = 1.8


class VoiceCoach:
    def __init__(self, services: Services, live: LiveMatch) -> None:
        self._services, self._live = services, live
        words, entries = services.settings.words, live.fixture.entries
        coaches = [side for side, entry in enumerate(entries) if entry.mode == "coach"]
        players = [side for side, entry in enumerate(entries) if entry.mode != "alone"]
        # Two who are both on the strings are shouting at each other, and not at the game.
        self.sides = (coaches or players[: len(players) == 1]) if services.voice.on else []
        coached = {side: phrases_of(entries[side].contestant.fighter) for side in self.sides}
        self.calls = calls_for(words, coached) if coached else {}
        # A player's own moves first: they are the ones that are hard to guess.
        moves = [phrase for side in self.sides for phrase in reversed(coached[side].values())]
        self.listed = list(dict.fromkeys([*words.praise[:2], *words.scold[:2], words.pause[0], *moves]))
        corners = " or ".join(f'"{getattr(words, corner)[0]}"' for corner in CORNERS)
        self.lead = f"Say {corners}, then:" if len(self.sides) > 1 else "Say:"
        self._heard: tuple[str, Colour] = ("", MIST)
        self._age = _SHOWN_SECONDS

    def corner_of(self, side: int) -> str:
        """What a coach says before each command, when two share the microphone."""
        return str(getattr(self._services.settings.words, CORNERS[side])[0]) if len(self.sides) > 1 else ""

    def hear(self, called: Called, fighting: bool) -> Command | None:
        """Advises the fighter, and gives back any command that is for the screen."""
        call = self.calls.get(called.phrase or "")
        self._age = 0.0
        if call is None:
            self._heard = ("(not a command)", MIST)
            return None
        self._heard = (
            f'"{called.phrase}"',
            LEAF if call.command == "praise" else EMBER if call.command == "scold" else GOLD,
        )
        if call.side is None:
            return call.command
        if fighting:
            verdict = Verdict(call.command == "praise", called.seconds_ago)
            self._live.advise(call.side, Suggestion(call.move_id, in_turn=True) if call.move_id else verdict)
        return None

    def update(self, seconds: float) -> None:
        self._age += seconds

    @property
    def shown(self) -> bool:
        return self._services.voice.on and bool(self.calls)

    def draw(self, canvas: Canvas) -> None:
        voice = self._services.voice
        if not self.shown:
            return
        canvas.fill(INK, canvas.bled(ROW))
        if voice.problem:
            write(canvas, ROW.center, printable(voice.problem)[:170], 15, EMBER, "bold", fit=1250)
            return
        draw_meter(canvas, pygame.Rect(18, ROW.top + 5, 72, 17), voice.level, voice.attending)
        words, colour = self._heard
        if not voice.ready:
            words, colour = "Getting ready...", MIST
        elif self._age >= _SHOWN_SECONDS:
            words, colour = (
                "Listening" if voice.attending else f"Hold {self._services.inputs.label('talk')}",
                MIST,
            )
        write(canvas, (100, ROW.centery), words, 17, colour, "bold", "midleft", fit=160)
        listed = f"{self.lead}  {' · '.join(self.listed)}"[:220]
        write(canvas, (266, ROW.centery + 1), listed, 15, PAPER, "bold", "midleft", fit=1004)

    def draw_in_full(self, canvas: Canvas) -> None:
        """Under the pause menu."""
        voice = self._services.voice
        if self.shown:
            resume = self._services.settings.words.resume[0]
            phrases = f'Say "{resume}" to carry on. {self.lead}  {" · ".join(self.listed)}'
            caption(
                canvas,
                printable(voice.problem or phrases)[:420],
                596,
                EMBER if voice.problem else PAPER,
                16,
                wrap=1200,
            )
