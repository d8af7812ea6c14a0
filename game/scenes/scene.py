"""What a screen is, and what all screens share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.devices.controls import Device, Press
from game.devices.inputs import Inputs
from game.devices.speaker import Speaker
from game.devices.voice import Called, Voice
from game.dojo.live import Mode
from game.errors import GameError
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.scenes.routes import Route, ToDesktop
from game.settings import SettingsFile
from game.ui.menu import Menu
from game.ui.notices import Notices
from game.ui.page import MENU_HINTS, Hints
from game.ui.question import Answer, Question


class House:
    """What lasts from screen to screen."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.notices = Notices()
        self._settings_file = SettingsFile(store.home)
        self.settings = self._settings_file.settings
        if problem := self._settings_file.problem:
            self.notices.tell(f"{problem} The usual settings are used.")
        self.inputs = Inputs(self.settings)
        self.speaker = Speaker(self.settings)
        self.voice = Voice(store.home, self.settings)
        # What the player chose last time, to offer again.
        self.rival = "random"
        self.mode: Mode = "coach"

    def keep_settings(self) -> None:
        try:
            self._settings_file.save()
        except GameError as error:
            self.notices.tell(str(error), once=True)

    def save(self, fighter: Fighter) -> bool:
        """A failure is shown, and the game goes on: the next save may succeed."""
        try:
            self.store.save(fighter)
        except GameError as error:
            self.notices.tell(str(error))
            return False
        return True


class Scene:
    """By default a screen is a menu that changes only when something is pressed."""

    back: Route | None = None  # where Esc leads
    phrases: frozenset[str] = frozenset()  # that it listens for
    music: tuple[str, ...] = ("hum", "zither")  # its layers

    def __init__(self, house: House) -> None:
        self.house = house
        self.menu = Menu()
        self.question: Question | None = None
        self.route: Route | None = None  # set to leave

    @property
    def still(self) -> bool:
        """While true, nothing is drawn until an event arrives."""
        return True

    @property
    def playing(self) -> bool:
        """While true, presses arrive with their meanings in a fight, and not those in a menu."""
        return False

    @property
    def hints(self) -> Hints:
        """For the foot of the screen."""
        return MENU_HINTS

    def go(self, route: Route) -> None:
        self.route = route

    def going(self, route: Route) -> Callable[[], None]:
        return partial(self.go, route)

    def ask(self, words: str, *answers: Answer) -> None:
        self.question = Question(words, answers)

    def handle(self, event: pygame.Event) -> None:
        self.menu.handle(event)

    def press(self, press: Press) -> None:
        if press.down and press.control == "back" and self.back:
            self.go(self.back)
        else:
            self.menu.press(press)

    def update(self, seconds: float) -> None:
        pass

    def draw(self, screen: pygame.Surface) -> None:
        raise NotImplementedError

    def take_file(self, path: Path) -> None:
        """A file has been dropped on the window."""
        self.house.notices.tell(
            "To teach a move from a file, choose a fighter and drop the file on its home or its moves."
        )

    def hear(self, called: Called) -> None:
        pass

    def lose_pad(self, pad: Device) -> None:
        """It has been unplugged."""

    def interrupt(self) -> None:
        """The window has lost the player's attention."""

    def quit(self) -> None:
        """The player has asked to close the window."""
        self.go(ToDesktop())

    def close(self) -> None:
        """On leaving, or quitting: keep whatever should last."""
