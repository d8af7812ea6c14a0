"""The builder's picture: the posed marionette with its rings, the poses on either side, and the dummy."""

from math import atan2, dist, exp, floor

import pygame

from game.body.anatomy import POINTS, SKELETON, Part, Point, Spot, spoken
from game.body.pose import clamp, swung
from game.fight.frame import Frame, Puppet, posed
from game.movebuilder.draft import Draft, Rotation
from game.movebuilder.from_above import draw_from_above
from game.movebuilder.preferences import Preferences
from game.movebuilder.rings import TURN_RADIUS, Ring, ring_round
from game.movebuilder.wire_work import colour_of, wire_work_in
from game.moves.move import Target
from game.moves.planning import OUT_OF_REACH
from game.moves.repertoire import starter_repertoire
from game.moves.routine import Step
from game.pet.look import DUMMY_LOOK, Look, told_apart
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_body, draw_frame
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, NEON, NIGHT, PAPER, PINK, mix
from game.render.shapes import disc
from game.render.stage.studio import draw_stick_figure, draw_studio
from game.render.text import lettering, write

AREA = pygame.Rect(0, 56, 880, 436)
_ZOOMS = (125.0, 165.0, 210.0, 250.0)  # pixels to a metre
_CLOSE_UP = 2  # the first of those that cannot hold both a leap and the floor
_FLOOR, _HEADROOM = 0.3, 0.2  # m in view under the feet, and over the flip's ring
_AHEAD, _ROAMING = 0.4, 0.5  # m from the hips to the middle of the picture, and that they may stray
_FOLLOWING_PACE = 9.0  # a second
_GRAB = 26  # pixels from a ring within which a click takes it
_DUMMY_AHEAD = 1.35  # m in front of the hips: clear of the rings, though further than a fist goes
_OFF_COURSE = 0.15  # m by which the rules must move the hips for both poses to be drawn

Handle = Point | Rotation
# From the rear hand, the limbs that most moves use are a press or two one way, and the big rings the other.
_IN_TURN: tuple[Handle, ...] = (
    "rear_hand", "lead_foot", "rear_foot", "pelvis", "head", "lead_elbow", "rear_elbow", "lead_knee",
    "rear_knee", "spin", "turn", "lead_hand",
)  # fmt: skip


def area_in(canvas: Canvas, area: pygame.Rect = AREA) -> pygame.Rect:
    """Grown by all that the window has to spare above the page and beside it."""
    (left, top), (right, _) = canvas.way_to("topleft"), canvas.way_to("topright")
    return area.move(floor(left), round(top)).union(area.move(round(right), 0))


