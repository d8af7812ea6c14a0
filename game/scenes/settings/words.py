"""Change the words for praise, scolding, pausing and the corners."""

from functools import partial

import pygame

from game.formats.settings_1 import MOST_PHRASES
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD
from game.render.text import lettering
from game.scenes.common.routes import ToPhrase, ToWords
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page
from game.voice.commands import COMMANDS, PURPOSES, Command, CommandWords

_TOP, _ROW = 160, 68


class WordsScene(Scene):
    def __init__(self, services: Services, route: ToWords) -> None:
        super().__init__(services)
        self._route, self.back = route, route.back
        self._lay_out()

    @property
    def still(self) -> bool:
        return False

    def _lay_out(self) -> None:
        buttons = []
        for number, command in enumerate(COMMANDS):
            phrases = getattr(self.services.settings.words, command)
            areas = (
                pygame.Rect(250 + 126 * cell, _TOP + _ROW * number, 118, 48) for cell in range(MOST_PHRASES)
            )
            buttons += [
                Button(next(areas), phrase, partial(self._remove, command, phrase), size=18)
                for phrase in phrases
            ]
            if area := next(areas, None):
                buttons.append(
                    Button(area, "+ Add", self.going(ToPhrase(command, self._route)), chosen=True, size=18)
                )
        back, usual = row(2, (260, 56), 600)
        buttons += [
            Button(back, "Back", self.going(self._route.back)),
            Button(usual, "The usual words", self._reset),
        ]
        self.menu = Menu(buttons, self.menu.focus)

    def _remove(self, command: Command, phrase: str) -> None:
        phrases = getattr(self.services.settings.words, command)
        if len(phrases) == 1:
            self.services.notices.tell(
                f"Add another phrase for {PURPOSES[command]} first: this is the only one."
            )
            return
        phrases.remove(phrase)
        self.services.keep_settings()
        self._lay_out()

    def _reset(self) -> None:
        def reset() -> None:
            self.services.settings.words = CommandWords()
            self.services.keep_settings()
            self._lay_out()

        self.ask(
            "Forget your own words, and go back to the usual ones?",
            ("Keep mine", None),
            ("Forget them", reset),
        )

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Your words")
        caption(
            canvas, "Choose a phrase to remove it. A move's phrase is changed with the move.", 104, size=18
        )
        for number, command in enumerate(COMMANDS):
            canvas.place(
                lettering(PURPOSES[command].capitalize(), 21, GOLD, "display"),
                (230, _TOP + 24 + _ROW * number),
                "midright",
            )
        words = self.services.settings.words
        if lacking := self.services.voice.lacks(
            phrase for command in COMMANDS for phrase in words.spoken(command)
        ):
            caption(canvas, f"The speech model does not know: {', '.join(lacking)[:100]}", 562, EMBER, 18)
        self.menu.draw(canvas)
