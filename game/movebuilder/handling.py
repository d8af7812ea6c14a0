"""What moving a ring does, whether a pointer drags it or a stick or a key pushes it."""

from math import copysign, dist, remainder

from msgspec.structs import replace

from game.body.anatomy import LIMB_OF, PARTS, Part, Point, Spot, Striker
from game.movebuilder.draft import Rotation, Sketch
from game.movebuilder.easel import Easel
from game.movebuilder.gestures import Sample, acted, carried, carrying, end_of_carry, reaching
from game.movebuilder.rewriting import spliced, with_one
from game.movebuilder.rings import NOTCHES
from game.moves.move import Grab, Reach, Strike
from game.moves.planning import OUT_OF_REACH, unturned_spot

_SLOWED = 0.35  # of the time that it took, for what is acted slowly
_LONGEST_PATH = 1200  # samples: 20 s
_SLIP = 12  # pixels that a click may move by, and still be a click
_TOP_TO_TOE: tuple[Part, ...] = ("head", "chest", "belly", "lead_leg", "rear_leg", "lead_arm", "rear_arm")


class Stroke:
    """A path that is being drawn with one part, which the pose follows meanwhile."""

    def __init__(self, easel: Easel) -> None:
        draft, self._easel = easel.draft, easel
        self._point, self._sketch, self._pose = easel.point, draft.sketch, draft.step.pose
        grab = draft.waypoint.grab
        self.hand = grab.limb if grab and grab.limb == self._point else None  # that carries a throw
        self.spot = draft.shown_at(self._point)
        self._clock = 0.0
        self._path: list[Sample] = []
        self.go_on(0.0)

    @property
    def drawn(self) -> bool:
        return len(self._easel.trail) > 1

    def go_on(self, seconds: float) -> None:
        easel, sketch = self._easel, self._sketch
        self._clock += seconds * (_SLOWED if easel.preferences.slowed else 1.0)
        spot = self.spot if self._point == "pelvis" else unturned_spot(self._pose, self.spot)
        if len(self._path) < _LONGEST_PATH:
            self._path.append(Sample(self._clock, spot))
        if easel.trail[-1:] == [self.spot]:
            return
        easel.trail.append(self.spot)
        start = stop = sketch.selected + 1
        if not self.drawn:
            return
        if self.hand:
            pose, stop = carrying(sketch, easel.draft.stance, self.hand, spot), end_of_carry(sketch)
            sketch = replace(sketch, waypoints=with_one(sketch.waypoints, start - 1, release=False))
        else:
            pose = reaching(sketch, self._point, spot)
        easel.draft.rewrite(spliced(sketch.waypoints, start, stop, [pose]), start)

    def poses(self) -> Sketch:
        stance = self._easel.draft.stance
        if self.hand:
            return carried(self._sketch, stance, self.hand, self._path)
        return acted(self._sketch, stance, self._point, self._path)


