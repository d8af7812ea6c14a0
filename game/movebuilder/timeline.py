"""The foot of the builder: a card for each pose, and under them the move as long as it really takes."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import pygame

from game.base.clock import TICK_SECONDS
from game.body.anatomy import POINTS, Spot
from game.movebuilder.draft import Draft
from game.movebuilder.ghost import Ghost
from game.movebuilder.preferences import Preferences
from game.movebuilder.wire_work import colour_of
from game.moves.routine import Addition, Routine
from game.render.badges import draw_star
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fonts import width_of
from game.render.palette import DUSK, EMBER, GOLD, INK, MIST, NEON, NIGHT, PAPER, mix
from game.render.panels import plate
from game.render.shapes import disc
from game.render.stage.studio import draw_stick_figure
from game.render.text import write
from game.ui.form import Form
from game.ui.menu import Action
from game.ui.slider import Slider

_CARD = (76, 88)
_LEFT, _TOP, _PITCH = 12, 544, 81
_SHOWN = 7
_SCALE, _HEADROOM = 33.0, 1.8  # pixels to a metre, and m: a card follows a figure that goes higher
_TRACK = pygame.Rect(92, 640, 700, 34)
_ENDINGS: tuple[Addition, ...] = ("fall", "landing", "return")  # that every move is owed


class Stretch(NamedTuple):
    """Of a routine's time: on the way to a pose, or on something that the rules add."""

    start: int
    ticks: int
    what: int | Addition


def stretches(routine: Routine) -> Iterator[Stretch]:
    start = 0
    for what, steps in groupby(routine.steps, lambda step: step.added or step.source):
        yield Stretch(start, ticks := sum(step.ticks for step in steps), what)
        start += ticks