class Easel:
    def __init__(self, draft: Draft, look: Look, preferences: Preferences) -> None:
        self.draft, self.preferences, self._looks = draft, preferences, told_apart(look, DUMMY_LOOK)
        self.area = AREA  # as it was last drawn
        self.rotations: tuple[Rotation, ...] = () if draft.sketch.subject == "stance" else ("turn", "spin")
        self.handle: Handle = preferences.point  # the chosen ring
        self.pointed: Handle | None = None
        self.winding: float | None = None  # degrees at which a big ring's knob is held, between its notches
        self.trail: list[Spot] = []  # that is being drawn, in metres
        self._middle = self._aim = draft.step.pose.x + _AHEAD  # m: the x at the middle of the picture
        self._scale, self._lift = self._framing()

    @property
    def point(self) -> Point:
        """The part that was chosen last."""
        return self.preferences.point

    def choose(self, handle: Handle) -> None:
        self.handle = handle
        if handle not in ("turn", "spin"):
            self.preferences.point = handle
        self.draft.end_gesture()

    def choose_next(self, step: int) -> None:
        rings = [each for each in _IN_TURN if each in POINTS or each in self.rotations]
        self.choose(rings[(rings.index(self.handle) + step) % len(rings)])

    def zoom_by(self, steps: int) -> None:
        self.preferences.zoom = max(0, min(len(_ZOOMS) - 1, self.preferences.zoom + steps))
        self._scale, self._lift = self._framing()

    def mirror(self) -> None:
        self.preferences.mirrored = not self.preferences.mirrored

    def follow(self, seconds: float, frame: Frame | None = None) -> None:
        """Go after a fighter who has travelled or leapt: the one in a frame, or else the one who is posed."""
        ahead = (frame.puppets[0].x if frame else self.draft.step.pose.x) + _AHEAD
        if abs(ahead - self._aim) > _ROAMING:
            self._aim = ahead
        share = 1 - exp(-_FOLLOWING_PACE * seconds)
        self._middle += (self._aim - self._middle) * share
        scale, lift = self._framing(frame)
        self._scale += (scale - self._scale) * share
        self._lift += (lift - self._lift) * share

    def _framing(self, frame: Frame | None = None) -> tuple[float, float]:
        """Pixels to a metre, and m of lift. It pulls back from a leap or a throw. In close-up, it rises."""
        centre = frame.puppets[0].spot("pelvis")[1] if frame else self.draft.step.pose.centre()[1]
        scale = _ZOOMS[self.preferences.zoom]
        if self.preferences.zoom < _CLOSE_UP:
            others = frame.puppets[1:] if frame else [self._dummy()] if self.draft.grip else []
            top = max([centre + TURN_RADIUS, *(y for each in others for _, y, _ in each.bones)])
            return min(scale, self.area.height / (_FLOOR + top + _HEADROOM)), 0.0
        return scale, max(0.0, centre + _FLOOR - self.area.height / scale / 2)

    @property
    def camera(self) -> Camera:
        scale, mirrored = round(self._scale), self.preferences.mirrored
        across = self._middle * scale * (-1 if mirrored else 1)
        origin = (round(AREA.centerx - across), round(AREA.bottom + (self._lift - _FLOOR) * scale))
        return Camera(scale, origin, mirrored)

    def ring(self, rotation: Rotation) -> Ring:
        return ring_round(self.draft.step.pose, rotation, self.camera, self._depth)

    def handle_of(self, handle: Handle) -> Spot:
        if handle in ("turn", "spin"):
            return self.ring(handle).at(self._angle_of(handle))
        return self.camera.project(*self.draft.shown_at(handle), self._depth)

    def _angle_of(self, rotation: Rotation) -> float:
        held = self.winding if rotation == self.handle else None
        return self.draft.degrees_of(rotation) if held is None else held

    def handle_at(self, pixel: Spot) -> Handle | None:
        """The chosen one wins a near tie, so that it can always be picked up again."""
        handles: tuple[Handle, ...] = (*POINTS, *self.rotations)
        nearest = min(handles, key=lambda each: dist(self.handle_of(each), pixel) - 4 * (each == self.handle))
        return nearest if dist(self.handle_of(nearest), pixel) <= _GRAB else None

    def spot_at(self, pixel: Spot) -> Spot:
        """Where a pixel is, in the body's lane."""
        inside = pygame.Rect(pixel, (1, 1)).clamp(self.area).topleft
        x, y = self.camera.unproject(inside, self._depth)
        return x, max(0.0, y)

    def part_at(self, pixel: Spot, arms: bool = True) -> Part | None:
        if self.draft.sketch.subject != "attack" or self.draft.grip:
            return None
        marks = (mark for mark in self._marks() if arms or not mark[0].endswith("arm"))
        nearest = min(marks, key=lambda mark: dist(mark[1], pixel))
        near = (0.24 if arms else 0.36) * self._scale
        return nearest[0] if dist(nearest[1], pixel) < near else None

    def mark_of(self, part: Part) -> Spot:
        return [pixel for each, pixel in self._marks() if each == part][part.endswith(("arm", "leg"))]

    def _marks(self) -> list[tuple[Part, Spot]]:
        dummy = self._dummy()
        return [(part, self.camera.project(dummy.x - x, y, dummy.depth)) for part, (x, y) in _middles(dummy)]

    @property
    def _depth(self) -> float:
        return 1.0 + self.draft.step.lane

    def _dummy(self) -> Puppet:
        """In front of the fighter, or hanging from its hand."""
        pose, stance, grip = self.draft.step.pose, starter_repertoire().stance, self.draft.grip
        if grip is None:
            return posed(stance, self._depth)._replace(x=pose.x + _DUMMY_AHEAD, facing=-1)
        (x, y), (hips_x, hips_y) = pose.shown(grip.limb), pose.shown("pelvis")
        hanging = stance._replace(turn=-1.25 * max(0.0, atan2(y - hips_y - 0.3, x - hips_x)))
        held_x, held_y = dict(_middles(posed(hanging)))[grip.target]
        hanging = hanging._replace(y=hanging.y + y - held_y).clear_of_floor()
        return posed(hanging, self._depth)._replace(x=x + held_x + clamp(x - hips_x, -0.1, 0.1), facing=-1)

    def draw(self, canvas: Canvas, frame: Frame | None = None) -> None:
        """A frame of the real thing takes the place of the pose."""
        self.area = area_in(canvas)
        with canvas.clipped(self.area):
            draw_studio(canvas, self.area, self.camera)
            if frame:
                draw_frame(canvas, self.camera, frame, self._looks)
            else:
                self._draw_pose(canvas)

    def _draw_pose(self, canvas: Canvas) -> None:
        draft, camera, (look, dummys) = self.draft, self.camera, self._looks
        for rotation in self.rotations:
            self.ring(rotation).draw(
                canvas, self._angle_of(rotation), rotation in (self.handle, self.pointed)
            )
        if draft.sketch.subject != "stance":
            self._draw_other_poses(canvas)
        if draft.sketch.subject == "attack":
            draw_body(canvas, camera, self._dummy(), dummys, "shocked" if draft.grip else "calm")
        draw_body(canvas, camera, _puppet(draft.step), look, "fierce" if draft.waypoint.reaches else "calm")
        self._draw_aims(canvas)
        for rotation in self.rotations:
            ring, angle = self.ring(rotation), self._angle_of(rotation)
            ring.draw_knob(canvas, angle, rotation == self.handle, rotation == self.pointed)
        for point in sorted(POINTS, key=lambda point: point == self.handle):
            self._draw_handle(canvas, point)
        if draft.sketch.subject != "stance":
            with canvas.docked("topleft"):
                draw_from_above(canvas, draft.step, self.point, look)
            corner = (self.area.right - 14, self.area.bottom - 18)
            write(canvas, corner, wire_work_in(draft), 18, NEON, "bold", "midright", outline=2, fit=400)

    def _draw_aims(self, canvas: Canvas) -> None:
        for strike in self.draft.waypoint.reaches:
            mark, colour = self.mark_of(strike.target), colour_of(strike)
            canvas.lines(colour, (self.handle_of(strike.limb), mark), 3)
            for radius in (22, 10):
                canvas.place(disc(radius, None, colour, 4), mark)
        path = self.trail or self._carry()
        if len(path) > 1:
            canvas.lines(
                GOLD if self.trail else NEON, [self.camera.project(*each, self._depth) for each in path], 3
            )

    def _carry(self) -> list[Spot]:
        """The way that the hand goes from the grab to the release, if this pose is part of a throw."""
        draft = self.draft
        path: list[Spot] = []
        grab = draft.waypoint.grab or draft.grip
        for index, (waypoint, step) in enumerate(zip(draft.sketch.waypoints, draft.steps, strict=True)):
            if waypoint.grab and index <= draft.sketch.selected:
                path.clear()
            path += [step.pose.shown(grab.limb)] if grab else []
            if waypoint.release and index >= draft.sketch.selected:
                break
        return path

    def _draw_other_poses(self, canvas: Canvas) -> None:
        draft = self.draft
        steps, index = draft.steps, draft.sketch.selected
        home = Step(draft.stance._replace(x=steps[-1].pose.x), 0, lane=steps[-1].lane)
        before, after = [Step(draft.stance, 0), *steps, home][index : index + 3 : 2]
        others = [(before, NEON, 0.42, "pose before"), (after, PINK, 0.42, "pose after")]
        played = next(step for step in draft.routine.steps if step.waypoint == index)
        if dist(played.pose.shown("pelvis"), draft.step.pose.shown("pelvis")) > _OFF_COURSE:
            others.append((played, EMBER, 0.9, "as it plays"))
        for row, (step, colour, strength, words) in enumerate(others):
            faint = mix(NIGHT, colour, strength)
            draw_stick_figure(canvas, self.camera, step.pose, faint, 7, 1.0 + step.lane)
            left, y = self.area.left + 16, self.area.top + 142 + 20 * row
            canvas.fill(faint, (left, y - 2, 16, 6))
            write(canvas, (left + 22, y), words, 14, mix(faint, colour, 0.5), "bold", "midleft")

    def _draw_handle(self, canvas: Canvas, point: Point) -> None:
        draft, chosen = self.draft, point == self.handle
        pull, pixel = draft.pull_on(point), self.handle_of(point)
        reached = draft.step.pose.shown(point)
        colour, words = (
            (LEAF, "") if isinstance(pull, Target) else (MIST, ": free") if pull is None else (PAPER, "")
        )
        if draft.is_aimed(point):
            colour, words = GOLD, ": aims itself"
        if dist(reached, draft.shown_at(point)) > OUT_OF_REACH and not self.trail:
            colour, words = EMBER, ": out of reach"
            canvas.lines(EMBER, (pixel, self.camera.project(*reached, self._depth)), 2)
        radius = 15 if chosen or point == self.pointed else 8 if point.endswith(("elbow", "knee")) else 12
        canvas.place(disc(radius + 2, None, INK, 7), pixel)
        canvas.place(disc(radius, None, GOLD if chosen and colour is not EMBER else colour, 3), pixel)
        if isinstance(pull, Target):
            canvas.place(disc(radius - 5, colour), pixel)
        if point == (self.pointed or self.handle) or colour is EMBER:
            label = lettering(spoken(point) + words, 17, colour if words else GOLD, "bold", outline=2)
            canvas.place(label, (pixel[0], pixel[1] + radius + 2), "midtop")


def _middles(puppet: Puppet) -> list[tuple[Part, Spot]]:
    """Of each bone, forward of the pelvis and above the floor."""
    return [
        (build.part, swung((x, y), angle, -build.length * (1 if build.part == "head" else 0.5)))
        for build, (x, y, angle) in zip(SKELETON, puppet.bones, strict=True)
    ]


def _puppet(step: Step) -> Puppet:
    return posed(step.pose, 1.0 + step.lane)._replace(limb_depths=tuple(map(float, step.limb_lanes)))
