"""Make two moves into one."""

from functools import partial

import pygame
from msgspec.structs import replace

from game.base.errors import GameError
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop
from game.moves.combine import in_sequence
from game.moves.move import Move
from game.moves.parallel import Member, claims, in_parallel
from game.moves.stance import stance_pose
from game.pet.teaching import unused_move_name
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD, MIST, PAPER
from game.render.text import write
from game.scenes.common.routes import ToCombine, ToFinish, ToMoves
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page

_PICTURE = pygame.Rect(700, 156, 540, 410)
_WAYS = (
    ("One after the other", "Each strike scores.", False),
    ("Both at once", "Harder to stop, but scores once.", True),
)
_ROWS_TOP, _ROW = 316, 50


class CombineScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToCombine) -> None:
        super().__init__(services)
        self._route, self._fighter = route, route.fighter
        self.back = ToMoves(route.fighter, route.first_id)
        self._moves = [route.fighter.moves[route.first_id], route.fighter.moves[route.second_id]]
        self._stance = stance_pose(route.fighter.stance)
        self._together = False
        self._choices: dict[Member, int] = {}
        self._remake()

    def _remake(self) -> None:
        first, second = self._moves
        found = claims(first, second, self._stance) if self._together else {}
        self._contested = {
            member: self._choices.get(member, claim.owner)
            for member, claim in found.items()
            if claim.contested
        }
        self.move: Move | None = None
        try:
            move = (
                in_parallel(first, second, self._stance, self._choices)
                if self._together
                else in_sequence(first, second, self._stance)
            )
        except GameError as error:
            self._problem = str(error)
        else:
            self.move = replace(move, name=unused_move_name(self._fighter, move.name))
            self._showcase = Showcase(self._fighter, move, self.services.settings)
        self._lay_out()

    def _lay_out(self) -> None:
        buttons = [
            Button(area, label, partial(self._set_way, together), detail, chosen=together == self._together)
            for (label, detail, together), area in zip(_WAYS, row(2, (300, 84), 156, middle=348), strict=True)
        ]
        for number, (member, owner) in enumerate(self._contested.items()):
            for which, move in enumerate(self._moves):
                area = pygame.Rect(190 + 238 * which, _ROWS_TOP + _ROW * number, 228, 42)
                buttons.append(
                    Button(
                        area, move.name, partial(self._give, member, which), chosen=which == owner, size=19
                    )
                )
        if not self._together:
            buttons.append(Button(pygame.Rect(228, 380, 240, 50), "Swap the order", self._swap, size=21))
        back, keep = row(2, (260, 60), 596)
        buttons.append(Button(back, "Back", self.go_back))
        buttons.append(Button(keep, "Finish Move", self._finish, main=True, enabled=self.move is not None))
        self.menu = Menu(buttons, self.menu.focus)

    def _set_way(self, together: bool) -> None:
        self._together = together
        self._remake()

    def _give(self, member: Member, which: int) -> None:
        self._choices[member] = which
        self._remake()

    def _swap(self) -> None:
        self._moves.reverse()
        self._choices.clear()
        self._remake()

    def _finish(self) -> None:
        if self.move:
            self.go(ToFinish(Workshop.on_move(self.services.store, self._fighter, self.move), self._route))

    def update(self, seconds: float) -> None:
        if self.move:
            self._showcase.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        first, second = self._moves
        draw_page(canvas, "Combine two moves")
        if not self._together:
            caption(canvas, f"First {first.name}, then {second.name}.", 300, PAPER, 22, 348, 600)
        else:
            words = (
                "Both moves want these. Which gets each?"
                if self._contested
                else f"{first.name} and {second.name} use different limbs."
            )
            caption(canvas, words, 268, MIST, x=348, wrap=620)
        for number, member in enumerate(self._contested):
            write(
                canvas,
                (44, _ROWS_TOP + 20 + _ROW * number),
                member.capitalize(),
                21,
                GOLD,
                "display",
                "midleft",
            )
        if self.move:
            self._showcase.draw(canvas, _PICTURE)
        else:
            caption(canvas, self._problem, 320, EMBER, x=_PICTURE.centerx, wrap=_PICTURE.width)
        self.menu.draw(canvas)
