"""Who won, and what the fighter learned."""

from dataclasses import replace

import pygame

from game.fight.match import winner_of
from game.pet.look import told_apart
from game.render.face import Mood
from game.render.fighter import draw_at_rest
from game.render.palette import GOLD, MIST, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import lettering, place
from game.scenes.routes import ToFight, ToResults
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import draw_lessons, draw_page


class ResultsScene(Scene):
    def __init__(self, house: House, route: ToResults) -> None:
        super().__init__(house)
        self._live, self.back = route.live, route.back
        self._lessons = route.live.lessons()
        again = ToFight(replace(route.live.fixture, seed=route.live.fixture.seed + 1), route.back)
        areas = row(2, (260, 60), 596)
        self.menu = Menu(
            [
                Button(areas[0], "Fight again", self.going(again), main=True),
                Button(areas[1], "Back", self.going(route.back)),
            ]
        )

    def draw(self, screen: pygame.Surface) -> None:
        match = self._live.match
        first, second = (entry.contestant for entry in self._live.fixture.entries)
        winner = match.winner
        draw_page(screen, "A draw!" if winner is None else f"{(first, second)[winner].title} wins!")
        for side, look in enumerate(told_apart(first.look, second.look)):
            mood: Mood = "calm" if winner is None else "beam" if side == winner else "sulk"
            draw_at_rest(screen, (160 + 960 * side, 620), look, mood, 1 - 2 * side)
        top = 116 if self._lessons else 220
        board = place(screen, plate((620, 76 + 44 * len(match.rounds)), NIGHT, GOLD), (640, top), "midtop")
        for side, contestant in enumerate((first, second)):
            x = 640 + 190 * (2 * side - 1)
            place(screen, lettering(contestant.title, 24, PAPER, "display", fit=210), (x, board.top + 34))
            for number, scores in enumerate(match.rounds):
                colour = GOLD if winner_of(scores) == side else MIST
                place(
                    screen,
                    lettering(f"{scores[side]:.1f}", 30, colour, "display"),
                    (x, board.top + 80 + 44 * number),
                )
        for number in range(len(match.rounds)):
            place(
                screen,
                lettering(f"Round {number + 1}", 18, MIST, "bold"),
                (640, board.top + 80 + 44 * number),
            )
        if self._lessons:
            draw_lessons(screen, self._lessons, (640, board.bottom + 16))
        self.menu.draw(screen)
