"""A fighter's orders, at home."""

from functools import partial
from random import Random

import pygame

from game.ai.learner.pupil import Pupil
from game.devices.controls import Press
from game.devices.voice import Called
from game.render.canvas import Canvas
from game.scenes.common.hands_free import HandsFree
from game.scenes.common.order_desk import OrderDesk
from game.scenes.common.routes import ToOrders
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.talk.orders import StandingOrder
from game.ui.page import Hints, backdrop


class OrdersScene(Scene):
    def __init__(self, services: Services, route: ToOrders) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, "when they kick, low block"))
        fighter, self._route, self.back = route.fighter, route, route.back
        pupil = Pupil(fighter.brain, fighter.repertoire(), Random())
        self.desk = OrderDesk(
            services, fighter, pupil, partial(services.save, fighter), {"Done": self.go_back}
        )
        if route.about:
            self.desk.bring_up(route.about)
        self.typing, self.menu = self.desk.box, self.desk.menu

    @property
    def hints(self) -> Hints:
        return self.desk.hints

    def handle(self, event: pygame.Event) -> None:
        self.desk.handle(event)
        self.menu = self.desk.menu

    def press(self, press: Press) -> None:
        self.desk.press(press)
        self.menu = self.desk.menu

    def hear(self, called: Called) -> None:
        if isinstance(called.heard.meaning, StandingOrder):
            self.desk.give(called.heard.meaning)
            self.menu = self.desk.menu
        else:
            super().hear(called)

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(self._route)

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(backdrop())
        self.desk.draw(canvas)
