"""A move playing over and over in a small picture, or once in a GIF."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import pygame

from game.base.clock import TICK_SECONDS
from game.fight.events import Event
from game.fight.frame import Frame
from game.lab.demonstration import demonstration
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.movebuilder.trial import seen_out
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.canvas import PAGE, Canvas
from game.render.clips import LONGEST_CLIP_SECONDS, PICTURES_A_SECOND, writing_film
from game.render.palette import DUSK, GOLD
from game.render.rehearsal_view import RehearsalView
from game.render.text import write
from game.settings import Settings

_TICKS_AHEAD = 4  # simulated on each drawn frame: more than any shows
_AFTERWARDS = 1.5  # s, or so, for which a showing goes on after the move


class Showcase:
    def __init__(self, fighter: Fighter, move: Move, settings: Settings, answers: str | None = None) -> None:
        # Simulated only as it is shown, so that choosing a long move costs no pause.
        self._ticks = seen_out(demonstration(rehearsed(move, fighter.stance), answers))
        self._frames: list[Frame] = []
        self._events: list[list[Event]] = []
        self._simulate()
        self._view = RehearsalView(self._frames, self._events, told_apart(fighter.look, DUMMY_LOOK), settings)

    def _simulate(self) -> None:
        for bout, events in islice(self._ticks, _TICKS_AHEAD):
            self._frames.append(bout.round.frame())
            self._events.append(events)

    @property
    def at_end(self) -> bool:
        return self._view.at_end

    @property
    def tick(self) -> int:
        return self._view.index

    def update(self, seconds: float) -> None:
        self._simulate()
        if self.at_end:
            self._view.seek(0)
        self._view.advance(seconds)

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        self._view.draw(canvas, area)
        canvas.frame(DUSK, area)


def writing_move(
    fighter: Fighter, move: Move, answers: str | None, settings: Settings, path: Path
) -> Iterator[float]:
    """As a worker."""
    seconds = rehearsed(move, fighter.stance).routines[MOVE_ID].ticks * TICK_SECONDS + _AFTERWARDS

    def film() -> Iterator[tuple[Callable[[Canvas], None], float]]:
        showcase = Showcase(fighter, move, settings, answers)

        def draw(canvas: Canvas) -> None:
            showcase.draw(canvas, PAGE)
            write(canvas, (PAGE.centerx, 64), move.name, 64, GOLD, "display", outline=4, fit=1180)

        for number in range(LONGEST_CLIP_SECONDS * PICTURES_A_SECOND):
            yield draw, min(1.0, number / PICTURES_A_SECOND / seconds)
            for _ in range(2):
                if showcase.at_end:
                    return
                showcase.update(1 / PICTURES_A_SECOND / 2)

    return writing_film(film, path)
