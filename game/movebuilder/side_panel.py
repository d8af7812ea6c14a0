"""The builder's controls for the selected part and pose."""

from functools import partial
from itertools import cycle

import pygame
from msgspec.structs import replace

from game.body.anatomy import PARTS, POINTS, STRIKERS, Part, Point, Striker, spoken
from game.movebuilder.draft import SECONDS_RANGE, of_stance
from game.movebuilder.easel import Easel
from game.moves.move import Strike
from game.moves.stance import PRESETS
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, NIGHT, PAPER
from game.render.text import write
from game.ui.form import Form

AREA = pygame.Rect(950, 56, 330, 664)
_LEFT, _WIDTH = 966, 298
ACROSS, UP = (-1.5, 2.5), (0.0, 2.3)  # m on the sliders; dragging can go further
_LANES = {"Near": -1, "Own": 0, "Far": 1}
_TIPS = {
    "attack": "Drag the rings to wind up. A striking limb aims itself: click the dummy to choose where. "
    "A longer wind-up hits harder.",
    "defence": "An arm, or a lifted leg, that you place blocks whatever it is in the way of. "
    "Or move the body out of the way.",
    "movement": "Drag the pelvis, and the feet will step to follow. Give the pelvis a lane to change lane.",
    "stance": "The pose that your fighter returns to. It stays upright and on both feet, "
    "and it blocks nothing.",
}


class Panel:
    def __init__(self, form: Form, easel: Easel) -> None:
        self._form, self._easel, self._draft = form, easel, easel.draft
        draft, subject = easel.draft, easel.draft.sketch.subject
        self._presets = cycle(PRESETS.values())
        self.part = form.picker((_LEFT, 94, _WIDTH, 36), {spoken(each): each for each in POINTS}, self.choose)
        self.across = form.slider((_LEFT, 160, _WIDTH, 28), ACROSS, 0.02, partial(self._slide, 0))
        self.up = form.slider((_LEFT, 216, _WIDTH, 28), UP, 0.02, partial(self._slide, 1))
        if subject == "stance":
            for number, (name, stance) in enumerate(PRESETS.items()):
                form.button(
                    (_LEFT, 310 + 50 * number, _WIDTH, 42), name, partial(draft.start_over, of_stance(stance))
                )
            return
        for number, (label, lane) in enumerate(_LANES.items()):
            form.button((_LEFT + 54 + 82 * number, 256, 80, 34), label, partial(self.set_lane, lane))
        form.button((_LEFT, 298, 146, 34), "Set free", lambda: draft.set_free(easel.point))
        form.button((_LEFT + 152, 298, 146, 34), "Follow body", lambda: draft.let_ride(easel.point))
        self.seconds = form.slider((_LEFT, 404, _WIDTH, 28), SECONDS_RANGE, 0.01, draft.retime)
        if subject == "attack":
            limbs: dict[str, Striker | None] = {"nothing": None, **{spoken(each): each for each in STRIKERS}}
            self.limb = form.picker((_LEFT + 96, 448, _WIDTH - 96, 36), limbs, self.strike_with)
            self.target = form.picker(
                (_LEFT + 96, 492, _WIDTH - 96, 36), {spoken(each): each for each in PARTS}, self.aim_at
            )
            form.button((_LEFT, 538, 146, 34), "Straight", partial(self.set_wide, False))
            form.button((_LEFT + 152, 538, 146, 34), "Wide", partial(self.set_wide, True))

    @property
    def strike(self) -> Strike | None:
        """The selected part's strike, if this pose has several."""
        strikes = self._draft.waypoint.strikes
        return next(
            (each for each in strikes if each.limb == self._easel.point), strikes[0] if strikes else None
        )

    def choose(self, point: Point) -> None:
        self._easel.point = point
        self._draft.end_gesture()

    def next_preset(self) -> None:
        self._draft.start_over(of_stance(next(self._presets)))

    def set_lane(self, lane: int) -> None:
        self._draft.set_lane(self._easel.point, lane)

    def strike_with(self, limb: Striker | None) -> None:
        old = self.strike
        new = limb and (replace(old, limb=limb) if old else Strike(limb, "chest"))
        self._draft.set_strike(old.limb if old else None, new)

    def aim_at(self, part: Part) -> None:
        point = self._easel.point
        strike = self.strike or Strike("rear_hand" if point == "pelvis" else point, part)
        self._draft.set_strike(strike.limb, replace(strike, target=part))

    def set_wide(self, wide: bool) -> None:
        if strike := self.strike:
            self._draft.set_strike(strike.limb, replace(strike, wide=wide))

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
            strike = self.strike
            self.limb.show(strike.limb if strike else None)
            self.target.show(strike.target if strike else "chest")
            for label, wide in (("Straight", False), ("Wide", True)):
                buttons[label].enabled = strike is not None
                buttons[label].chosen = strike is not None and strike.wide == wide

    def draw(self, canvas: Canvas) -> None:
        draft = self._draft
        subject = draft.sketch.subject
        x, y = draft.spot_of(self._easel.point)
        canvas.fill(NIGHT, canvas.bled(AREA))
        headings = [
            ("Part", 76),
            ("Start from", 286) if subject == "stance" else (f"Pose {draft.sketch.selected + 1}", 360),
        ]
        across, up = (
            ("if it were upright",) * 2 if draft.step.pose.tilted else ("back or forward", "down or up")
        )
        labels = [(f"X: {across}", f"{x:.2f} m", 147), (f"Y: {up}", f"{y:.2f} m", 203)]
        if subject != "stance":
            labels += [("Lane", "", 272), ("Time to get here", f"{draft.waypoint.seconds:.2f} s", 391)]
        if subject == "attack":
            labels += [("Strike with", "", 465), ("At their", "", 509)]
        for words, top in headings:
            write(canvas, (_LEFT, top), words, 20, GOLD, "display", "midleft")
        for words, value, top in labels:
            write(canvas, (_LEFT, top), words, 16, MIST, "bold", "midleft")
            write(canvas, (_LEFT + _WIDTH, top), value, 16, PAPER, "bold", "midright")
        write(canvas, (_LEFT, 588), _TIPS[subject], 15, MIST, anchor="topleft", wrap=_WIDTH)
