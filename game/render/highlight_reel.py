"""Highlights, one after another, between black bars and with the names of their moves."""

from collections.abc import Sequence

from pygame import FRect

from game.base.clock import to_ticks
from game.drama.changes import Passed
from game.drama.highlights import Highlight
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, GOLD, INK, PAPER, SILK, lit
from game.render.recording_view import RecordingView
from game.render.shapes import disc
from game.render.text import lettering
from game.replay.recording import Recording
from game.settings import Settings

TOP_BAR, _BOTTOM_BAR = 52, 84  # their heights
_RUN_UP_TICKS = to_ticks(0.08)  # before the peak, at which time slows
_SLOW_SECONDS = 1.25
_LAST_LOOK_SECONDS = 0.25  # for which the last frame is held


class HighlightReel:
    def __init__(
        self, recordings: Sequence[Recording], picks: Sequence[Highlight], settings: Settings, title: str
    ) -> None:
        self._recordings, self._picks, self._settings, self._title = recordings, picks, settings, title
        self.over = False
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number, self._pick = number, self._picks[number]
        self.view = RecordingView(self._recordings[self._pick.round], self._settings)
        self.view.seek(self._pick.first_tick)
        self._slowed, self._held = False, 0.0

    @property
    def share(self) -> float:
        """Of it all that has been shown."""
        first, _, last = self._pick[1:4]
        return (self.number + min(1, (self.view.tick - first) / max(1, last - first))) / len(self._picks)

    def advance(self, seconds: float) -> list[Passed]:
        view, pick = self.view, self._pick
        if view.tick < pick.last_tick:
            if not self._slowed and view.tick >= pick.peak_tick - _RUN_UP_TICKS:
                self._slowed = True
                view.arena.tempo.slow_down(_SLOW_SECONDS)
            return view.advance(seconds)
        view.arena.update(seconds)
        self._held += seconds
        if self._held >= _LAST_LOOK_SECONDS:
            self.over = self.number + 1 == len(self._picks)
            if not self.over:
                self._begin(self.number + 1)
        return []

    def draw(self, canvas: Canvas) -> None:
        window, pick, arena = canvas.bounds, self._pick, self.view.arena
        room = FRect(window.left, window.top + TOP_BAR, window.width, window.height - TOP_BAR - _BOTTOM_BAR)
        arena.draw(canvas, room)
        look, name = arena.looks[pick.side], self.view.recording.sides[pick.side].name
        canvas.fill(INK, (window.left, window.top, window.width, TOP_BAR))
        canvas.fill(INK, (window.left, room.bottom, window.width, _BOTTOM_BAR))
        canvas.fill(SILK[look.silk], (window.left, room.bottom, window.width, 3))
        top, bottom = window.top + TOP_BAR / 2, room.bottom + _BOTTOM_BAR / 2 + 2
        title = canvas.place(lettering(self._title, 26, GOLD, "display"), (window.left + 28, top), "midleft")
        for number in range(len(self._picks)) if len(self._picks) > 1 else ():
            canvas.place(
                disc(7, GOLD if number <= self.number else DUSK), (title.right + 24 + 22 * number, top)
            )
        canvas.place(head_portrait(look, "fierce", 1, 140), (window.left + 64, bottom - 2))
        named = canvas.place(
            lettering(name, 28, lit(SILK[look.silk]), "display", fit=240),
            (window.left + 112, bottom),
            "midleft",
        )
        points = canvas.place(
            lettering(f"+{pick.points:g}", 40, GOLD, "display"), (window.right - 28, bottom), "midright"
        )
        moves = lettering(words_for(pick), 44, PAPER, "display", fit=points.left - named.right - 48)
        canvas.place(moves, (named.right + 24, bottom), "midleft")


def words_for(pick: Highlight) -> str:
    words = ", ".join(filter(None, pick.moves)) or "skittles"  # a flying body needs no move
    return f"{words[:1].upper()}{words[1:]}!"
