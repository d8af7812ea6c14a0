"""The builder's controls for the selected part, the selected pose and the whole move."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.base.clock import TICK_SECONDS
from game.body.anatomy import PARTS, POINTS, STRIKERS, Striker, spoken
from game.movebuilder.easel import Easel
from game.movebuilder.ghost import Ghost
from game.movebuilder.handling import Handling
from game.movebuilder.rewriting import SECONDS_RANGE
from game.movebuilder.trial import DUMMIES
from game.moves.move import Grab, Strike
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, MIST, NIGHT, PAPER
from game.render.text import write
from game.ui.form import Area, Form
from game.ui.menu import Action

AREA = pygame.Rect(880, 56, 400, 664)
_STRETCH = 1.15  # times as long, for each press of Slower
_RETIMING = 0.02  # s, for each press of a key
_LEFT, _WIDTH, _GAP = 894, 374, 5
_PART, _LANE, _POSE, _STRIKE, _USE, _WHOLE = 352, 448, 500, 536, 576, 638  # the rows' tops
ACROSS, UP = (-1.5, 2.5), (0.0, 2.3)  # m on the sliders; dragging can go further
_LANES = {"Near": -1, "Own": 0, "Far": 1}

Item = TypeVar("Item")


def _cells(count: int, top: int, inset: int = 0, height: int = 34) -> list[Area]:
    width = (_WIDTH - inset + _GAP) // count
    return [(_LEFT + inset + width * number, top, width - _GAP, height) for number in range(count)]


def _after(item: Item, items: Sequence[Item]) -> Item:
    return items[(items.index(item) + 1) % len(items)]


def _label(canvas: Canvas, left: float, y: float, words: str) -> None:
    write(canvas, (left, y), words, 15, MIST, "bold", "midleft")


def _value(canvas: Canvas, right: float, y: float, words: str) -> None:
    write(canvas, (right, y), words, 15, PAPER, "bold", "midright")


class PartControls:
    """Which part is chosen, and where it is."""

    def __init__(self, form: Form, easel: Easel, top: int) -> None:
        self._easel, self._draft, self._top = easel, easel.draft, top
        self.picker = form.picker(_cells(3, top)[0], {spoken(each): each for each in POINTS}, easel.choose)
        across, up = self._areas = _cells(2, top + 62, height=26)
        self.across = form.slider(across, ACROSS, 0.02, partial(self._slide, 0))
        self.up = form.slider(up, UP, 0.02, partial(self._slide, 1))

    def _slide(self, axis: int, value: float) -> None:
        x, y = self._draft.spot_of(self._easel.point)
        self._draft.place(self._easel.point, (x, value) if axis else (value, y))

    def refresh(self) -> None:
        self.picker.show(self._easel.point)
        for slider, value in zip((self.across, self.up), self._draft.spot_of(self._easel.point), strict=True):
            slider.show(value)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(DUSK, (_LEFT, self._top - 6, _WIDTH, 2))
        ways = ("as if upright",) * 2 if self._draft.step.pose.tilted else ("forward", "up")
        spot = self._draft.spot_of(self._easel.point)
        for axis, way, metres, (left, top, width, _) in zip("XY", ways, spot, self._areas, strict=True):
            _label(canvas, left, top - 11, f"{axis}: {way}")
            _value(canvas, left + width - 6, top - 11, f"{metres:.2f} m")


class SidePanel:
    def __init__(self, form: Form, easel: Easel, handling: Handling, ghost: Ghost) -> None:
        draft = self._draft = easel.draft
        self._form, self._easel, self._handling, self._ghost = form, easel, handling, ghost
        self._attacks = draft.sketch.subject == "attack"
        self._dummy = form.picker((1020, 310, 248, 32), {label: label for label in DUMMIES}, ghost.set_dummy)
        self.part = PartControls(form, easel, _PART)
        _, free, follow = _cells(3, _PART)
        form.button(free, "Set free", lambda: draft.set_free(easel.point))
        form.button(follow, "Follow body", lambda: draft.let_ride(easel.point))
        for (label, lane), cell in zip(_LANES.items(), _cells(3, _LANE, 126), strict=True):
            form.button(cell, label, partial(self._set_lane, lane))
        self.seconds = form.slider(_cells(1, _POSE, 206, 26)[0], SECONDS_RANGE, 0.01, draft.retime)
        swap, faster, slower = _cells(3, _WHOLE, 74)
        form.button(swap, "Swap limbs", draft.swap_sides)
        form.button(faster, "Faster", partial(draft.stretch, 1 / _STRETCH))
        form.button(slower, "Slower", partial(draft.stretch, _STRETCH))
        if self._attacks:
            self._lay_out_strike()

    def _lay_out_strike(self) -> None:
        form, handling = self._form, self._handling
        limbs: dict[str, Striker | None] = {"nothing": None, **{spoken(each): each for each in STRIKERS}}
        self.limb = form.picker((_LEFT + 90, _STRIKE, 136, 34), limbs, handling.strike_with)
        parts = {spoken(each): each for each in PARTS}
        self.target = form.picker((_LEFT + 254, _STRIKE, 120, 34), parts, handling.aim_at)
        straight, wide, grab, let_go = _cells(4, _USE)
        form.button(straight, "Straight", partial(handling.set_wide, False))
        form.button(wide, "Wide", partial(handling.set_wide, True))
        form.button(grab, "Grab", handling.grab)
        form.button(let_go, "Let go", self._switch_release)

    def _set_lane(self, lane: int) -> None:
        self._draft.set_lane(self._easel.point, lane)

    def _switch_release(self) -> None:
        self._draft.set_release(bool(self._draft.grip) and not self._draft.waypoint.release)

    def shortcuts(self, shift: bool) -> dict[str, Action]:
        draft, point, seconds = self._draft, self._easel.point, self._draft.waypoint.seconds
        handling, reach = self._handling, self._handling.reach
        keys: dict[str, Action] = {
            "Q": partial(draft.stretch, 1 / _STRETCH)
            if shift
            else partial(draft.retime, seconds - _RETIMING),
            "E": partial(draft.stretch, _STRETCH) if shift else partial(draft.retime, seconds + _RETIMING),
            "L": partial(self._set_lane, _after(draft.lane_of(point), (0, 1, -1))),
            "F": partial(draft.set_free, point),
            "B": partial(draft.let_ride, point),
            "X": draft.swap_sides,
            "D": partial(self._dummy.nudge, -1 if shift else 1),
        }
        striking: dict[str, Action] = {
            **dict.fromkeys(("S", "pad x"), handling.next_use),
            "T": partial(handling.aim_at, _after(reach.target, PARTS) if reach else "head"),
            "W": partial(handling.set_wide, not (reach and reach.wide)),
            "R": self._switch_release,
        }
        return keys | striking if self._attacks else keys

    def refresh(self) -> None:
        draft, point, buttons = self._draft, self._easel.point, self._form.buttons
        self.part.refresh()
        self._dummy.show(self._ghost.dummy)
        for label, lane in _LANES.items():
            buttons[label].chosen = lane == draft.lane_of(point)
            buttons[label].enabled = point != "head"
        buttons["Set free"].chosen = draft.pull_on(point) is None
        buttons["Follow body"].chosen = draft.pull_on(point) == "stance"
        self.seconds.show(draft.waypoint.seconds)
        if self._attacks:
            reach = self._handling.reach
            self.limb.show(reach.limb if reach else None)
            self.target.show(reach.target if reach else "chest")
            for label, wide in (("Straight", False), ("Wide", True)):
                buttons[label].enabled = reach is not None
                buttons[label].chosen = isinstance(reach, Strike) and reach.wide == wide
            buttons["Grab"].chosen = isinstance(reach, Grab)
            buttons["Let go"].chosen = draft.waypoint.release
            buttons["Let go"].enabled = bool(draft.grip) or draft.waypoint.release

    def draw(self, canvas: Canvas) -> None:
        draft = self._draft
        canvas.fill(NIGHT, canvas.bled(AREA))
        self.part.draw(canvas)
        _label(canvas, _LEFT, 326, "The dummy")
        _label(canvas, _LEFT, _LANE + 16, "Its lane")
        for words, rule, y in (
            (f"Pose {draft.sketch.selected + 1}", _POSE - 10, _POSE + 12),
            ("All of it", _WHOLE - 14, _WHOLE + 16),
        ):
            canvas.fill(DUSK, (_LEFT, rule, _WIDTH, 2))
            write(canvas, (_LEFT, y), words, 18, GOLD, "display", "midleft", fit=74)
        _value(canvas, _LEFT + 124, _POSE + 12, f"{draft.waypoint.seconds:.2f} s")
        played = draft.routine.ticks_to(draft.sketch.selected) * TICK_SECONDS
        if abs(played - draft.waypoint.seconds) > TICK_SECONDS:
            _label(canvas, _LEFT + 130, _POSE + 12, f"plays {played:.2f}")
        if self._attacks:
            _label(canvas, _LEFT, _STRIKE + 16, "Strike with")
            _label(canvas, _LEFT + 232, _STRIKE + 16, "at")
