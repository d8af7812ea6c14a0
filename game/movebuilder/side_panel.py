"""The builder's controls for the selected part, the selected pose and the whole move."""

from functools import partial
from itertools import cycle

import pygame

from game.base.clock import TICK_SECONDS
from game.body.anatomy import PARTS, POINTS, STRIKERS, Striker, spoken
from game.movebuilder.draft import of_stance
from game.movebuilder.easel import Easel
from game.movebuilder.handling import Handling
from game.movebuilder.rewriting import SECONDS_RANGE
from game.moves.move import Grab, Strike
from game.moves.stance import PRESETS
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, MIST, NIGHT, PAPER
from game.render.text import write
from game.ui.form import Area, Form
from game.ui.menu import grid

AREA = pygame.Rect(880, 56, 400, 664)
STRETCH = 1.15  # times as long, for each press of Slower
_LEFT, _WIDTH, _GAP = 894, 374, 5
_PART, _PLACE, _LANE, _POSE, _STRIKE, _USE, _WHOLE = 352, 414, 448, 500, 536, 576, 638  # the rows' tops
ACROSS, UP = (-1.5, 2.5), (0.0, 2.3)  # m on the sliders; dragging can go further
_LANES = {"Near": -1, "Own": 0, "Far": 1}


def _cells(count: int, top: int, inset: int = 0, height: int = 34) -> list[Area]:
    width = (_WIDTH - inset + _GAP) // count
    return [(_LEFT + inset + width * number, top, width - _GAP, height) for number in range(count)]


class Panel:
    def __init__(self, form: Form, easel: Easel, handling: Handling) -> None:
        self._form, self._easel, self._draft, self._handling = form, easel, easel.draft, handling
        draft, subject = easel.draft, easel.draft.sketch.subject
        self._presets = cycle(PRESETS.values())
        part, free, follow = _cells(3, _PART)
        self.part = form.picker(part, {spoken(each): each for each in POINTS}, easel.choose)
        across, up = _cells(2, _PLACE, height=26)
        self.across = form.slider(across, ACROSS, 0.02, partial(self._slide, 0))
        self.up = form.slider(up, UP, 0.02, partial(self._slide, 1))
        if subject == "stance":
            for (name, stance), area in zip(PRESETS.items(), grid(2, (182, 52), (_LEFT, 104)), strict=False):
                form.button((*area.topleft, *area.size), name, partial(draft.start_over, of_stance(stance)))
            return
        form.button(free, "Set free", lambda: draft.set_free(easel.point))
        form.button(follow, "Follow body", lambda: draft.let_ride(easel.point))
        for (label, lane), cell in zip(_LANES.items(), _cells(3, _LANE, 126), strict=True):
            form.button(cell, label, partial(self.set_lane, lane))
        self.seconds = form.slider(_cells(1, _POSE, 206, 26)[0], SECONDS_RANGE, 0.01, draft.retime)
        swap, faster, slower = _cells(3, _WHOLE, 74)
        form.button(swap, "Swap limbs", draft.swap_sides)
        form.button(faster, "Faster", partial(draft.stretch, 1 / STRETCH))
        form.button(slower, "Slower", partial(draft.stretch, STRETCH))
        if subject == "attack":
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
        form.button(let_go, "Let go", self.switch_release)

    def next_preset(self) -> None:
        self._draft.start_over(of_stance(next(self._presets)))

    def set_lane(self, lane: int) -> None:
        self._draft.set_lane(self._easel.point, lane)

    def switch_release(self) -> None:
        self._draft.set_release(bool(self._draft.grip) and not self._draft.waypoint.release)

    def _slide(self, axis: int, value: float) -> None:
        x, y = self._draft.spot_of(self._easel.point)
        self._draft.place(self._easel.point, (x, value) if axis else (value, y))

    def refresh(self) -> None:
        """Make the widgets say what the draft says."""
        draft, point, buttons = self._draft, self._easel.point, self._form.buttons
        self.part.show(point)
        for slider, value in zip((self.across, self.up), draft.spot_of(point), strict=True):
            slider.show(value)
        if draft.sketch.subject == "stance":
            return
        for label, lane in _LANES.items():
            buttons[label].chosen = lane == draft.lane_of(point)
            buttons[label].enabled = point != "head"
        buttons["Set free"].chosen = draft.pull_on(point) is None
        buttons["Follow body"].chosen = draft.pull_on(point) == "stance"
        self.seconds.show(draft.waypoint.seconds)
        if draft.sketch.subject == "attack":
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
        draft, middle = self._draft, _LEFT + (_WIDTH + _GAP) // 2
        subject, (x, y) = draft.sketch.subject, draft.spot_of(self._easel.point)
        canvas.fill(NIGHT, canvas.bled(AREA))
        across, up = ("as if upright",) * 2 if draft.step.pose.tilted else ("forward", "up")
        labels = [(f"X: {across}", _LEFT, _PLACE - 11), (f"Y: {up}", middle, _PLACE - 11)]
        values = [(f"{x:.2f} m", middle - 12, _PLACE - 11), (f"{y:.2f} m", _LEFT + _WIDTH - 6, _PLACE - 11)]
        headings = [("Start from", 80)]
        if subject != "stance":
            headings = [(f"Pose {draft.sketch.selected + 1}", _POSE + 12), ("All of it", _WHOLE + 16)]
            labels += [("The dummy", _LEFT, 326), ("Its lane", _LEFT, _LANE + 16)]
            values.append((f"{draft.waypoint.seconds:.2f} s", _LEFT + 124, _POSE + 12))
            played = draft.routine.ticks_to(draft.sketch.selected) * TICK_SECONDS
            if abs(played - draft.waypoint.seconds) > TICK_SECONDS:
                labels.append((f"plays {played:.2f}", _LEFT + 130, _POSE + 12))
        if subject == "attack":
            labels += [("Strike with", _LEFT, _STRIKE + 16), ("at", _LEFT + 232, _STRIKE + 16)]
        for top in (_PART - 6, _POSE - 10, _WHOLE - 14) if subject != "stance" else (_PART - 10,):
            canvas.fill(DUSK, (_LEFT, top, _WIDTH, 2))
        for words, top in headings:
            write(canvas, (_LEFT, top), words, 18, GOLD, "display", "midleft", fit=200 if top < _PART else 74)
        for words, left, top in labels:
            write(canvas, (left, top), words, 15, MIST, "bold", "midleft")
        for words, right, top in values:
            write(canvas, (right, top), words, 15, PAPER, "bold", "midright")
