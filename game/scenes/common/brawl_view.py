"""What only a brawl has at the ringside: switching foes, calls to a partner, and the influence map."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.devices.controls import Control
from game.devices.speaker import Speaker
from game.match.live import LiveMatch
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.hud.marks import draw_marks


class BrawlView:
    def __init__(self, live: LiveMatch, seats: Mapping[int, int], speaker: Speaker) -> None:
        """`seats` has each player's place on the couch, by side."""
        self._live, self.seats, self._speaker = live, seats, speaker

    def press(self, side: int, control: Control, arena: Arena) -> None:
        if control == "target":
            self._live.switch_target(side)
            self._speaker.play("tick")

    def draw(self, arena: Arena, canvas: Canvas, room: FRect, taken: Sequence[FRect]) -> None:
        arena.draw(canvas, room, taken)
        draw_marks(canvas, arena, self.seats, room.top)
