"""What a match and a lesson share: live rounds, the players' keys and voices, the readouts and the pause."""

from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.ai.learner.remarks import Ordered, Remark
from game.career.diary import note_match
from game.devices.controls import Device, Press, Seating
from game.devices.speaker import layers_for
from game.devices.voice import Called
from game.fight.events import Event, Hit
from game.fight.party import HANDICAPS
from game.match.live import LiveMatch
from game.pet.look import BELTS, Look, told_apart
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.hud.scoreboard import HUD_HEIGHT, Billing, draw_hud, room_under_hud
from game.render.palette import EMBER, MIST
from game.render.panels import veil
from game.render.picture import Piece
from game.scenes.common.brawl_view import BrawlView
from game.scenes.common.guidance import draw_how_to_fight
from game.scenes.common.key_legend import STRIP, Legend, draw_strip, legend_strip
from game.scenes.common.lining_up import LiningUp
from game.scenes.common.pause_card import draw_pause, pause_menu, readable
from game.scenes.common.real_time import RealTime
from game.scenes.common.remarks import show_remark
from game.scenes.common.ringside_orders import GIVE_AN_ORDER, RingsideOrders
from game.scenes.common.ringside_players import RingsidePlayers
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.common.tip_row import TipRow
from game.scenes.common.voice_coach import VoiceCoach
from game.scenes.common.voice_row import ROW
from game.talk.orders import StandingOrder
from game.talk.shouts import Shout
from game.ui.menu import Action, Menu, button_row, is_click
from game.ui.page import MENU_HINTS, Hints, caption
from game.voice.interpreter import Heard

_ROLES = {"puppet": "you pull the strings", "coach": "you coach", "alone": ""}


