"""What only a brawl has at the ringside: switching foes, calls to a partner, and the influence map."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from pygame import FRect

from game.ai.tactics.influence import Tactic
from game.devices.controls import Control
from game.match.live import LiveMatch
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.hud.influence import PANEL, TACTIC_NAMES, draw_on_floor, draw_panel
from game.render.hud.marks import draw_marks
from game.render.palette import NEON, SILK
from game.render.panels import hint
from game.scenes.common.services import Services

Call = Tactic | Literal["auto"]

_NEXT_CALL: dict[Call, Call] = {"auto": "gather", "gather": "split", "split": "auto"}
_GLIMPSE_SECONDS = 2.0  # of the map, after a call


class BrawlView:
    def __init__(self, live: LiveMatch, seats: Mapping[int, int], services: Services) -> None:
        """`seats` has each player's place on the couch, by side."""
        self._live, self.seats, self._services = live, seats, services
        self.mapped: int | None = None  # the team whose map is shown
        self._tags: list[FRect] = []  # where they were last drawn, for words to keep off
        self._glimpse = (0, 0.0)  # a team, and the seconds left

    def press(self, side: int, control: Control, arena: Arena) -> None:
        if control == "target":
            self._live.switch_target(side)
            self._services.speaker.play("tick")
        elif control == "tactic":
            influence = self._live.influence(self._live.teams[side])
            self.call(side, _NEXT_CALL[influence.tactic if influence and influence.called else "auto"], arena)

    def call(self, side: int, call: Call, arena: Arena) -> None:
        """By key, pad or voice."""
        team = self._live.teams[side]
        if self._live.teams.count(team) > 1:
            self._live.call_tactic(side, call)
            arena.say(side, TACTIC_NAMES.get(call, "You choose!"), NEON)
            self._services.speaker.play("clapper")
            self._glimpse = (team, _GLIMPSE_SECONDS)

    def turn_map(self) -> None:
        """Through the teams, the players' first, and then off."""
        teams = self._live.teams
        order = [None, *dict.fromkeys([*(teams[side] for side in self.seats), *teams])]
        self.mapped = order[(order.index(self.mapped) + 1) % len(order)]

    def update(self, seconds: float) -> None:
        self._glimpse = (self._glimpse[0], self._glimpse[1] - seconds)

    def draw(self, arena: Arena, canvas: Canvas, room: FRect, taken: Sequence[FRect]) -> None:
        """The arena, with the map under the fighters and the marks over them."""
        team = self._glimpse[0] if self._glimpse[1] > 0 else self.mapped
        influence = None if team is None else self._live.influence(team)
        arena.underfoot = (
            partial(draw_on_floor, influence=influence, frame=arena.frame) if influence else None
        )
        panel = FRect((0, 0), PANEL).move_to(right=room.right - 6, top=room.top + 6)
        arena.draw(canvas, room, [*taken, *self._tags, *[panel] * (self.mapped is not None)])
        self._tags = draw_marks(canvas, arena, self.seats, room)
        if team is not None and team == self.mapped and influence:
            silks = [SILK[look.silk] for look in arena.looks]
            draw_panel(canvas, panel, influence, arena.frame, self._live.title_of(team), silks)
        elif not self._services.inputs.by_pad:  # a pad finds it in the pause
            canvas.place(hint((self._services.inputs.label("map"),), "map", 14), panel.topright, "topright")
