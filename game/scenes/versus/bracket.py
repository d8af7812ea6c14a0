"""A tournament's bracket, and its next match."""

from itertools import pairwise
from random import Random

import pygame

from game.devices.controls import HALVES, Holder, Seating
from game.match.house_rules import fixture_for, rules_in_words
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.fighter.sprites import head_portrait
from game.render.hud.marks import player_tag
from game.render.palette import DUSK, GOLD, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.couch import MOST_SEATS
from game.scenes.common.routes import ToBracket, ToFight, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, row
from game.ui.page import draw_page

_BOARD = pygame.Rect(50, 100, 1180, 432)
_PLATE = (232, 46)


class BracketScene(Scene):
    on_the_couch = True

    def __init__(self, services: Services, route: ToBracket) -> None:
        super().__init__(services)
        self._route, tournament = route, route.tournament
        self._tournament = tournament
        leave, fight = row(2, (300, 56), 612)
        if tournament.champion:
            services.speaker.play("fanfare")
            self.menu = Menu(button_row({"Done": self.go_back}, (300, 56), 612, main=0))
            return
        self.menu = Menu(
            [
                Button(fight, "Fight!", self._fight, main=True, size=28),
                Button(leave, "Give it up", self.go_back),
            ]
        )

    @property
    def unfinished(self) -> str | None:
        return None if self._tournament.champion else "the tournament"

    def _seating(self) -> Seating:
        """A friend with no seat is passed spare keys or a spare pad, or else those of one who is resting."""
        couch, plugged = self.services.couch, self.services.inputs.pads.devices
        entrants = [self._tournament.entrants[number] for number in self._tournament.pairing]
        seats = [each.seat for each in entrants]
        own = {seat: device for device, seat in couch.players.items() if seat in seats}
        spare = sorted(couch.spare_devices(plugged), key=HALVES.__contains__)
        passed = (each for each in (*spare, *couch.players) if each not in own.values())
        numbers = (number for number in range(MOST_SEATS) if number not in seats)
        return {
            side: Holder(next(numbers), next(passed)) if seat is None else Holder(seat, own[seat])
            for side, (entry, seat) in enumerate(entrants)
            if entry.mode != "alone"
        }

    def _fight(self) -> None:
        tournament = self._tournament
        entries = [tournament.entrants[number].entry for number in tournament.pairing]
        fixture = fixture_for(entries, self.services.settings.rules, Random())
        self.go(ToFight(fixture, self._route, self._seating(), tournament))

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
        draw_page(
            canvas,
            f"{tournament.titles[tournament.places[1]]} is the champion!" if champion else "The bracket",
        )
        if not champion:
            words = rules_in_words(self.services.settings.rules)
            write(canvas, (_BOARD.right, 60), words, 18, NEON, "bold", "midright", wrap=420)
            self._draw_next_up(canvas)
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
                head_portrait(entrant.entry.contestant.look, "sulk" if out else "calm", 1, 104),
                (area.left + 32, area.centery - 8),
            )
            write(
                canvas,
                (area.left + 62, area.centery - 2),
                tournament.titles[number],
                20,
                MIST if out else PAPER,
                "display",
                "midleft",
                fit=160,
            )
            if entrant.seat is not None:
                canvas.place(player_tag(entrant.seat), (area.right - 14, area.top + 2))
        if champion:
            winner = champion.entry.contestant
            draw_at_rest(canvas, (1114, 660), winner.look, "beam", -1, winner.repertoire.stance, 130)
        self.menu.draw(canvas)

    def _draw_next_up(self, canvas: Canvas) -> None:
        seating = self._seating()
        sides = (
            f"{self._tournament.titles[number]} ({seating[side].device if side in seating else 'alone'})"
            for side, number in enumerate(self._tournament.pairing)
        )
        write(canvas, (640, 574), "Next:  " + "  v  ".join(sides), 24, PAPER, "display", outline=2, fit=1180)
