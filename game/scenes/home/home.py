"""The dojo, where a fighter lives. Everything else is one press away."""

from functools import partial
from math import dist
from random import Random

import pygame

from game.body.anatomy import Point, Spot
from game.career.at_home import Doing, Idler
from game.devices.controls import Press
from game.devices.speaker import layers_for
from game.devices.voice import Called
from game.pet.character import Spirits, favourite_move, spirits_of, style_of
from game.render.badges import draw_belt, draw_star
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.palette import GOLD, MIST, NIGHT, PAPER, SILK
from game.render.panels import plate
from game.render.stage.studio import draw_rope
from game.render.text import write
from game.scenes.common import routes
from game.scenes.common.hands_free import LESSON, REPORT, HandsFree
from game.scenes.common.real_time import RealTime
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.docks import Docks
from game.ui.menu import Button, Menu, buttons_in, column, row
from game.ui.page import MENU_HINTS

_CARD = pygame.Rect(18, 14, 600, 118)
_SHELF = pygame.Rect(1034, 0, 246, 720)
_BUTTON, _GAP, _HEADING = (210, 48), 6, 32
_FOOT = 60  # of the window, under the floor that its buttons stand on
_GRIP = 46  # pixels from a pull point within which it can be taken hold of
_DRAGGED = 14  # pixels that make a click a lift
_HANDLES: tuple[Point, ...] = ("head", "pelvis", "lead_hand", "rear_hand", "lead_foot", "rear_foot")
_TOSS_SECONDS = 1.3
_MOODS: dict[Spirits, tuple[str, Mood]] = {
    "proud": ("Proud of its wins", "beam"), "cheerful": ("Cheerful", "beam"), "content": ("Content", "calm"),
    "glum": ("A little glum. A pat would help", "sulk"),
    "rattled": ("Rattled by scolding. A pat would help", "sulk"),
}  # fmt: skip


