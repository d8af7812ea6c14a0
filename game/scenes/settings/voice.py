"""Voice settings: get the model, pick the microphone, measure the room, and try each phrase."""

from functools import partial
from pathlib import Path

import pygame

from game.base.errors import GameError
from game.base.installing import Download
from game.base.names import printable
from game.devices.microphone import microphones
from game.devices.voice import Called
from game.formats.sniffing import kind_of
from game.pet.teaching import phrases_by_name
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.hud.meter import draw_meter
from game.render.palette import DUSK, EMBER, GOLD, INK, LEAF, MIST, NEON, NIGHT, PAPER, Colour, mix
from game.render.panels import plate
from game.render.text import lettering, write
from game.scenes.common.routes import ToVoice, ToWords
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.settings.room_check import RoomCheck
from game.settings import Listening
from game.talk.parser import spoken
from game.talk.prompts import things_to_say
from game.talk.sentences import sentence_for
from game.talk.spelling import as_spoken
from game.ui.menu import Button, Menu, button_row, column, dial, grid
from game.ui.page import caption, draw_page
from game.ui.pager import Pager
from game.voice.coaching import Coaching
from game.voice.installing import SMALL_ENGLISH, Installation
from game.voice.interpreter import Heard

_LISTENING: dict[Listening, str] = {"open": "All the time", "push": "Push to talk", "off": "Never"}
_BOARD = pygame.Rect(520, 112, 724, 548)
_SENTENCES, _SHOWN = 12, 27  # tiles: of sentences, before the single words, and to a page
_NOTE = pygame.Rect(39, 488, 450, 106)
_PITCH = 'Say "sweep", and your fighter tries it. Say "when he kicks, block", and it will.'
_NEED = "For that the game needs a speech model: Vosk's small English one, from alphacephei.com."
_OWN_MODEL = "Have a Vosk model already, in any language? Drop its zip or folder on this window."
_PROMISE = "It works without the internet. Nothing that you say is stored or sent anywhere."


class VoiceScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToVoice) -> None:
        super().__init__(services)
        self._route, self.back = route, route.back
        moves = phrases_by_name(route.fighter)
        self._coaching = Coaching({0: moves}, services.settings.words)
        book = self._coaching.books[0]
        sentences = [each for each in things_to_say(moves) if as_spoken(each) not in book.own_phrases]
        self._listed = [*sentences[:_SENTENCES], *book.own_phrases]
        self._lit: set[str] = set()  # the tiles that were just said
        self.check: RoomCheck | None = None
        self._pager = Pager(self._listed, _SHOWN)
        self.installation: Installation | None = None
        self.tried: set[str] = set()
        self._latest: Heard | None = None
        self._lay_out()

    def _lay_out(self) -> None:
        listens = self.services.voice.has_model and not self.installation
        self.language = self._coaching if listens else None
        if self.installation:
            self.menu = Menu(button_row({"Cancel": self.close}, (260, 56), 480))
        elif not listens:
            choices = {"Not now": self.go_back, f"Download {SMALL_ENGLISH.megabytes:g} MB": self._download}
            self.menu = Menu(button_row(choices, (340, 64), 430, main=1), 1)
        else:
            self._lay_out_settings()

    def _lay_out_settings(self) -> None:
        settings, areas = self.services.settings, column(6, (450, 54), 112, 8, 264)
        devices: dict[str | None, str] = {None: "The system's choice"} | {
            name: printable(name) for name in microphones()
        }
        buttons = [
            dial(areas[0], "Listen", _LISTENING, settings.listening, self._set_listening),
            dial(areas[1], "Microphone", devices, settings.microphone, self._set_microphone),
            Button(areas[2], "Use push to talk", partial(self._set_listening, "push"), main=True)
            if self._advises_pushing
            else Button(areas[2], "Measure the room", self._measure),
            Button(areas[3], "Change the words", self.going(ToWords(self._route))),
            Button(areas[4], "Get the model again", self._confirm_download),
            *self._pager.buttons(areas[5], self._lay_out),
            Button(areas[5].move_to(bottom=_BOARD.bottom), "Back", self.go_back),
        ]
        self.menu = Menu(buttons, self.menu.focus)

    @property
    def _advises_pushing(self) -> bool:
        finding = self.check.finding if self.check else None
        return bool(finding and finding.push_to_talk) and self.services.settings.listening != "push"

    def _measure(self) -> None:
        if not self.services.voice.on:
            self._set_listening("open")
        self.check = RoomCheck(self.services.voice)
        self._lay_out()

    def update(self, seconds: float) -> None:
        if self.check and not self.check.finding:
            self.check.update(seconds)
            if self.check.finding:
                self._latest = None
                self._lay_out()

    def _set_listening(self, listening: Listening) -> None:
        self.services.settings.listening = listening
        self._changed()

    def _set_microphone(self, name: str | None) -> None:
        self.services.settings.microphone = name
        self._changed()

    def _changed(self) -> None:
        self.services.keep_settings()
        self.services.voice.start_afresh()
        self.check = None
        self._lay_out()

    def _confirm_download(self) -> None:
        self.ask(
            (f"Download the English model again ({SMALL_ENGLISH.megabytes:g} MB)? "
            f"To use another, drop its zip or folder on this window."),
            ("Cancel", None), ("Download", self._download),
        )  # fmt: skip

    def _download(self) -> None:
        self._install(SMALL_ENGLISH)

    def take_file(self, path: Path) -> None:
        if self.installation:
            raise GameError(f"Let this model finish or cancel it, and then drop {path.name} again.")
        if path.is_dir() or kind_of(path) in ("zip", None):
            self._install(path)
        else:
            super().take_file(path)

    def _install(self, source: Download | Path) -> None:
        self.close()
        self.services.voice.close()
        self.installation = Installation(self.services.store.home, source)
        self._lay_out()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            self._lay_out()
        super().handle(event)

    def hear(self, called: Called) -> None:
        self._latest = called.heard
        self._lit = {each for each in self._listed if self._stands_for(each, called.heard)}
        self.tried |= self._lit

    def _stands_for(self, tile: str, heard: Heard) -> bool:
        """Any wording will do for a sentence, but "yes" does not show that "good" can be heard."""
        book = self._coaching.books[0]
        return (
            heard.phrase == tile
            if tile in book.own_phrases
            else [heard.meaning] == spoken(tuple(as_spoken(tile).split()), book).meanings()
        )

    def tend_work(self, seconds: float) -> None:
        if self.installation:
            try:
                self.installation.poll()
            except GameError as error:
                self.services.notices.tell(str(error))
            if self.installation.done:
                self.close()

    def close(self) -> None:
        if self.installation:
            self.installation.cancel()
            self.installation = None
            self.services.voice.start_afresh()
            self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Coach by voice")
        if work := self.installation:
            draw_chance(canvas, pygame.Rect(290, 330, 700, 48), work.step, work.share, NEON, 22)
        elif self.services.voice.has_model:
            self._draw_board(canvas)
        else:
            caption(canvas, _PITCH, 180, PAPER, 26)
            caption(canvas, f"{_NEED}\n{_PROMISE}", 280)
            caption(canvas, _OWN_MODEL, 540, size=18)
        self.menu.draw(canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        voice = self.services.voice
        canvas.place(plate(_BOARD.size, NIGHT, DUSK), _BOARD.topleft, "topleft")
        draw_meter(
            canvas, pygame.Rect(_BOARD.left + 22, _BOARD.top + 22, 144, 40), voice.level, voice.attending
        )
        words, colour = self._status()
        line = lettering(words, 16 if voice.problem else 22, colour, "bold", wrap=520)
        canvas.place(line, (_BOARD.left + 184, _BOARD.top + 44), "midleft")
        lacking = set(voice.lacks(map(as_spoken, self._listed)) or ()) if voice.on else set()
        for phrase, area in zip(
            self._pager.shown, grid(3, (221, 40), (_BOARD.left + 22, _BOARD.top + 94), 8), strict=False
        ):
            unknown, tried = bool(lacking.intersection(phrase.split())), phrase in self.tried
            fill = GOLD if phrase in self._lit else mix(NIGHT, LEAF, 0.3) if tried else NIGHT
            canvas.place(
                plate(area.size, fill, EMBER if unknown else LEAF if tried else DUSK, cut=8),
                area.topleft,
                "topleft",
            )
            ink = INK if fill == GOLD else EMBER if unknown else PAPER
            write(
                canvas,
                (area.centerx, area.centery - 2),
                f"{phrase}?" if unknown else phrase,
                17,
                ink,
                "bold",
                fit=205,
            )
        if lacking:
            caption(
                canvas,
                "The model lacks a word in each phrase with a question mark.",
                _BOARD.bottom - 30,
                EMBER,
                15,
                _BOARD.centerx,
            )
        if self.check:
            self.check.draw(canvas, _NOTE)
        else:
            caption(canvas, _PROMISE, _NOTE.top + 20, size=16, x=_NOTE.centerx, wrap=430)

    def _status(self) -> tuple[str, Colour]:
        voice = self.services.voice
        if not voice.on:
            return "Not listening.", MIST
        if voice.problem:
            return printable(voice.problem)[:190], EMBER
        if not voice.ready:
            return "Getting ready...", MIST
        if self._latest and self._latest.meaning:
            return f'Heard "{self._latest.phrase}"\nIt means: {sentence_for(self._latest.meaning)}', GOLD
        if self._latest:
            return "That was not understood.", MIST
        pushes = self.services.settings.listening == "push"
        return (
            f"Hold {self.services.inputs.label('talk')} and say a phrase."
            if pushes
            else "Say any of these, or put it your own way.",
            PAPER,
        )