class Handling:
    def __init__(self, easel: Easel) -> None:
        self._easel, self._draft = easel, easel.draft
        self.acting = False  # whether the next drag is acted out
        self.stroke: Stroke | None = None
        self.pointer: Spot | None = None  # where it is, while it holds a ring
        self._offset = self._taken_at = self._moved_to = (0.0, 0.0)

    @property
    def reach(self) -> Reach | None:
        """The chosen part's strike or grab, or else the pose's first."""
        reaches = self._draft.waypoint.reaches
        return min(reaches, key=lambda each: each.limb != self._easel.point, default=None)

    def take(self, pixel: Spot) -> None:
        easel = self._easel
        if not (handle := easel.handle_at(pixel)):
            if part := easel.part_at(pixel):
                self.aim_at(part)
            return
        if handle not in ("turn", "spin") and self._draft.is_aimed(handle):
            handle = next(
                each.limb
                for each in self._draft.waypoint.reaches
                if LIMB_OF.get(each.limb) is LIMB_OF[handle]
            )
        easel.choose(handle)
        self._draft.hold()
        x, y = easel.handle_of(handle)
        self.pointer = self._taken_at = self._moved_to = pixel
        self._offset = (x - pixel[0], y - pixel[1])
        if handle in ("turn", "spin"):
            self._ring, easel.winding = easel.ring(handle), self._draft.degrees_of(handle)
        elif self.acting or self._grabs:
            self.stroke = Stroke(easel)

    @property
    def _grabs(self) -> bool:
        return isinstance(self.reach, Grab) and self.reach.limb == self._easel.handle

    def begin_stroke(self) -> None:
        """For a stick or the keys."""
        if not (self.stroke or self.pointer or self._easel.handle in ("turn", "spin")):
            self._draft.hold()
            self.stroke = Stroke(self._easel)

    def update(self, seconds: float) -> None:
        """Once a frame, however often the mouse reports."""
        easel, pointer = self._easel, self.pointer
        if pointer and pointer != self._moved_to:
            self._moved_to, pixel = pointer, (pointer[0] + self._offset[0], pointer[1] + self._offset[1])
            if self.stroke:
                self.stroke.spot = easel.spot_at(pixel)
            elif easel.handle in ("turn", "spin"):
                self._wind(easel.handle, pixel)
            else:
                self._drag(easel.point, pixel, slipped=dist(pointer, self._taken_at) < _SLIP)
        if self.stroke:
            self.stroke.go_on(seconds)

    def _wind(self, rotation: Rotation, pixel: Spot) -> None:
        """Round and round: the knob counts whole turns."""
        easel, so_far = self._easel, self._easel.winding or 0.0
        easel.winding = so_far + remainder(self._ring.angle_at(pixel) - so_far, 360)
        notch = self._notch(rotation)
        self._draft.rotate(rotation, notch * round(easel.winding / notch))

    def _notch(self, rotation: Rotation) -> int:
        """The rules spin a pose that places or strikes with anything by half turns only."""
        step = self._draft.step
        return 180 if rotation == "spin" and (step.strikes or step.placed - {"pelvis"}) else NOTCHES[rotation]

    def _drag(self, point: Point, pixel: Spot, slipped: bool) -> None:
        """A part that is dragged onto the dummy strikes it there, and one that is dragged away stops."""
        draft, easel = self._draft, self._easel
        draft.back_to_hold()
        part = easel.part_at(pixel, arms=False)
        if draft.is_aimed(point) and point != "pelvis":
            if part:
                self.aim_at(part)
            if part or slipped or dist(easel.spot_at(pixel), draft.shown_at(point)) < 2 * OUT_OF_REACH:
                return
            if easel.spot_at(pixel)[0] > draft.shown_at(point)[0]:
                return  # it is on its way to the dummy
            draft.set_strike(point, None)
        draft.drag(point, easel.spot_at(pixel))
        if part and point != "pelvis" and not slipped:
            draft.back_to_hold()
            self.strike_with(point, part)

    def let_go(self) -> None:
        stroke = self.stroke
        try:
            self.update(0.0)
            if stroke:
                self._draft.back_to_hold()
                sketch = stroke.poses()
                self.acting &= sketch.waypoints == self._draft.sketch.waypoints
                self._draft.rewrite(sketch.waypoints, sketch.selected)
        finally:
            self.stroke = None
            self.drop()

    def drop(self) -> None:
        """A ring stays where it is, but half a stroke is thrown away."""
        if self.stroke:
            self._draft.back_to_hold()
        self.stroke = self.pointer = self._easel.winding = None
        self._easel.trail = []
        self._draft.end_gesture()

    @property
    def glides(self) -> bool:
        """Whether a push moves the chosen ring smoothly, and not a notch at a time."""
        handle = self._easel.handle
        return bool(self.stroke) or not (
            handle in ("turn", "spin") or self._draft.is_aimed(self._easel.point)
        )

    def push(self, across: float, up: float) -> None:
        """In metres, as they are seen."""
        draft, easel, reach = self._draft, self._easel, self.reach
        across = -across if easel.preferences.mirrored else across
        if self.stroke:
            x, y = self.stroke.spot
            self.stroke.spot = easel.spot_at(easel.camera.project(x + across, y + up, 1.0 + draft.step.lane))
        elif easel.handle in ("turn", "spin"):
            notch = copysign(self._notch(easel.handle), up - across)
            draft.rotate(easel.handle, notch * round(draft.degrees_of(easel.handle) / notch + 1))
        elif not draft.is_aimed(easel.point):
            x, y = draft.shown_at(easel.point)
            draft.drag(easel.point, (x + across, max(0.0, y + up)))
        elif reach and up:
            lower = _TOP_TO_TOE.index(reach.target) + (1 if up < 0 else -1)
            self.aim_at(_TOP_TO_TOE[max(0, min(len(PARTS) - 1, lower))])

    def strike_with(self, limb: Striker | None, part: Part | None = None) -> None:
        """In place of the pose's present strike. A hand that takes over a grab goes on grabbing."""
        old = self.reach
        new: Reach | None = limb and Strike(
            limb, part or (old.target if old else "chest"), bool(old and old.wide)
        )
        if isinstance(old, Grab) and new and (limb == "lead_hand" or limb == "rear_hand"):
            new = Grab(limb, new.target)
        self._draft.set_strike(old.limb if old else None, new)

    def aim_at(self, part: Part) -> None:
        point = self._easel.point
        self.strike_with(self.reach.limb if self.reach else "rear_hand" if point == "pelvis" else point, part)

    def set_wide(self, wide: bool) -> None:
        if reach := self.reach:
            self._draft.set_strike(reach.limb, Strike(reach.limb, reach.target, wide))

    def grab(self) -> None:
        """With the chosen hand, or the one that strikes."""
        reach, point = self.reach, self._easel.point
        lead = (point if point.endswith("hand") or not reach else reach.limb) == "lead_hand"
        grab = Grab("lead_hand" if lead else "rear_hand", reach.target if reach else "chest")
        self._draft.set_strike(reach.limb if reach else None, grab)
        self._easel.choose(grab.limb)

    def next_use(self) -> None:
        """The chosen part strikes, then grabs if it is a hand, and then does neither."""
        point, reach = self._easel.point, self.reach
        if point == "pelvis":
            self.strike_with(None)
        elif not reach or reach.limb != point:
            self._draft.set_strike(
                reach.limb if reach else None, Strike(point, reach.target if reach else "chest")
            )
        elif isinstance(reach, Strike) and point.endswith("hand"):
            self.grab()
        else:
            self.strike_with(None)
        self._easel.choose(point)