def cards(draft: Draft) -> dict[int, pygame.Rect]:
    """The waypoints in view, which keep the selected one among them."""
    count = len(draft.sketch.waypoints)
    first = max(0, min(draft.sketch.selected - _SHOWN // 2, count - _SHOWN))
    shown = range(first, min(count, first + _SHOWN))
    return {index: pygame.Rect((_LEFT + _PITCH * (index - first), _TOP), _CARD) for index in shown}


def draw_mark(canvas: Canvas, centre: Spot, radius: int = 11) -> None:
    """The rules change something here."""
    canvas.place(disc(radius, EMBER, INK), centre)
    write(canvas, (centre[0], centre[1] - 1), "!", radius + 6, INK, "display")


def _draw_cards(canvas: Canvas, draft: Draft) -> None:
    """Each pose as it is played, and for as long."""
    areas, routine = cards(draft), draft.routine
    marked = {ruling.waypoint for ruling in routine.rulings}
    for index, area in areas.items():
        chosen, step = (
            index == draft.sketch.selected,
            next(each for each in routine.steps if each.waypoint == index),
        )
        edge, pose = GOLD if chosen else EMBER if index in marked else DUSK, step.pose
        canvas.place(plate(_CARD, DUSK if chosen else NIGHT, edge, cut=8), area.topleft, "topleft")
        aloft = max(0.0, max(pose.shown(point)[1] for point in POINTS) - _HEADROOM)
        camera = Camera(_SCALE, (area.centerx - 4 - _SCALE * pose.x, area.bottom - 22 + _SCALE * aloft))
        with canvas.clipped(area.inflate(-8, -8)):
            draw_stick_figure(canvas, camera, pose, PAPER if chosen else MIST, 3)
            for strike in step.strikes:
                canvas.place(disc(6, colour_of(strike)), camera.project(*pose.shown(strike.limb)))
        ticks = routine.ticks_to(index)
        write(canvas, (area.left + 9, area.top + 7), str(index + 1), 15, GOLD, "display", "topleft")
        write(canvas, (area.centerx, area.bottom - 14), f"{ticks * TICK_SECONDS:.2f} s", 14, PAPER, "bold")
        if index in marked:
            draw_mark(canvas, (area.right - 10, area.top + 8))
    last, more = areas[max(areas)], len(draft.sketch.waypoints) - 1 - max(areas)
    if more:
        write(canvas, (last.right - 16, last.centery), f"+{more}", 14, GOLD, "bold", outline=1)


class Track(Slider):
    """Dragging along it shows the real thing at that moment."""

    def __init__(self, draft: Draft, ghost: Ghost) -> None:
        super().__init__(_TRACK.copy(), (0.0, 1.0), 0.0, self._scrub)
        self._draft, self._ghost = draft, ghost

    def _scrub(self, share: float) -> None:
        self.go_to(round(share * self._draft.routine.ticks))

    def nudge(self, steps: int) -> None:
        self.go_to(max(0, min(self._draft.routine.ticks, self._ghost.tick)) + steps)

    def go_to(self, tick: int) -> None:
        self._ghost.seek(max(0, tick))
        poses = [each for each in stretches(self._draft.routine) if isinstance(each.what, int)]
        heading_for = next((each for each in poses if tick <= each.start + each.ticks), poses[-1])
        self._draft.select(int(heading_for.what))

    def _x_of(self, tick: int) -> float:
        return self.track.left + self.track.width * max(0.0, min(1.0, tick / self._draft.routine.ticks))

    def draw(self, canvas: Canvas, pointed: bool) -> None:
        for start, ticks, what in stretches(self._draft.routine):
            left, right = self._x_of(start), self._x_of(start + ticks)
            area = pygame.FRect(left, self.area.top + 4, max(1, right - left - 2), 26)
            if isinstance(what, int):
                chosen, words = what == self._draft.sketch.selected, str(what + 1)
                fill = GOLD if chosen else mix(DUSK, NEON, 0.35)
            else:
                fill, words = DUSK if what in _ENDINGS else mix(DUSK, EMBER, 0.6), what
            canvas.fill(fill if start < self._ghost.ticks else NIGHT, area)
            if width_of(words, 13, "bold") < area.width:
                write(canvas, area.center, words, 13, INK if fill is GOLD else PAPER, "bold")
        if pointed or self.held:
            canvas.frame(GOLD, self.track.inflate(6, 0))
        self.draw_arrows(canvas, pointed)

    def draw_playhead(self, canvas: Canvas) -> None:
        """With a star at each blow that lands, and the time."""
        ghost, area = self._ghost, self.area
        for tick in ghost.hit_ticks:
            draw_star(canvas, (round(self._x_of(tick)), area.top + 3), 8)
        x = self._x_of(ghost.tick)
        canvas.fill(INK, (x - 3, area.top - 2, 6, area.height + 4))
        canvas.fill(PAPER, (x - 2, area.top - 1, 4, area.height + 2))
        ticks, colour = (ghost.tick, GOLD) if ghost.paused else (ghost.ticks, PAPER)
        write(canvas, (868, area.centery), f"{ticks * TICK_SECONDS:.2f} s", 20, colour, "display", "midright")


class Timeline:
    """The cards and the track, with the buttons and keys that add, move and take away poses."""

    def __init__(self, form: Form, draft: Draft, ghost: Ghost, preferences: Preferences) -> None:
        self._buttons, self._draft, self._ghost, self._preferences = form.buttons, draft, ghost, preferences
        edits: dict[str, Action] = {
            "Add a pose": draft.add, "Copy": self._copy, "Paste": self._paste,
            "Delete": draft.delete, "Earlier": partial(draft.shift, -1), "Later": partial(draft.shift, 1),
        }  # fmt: skip
        for number, (label, action) in enumerate(edits.items()):
            left, width = ((584, 116), (704, 80), (788, 80))[number % 3]
            form.button((left, 546 + 44 * (number // 3), width, 40), label, action)
        form.button((12, 640, 76, 34), "Pause", ghost.switch)
        self.track = Track(draft, ghost)
        form.add(self.track)

    def _copy(self) -> None:
        self._preferences.copied = self._draft.copy()

    def _paste(self) -> None:
        if self._preferences.copied:
            self._draft.paste(self._preferences.copied)

    def choose_at(self, pixel: Spot) -> bool:
        """Says whether there was a card."""
        for index, area in cards(self._draft).items():
            if area.collidepoint(pixel):
                self._draft.select(index)
                return True
        return False

    def shortcuts(self, shift: bool) -> dict[str, Action]:
        draft, selected = self._draft, self._draft.sketch.selected
        before, after = partial(draft.select, selected - 1), partial(draft.select, selected + 1)
        return {
            "PAGEUP": partial(draft.shift, -1) if shift else before,
            "PAGEDOWN": partial(draft.shift, 1) if shift else after,
            "N": draft.add,
            "DELETE": draft.delete,
            **dict.fromkeys(("C", "Ctrl+C"), self._copy),
            **dict.fromkeys(("P", "Ctrl+V"), self._paste),
            "J": partial(self.track.nudge, -1),
            "K": partial(self.track.nudge, 1),
            "pad lb": before,
            "pad rb": after if selected + 1 < len(draft.sketch.waypoints) else draft.add,
        }

    def refresh(self) -> None:
        buttons, sketch = self._buttons, self._draft.sketch
        buttons["Delete"].enabled = len(sketch.waypoints) > 1
        buttons["Earlier"].enabled = sketch.selected > 0
        buttons["Later"].enabled = sketch.selected < len(sketch.waypoints) - 1
        buttons["Paste"].enabled = self._preferences.copied is not None
        buttons["Pause"].chosen = self._ghost.paused

    def draw(self, canvas: Canvas) -> None:
        _draw_cards(canvas, self._draft)
