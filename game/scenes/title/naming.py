"""Name a new fighter. The marionette that hangs there is the one that is born."""

from dataclasses import replace
from random import Random

import pygame

from game.base.errors import GameError
from game.career.line import take_pupil
from game.career.occasions import Arrival
from game.devices.controls import PADS, Press
from game.moves.repertoire import starter_repertoire
from game.pet.fighter import Fighter, newborn
from game.pet.look import FACES, SILKS, TIMBERS, Look, headgear_for, look_for
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.fighter.marionette import Dressed, draw_fighters
from game.render.palette import EMBER
from game.scenes.common.real_time import RealTime
from game.scenes.common.routes import ToHome, ToNaming, ToSchool
from game.scenes.common.services import Services
from game.scenes.common.text_entry import TextEntryScene
from game.ui.menu import Button
from game.ui.page import Hints, caption, draw_page

_IDEAS = ("Pip", "Mochi", "Bamboo", "Sprocket", "Lotus", "Noodle", "Cricket", "Ember")
_MIDDLE = 800  # of the form; the marionette hangs to its left
_FEET = (250, 596)
_OTHER = "Another one"


class NamingScene(TextEntryScene):
    def __init__(self, services: Services, route: ToNaming) -> None:
        store = services.store
        idea = next((name for name in _IDEAS if not store.has(name)), store.unused_name(_IDEAS[0]))
        super().__init__(services, idea, _MIDDLE, route.back)
        self._inheritance = route.inheritance
        self._looks, self._number = {0: look_for(idea)}, 0
        self._lower()

    @property
    def look(self) -> Look:
        return self._looks[self._number]

    @property
    def hints(self) -> Hints:
        return super().hints + ((("Up", "Down"), _OTHER),) * (not self.services.inputs.by_pad)

    def more_buttons(self) -> list[Button]:
        area = pygame.Rect(0, 622, 240, 46).move_to(centerx=_FEET[0])
        return [Button(area, _OTHER, self._browse, size=20)]

    def _browse(self, way: int = 1) -> None:
        rng, silks = Random(), [silk for silk in SILKS[:-1] if silk != self.look.silk]
        hat, face = rng.choice(headgear_for("white")), rng.choice(FACES[:4])
        other = Look(rng.choice(silks), hat, face, rng.choice(TIMBERS))
        self._number += way
        self._looks.setdefault(self._number, other)
        self.services.speaker.play("chirp asking")
        self._lower()

    def _lower(self) -> None:
        self._real_time = RealTime(Arrival(starter_repertoire()), (self.look,), self.services)

    def press(self, press: Press) -> None:
        if press.device not in PADS and press.source in ("UP", "DOWN"):
            self._browse(1 if press.source == "DOWN" else -1)
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._real_time.update(seconds)

    def accept(self) -> None:
        try:
            fighter = self._born()
            self.go(ToHome(fighter) if self.services.settings.schooled else ToSchool(fighter))
        except GameError as error:
            self.problem = str(error)

    def _born(self) -> Fighter:
        store, name = self.services.store, self.box.text
        if heir := self._inheritance:
            return take_pupil(store, heir.elder, name, heir.move_ids, heir.orders, self.look)
        return store.adopt(replace(newborn(name), look=self.look))

    def draw(self, canvas: Canvas) -> None:
        heir = self._inheritance
        draw_page(canvas, f"{heir.elder.name}'s pupil" if heir else "A new marionette")
        mood: Mood = "sulk" if self.problem else "beam" if self.box.text.strip() else "calm"
        puppet = self._real_time.arena.frame.puppets[0]
        draw_fighters(canvas, Camera(214, _FEET), [Dressed(puppet, self.look, mood)])
        caption(
            canvas,
            f"{'It is eager to learn' if heir else 'It knows nothing yet'}. What will you call it?",
            182,
            x=_MIDDLE,
            size=22,
        )
        self.box.draw(canvas)
        caption(canvas, self.problem, 306, EMBER, 18, _MIDDLE, wrap=600)
        self.menu.draw(canvas)
