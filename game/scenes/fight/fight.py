"""A match in the window."""

from dataclasses import replace
from typing import Literal

import pygame
from pygame import FRect

from game.base.caches import cached
from game.career.belt_exams import Sitting
from game.devices.controls import Press
from game.drama.highlights import highlights
from game.match.ambush import HEROES, Ambush, Survival
from game.match.live import LiveMatch
from game.render.canvas import Canvas
from game.render.highlight_reel import TOP_BAR, HighlightReel
from game.render.hud.scoreboard import Billing
from game.render.palette import DUSK, EMBER, GOLD, NEON, NIGHT, PAPER, Colour
from game.render.panels import hint, plate
from game.render.picture import Picture, collage
from game.render.text import lettering
from game.scenes.common.exam_meter import call_lamp
from game.scenes.common.match_film import MatchFilm
from game.scenes.common.ringside import RingsideScene
from game.scenes.common.ringside_orders import GIVE_AN_ORDER
from game.scenes.common.routes import Route, Standing, ToFight, ToHighlights, ToResults
from game.scenes.common.services import Services
from game.scenes.fight.corner import FIGHT_ON, Corner
from game.talk.shouts import Shout
from game.ui.menu import is_click
from game.ui.page import MENU_HINTS, Hints
from game.voice.interpreter import Heard

_INTRO_SECONDS, _SHOUT_SECONDS, _OUTRO_SECONDS = 0.9, 0.5, 1.6
_SUDDEN_DEATH_SECONDS = 2.0
_READING_SECONDS = 1.0  # more, to take in the party rules

Phase = Literal["intro", "fight", "last blow", "outro", "encore", "corner"]


