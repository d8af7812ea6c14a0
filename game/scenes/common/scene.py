"""What a screen is."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.base.errors import GameError
from game.camera.limits import checked, is_meant_as_footage
from game.devices.controls import Device, Press
from game.devices.desktop import clipboard
from game.devices.voice import Called
from game.formats.codes import holds_a_code
from game.moves.file import move_from_code
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.picture import Anchor
from game.scenes.common.file_drop import (
    keep_for_later,
    route_for_file,
    route_for_move,
    shared_kind,
    visitor_in,
)
from game.scenes.common.hands_free import HandsFree
from game.scenes.common.routes import Route, ToBuilder, ToDesktop, ToFootage, ToMoves, ToTitle, ToVersus
from game.scenes.common.services import Services
from game.ui.menu import Menu
from game.ui.page import MENU_HINTS, Hints
from game.ui.question import Answer, Question
from game.ui.text_box import TextBox
from game.voice.coaching import Coaching


class Scene:
    """By default a screen is a menu that changes only when something is pressed."""

    back: Route | None = None  # where Esc leads
    dock: Anchor = "center"  # where its page goes in a window of another shape
    on_the_couch = False  # each half of the keyboard then has an OK of its own, in its first button
    dropped_on: Fighter | None = None  # who learns a move file that is dropped here
    builder: ToBuilder | None = None  # whose draft a film that is dropped here is copied into
    language: Coaching | None = None  # that it listens for
    hands_free: HandsFree | None = None  # where a coach's voice leads from here
    music: tuple[str, ...] = ("hum", "zither")  # its layers
    cast: Sequence[Look] = ()  # painted ahead, since with a stage they would be too much for its first frame
    typing: TextBox | None = None  # the box that has the keyboard. Only then does an input method run

    def __init__(self, services: Services) -> None:
        self.services = services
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
    def skippable(self) -> bool:
        """While true, play has stopped for something to watch, which mashing must not cut short."""
        return False

    @property
    def unfinished(self) -> str | None:
        """Whatever would be lost if a dropped file led away from here."""
        return None

    @property
    def hints(self) -> Hints:
        """For the foot of the screen."""
        return MENU_HINTS

    def go(self, route: Route) -> None:
        self.route = route

    def go_back(self) -> None:
        """What Esc does."""
        self.route = self.back

    def going(self, route: Route) -> Callable[[], None]:
        return partial(self.go, route)

    def ask(self, words: str, *answers: Answer) -> None:
        self.question = Question(words, answers)

    def handle(self, event: pygame.Event) -> None:
        self.menu.handle(event)

    def press(self, press: Press) -> None:
        if press.control == "back":
            self.go_back()
        else:
            self.menu.press(press)

    def repeats(self, press: Press) -> bool:
        """Whether a key acts again while it is held."""
        return self.menu.repeats(press)

    def tend_work(self, seconds: float) -> None:
        """Every frame, even under a notice or in a hidden window: for what goes on in the background."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def take_file(self, path: Path) -> None:
        """A file has been dropped on the window."""
        footage = is_meant_as_footage(path)
        if footage and (self.builder or not self.unfinished):
            checked(path)
            fighter = self.builder.workshop.fighter if self.builder else self.dropped_on
            back = self.builder or (ToMoves(fighter) if fighter else self.back or ToTitle())
            self.go(ToFootage(path, fighter, back, self.builder))
            return
        if self.unfinished:
            if not footage:
                shared_kind(path)
            raise GameError(f"Leave {self.unfinished} first, and then drop {path.name} again.")
        if self.on_the_couch and (pick := visitor_in(path, self.services)):
            self.services.couch.welcome(pick)
            self.go(ToVersus())
            return
        self.go(route_for_file(self.services, path, self.dropped_on, self.back or ToTitle()))

    def paste_move(self) -> None:
        if not holds_a_code(pasted := clipboard()):
            raise GameError(
                "Copy a friend's move code first, and then paste it here. It begins with KungFuMove."
            )
        self.take_move(move_from_code(pasted))

    def take_move(self, move: Move) -> None:
        """One has been pasted. It never leads away from something under way, and is never lost."""
        if self.unfinished or self.playing or self.typing:
            self.interrupt()
            keep_for_later(self.services, move)
        else:
            self.go(route_for_move(self.services, move, self.dropped_on, self.back or ToTitle()))

    def listen_to(self, hands_free: HandsFree) -> None:
        self.hands_free, self.language = hands_free, hands_free.language

    def hear(self, called: Called) -> None:
        if self.hands_free and (route := self.hands_free.route_for(called.heard.meaning)):
            self.go(route)

    def lose_pad(self, pad: Device) -> None:
        """It has been unplugged."""

    def recount_pads(self) -> None:
        """One has come or gone."""

    def interrupt(self) -> None:
        """The window has lost the player's attention."""

    def welcome_back(self) -> None:
        """The window has it again, perhaps after a fighter was trained in a terminal."""

    def quit(self) -> None:
        """The player has asked to close the window."""
        self.go(ToDesktop())

    def close(self) -> None:
        """On leaving, or quitting: keep whatever should last."""


Screen = Callable[[Services, Any], Scene]  # a scene's class, which takes its own kind of route
