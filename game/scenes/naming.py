"""Name a new fighter."""

import pygame

from game.devices.controls import Press
from game.errors import GameError
from game.pet.look import look_for
from game.render.fighter import draw_at_rest
from game.render.palette import EMBER
from game.scenes.routes import ToHome, ToNaming, ToTitle
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page
from game.ui.theme import NameEntry, themed_manager

_IDEAS = ("Pip", "Mochi", "Bamboo", "Sprocket", "Lotus", "Noodle", "Cricket", "Ember")
_MIDDLE = 800  # of the form; the marionette hangs to its left


class NamingScene(Scene):
    back = ToTitle()

    def __init__(self, house: House, route: ToNaming) -> None:
        super().__init__(house)
        self._manager = themed_manager()
        store = house.store
        idea = next((name for name in _IDEAS if not store.has(name)), None) or store.unused_name(_IDEAS[0])
        self.entry = NameEntry(pygame.Rect(_MIDDLE - 230, 280, 460, 64), self._manager, idea)
        self.entry.focus()
        self.entry.select_range = [0, len(idea)]
        self._problem = ""
        areas = row(2, (222, 58), 440, middle=_MIDDLE)
        self.menu = Menu(
            [
                Button(areas[0], "Back", self.going(ToTitle())),
                Button(areas[1], "That's it!", self._create, main=True),
            ],
            focus=1,
        )

    @property
    def still(self) -> bool:
        return False

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._problem = ""
        self._manager.process_events(event)
        super().handle(event)

    def press(self, press: Press) -> None:
        """Letters and the space bar are for typing here, not for the menu."""
        if press.device == "shared keys" and not press.types:
            super().press(press)

    def _create(self) -> None:
        try:
            self.go(ToHome(self.house.store.create(self.entry.get_text())))
        except GameError as error:
            self._problem = str(error)

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)
        if not self.entry.is_focused:
            self.entry.focus()

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "A new marionette", ((("Enter",), "OK"), (("Esc",), "Back")))
        name = self.entry.get_text().strip()
        draw_at_rest(
            screen, (330, 620), look_for(name), "sulk" if self._problem else "beam" if name else "calm"
        )
        caption(screen, "It knows nothing yet. What will you call it?", 232, x=_MIDDLE, size=22)
        self._manager.draw_ui(screen)
        caption(screen, self._problem, 356, EMBER, 18, _MIDDLE, wrap=600)
        self.menu.draw(screen)