class FightScene(RingsideScene):
    encores = True  # whether each round's best moment is shown again
    match = LiveMatch

    def __init__(self, services: Services, route: ToFight) -> None:
        super().__init__(services, self.match(route.fixture), route.seating)
        self._route = route
        self.live.set_pace(services.settings.speed)
        self._encore: HighlightReel | None = None
        self.corner: Corner | None = None
        self._ended_on_a_blow = False
        self._began = (
            Standing.of(pet) if (pet := self.live.learners().get(0)) and not self.on_the_couch else None
        )
        self._begin_round()

    def _enter(self, phase: Phase) -> None:
        self.phase: Phase = phase
        self._clock = 0.0  # s into the phase

    def _begin_round(self) -> None:
        self._enter("intro")
        party = sorted(self.live.fixture.party) if not self.live.rounds else []
        self._intro_seconds = _INTRO_SECONDS + _READING_SECONDS * bool(party)
        words = " + ".join(map(str.capitalize, party))
        self._announce(f"{words}!" if party else self.title_of_round(), self._intro_seconds, PAPER)

    def title_of_round(self) -> str:
        number, best_of = len(self.live.rounds) + 1, self.live.best_of
        if number > best_of:
            return "Extra round"
        return "Final round" if number == best_of > 1 else f"Round {number}"

    def _announce(self, words: str, seconds: float, colour: Colour = GOLD, size: int = 84) -> None:
        self.real_time.arena.announce(words, seconds * self.services.settings.speed, colour, size)

    @property
    def fighting(self) -> bool:
        return self.phase == "fight"

    @property
    def skippable(self) -> bool:
        return self._encore is not None and not self.paused

    @property
    def _resting(self) -> Corner | None:
        """The corner, while nothing covers it."""
        return None if self.paused else self.corner

    @property
    def playing(self) -> bool:
        return super().playing and not self.corner

    @property
    def hints(self) -> Hints:
        return (*MENU_HINTS[:2], (("back",), FIGHT_ON)) if self._resting else super().hints

    def way_out(self) -> Route:
        return self._route.back

    def handle(self, event: pygame.Event) -> None:
        if self.skippable and is_click(event):
            self._move_on()
        elif corner := self._resting:
            corner.handle(event)
        else:
            super().handle(event)

    def take_shout(self, shout: Shout, heard: Heard) -> None:
        if self._resting and shout.kind in ("resume", "again"):
            self._fight_on()
        else:
            super().take_shout(shout, heard)

    def orders_changed(self) -> None:
        if self.corner:
            self.corner.take_an_order()

    def press(self, press: Press) -> None:
        if self.skippable and press.menu == "ok" and press.control != "talk":
            self._move_on()
        elif corner := self._resting:
            corner.press(press)
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += seconds
        if self.phase == "intro":
            self.real_time.arena.update(seconds * self.services.settings.speed)
            if self._clock >= self._intro_seconds:
                self._enter("fight")
                self._announce("Fight!", _SHOUT_SECONDS)
                self.services.speaker.play("gong")
        elif self.corner:
            if self.corner.update(seconds):
                self.orders.keep(0)
        elif self._encore:
            self.services.speaker.play_ticks(self._encore.advance(seconds))
            if self._encore.over:
                self._move_on()
        else:
            self._play_on(seconds)

    def _play_on(self, seconds: float) -> None:
        arena = self.real_time.arena
        level = arena.frame.sudden_death
        self.play(seconds * self.services.settings.speed)
        if self.phase == "fight" and self.live.round_over:
            self.keep_round()
            self._enter("last blow")
            self._ended_on_a_blow = bool(arena.tempo.slowness)
        elif self.phase == "fight" and arena.frame.sudden_death and not level:
            self._announce("Sudden death! The next point wins", _SUDDEN_DEATH_SECONDS, EMBER, 48)
            self.services.speaker.play("clapper")
        if self.phase == "last blow" and not arena.tempo.slowness and not arena.collapsing:
            self._give_verdict()
        elif self.phase == "outro" and self._clock >= _OUTRO_SECONDS:
            if self._ended_on_a_blow:  # in a frame of its own, since packing it is slow
                self._ended_on_a_blow = False
                self.live.keep_aftermath()
            else:
                self._look_back()

    def _give_verdict(self) -> None:
        self._enter("outro")
        self.services.speaker.play("gong")
        winner = self.live.rounds[-1].winner
        self._announce(self.verdict(), _OUTRO_SECONDS)
        if winner is not None:
            for side, team in enumerate(self.live.teams):
                self.real_time.arena.feel(side, "beam" if team == winner else "sulk", _OUTRO_SECONDS)

    def _look_back(self) -> None:
        """At the round's best moment. After the last round, the match's highlights have that job."""
        recordings = [self.live.recordings[-1]]
        if self.encores and not self.live.over and (best := highlights(recordings, most=1)):
            self._encore = HighlightReel(recordings, best, self.services.settings, "Best of the round")
            self._enter("encore")
        else:
            self._move_on()

    def _move_on(self) -> None:
        self._encore, services = None, self.services
        if not self.live.over:
            self._go_to_the_corner() if self._has_a_corner else self._fight_on()
            return
        news = self._route.stakes.settle(self.live)
        self.note_in_diaries()
        replay = self.keep_replay()
        name = f"{replay.stem} highlights" if replay else "highlights"
        film = MatchFilm(self.live.recordings, name, services.gifs, services.settings)
        results = ToResults(self.live, self._route, news, replay, film, self._began)
        self.go(ToHighlights(results) if film.picks else results)

    @property
    def _has_a_corner(self) -> bool:
        """On the couch, others would be kept waiting."""
        return self.orders.sides == [0] and len(self.live.sides) == 2 and not self.on_the_couch

    def _go_to_the_corner(self) -> None:
        aim = self._route.stakes.progress(self.live)
        self.corner = Corner(self.services, self.live, self.cast[0], aim, self.give_an_order, self._fight_on)
        self.menu = self.corner.menu
        self._enter("corner")

    def _fight_on(self) -> None:
        self.corner = None
        self.next_round()
        self._begin_round()

    def close(self) -> None:
        self.note_in_diaries()
        super().close()

    def billing(self, side: int) -> Billing:
        wins = self.live.wins[self.live.teams[side]]
        return replace(super().billing(side), wins=wins, wins_needed=self.live.best_of // 2 + 1)

    def draw(self, canvas: Canvas) -> None:
        if self._encore and not self.paused:
            self._encore.draw(canvas)
            skip = hint((self.services.inputs.label("ok"),), "Skip")
            canvas.place(skip, (canvas.bounds.right - 24, canvas.bounds.top + TOP_BAR / 2), "midright")
            for picture, area in self._order_hint(canvas):
                canvas.place(
                    picture, (canvas.bounds.right - 24, canvas.bounds.bottom - area.height), "midright"
                )
        elif corner := self._resting:
            corner.draw(canvas)
        else:
            super().draw(canvas)

    def _progress(self, canvas: Canvas) -> list[tuple[Picture, FRect]]:
        """Toward a belt, if one is at stake."""
        if not (words := self._route.stakes.progress(self.live)):
            return []
        stakes, (left, bottom) = self._route.stakes, self.room(canvas).bottomleft
        count = lettering(words, 22, NEON, "display", outline=2, fit=640)
        area = FRect((0, 0), count.size).move_to(midleft=(left + 24, bottom - 24))
        move_id = stakes.to_call(self.live) if isinstance(stakes, Sitting) and self.fighting else None
        if call := call_lamp(self.services.inputs, self.live, move_id):
            return [
                (count, area),
                (call, FRect((0, 0), call.size).move_to(midleft=area.move(12, 0).midright)),
            ]
        return [(count, area)]

    def _order_hint(self, canvas: Canvas) -> list[tuple[Picture, FRect]]:
        """Plainer between rounds, when a coach has time for a word."""
        if not self.orders.sides or self.live.over:
            return []
        sign = _order_sign(self.orders.key, *((15, PAPER) if self.fighting else (22, GOLD)))
        corner = self.room(canvas).move(-12, -6).bottomright
        return [(sign, FRect((0, 0), sign.size).move_to(bottomright=corner))]

    def interrupt(self) -> None:
        between_rounds = not (self.paused or self.fighting) and self.orders.sides and self.live.rounds
        super().interrupt()
        if between_rounds:
            self.menu.focus = [button.label for button in self.menu.buttons].index(GIVE_AN_ORDER)

    def kept_clear(self, canvas: Canvas) -> list[FRect]:
        return [area for _, area in self._progress(canvas) + self._order_hint(canvas)]

    def draw_extras(self, canvas: Canvas) -> None:
        for picture, area in self._progress(canvas) + self._order_hint(canvas):
            canvas.place(picture, area.center)


@cached(4)
def _order_sign(key: str, size: int, colour: Colour) -> Picture:
    words = hint((key,), GIVE_AN_ORDER, size, colour)
    area = FRect(0, 0, round(words.width) + 20, round(words.height) + 12)
    return collage(
        area.size, (plate(area.size, NIGHT, DUSK, 6), (0, 0), "topleft"), (words, area.center, "center")
    )


class WavesScene(FightScene):
    """An ambush, whose rounds are waves."""

    leaving = "Give up"
    encores = False
    match = Ambush
    live: Ambush

    def title_of_round(self) -> str:
        return f"Wave {self.live.wave}"

    def verdict(self) -> str:
        return "Wave cleared!" if self.live.rounds[-1].winner == HEROES else "Overwhelmed!"

    def billing(self, side: int) -> Billing:
        billing = replace(super().billing(side), wins=0, wins_needed=0)
        return billing if side in self.live.heroes else replace(billing, role="")

    def tend_work(self, seconds: float) -> None:
        """The best is kept after every wave, and on giving up."""
        stakes = self._route.stakes
        if self.unsaved and isinstance(stakes, Survival) and stakes.note(self.live):
            self.services.keep_settings()
        super().tend_work(seconds)
