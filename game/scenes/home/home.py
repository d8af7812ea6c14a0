"""The dojo, where a fighter lives. It says what it wants to do next, and the rest is behind a few doors."""

from copy import deepcopy
from datetime import date
from functools import partial

import pygame

from game.career.diary import come_home
from game.career.next_step import next_step, take_step
from game.devices.controls import Press
from game.devices.speaker import layers_for
from game.devices.voice import Called
from game.pet.character import Spirits, spirits_of, style_of
from game.pet.rating import rating_of
from game.render.badges import draw_belt
from game.render.canvas import Canvas
from game.render.icons import icon
from game.render.palette import DUSK, GOLD, MIST, NIGHT, PAPER, SILK, mix
from game.render.panels import plate, veil
from game.render.shapes import box
from game.render.text import write
from game.scenes.common import routes
from game.scenes.common.hands_free import LESSON, REPORT, HandsFree
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.home.doors import Place, doorways
from game.scenes.home.petting import Petting
from game.scenes.home.step_routes import route_for_step
from game.scenes.home.wall import Wall
from game.ui.docks import Docks
from game.ui.menu import Button, Menu, button_row, buttons_in, is_click, row
from game.ui.page import MENU_HINTS, Hints
from game.ui.signs import Hotspot, Signpost, draw_new
from game.ui.speech import draw_speech

_CARD = pygame.Rect(14, 12, 420, 106)
_SPEECH = pygame.Rect(452, 12, 814, 106)
_NEXT = pygame.Rect(0, 0, 262, 72).move_to(midright=_SPEECH.move(-16, 0).midright)
_DOORS_TOP, _TILES_TOP = 610, 236
_NEW = "new {}"  # among what it has seen, from the opening of a door until it has been through it
_SPIRITS: dict[Spirits, str] = {
    "proud": "Proud of its wins", "cheerful": "Cheerful", "content": "Content",
    "glum": "Glum. Pat it!", "rattled": "Rattled. Pat it!",
}  # fmt: skip