class RingsideScene(Scene):
    leaving = "Leave the fight"
    gives_tips = True
    spoken_in_pause: tuple[str, ...] = ()  # what can be said there, besides carrying on
    headroom = HUD_HEIGHT  # that its readouts take from the top of the window

    def __init__(self, services: Services, live: LiveMatch, seating: Seating | None = None) -> None:
        super().__init__(services)
        self.live, entries = live, live.fixture.entries
        self.on_the_couch = seating is not None
        self.cast = self._looks = self._dressed()
        self._players = RingsidePlayers(services, live, seating)
        self.brawl = BrawlView(live, self._players.seats, services) if len(entries) > 2 else None
        self._lining_up = LiningUp()
        belts = [entry.contestant.look.belt for entry in entries if entry.contestant.fighter]
        self.music = layers_for(max(belts, key=BELTS.index, default="green"), fighting=True)
        self.orders = RingsideOrders(services, live, self.coached(), self.orders_changed)
        self._voice_coach = VoiceCoach(services, self.live)
        self.language = self._voice_coach.language
        self.paused = self.unsaved = self._filed = self._noted = self._helping = False
        self._lost_pad: Device | None = None
        self._news: list[Event] = []  # since the tips last looked
        self._strip: tuple[list[Legend], list[Piece]] | None = None  # with the legends that it shows
        self.tips = TipRow(services, self._legends() if self.gives_tips else [], self._has_strings)
        self.real_time = RealTime(self.live, self._looks, self.services)
        self._missing_pads = self._players.missing_pads  # it cannot pause until it is wholly built

    def _dressed(self) -> tuple[Look, ...]:
        looks = (entry.contestant.look for entry in self.live.fixture.entries)
        return told_apart(*looks, teams=self.live.teams, colour_blind=self.services.settings.colour_blind)

    @property
    def _has_strings(self) -> bool:
        return self.live.fixture.setup.way_to_win == "strings"

    @property
    def still(self) -> bool:
        return self.paused

    @property
    def playing(self) -> bool:
        return not self.paused

    @property
    def hints(self) -> Hints:
        return self.orders.desk.hints if self.orders.desk else MENU_HINTS if self.paused else ()

    @property
    def fighting(self) -> bool:
        """Whether presses reach the fighters."""
        return True

    def way_out(self) -> Route:
        raise NotImplementedError

    def coached(self) -> list[int]:
        """The seats that can be given orders."""
        return [side for side, entry in enumerate(self.live.fixture.entries) if entry.mode == "coach"]

    def orders_changed(self) -> None:
        pass

    def give_an_order(self) -> None:
        """To the fighter of whoever pressed last."""
        self.paused = True
        pressed = self._players.pressed_last
        self.orders.open(pressed if pressed in self.orders.sides else self.orders.told_last, self._resume)
        self._follow_the_desk()

    def _follow_the_desk(self) -> None:
        if desk := self.orders.desk:
            self.menu, self.typing = desk.menu, desk.box

    def pause_choices(self) -> dict[str, Action]:
        """Between carrying on and leaving."""
        if not self.brawl:
            return {}
        return {"Show the map" if self.brawl.mapped is None else "Next map, or none": self._turn_map}

    def _turn_map(self) -> None:
        if self.brawl:
            self.brawl.turn_map()
            self._resume()

    def next_round(self) -> None:
        self.live.next_round()
        self._looks = self._dressed()
        self.real_time = RealTime(self.live, self._looks, self.services)

    def play(self, seconds: float) -> list[Event]:
        self._players.hold()
        events = self.real_time.update(seconds)
        self._news += events
        for event in events:
            if isinstance(event, Hit) and self.services.settings.rumble:
                self._players.rumble(event)
        for side in self.live.sides:
            while (pupil := self.live.pupil(side)) and pupil.remarks:
                remark = pupil.remarks.popleft()
                # Four who all say what they are obeying would bury the fight.
                if not self.brawl or side in self.orders.sides:
                    show_remark(remark, pupil, side, self.real_time.arena, self.services.speaker)
                if isinstance(remark, Ordered):
                    self.orders.keep(side)
                self.take_remark(side, remark)
        self.orders.watch(self.real_time.arena, seconds)
        return events

    def take_remark(self, side: int, remark: Remark) -> None:
        pass

    def update(self, seconds: float) -> None:
        while self._missing_pads:
            self.lose_pad(self._missing_pads.pop())
        self._voice_coach.row.update(seconds)
        if self.fighting and not self.still:
            self.tips.watch(self.live.frame(), self._news, seconds)
            self._lining_up.watch(self.real_time.arena, self._news, self._legends())
        if self.brawl:
            self.brawl.update(seconds)
        self._news = []

    def handle(self, event: pygame.Event) -> None:
        if self.orders.desk:
            self.orders.desk.handle(event)
            self._follow_the_desk()
        elif self.paused:
            super().handle(event)
        elif is_click(event):  # the pause is the mouse's only way out
            self.interrupt()

    def press(self, press: Press) -> None:
        pressing = self._players.making(press)
        if self.orders.desk:
            self.orders.desk.press(press)
            self._follow_the_desk()
        elif press.control == "order" and self.orders.sides:
            self.give_an_order()
        elif press.control == "back" and self._helping:
            self.lay_out_pause(1)
        elif press.control in ("back", "pause"):
            self._resume() if self.paused else self.interrupt()
        elif self.paused:
            self.menu.press(press)
        elif self.fighting and press.control == "forget" and self.orders.sides:
            self.live.advise(self.orders.told_last, StandingOrder("forget"))
        elif press.control == "map":
            self._turn_map()
        elif self.fighting:
            for seat_input in pressing:
                seat_input.press(press)
                if self.brawl:
                    self.brawl.press(seat_input.side, press.control, self.real_time.arena)

    def hear(self, called: Called) -> None:
        heard, desk = called.heard, self.orders.desk
        if desk and isinstance(heard.meaning, StandingOrder) and len(self.orders.sides) == 1:
            desk.give(heard.meaning)
            self._follow_the_desk()
        elif shout := self._voice_coach.hear(called, self.real_time.arena, self.fighting and not self.paused):
            self.take_shout(shout, heard)
        elif self.paused and heard.side is not None and isinstance(heard.meaning, StandingOrder):
            self.orders.keep(heard.side)

    def take_shout(self, shout: Shout, heard: Heard) -> None:
        """One that is for the screen. No word that is overheard may end a match."""
        if shout.kind in ("pause", "leave"):
            self.interrupt()
        elif shout.kind in ("resume", "again"):
            self._resume()
        elif shout.kind == "help":
            self._voice_coach.row.turn()
        elif shout.kind in ("together", "split") and self.brawl and heard.side is not None:
            self.brawl.call(heard.side, "split" if shout.kind == "split" else "gather", self.real_time.arena)
        else:
            self._voice_coach.row.tell("Not in this fight.", MIST)

    def lose_pad(self, pad: Device) -> None:
        if self._players.uses(pad):
            self._lost_pad = pad
            self.interrupt()

    def interrupt(self) -> None:
        if not self.paused:
            self.paused = True
            self.lay_out_pause(0)

    def lay_out_pause(self, focus: int) -> None:
        self._helping = False
        choices = {
            "Carry on": self._resume,
            "How to fight": self._help,
            **({GIVE_AN_ORDER: self.give_an_order} if self.orders.sides else {}),
            **self.pause_choices(),
            self.leaving: lambda: self.go(self.way_out()),
        }
        self.menu = pause_menu(choices, len(readable(self._legends(), self._players.pressed_last)), focus)

    def _help(self) -> None:
        self._helping = True
        choices: dict[str, Action] = {"Carry on": self._resume, "Back": partial(self.lay_out_pause, 1)}
        self.menu = Menu(button_row(choices, (260, 56), 602, main=0))

    def _resume(self) -> None:
        self.paused, self._helping, self._lost_pad, self._strip = False, False, None, None
        self.orders.desk = self.typing = None

    def keep_round(self) -> None:
        """It is saved in the next frame, since packing its recording is work enough for this one."""
        self.unsaved |= self.live.finish_round()

    def tend_work(self, seconds: float) -> None:
        if self.unsaved:
            self.unsaved = False
            self.tips.keep()
            for fighter in self.live.keepers():
                self.services.save(fighter)
            # On the couch, whoever has the strings may not be the one whom the shadow is to copy.
            if not self.on_the_couch or self.services.settings.rules.keeps_lessons:
                with self.services.reporting():
                    self.live.tell_shadow(self.services.store)

    def note_in_diaries(self) -> None:
        """Once, whether it was finished or left."""
        self.keep_round()
        if not self._noted:
            self._noted = self.unsaved = True
            note_match(self.live, date.today())

    def verdict(self) -> str:
        """On the last round."""
        winner = self.live.rounds[-1].winner
        return "A draw" if winner is None else f"Round to {self.live.title_of(winner)}"

    def keep_replay(self) -> Path | None:
        recordings, self._filed = [] if self._filed else list(self.live.recordings), True
        return self.services.keep_replay(recordings)

    @property
    def unfinished(self) -> str | None:
        return "the fight"

    def close(self) -> None:
        self.keep_round()
        self.tend_work(0.0)
        self.keep_replay()

    def billing(self, side: int) -> Billing:
        entry = self.live.fixture.entries[side]
        corner = self._voice_coach.corner_of(side)
        role = f'say "{corner}" first' if corner else _ROLES[entry.mode]
        if entry.handicap and not corner:
            role = f"{HANDICAPS[entry.handicap]} ({entry.handicap:+})"
        return Billing(self.live.titles[side], self._looks[side], role, seat=self._players.seats.get(side))

    @property
    def _top_of_keys(self) -> int:
        return ROW.top if self._voice_coach.row.shown else STRIP.top

    def room(self, canvas: Canvas) -> pygame.FRect:
        """For the fight: under the readouts, and over the tips and the keys."""
        bottom = canvas.bounds.bottom - STRIP.bottom + self._top_of_keys - self.tips.height
        return room_under_hud(canvas, bottom, self.headroom)

    def draw(self, canvas: Canvas) -> None:
        hidden = 0 if self.paused else STRIP.height - 1  # by the keys, so there is no need to draw it
        with canvas.clipped(canvas.bounds.move_to(height=canvas.bounds.height - hidden)):
            draw_fight = self.brawl.draw if self.brawl else Arena.draw
            draw_fight(self.real_time.arena, canvas, self.room(canvas), self.kept_clear(canvas))
        if self.orders.desk:
            veil(canvas, 60)
            self.orders.desk.draw(canvas)
            return
        self.draw_readouts(canvas)
        if self.paused:
            self._draw_pause(canvas)
            return
        # They change as a player picks up another device, or is thrown to the other side.
        legends = self._legends()
        if self._strip is None or self._strip[0] != legends:
            self._strip = legends, legend_strip(legends, self.services.inputs.label("pause"))
        with canvas.docked("midbottom"):
            draw_strip(canvas, self._strip[1])
            self.tips.draw(canvas, self._strip[0], self._top_of_keys)
            self._voice_coach.row.draw(canvas)
        self.draw_extras(canvas)

    def draw_readouts(self, canvas: Canvas) -> None:
        draw_hud(canvas, self.real_time.arena, [self.billing(side) for side in self.live.sides])

    def kept_clear(self, canvas: Canvas) -> list[pygame.FRect]:
        """Where its extras go, which no word of the fight's may cover."""
        return []

    def draw_extras(self, canvas: Canvas) -> None:
        pass

    def _legends(self) -> list[Legend]:
        return self._players.legends(self._looks)

    def _draw_pause(self, canvas: Canvas) -> None:
        veil(canvas, 90)
        everybody = self._legends()
        legends = readable(everybody, self._players.pressed_last)
        if self._helping:
            draw_how_to_fight(canvas, legends, self._has_strings)
            self.menu.draw(canvas)
            return
        draw_pause(canvas, self.menu, legends, len(everybody))
        if self._lost_pad and self._lost_pad not in self.services.inputs.pads.devices:
            words = f"{self._lost_pad.title()} is unplugged. Plug it in again and it gets its seat back."
            caption(canvas, words, 612, EMBER, 22)
        else:
            self._voice_coach.row.draw_in_pause(canvas, self.spoken_in_pause)
