"""Who won, how, and what the fighters learned."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from heapq import nlargest

import msgspec
import pygame

from game.base.clock import TICK_SECONDS
from game.body.anatomy import ZONE_OF, ZONES
from game.career.boasts import boasts
from game.match.bout import Result
from game.render.arena import corner_looks
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import DUSK, GOLD, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import lettering, write
from game.replay.recording import Recording
from game.scenes.common.routes import ToResults, ToViewer
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row, draw_arrow, row
from game.ui.page import caption, draw_lessons, draw_page

_BOARD = pygame.Rect(310, 132, 660, 284)
_ROW = 29
_SAVE = "Save highlights"


class ResultsScene(Scene):
    def __init__(self, services: Services, route: ToResults) -> None:
        super().__init__(services)
        self._route, fight = route, route.fight
        self.back, self._lessons = fight.back, route.live.lessons()
        first, second = (entry.contestant for entry in route.live.fixture.entries)
        self.cast = corner_looks((first.fighter or first).look, second.look, services.settings)
        if route.live.winner is not None:
            services.speaker.play("fanfare")
        again = msgspec.structs.replace(fight, fixture=replace(fight.fixture, seed=fight.fixture.seed + 1))
        rematch = fight.stakes.allows_rematch
        choices = {"Rematch": self.going(again)} if rematch else {"Carry on": self.go_back}
        if route.replay and route.replay.exists():
            choices["Watch the replay"] = self.going(ToViewer(route.replay, route))
        film = route.film
        if film.picks:
            choices[_SAVE] = film.save
        if rematch:
            choices["Back"] = self.go_back
        self.menu = Menu(button_row(choices, (250, 56), 612, main=0))

    @property
    def unfinished(self) -> str | None:
        return None if self._route.fight.stakes.allows_rematch else "these results"

    def draw(self, canvas: Canvas) -> None:
        live = self._route.live
        contestants = [entry.contestant for entry in live.fixture.entries]
        winner = live.winner
        draw_page(canvas, "A draw!" if winner is None else f"{contestants[winner].title} wins!")
        canvas.place(plate(_BOARD.size, NIGHT, GOLD), _BOARD.topleft, "topleft")
        for side, look in enumerate(self.cast):
            mood: Mood = "calm" if winner is None else "beam" if side == winner else "sulk"
            draw_at_rest(canvas, (150 + 980 * side, 590), look, mood, 1 - 2 * side, scale=176)
            for number, words in enumerate(boasts(live.conduct_of(side))):
                write(canvas, (150 + 980 * side, 106 + 27 * number), words, 20, GOLD, "display", outline=2)
            x = _BOARD.centerx + 205 * (2 * side - 1)
            write(canvas, (x, _BOARD.top + 30), contestants[side].title, 26, PAPER, "display", fit=220)
            for number, words in enumerate(_figures(live.recordings, side).values()):
                write(canvas, (x, _BOARD.top + 136 + _ROW * number), words, 19, PAPER, "bold", fit=230)
        write(canvas, (640, _BOARD.top + 30), "{} : {}".format(*live.wins), 32, GOLD, "display")
        for number, label in enumerate(_figures(live.recordings, 0)):
            write(canvas, (640, _BOARD.top + 136 + _ROW * number), label, 17, MIST, "bold")
        self._draw_rounds(canvas, live.results)
        news = self._route.news
        caption(canvas, " ".join(news[:1]), 94, NEON, 21)
        if lines := news[1:] or self._lessons:
            draw_lessons(
                canvas, lines, (640, _BOARD.bottom + 10), "The master says" if news[1:] else "What changed"
            )
        self.menu.draw(canvas)
        film = self._route.film
        if film.saving or film.saved:
            write(
                canvas,
                (640, 596),
                f"Saved as {film.saved}" if film.saved else film.label,
                16,
                NEON,
                "bold",
                outline=2,
                fit=1200,
            )

    def _draw_rounds(self, canvas: Canvas, rounds: list[Result]) -> None:
        size = (min(190, 630 // len(rounds) - 6), 60)
        for result, area in zip(rounds, row(len(rounds), size, _BOARD.top + 54, 6), strict=True):
            canvas.place(plate(area.size, DUSK, DUSK, cut=8), area.topleft, "topleft")
            for side, score in enumerate(result.scores):
                colour = GOLD if result.winner == side else MIST
                figure = lettering(f"{score:.1f}", 21, colour, "display", fit=area.width // 2 - 6)
                canvas.place(figure, (area.left + area.width * (1 + 2 * side) / 4, area.top + 18))
            cut = result.ending == "strings"
            words = f"By the strings, {result.ticks * TICK_SECONDS:.0f} s" if cut else "On points"
            words = "A draw" if result.winner is None else words
            write(
                canvas,
                (area.centerx, area.top + 42),
                words,
                15,
                NEON if cut else PAPER,
                "bold",
                fit=area.width - 40,
            )
            if result.winner is not None:
                way = 2 * result.winner - 1
                draw_arrow(
                    canvas, (area.centerx + way * (area.width // 2 - 13), area.top + 42), 10 * way, GOLD
                )


def _figures(recordings: Iterable[Recording], side: int) -> dict[str, str]:
    hits = [
        (hit, recording, tick) for recording in recordings for tick, hit in recording.hits if hit.side == side
    ]
    zones = Counter(ZONE_OF[hit.part] for hit, _, _ in hits)
    figures = {f"Hits to the {zone}": str(zones[zone]) for zone in ZONES} | {"Best strike": "-"}
    for hit, recording, tick in nlargest(1, hits, key=lambda each: each[0].points):
        figures["Best strike"] = f"{recording.move_at(side, tick)}, {hit.points:g}"
    return figures
