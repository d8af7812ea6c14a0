"""A fighter's own screen, from which everything else is one press away."""

import pygame

from game.moves.stance import stance_pose
from game.render.fighter import draw_at_rest
from game.scenes.house import House
from game.scenes.routes import Route, ToFighters, ToHome, ToMind, ToMoves, ToRivals
from game.scenes.scene import Scene
from game.ui.menu import Button, Menu, column
from game.ui.page import caption, draw_page


class HomeScene(Scene):
    back = ToFighters()

    def __init__(self, house: House, route: ToHome) -> None:
        super().__init__(house)
        fighter = self._fighter = route.fighter
        choices: list[tuple[str, str, Route]] = [
            ("Fight", "A match against a rival.", ToRivals(fighter)),
            ("Train", "Live lessons, and fast training.", ToRivals(fighter, training=True)),
            ("Mind", "See what it would do, and why.", ToMind(fighter)),
            ("Moves", "Invent, combine and share moves.", ToMoves(fighter)),
            ("Other fighters", "", ToFighters()),
        ]
        areas = column(len(choices), (440, 84), 380 - 49 * len(choices), middle=850)
        self.menu = Menu([
            Button(area, label, self.going(route), detail, main=area is areas[0], size=28)
            for area, (label, detail, route) in zip(areas, choices, strict=True)
        ])  # fmt: skip

    def draw(self, screen: pygame.Surface) -> None:
        fighter, record = self._fighter, self._fighter.record
        draw_page(screen, fighter.name)
        draw_at_rest(screen, (350, 600), fighter.look, "calm", stance=stance_pose(fighter.stance))
        caption(
            screen,
            f"Won {record.wins} of {record.rounds} rounds" if record.rounds else "Yet to fight",
            632,
            x=350,
        )
        self.menu.draw(screen)
