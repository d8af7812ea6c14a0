"""A tournament's bracket, and its next match."""

from functools import partial
from itertools import pairwise

import pygame

from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, GOLD, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.couch import MODE_NAMES, fixture_for, rules_in_words
from game.scenes.common.routes import ToBracket, ToFight, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, dial, row
from game.ui.page import draw_page

_BOARD = pygame.Rect(50, 100, 1180, 432)
_PLATE = (232, 46)


class BracketScene(Scene):
    def __init__(self, services: Services, route: ToBracket) -> None:
        super().__init__(services)
        self._route, tournament = route, route.tournament
        self._tournament = tournament
        leave, fight = row(2, (300, 56), 612)
        if tournament.champion:
            services.speaker.play("fanfare")
            self.menu = Menu(button_row({"Done": self.go_back}, (300, 56), 612, main=0))
            return
        buttons = [
            Button(fight, "Fight!", self._fight, main=True, size=28),
            Button(leave, "Give it up", self.go_back),
        ]
        for number, area, device in zip(
            tournament.pairing, row(2, (570, 48), 550), services.couch.devices, strict=True
        ):
            entrant = tournament.entrants[number]
            modes = {
                mode: name if mode == "alone" else f"{name.split()[0]}: {device}"
                for mode, name in MODE_NAMES.items()
                if mode != "coach" or entrant.fighter
            }
            choose = partial(tournament.modes.__setitem__, number)
            buttons.append(dial(area, entrant.title, modes, tournament.modes[number], choose))
        self.menu = Menu(buttons)

    @property
    def unfinished(self) -> str | None:
        return None if self._tournament.champion else "the tournament"

    def _fight(self) -> None:
        tournament = self._tournament
        entrants = [tournament.entrants[number] for number in tournament.pairing]
        modes = [tournament.modes[number] for number in tournament.pairing]
        fixture = fixture_for(entrants, modes, self.services.settings.rules)
        self.go(ToFight(fixture, self._route, self.services.couch.devices, tournament))

    def go_back(self) -> None:
        if self._tournament.champion:
            self.go(ToVersus())
        else:
            self.ask("End the tournament here?", ("Play on", None), ("End it", self.going(ToVersus())))

    def _area_of(self, spot: int) -> pygame.Rect:
        depth, deepest = spot.bit_length() - 1, (self._tournament.size - 1).bit_length() - 1
        area = pygame.Rect((0, 0), _PLATE)
        area.left = round(_BOARD.left + (_BOARD.width - _PLATE[0]) * (1 - depth / deepest))
        area.centery = round(_BOARD.top + _BOARD.height * (spot - 2**depth + 0.5) / 2**depth)
        return area

    def draw(self, canvas: Canvas) -> None:
        tournament = self._tournament
        champion = tournament.champion
        draw_page(canvas, f"{champion.title} is the champion!" if champion else "The bracket")
        if not champion:
            words = rules_in_words(self.services.settings.rules)
            write(canvas, (_BOARD.right, 60), words, 18, NEON, "bold", "midright")
        for spot in range(tournament.size - 1, 0, -1):
            area, up_next = self._area_of(spot), spot // 2 == tournament.at_stake
            number = tournament.places.get(spot)
            if spot > 1:
                end = self._area_of(spot // 2).midleft
                won = number is not None and tournament.places.get(spot // 2) == number
                bend = [(end[0] - 30, area.centery), (end[0] - 30, end[1])]
                for start, stop in pairwise([area.midright, *bend, end]):
                    stretch = pygame.Rect(start, (0, 0)).union(stop, (0, 0)).inflate(4, 4)
                    canvas.fill(GOLD if won else NEON if up_next else DUSK, stretch)
            canvas.place(
                plate(area.size, NIGHT, GOLD if spot == 1 else NEON if up_next else DUSK, cut=9), area.center
            )
            if number is None:
                write(canvas, area.center, "Champion" if spot == 1 else "?", 20, MIST, "display")
                continue
            entrant, out = tournament.entrants[number], tournament.is_out(spot)
            canvas.place(
                head_portrait(entrant.look, "sulk" if out else "calm", 1, 104),
                (area.left + 32, area.centery - 8),
            )
            write(
                canvas,
                (area.left + 62, area.centery - 2),
                entrant.title,
                20,
                MIST if out else PAPER,
                "display",
                "midleft",
                fit=160,
            )
        if champion:
            draw_at_rest(canvas, (1114, 660), champion.look, "beam", -1, scale=130)
        self.menu.draw(canvas)