class HomeScene(Scene):
    back: routes.Route = routes.ToFighters()
    still = False

    def __init__(self, services: Services, route: routes.ToHome) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, LESSON, REPORT))
        fighter = self._fighter = self.dropped_on = route.fighter
        self.cast = [fighter.look]
        self.music = layers_for(fighter.look.belt, fighting=False)
        self._as_it_came = (fighter.warmth, deepcopy(fighter.life))
        self.petting = Petting(services, fighter, come_home(fighter, date.today()))
        was = self._as_it_came[1]
        for door in fighter.life.opened if was.visited else ():
            if door not in was.opened:
                fighter.life.first_time(_NEW.format(door))
        self.step = next_step(fighter, date.today())
        self._wall = Wall(services, fighter, self.go)
        self.petting.arena.underfoot = self._wall.draw
        self.doorways = doorways(fighter, services.rival)
        self.opened: str | None = None  # the door whose places are showing
        self._room = self.menu = self._lay_out_room()

    @property
    def hints(self) -> Hints:
        petting = ((("praise",), "Pat"), (("Mouse",), "Click to pat, drag to lift"))
        return MENU_HINTS if self.opened else MENU_HINTS + petting

    def _lay_out_room(self) -> Menu:
        fighter, self._docks = self._fighter, Docks()
        onward = Button(_NEXT.copy(), self.step.label, self._take_the_step, main=True)
        card = Hotspot(_CARD.copy(), "See its progress", self.going(routes.ToProgress(fighter)))
        areas = row(len(self.doorways), (188, 62), _DOORS_TOP, 10, 776)
        self._doors: dict[str, Button] = {
            label: Signpost(area, label, partial(self.open, label), picture=icon(doorway.icon, 46), size=26)
            for (label, doorway), area in zip(self.doorways.items(), areas, strict=True)
        }
        hands = {"Pat": self.petting.pat, "Toss": self.petting.toss}
        play = buttons_in(row(2, (116, 46), _DOORS_TOP + 8, 8, 136), hands, size=19)
        for button in (onward, card):
            self._docks.keep(button.area, "midtop")
        for button in (*play, *self._doors.values()):
            self._docks.keep(button.area, "midbottom")
        return Menu([onward, *self._doors.values(), *play, card, *self._wall.hotspots])

    def _take_the_step(self) -> None:
        take_step(self._fighter, self.step)
        self.go(route_for_step(self.services, self._fighter, self.step))

    def open(self, door: str) -> None:
        places = self.doorways[door].places
        if len(places) == 1 and not places[0].shut_to(self._fighter):
            self._visit(places[0])
            return
        areas = row(len(places), (198, 216), _TILES_TOP, 10)
        tiles = [self._tile(place, area) for place, area in zip(places, areas, strict=True)]
        buttons = tiles + button_row({"Back": self.go_back}, (240, 54), 486)
        self.opened = door
        self.menu = Menu(buttons, next(number for number, each in enumerate(buttons) if each.enabled))
        self.services.speaker.play("choose")

    def _tile(self, place: Place, area: pygame.Rect) -> Button:
        shut = place.shut_to(self._fighter)
        picture = icon("lock" if shut else place.icon, 100)
        visit = partial(self._visit, place)
        return Button(area, place.label, visit, shut or place.about, picture, enabled=not shut, size=23)

    def _visit(self, place: Place) -> None:
        if self._is_new(place):
            self._fighter.life.seen.remove(_NEW.format(place.door))
        self.go(place.route)

    def _is_new(self, place: Place) -> bool:
        return _NEW.format(place.door) in self._fighter.life.seen

    def go_back(self) -> None:
        if self.opened:
            self.opened, self.menu = None, self._room
        else:
            super().go_back()

    def hear(self, called: Called) -> None:
        meaning = called.heard.meaning
        self.petting.idler.notice()
        if meaning and meaning.kind == "praise":
            self.petting.pat()
        elif called.heard.puzzling:
            self.petting.arena.say(0, "Huh?", MIST)
        elif meaning and meaning.kind in ("lesson", "drill", "report"):
            super().hear(called)

    def handle(self, event: pygame.Event) -> None:
        if self.opened:
            on_a_tile = is_click(event) and any(
                each.area.collidepoint(event.pos) for each in self.menu.buttons
            )
            self.go_back() if is_click(event) and not on_a_tile else self.menu.handle(event)
            return
        in_front = (each.area for each in self.menu.buttons if not isinstance(each, Hotspot))
        on_a_button = is_click(event) and any(area.collidepoint(event.pos) for area in in_front)
        if on_a_button or not self.petting.handle(event):
            self.menu.handle(event)

    def press(self, press: Press) -> None:
        self.petting.idler.notice()
        if press.control == "praise":
            self.petting.pat()
        else:
            super().press(press)

    def interrupt(self) -> None:
        self.petting.let_go()

    def update(self, seconds: float) -> None:
        self.petting.update(seconds, in_sight=not self.opened)

    def close(self) -> None:
        fighter = self._fighter
        if (fighter.warmth, fighter.life) != self._as_it_came:
            self._as_it_came = (fighter.warmth, deepcopy(fighter.life))
            self.services.save(fighter)

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(routes.ToHome(self._fighter))

    def draw(self, canvas: Canvas) -> None:
        view = canvas.bounds
        top = view.top + _CARD.bottom + 16
        self.petting.draw(canvas, pygame.FRect(view.left, top, view.width, _DOORS_TOP - top))
        self._docks.follow(canvas)
        if self.opened:
            veil(canvas, 70)
            write(canvas, (640, _TILES_TOP - 60), self.opened, 52, GOLD, "display", outline=3)
            self.menu.draw(canvas)
            marked = list(zip(self.menu.buttons, self.doorways[self.opened].places, strict=False))
        else:
            with canvas.docked("midtop"):
                self._draw_card(canvas)
                draw_speech(canvas, _SPEECH, self.step.says, self.petting.head[0], _NEXT.width + 22)
            self.menu.draw(canvas)
            marked = [
                (self._doors[door], place) for door, each in self.doorways.items() for place in each.places
            ]
        for button, place in marked:
            if self._is_new(place):
                draw_new(canvas, button)

    def _draw_card(self, canvas: Canvas) -> None:
        fighter, left = self._fighter, _CARD.left + 20
        canvas.place(plate(_CARD.size, NIGHT, SILK[fighter.look.silk]), _CARD.topleft, "topleft")
        write(canvas, (left, 40), fighter.name, 32, GOLD, "display", "midleft", fit=280)
        write(canvas, (left, 70), f"the {style_of(fighter.record)}", 18, PAPER, "bold", "midleft", fit=280)
        write(canvas, (left, 93), _SPIRITS[spirits_of(fighter)], 15, MIST, "bold", "midleft", fit=280)
        x = _CARD.right - 62
        canvas.place(box((92, 40), mix(DUSK, MIST, 0.3), 8), (x, 39))  # or a black belt would be lost
        draw_belt(canvas, (x, 40), fighter.look.belt, 76)
        write(canvas, (x, 74), str(rating_of(fighter.record)), 26, PAPER, "display")
        write(canvas, (x, 95), "rating", 13, MIST, "bold")
