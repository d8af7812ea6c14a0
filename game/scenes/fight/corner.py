"""Between rounds: what hurt, what worked, and time to give one order."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ai.learner.remarks import Ordered
from game.career.corner import corner_talk
from game.career.occasions import Breather
from game.devices.controls import Press
from game.match.live import LiveMatch
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.icons import icon
from game.render.palette import DUSK, EMBER, GOLD, LEAF, NEON, NIGHT, PAPER, Colour
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.real_time import RealTime
from game.scenes.common.remarks import show_remark
from game.scenes.common.services import Services
from game.talk.sentences import sentence_for
from game.ui.menu import Action, Button, Menu, column, row
from game.ui.signs import Signpost

_PANEL = pygame.Rect(540, 16, 724, 650)
_LEFT, _WIDTH = _PANEL.left + 28, _PANEL.width - 56
_UNATTENDED_SECONDS = 20.0  # after which the next round begins by itself
_NOD_SECONDS = 1.6  # in which it takes an order in
FIGHT_ON = "Fight on"


class Corner:
    """For the first seat. `aim` is what is asked of it besides winning."""

    def __init__(
        self,
        services: Services,
        live: LiveMatch,
        look: Look,
        aim: str,
        desk: Action,
        fight_on: Callable[[], None],
    ) -> None:
        self._live, self._aim, self._fight_on = live, aim, fight_on
        self._speaker = services.speaker
        self.talk = corner_talk(live, 0)
        self._won = live.rounds[-1].winner == 0
        stage = "courtyard" if live.stage == "falling floor" else live.stage
        self._breather = Breather(stage, live.repertoire(0))
        self._real_time = RealTime(self._breather, (look,), services)
        self.arena = self._real_time.arena
        self._left: float | None = _UNATTENDED_SECONDS  # None once the coach has stirred
        self.told = False
        areas = column(len(self.talk.orders), (_WIDTH, 56), 376, 8, _PANEL.centerx)
        buttons: list[Button] = [
            Signpost(area, sentence_for(order), partial(live.advise, 0, order), picture=icon("scroll", 38))
            for order, area in zip(self.talk.orders, areas, strict=True)
        ]
        other, onward = row(2, (_WIDTH // 2 - 8, 56), 578, middle=_PANEL.centerx)
        buttons += [Button(other, "Another order...", desk), Button(onward, FIGHT_ON, fight_on, main=True)]
        self.menu = Menu(buttons, -1)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._attend()
        self.menu.handle(event)

    def press(self, press: Press) -> None:
        self._attend()
        self._fight_on() if press.control == "back" else self.menu.press(press)

    def _attend(self) -> None:
        """The coach is there, and may take as long as they like."""
        if not self.told:
            self._left = None

    def take_an_order(self) -> None:
        self.told, self._left, self._breather.winded = True, _NOD_SECONDS, False
        for button in self.menu.buttons[:-1]:
            button.enabled = False
        self.menu.focus = len(self.menu.buttons) - 1

    def update(self, seconds: float) -> bool:
        """Says whether it has just taken an order, spoken or from the menu."""
        self._real_time.update(seconds)
        pupil, ordered = self._live.pupil(0), False
        while pupil and pupil.remarks:
            remark = pupil.remarks.popleft()
            show_remark(remark, pupil, 0, self.arena, self._speaker)
            ordered |= isinstance(remark, Ordered)
        mood: Mood = "fierce" if self.told else "beam" if self._won else "worried"
        self.arena.feel(0, mood, 0.1)
        if self._left is not None:
            self._left -= seconds
            if self._left <= 0:
                self._fight_on()
        return ordered

    def draw(self, canvas: Canvas) -> None:
        view, live = canvas.bounds, self._live
        self.arena.draw(canvas, pygame.FRect(view.left, 70, _PANEL.left - view.left, 590))
        canvas.place(plate(_PANEL.size, NIGHT, GOLD), _PANEL.center)
        write(canvas, (_LEFT, 58), "In the corner", 36, GOLD, "display", "midleft")
        (mine, theirs), winner = live.rounds[-1]
        verdict = "A draw" if winner is None else "Won" if self._won else "Lost"
        score = f"Round {len(live.rounds)}: {verdict}, {mine:.0f} to {theirs:.0f}"
        write(canvas, (_LEFT + _WIDTH, 60), score, 21, PAPER, "bold", "midright")
        self._draw_fact(canvas, 96, "What hurt", self.talk.hurt, EMBER)
        self._draw_fact(canvas, 196, "What worked", self.talk.worked, LEAF)
        write(canvas, (_LEFT, 308), self._aim, 18, NEON, "bold", "midleft", fit=_WIDTH)
        write(canvas, (_LEFT, 350), "There is time for one order", 24, GOLD, "display", "midleft")
        self.menu.draw(canvas)
        if self._left is not None and not self.told:
            canvas.fill(GOLD, (_LEFT, 644, _WIDTH * self._left / _UNATTENDED_SECONDS, 4))

    def _draw_fact(self, canvas: Canvas, top: int, heading: str, words: str, colour: Colour) -> None:
        area = canvas.place(plate((_WIDTH, 92), DUSK, colour, 8), (_LEFT, top), "topleft")
        write(
            canvas,
            (area.left + 16, area.centery - 3),
            heading.replace(" ", "\n"),
            22,
            colour,
            "display",
            "midleft",
        )
        write(
            canvas,
            (area.left + 134, area.centery - 4),
            words,
            20,
            PAPER,
            "bold",
            "midleft",
            wrap=_WIDTH - 150,
        )