class HomeScene(Scene):
    back: routes.Route = routes.ToFighters()
    still = False
    hints = (*MENU_HINTS, (("praise",), "Pat"), (("Mouse",), "Click to pat, drag to lift"))

    def __init__(self, services: Services, route: routes.ToHome) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, LESSON, REPORT))
        fighter = self._fighter = self.dropped_on = route.fighter
        self.cast = [fighter.look]
        self.music = layers_for(fighter.look.belt, fighting=False)
        self.idler = Idler(fighter, Random())
        self._real_time = RealTime(self.idler, (fighter.look,), services)
        self.arena = self._real_time.arena
        self._pressed: tuple[Point, pygame.Vector2] | None = None
        self._tossed = 0.0  # s left of a lift that the Toss button began
        self._warmth, self._clock = fighter.warmth, 0.0
        self._route = route
        self._lay_out(more=False)

    def _lay_out(self, more: bool) -> None:
        """The shelf holds what is wanted every day, and turns over to show the rest."""
        fighter, here = self._fighter, self._route
        groups: dict[str, dict[str, routes.Route]] = {
            "Teach": {
                "Train": routes.ToRivals(fighter, training=True),
                "Orders": routes.ToOrders(fighter, here),
                "Drills": routes.ToDrillList(fighter),
                "Mind": routes.ToMind(fighter),
                "Moves": routes.ToMoves(fighter),
                "Meditate": routes.ToMeditation(fighter),
            },
            "Compete": {
                "Fight": routes.ToRivals(fighter),
                "Belts": routes.ToBelts(fighter),
                "Versus": routes.ToVersus(here),
                "Ambush": routes.ToAmbush(here, fighter),
            },
        }
        rest = {
            "Replays": routes.ToReplays(here),
            "Wardrobe": routes.ToWardrobe(fighter),
            "First lesson": routes.ToSchool(fighter),
            "Settings": routes.ToSettings(here, fighter),
            "Other fighters": self.back,
        }
        shelf: list[Button] = []
        self._more, self._headings, top = more, {}, 10
        for heading, places in ({"More": rest} if more else groups).items():
            self._headings[heading] = top + _HEADING // 2
            areas = column(len(places), _BUTTON, top + _HEADING, _GAP, _SHELF.centerx)
            actions = {label: self.going(to) for label, to in places.items()}
            shelf += buttons_in(areas, actions, main=None if shelf or more else 0, size=23)
            top = areas[-1].bottom + _GAP
        turn = pygame.Rect((0, 628), (_BUTTON[0], 44)).move_to(centerx=_SHELF.centerx)
        shelf.append(Button(turn, "Back" if more else "More", partial(self._lay_out, not more), size=20))
        play = buttons_in(row(2, (130, 40), 632, 10, 160), {"Pat": self._pat, "Toss": self._toss}, size=18)
        self.menu, self._docks = Menu(shelf + play), Docks()
        for button in self.menu.buttons:
            self._docks.keep(button.area, "midright" if button in shelf else "bottomleft")

    def go_back(self) -> None:
        self._lay_out(more=False) if self._more else super().go_back()

    def _pat(self) -> None:
        self.idler.pat()
        self.arena.feel(0, "beam", 1.4)
        self.arena.cheer(0)
        self.services.speaker.play("chirp glad")

    def hear(self, called: Called) -> None:
        meaning = called.heard.meaning
        self.idler.notice()
        if meaning and meaning.kind == "praise":
            self._pat()
        elif called.heard.puzzling:
            self.arena.say(0, "Huh?", MIST)
        elif meaning and meaning.kind in ("lesson", "drill", "report"):
            super().hear(called)

    def _toss(self) -> None:
        self._tossed = _TOSS_SECONDS
        self.idler.pointer = (Random().uniform(-1.2, 0.4), 2.2)
        self._lift(Random().choice(_HANDLES))

    def _lift(self, point: Point | None) -> None:
        self.idler.carry(point)
        self.services.speaker.play("chirp startled" if point else "chirp asking")

    def _handle_at(self, pixel: Spot) -> Point | None:
        puppet = self.arena.frame.puppets[0]
        away = {
            point: dist(self.arena.camera.project(*puppet.arena_spot(point)), pixel) for point in _HANDLES
        }
        nearest = min(away, key=away.__getitem__)
        return nearest if away[nearest] < _GRIP * (2 if nearest in _HANDLES[:2] else 1) else None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION and self._tossed <= 0:
            self.idler.pointer = self.arena.camera.unproject(event.pos)
            self.idler.notice()
            if (
                self._pressed
                and not self.idler.held_by
                and self._pressed[1].distance_to(event.pos) > _DRAGGED
            ):
                self._lift(self._pressed[0])
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            self._pressed = None
            self._lift(None) if self.idler.held_by else self._pat()
        if not self._pressed and not self.menu.handle(event) and event.type == pygame.MOUSEBUTTONDOWN:
            point = self._handle_at(event.pos)
            self._pressed = (point, pygame.Vector2(event.pos)) if point else None

    def press(self, press: Press) -> None:
        self.idler.notice()
        if press.control == "praise":
            self._pat()
        else:
            super().press(press)

    def interrupt(self) -> None:
        self._pressed = None
        self.idler.carry(None)

    def update(self, seconds: float) -> None:
        idler = self.idler
        self._clock += seconds
        if 0 < self._tossed <= seconds:
            self._lift(None)
            idler.pointer = None
        self._tossed -= seconds
        self.arena.director.holding = self._pressed is not None  # or the room would slide under the pointer
        self._real_time.update(seconds)
        if mood := self._mood():
            self.arena.feel(0, mood, 0.1)

    def _mood(self) -> Mood | None:
        idler = self.idler
        if self.arena.frame.puppets[0].footing and not idler.held_by:
            return None
        if idler.doing != "watching":
            moods: dict[Doing, Mood] = {"napping": "asleep", "carried": "beam"}
            return moods.get(idler.doing)
        if idler.pointer and not 1.1 < idler.pointer[1] < 1.85:
            return "gazing up" if idler.pointer[1] > 1.5 else "gazing down"
        mood = _MOODS[spirits_of(self._fighter)][1]
        return mood if mood == "sulk" or (mood == "beam" and self._clock % 4 < 1.2) else None

    def close(self) -> None:
        if self._fighter.warmth != self._warmth:
            self._warmth = self._fighter.warmth
            self.services.save(self._fighter)

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(routes.ToHome(self._fighter))

    def draw(self, canvas: Canvas) -> None:
        shelf, view = canvas.bled(_SHELF.move(canvas.way_to("midright")[0], 0)), canvas.bounds
        top = view.top + _CARD.bottom
        self.arena.draw(
            canvas, pygame.FRect(view.left, top, shelf.left - view.left, view.bottom - _FOOT - top)
        )
        puppet, camera, idler = self.arena.frame.puppets[0], self.arena.camera, self.idler
        if idler.held_by and idler.pointer:
            end = camera.project(*puppet.arena_spot(idler.held_by))
            draw_rope(canvas, [(end[0], canvas.bounds.top), end], GOLD, 4)
        elif idler.doing == "napping":
            x, y = camera.project(*puppet.arena_spot("head"))
            for share in ((self._clock / 2.4 + third / 3) % 1 for third in range(3)):
                write(
                    canvas,
                    (x + puppet.facing * (44 + 50 * share), y - 40 - 90 * share),
                    "z",
                    20 + 6 * round(4 * share),
                    PAPER,
                    "display",
                    outline=2,
                )
        with canvas.docked("topleft"):
            self._draw_card(canvas)
        self._docks.follow(canvas)
        canvas.fill(NIGHT, shelf)
        canvas.fill(GOLD, shelf.move_to(width=2))
        with canvas.docked("midright"):
            for heading, y in self._headings.items():
                write(canvas, (_SHELF.centerx, y), heading, 17, MIST, "display")
        self.menu.draw(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        fighter, record = self._fighter, self._fighter.record
        canvas.place(plate(_CARD.size, NIGHT, SILK[fighter.look.silk]), _CARD.topleft, "topleft")
        name = write(canvas, (38, 42), fighter.name, 32, GOLD, "display", "midleft", fit=230)
        write(canvas, (name.right + 10, 45), f"the {style_of(record)}", 19, PAPER, "bold", "midleft")
        draw_belt(canvas, (_CARD.right - 56, 42), fighter.look.belt, 76)
        facts = [
            _MOODS[spirits_of(fighter)][0],
            f"Won {record.wins} of {record.rounds} rounds" if record.rounds else "Yet to fight",
        ]
        if favourite := favourite_move(fighter):
            facts.append(f"Loves the {fighter.moves[favourite].name}")
        write(canvas, (38, 78), "  ·  ".join(facts), 16, MIST, "bold", "midleft", fit=564)
        if signature := fighter.repertoire().signature:
            draw_star(canvas, (46, 104), 9)
            words = f"Signature move: {fighter.moves[signature].name}"
            write(canvas, (62, 104), words, 16, GOLD, "bold", "midleft", fit=540)
