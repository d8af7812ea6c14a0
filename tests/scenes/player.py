"""Drives the real app with the events that a keyboard and a mouse would send."""

import time
from types import SimpleNamespace

import pygame
from pygame._sdl2 import controller

from game.devices import desktop
from game.scenes.common.routes import ToTitle
from game.scenes.fight.entrance import EntranceScene
from game.scenes.fight.fight import FightScene
from game.scenes.fight.highlights import HighlightsScene
from tests.scenes.glancing import GlancedApp

_SCANCODES = {"enter": "RETURN", "esc": "ESCAPE", ";": "SEMICOLON"}


class Player:
    _open = _clicked = None
    _since_click = 0.0

    def __init__(self, store, route=None, schooled=True):
        Player.leave()
        self.app = Player._open = GlancedApp(store, route or ToTitle())
        self.app.services.settings.schooled = schooled
        self.opened = []  # folders, which a test must not open on the desktop
        desktop.sdl = lambda: SimpleNamespace(SDL_OpenURL=self.opened.append)
        self.wait()

    @staticmethod
    def leave():
        app, Player._open = Player._open, None
        if app:
            app.close()
            controller.quit()
            pygame.joystick.quit()
            pygame.display.quit()

    @property
    def scene(self):
        return self.app.scene

    def wait(self, seconds=1 / 60, looking=True):
        for left in reversed(range(round(seconds * 60))):
            self.app.looked_at = looking and not left
            self.app.frame(1 / 60)
            while self.app.journey:  # how many frames one takes depends on the machine
                self.app.frame(0)
            self._since_click += 1 / 60
        self.app.looked_at = False

    def look(self):
        """As a person does, who answers only what has been drawn."""
        for _ in range(3):
            if not self.app.router.seen:
                self.wait()

    def take_it_in(self):
        """After a surprise, such as the results or a notice, which ignores presses for a moment."""
        self.wait(0.7)

    def wait_for(self, condition):
        """At the pace of a real window, for work that goes on outside it."""
        for _ in range(60 * 60):
            if condition():
                return
            time.sleep(1 / 60)
            self.wait(looking=False)
        raise AssertionError("it never happened")

    def post(self, kind, **fields):
        self.look()
        pygame.event.post(pygame.Event(kind, **fields))
        self.wait()

    def _key(self, kind, name, mod=0):
        name = _SCANCODES.get(name, name.upper())
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        pygame.event.post(
            pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=mod, unicode="")
        )

    def hold(self, name):
        self.look()
        self._key(pygame.KEYDOWN, name)

    def let_go(self, name):
        self._key(pygame.KEYUP, name)

    def tap(self, *names, mod=0):
        for name in names:
            self.look()
            self._key(pygame.KEYDOWN, name, mod)
            self._key(pygame.KEYUP, name, mod)
            self.wait()

    def type(self, text):
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)

    def resize(self, size):
        self.app.window.handle.size = size
        self.wait()

    def picture(self):
        """What the window shows. Only SDL's software renderer keeps that once it is shown."""
        self.app.watch()
        return self.app.window.canvas.to_surface()

    def mouse(self, kind, spot, **fields):
        """The spot is on the page. The event has it as a real mouse would, in the window's whole pixels."""
        x, y = self.app.window.canvas.to_window(spot)
        self.post(kind, pos=(round(x), round(y)), **fields)

    def point(self, spot, held=False):
        self.mouse(pygame.MOUSEMOTION, spot, rel=(0, 0), buttons=(held, 0, 0))
        return spot

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, self.point(start), button=1)
        self.mouse(pygame.MOUSEBUTTONUP, self.point(end, held=True) if end != start else end, button=1)
        self.wait()

    def click_at(self, spot):
        if self._clicked == spot:
            self.wait(0.4 - self._since_click)  # or it would be a double click
        self._clicked, self._since_click = spot, 0.0
        self.drag(spot, spot)

    def click(self, label):
        self.click_at(next(button for button in self.scene.menu.buttons if button.label == label).area.center)

    def visit(self, label):
        """A place behind one of the home's doors, as if its fighter had earned the key."""
        home = self.scene
        door, place = next(
            (door, place)
            for door, each in home.doorways.items()
            for place in each.places
            if place.label == label
        )
        if place.shut_to(home.dropped_on):
            home.dropped_on.life.opened.append(place.door)
        self.click(door)
        if self.scene is home:
            self.click(label)

    def skip_to_bell(self):
        """Play out the round without drawing it, and wait for what follows."""
        scene, fight = self.scene, self.scene.live.bout
        self.wait(1)
        while not fight.round.over:
            fight.step()
        while self.scene is scene and scene.live.bout is fight:
            self.app.frame(0.05)
            if getattr(scene, "corner", None):
                self.take_it_in()
                self.tap("esc")
        self.wait()

    def fight_to_the_end(self):
        if isinstance(self.scene, EntranceScene):
            self.take_it_in()
            self.tap("enter")
        while isinstance(self.scene, FightScene):
            self.skip_to_bell()
        self.take_it_in()
        if isinstance(self.scene, HighlightsScene):
            self.tap("enter")
            self.take_it_in()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.take_it_in()
