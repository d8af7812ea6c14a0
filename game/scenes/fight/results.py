"""Who won, how, and what the fighters learned."""

from collections import Counter
from collections.abc import Iterable
from heapq import nlargest

import msgspec
import pygame

from game.base.clock import TICK_SECONDS
from game.base.names import printable
from game.body.anatomy import ZONE_OF, ZONES, Spot
from game.career.boasts import boasts
from game.career.weaknesses import after_a_loss
from game.fight.events import Hit
from game.match.bout import Result
from game.pet.look import told_apart
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import DUSK, GOLD, MIST, NEON, NIGHT, PAPER, SILK, mix
from game.render.panels import plate
from game.render.rating_graph import draw_rating_change
from game.render.text import lettering, write
from game.replay.recording import Recording
from game.scenes.common.hands_free import AGAIN, STOP, HandsFree
from game.scenes.common.routes import ToCeremony, ToDrill, ToResults, ToViewer
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row, draw_arrow, row
from game.ui.page import draw_lessons, draw_page
from game.ui.speech import draw_speech

_BOARD = pygame.Rect(310, 132, 660, 284)
_SPEECH = pygame.Rect(984, 126, 284, 84)
_CARD = (296, 446)
_ROW = 29
_SAVE = "Save highlights"


class ResultsScene(Scene):
    def __init__(self, services: Services, route: ToResults) -> None:
        super().__init__(services)
        self._route, fight, live = route, route.fight, route.live
        self.back, self._lessons = fight.back, live.lessons()
        self.on_the_couch = fight.on_the_couch
        first, last = live.fixture.entries[0].contestant, live.fixture.entries[-1].contestant
        self._rival = last.character if route.began and last.name != "dummy" else None
        looks = (entry.contestant.look for entry in live.fixture.entries)
        self.cast = told_apart(*looks, teams=live.teams, colour_blind=services.settings.colour_blind)
        if live.winner is not None:
            services.speaker.play("fanfare")
        again = msgspec.structs.replace(fight, fixture=fight.stakes.rematch(fight.fixture))
        rematch = fight.stakes.allows_rematch
        onward = "Carry on"
        if first.fighter and first.fighter.look.belt != first.look.belt:
            self.back, onward = ToCeremony(first.fighter, first.look, last.name), "Get the belt!"
        choices = {"Rematch": self.going(again)} if rematch else {onward: self.go_back}
        # On the couch, a drill would lead away from a friend or a tournament.
        self._weakness = weakness = None if self.on_the_couch else after_a_loss(live)
        if weakness:
            choices[f"Drill: {weakness.drill.subject}"] = self.going(
                ToDrill(live.learners()[0], weakness.drill, fight.back)
            )
        fighter = first.fighter
        if fighter and rematch and not fight.on_the_couch:
            self.listen_to(HandsFree(services, fighter, AGAIN, "start a drill", STOP, again=again))
        if route.replay and route.replay.exists():
            choices["Watch the replay"] = self.going(ToViewer(route.replay, route))
        film = route.film
        if film.picks:
            choices[_SAVE] = film.save
        if rematch:
            choices["Back"] = self.go_back
        self.menu = Menu(button_row(choices, (250 if len(choices) < 5 else 234, 56), 612, main=0))

    @property
    def unfinished(self) -> str | None:
        return self._route.unfinished

    def draw(self, canvas: Canvas) -> None:
        route = self._route
        draw_page(canvas, route.fight.stakes.headline(route.live))
        write(canvas, (640, 108), " ".join(route.news[:1]), 21, NEON, "bold", fit=1200)
        if len(route.live.sides) == 2:
            self._draw_duel(canvas)
        else:
            self._draw_brawl(canvas)
        film = route.film
        for button in self.menu.buttons:
            if button.action == film.save and (film.saving or film.saved):
                button.label = film.label
        self.menu.draw(canvas)
        if film.saved:
            words = printable(f"Saved as {film.saved}")
            write(canvas, (640, 596), words, 16, NEON, "bold", outline=2, fit=1200)
        elif self._weakness:
            words = f"{self._weakness.why} A drill will teach it an answer."
            write(canvas, (640, 596), words, 16, GOLD, "bold", outline=2, fit=1200)

    def _draw_fighter(self, canvas: Canvas, side: int, feet: Spot, facing: int, scale: int) -> None:
        live = self._route.live
        mood: Mood = "calm" if live.winner is None else "beam" if live.teams[side] == live.winner else "sulk"
        draw_at_rest(canvas, feet, self.cast[side], mood, facing, live.repertoire(side).stance, scale)

    def _draw_duel(self, canvas: Canvas) -> None:
        live, news = self._route.live, self._route.news
        canvas.place(plate(_BOARD.size, NIGHT, GOLD), _BOARD.topleft, "topleft")
        for side in live.sides:
            self._draw_fighter(canvas, side, (150 + 980 * side, 590), 1 - 2 * side, 176)
            self._draw_overhead(canvas, side)
            x = _BOARD.centerx + 205 * (2 * side - 1)
            write(canvas, (x, _BOARD.top + 30), live.titles[side], 26, PAPER, "display", fit=220)
            for number, words in enumerate(_figures(live.recordings, side).values()):
                write(canvas, (x, _BOARD.top + 136 + _ROW * number), words, 19, PAPER, "bold", fit=230)
        write(canvas, (640, _BOARD.top + 30), "{} : {}".format(*live.wins), 32, GOLD, "display")
        for number, label in enumerate(_figures(live.recordings, 0)):
            write(canvas, (640, _BOARD.top + 136 + _ROW * number), label, 17, MIST, "bold")
        self._draw_rounds(canvas, live.results)
        if lines := news[1:] or self._lessons:
            heading = "What changed" if live.keepers() else "What changed, just for this match"
            draw_lessons(canvas, lines, (640, _BOARD.bottom + 10), "The master says" if news[1:] else heading)

    def _draw_overhead(self, canvas: Canvas, side: int) -> None:
        """A rival has its say. Anyone else has its boasts, and the player's fighter its rating."""
        live, began, x = self._route.live, self._route.began, 150 + 980 * side
        if side and self._rival:
            usual = self._rival.gloat if live.winner == side else self._rival.concession
            draw_speech(canvas, _SPEECH, self._route.fight.stakes.last_word(live) or usual, x)
            return
        if began and not side:
            draw_rating_change(canvas, (x, 70), began.rating, rating_of(live.learners()[0].record), 24)
        for number, words in enumerate(boasts(live.conduct_of(side))):
            write(canvas, (x, 106 + 27 * number), words, 20, GOLD, "display", outline=2)

    def _draw_brawl(self, canvas: Canvas) -> None:
        """A card for each, with friends side by side."""
        live = self._route.live
        sides = sorted(self._route.fight.stakes.featured(live), key=live.teams.__getitem__)
        for side, area in zip(sides, row(len(sides), _CARD, 134, 12), strict=True):
            team, silk, x = live.teams[side], SILK[self.cast[side].silk], area.centerx
            canvas.place(
                plate(area.size, mix(NIGHT, silk, 0.16), GOLD if team == live.winner else silk), area.center
            )
            write(canvas, (x, area.top + 28), live.titles[side], 26, PAPER, "display", fit=area.width - 30)
            self._draw_fighter(canvas, side, (x - 52, area.top + 292), 1, 108)
            figures = {
                self._route.fight.stakes.rounds_won: str(live.wins[team]),
                "Points": f"{sum(result.scores[side] for result in live.results):.0f}",
                "Hits": str(sum(hit.side == side and not hit.friendly for hit in _hits_in(live.recordings))),
            }
            for number, (label, figure) in enumerate(figures.items()):
                write(canvas, (x + 84, area.top + 84 + 76 * number), label, 15, MIST, "bold")
                write(
                    canvas,
                    (x + 84, area.top + 114 + 76 * number),
                    figure,
                    32,
                    PAPER if number else GOLD,
                    "display",
                    fit=100,
                )
            best = f"Best: {_figures(live.recordings, side)['Best strike']}"
            write(canvas, (x, area.top + 326), best, 17, PAPER, "bold", fit=area.width - 24)
            for number, words in enumerate(
                [*_crowd_boasts(live.recordings, side), *boasts(live.conduct_of(side))][:3]
            ):
                write(
                    canvas, (x, area.top + 358 + 26 * number), words, 19, GOLD, "display", fit=area.width - 24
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


def _hits_in(recordings: Iterable[Recording]) -> list[Hit]:
    return [hit for recording in recordings for _, hit in recording.hits]


def _crowd_boasts(recordings: Iterable[Recording], side: int) -> list[str]:
    """What can only be done in a crowd, to its credit or not."""
    hits = [hit for hit in _hits_in(recordings) if hit.side == side]
    counts = {
        "Bowled a foe over": sum(hit.missile is not None and not hit.friendly for hit in hits),
        "Hit a friend": sum(hit.friendly for hit in hits),
    }
    return [f"{words} x{count}" for words, count in counts.items() if count]


def _figures(recordings: Iterable[Recording], side: int) -> dict[str, str]:
    hits = [
        (hit, recording, tick) for recording in recordings for tick, hit in recording.hits if hit.side == side
    ]
    zones = Counter(ZONE_OF[hit.part] for hit, _, _ in hits)
    figures = {f"Hits to the {zone}": str(zones[zone]) for zone in ZONES} | {"Best strike": "-"}
    for hit, recording, tick in nlargest(
        1, (each for each in hits if each[0].missile is None), key=lambda each: each[0].points
    ):
        figures["Best strike"] = f"{recording.move_at(side, tick)}, {hit.points:g}"
    return figures
