"""What a screen is, and what all screens share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pygame

from game.devices.controls import Press
from game.devices.keyboard import Keyboard
from game.dojo.live import Mode
from game.errors import GameError
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.scenes.routes import Route, ToDesktop
from game.ui.menu import Menu
from game.ui.notices import Notices
from game.ui.question import Answer, Question


@dataclass
class House:
    """What lasts from screen to screen."""

    store: Store
    keyboard: Keyboard = field(default_factory=Keyboard)
    notices: Notices = field(default_factory=Notices)
    # What the player chose last time, to offer again.
    rival: str = "random"
    mode: Mode = "coach"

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

    def __init__(self, house: House) -> None:
        self.house = house
        self.menu = Menu()
        self.question: Question | None = None
        self.route: Route | None = None  # set to leave

    @property
    def still(self) -> bool:
        """While true, nothing is drawn until an event arrives."""
        return True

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

    def interrupt(self) -> None:
        """The window has lost the player's attention."""

    def quit(self) -> None:
        """The player has asked to close the window."""
        self.go(ToDesktop())

    def close(self) -> None:
        """On leaving, or quitting: keep whatever should last."""
