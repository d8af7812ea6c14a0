"""One ragdoll: its bones, their muscles, and the strings from its control bar."""

from collections.abc import Iterable
from math import exp, tau
from typing import NamedTuple

import pymunk

from game.body.anatomy import POINT_PLACES, POINTS, SKELETON, Bone, Build, Point, Spot
from game.body.pose import Pose
from game.ragdoll.fast_constraints import FastConstraints
from game.ragdoll.figure import Figure
from game.ragdoll.strings import Cue, Grip, cue_for, grip_for
from game.ragdoll.world import BODY_BIT, FLOOR_BIT, STEP_SECONDS, WALL_BIT, World

# A constraint closes its error at this rate a second. Below about 40 the puppet turns sloppy.
_JOINT_RATE = 75
_PULL_RATE = 80
_STRING_SPEED = 12.0  # m/s at which a string reels in
_TRUNK_SPEED = 4.5  # m/s for the head and pelvis strings: any faster and they are a slingshot
_MUSCLE_SPEED = 30.0  # rad/s
_STEADYING = 2.5  # times a light bone's true inertia, which keeps its joints from buzzing
_SPINE = (Bone.BELLY, Bone.CHEST, Bone.HEAD)
_MEETS_NOTHING, _MEETS_FLOOR, _MEETS_WALLS_TOO = (
    pymunk.ShapeFilter(categories=BODY_BIT, mask=mask) for mask in (0, FLOOR_BIT, FLOOR_BIT | WALL_BIT)
)
# m off a shape's round end. Or the chest would bulge past the chin, a shin through the sole,
# and a toe could jam against the floor and pin its leg.
_TRIMS = {
    Bone.CHEST: -0.08,
    Bone.LEAD_SHIN: 0.04,
    Bone.REAR_SHIN: 0.04,
    Bone.LEAD_FOOT: 0.13,
    Bone.REAR_FOOT: 0.13,
}


class Touch(NamedTuple):
    """Where something swept through the air first meets a marionette."""

    bone: Bone
    share: float  # of the sweep that was done by then


class Marionette:
    def __init__(self, world: World, stance: Pose, x: float) -> None:
        self._space = space = world.space
        self._bar = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._bar.position = (x, 0.0)
        self.bar_x = x
        self._bodies: list[pymunk.Body] = []
        self._shapes: list[pymunk.Shape] = []
        space.add(self._bar)
        bones = zip(SKELETON, stance.bone_angles(), strict=True)
        self._muscles = FastConstraints([self._carve(build, angle, (x, stance.y)) for build, angle in bones])
        self._strings = FastConstraints([self._string_up(point) for point in POINTS])
        self.row = world.row_of(self._bodies[0])
        self._grip = Grip((), ())
        self.grip(grip_for())
        self.follow(cue_for(stance, with_joints=True))
        self._legs_pass = False
        world.look()

    def _carve(self, build: Build, angle: float, hips: Spot) -> pymunk.GearJoint:
        """Add a bone and its joint, and give back its muscle."""
        body = pymunk.Body()
        end = (0.0, build.length)
        shape: pymunk.Shape
        if build.part == "head":
            shape = pymunk.Circle(body, build.radius, end)
            centre, moment = end, pymunk.moment_for_circle(build.mass, 0, build.radius)
        else:
            top = (0.0, build.length + _TRIMS.get(Bone(len(self._bodies)), 0.0))
            shape = pymunk.Segment(body, (0, 0), top, build.radius)
            half = build.length / 2
            centre = (0.0, half)
            moment = pymunk.moment_for_segment(build.mass, (0, -half), (0, half), build.radius)
        body.mass, body.moment = build.mass, moment * _STEADYING
        body.center_of_gravity = centre
        body.angle = angle
        # Feet glide, so that a step never trips; a fallen trunk grips.
        shape.friction = 0.7 if len(self._bodies) in _SPINE else 0.25
        shape.filter = _MEETS_WALLS_TOO if len(self._bodies) in _SPINE else _MEETS_FLOOR
        parent = self._bar if build.parent is None else self._bodies[build.parent]
        body.position = hips if build.parent is None else parent.local_to_world((0, build.socket))
        muscle = pymunk.GearJoint(parent, body, 0.0, 1.0)
        muscle.error_bias, muscle.max_bias = exp(-_PULL_RATE), _MUSCLE_SPEED
        self._space.add(body, shape, muscle)
        if build.parent is not None:
            joint = pymunk.PivotJoint(parent, body, (0, build.socket), (0, 0))
            joint.error_bias = exp(-_JOINT_RATE)
            stop = pymunk.RotaryLimitJoint(parent, body, *build.bend)
            stop.error_bias = exp(-_PULL_RATE / 2)
            self._space.add(stop, joint)
        self._bodies.append(body)
        self._shapes.append(shape)
        return muscle

    def _string_up(self, point: Point) -> pymunk.PivotJoint:
        bone, distance = POINT_PLACES[point]
        string = pymunk.PivotJoint(self._bar, self._bodies[bone], (0, 0), (0, distance))
        string.error_bias = exp(-_PULL_RATE)
        string.max_bias = _TRUNK_SPEED if bone in _SPINE else _STRING_SPEED
        self._space.add(string)
        return string

    def follow(self, cue: Cue) -> None:
        self._strings.set_anchors(cue.anchors)
        self._muscles.set_phases(cue.angles)

    def grip(self, grip: Grip) -> None:
        if grip is not self._grip:
            self._strings.set_forces(grip.strings)
            self._muscles.set_forces(grip.muscles)
            self._grip = grip

    def move_bar(self, x: float) -> None:
        """Cues are measured from the control bar, so the strings draw the body after it."""
        self.bar_x = x
        self._bar.position = (x, 0.0)

    def mirror(self) -> None:
        """Turn round, by stepping into the other mirror of the arena."""
        shift = -2 * self._bodies[0].position.x
        turn = -2 * self._bodies[0].velocity.x
        for body in self._bodies:
            body.position += (shift, 0.0)
            body.velocity += (turn, 0.0)
        self.move_bar(self.bar_x + shift)

    def let_legs_through_floor(self, through: bool) -> None:
        """On the way back to the stance, a foot on the wrong side of the body would jam under it."""
        if through != self._legs_pass:
            self._legs_pass = through
            for shape in self._shapes[Bone.LEAD_THIGH :]:
                shape.filter = _MEETS_NOTHING if through else _MEETS_FLOOR

    def let_through_floor(self, through: bool) -> None:
        """The whole body, where there is a hole."""
        self._legs_pass = through
        for bone, shape in enumerate(self._shapes):
            shape.filter = _MEETS_NOTHING if through else _MEETS_WALLS_TOO if bone in _SPINE else _MEETS_FLOOR

    def unwind(self) -> None:
        """Forget any whole turns of a tumble, which the muscles would try to undo."""
        if turns := round(self._bodies[0].angle / tau):
            for body in self._bodies:
                body.angle -= turns * tau

    def figure(self, snapshot: bytes) -> Figure:
        return Figure(snapshot, self.row)

    def tensions(self) -> tuple[float, ...]:
        """The newtons in each string, in the order of POINTS."""
        return tuple(string.impulse / STEP_SECONDS for string in self._strings.constraints)

    def motion(self, point: Point) -> tuple[Spot, Spot]:
        """Where a point is, and its velocity."""
        bone, distance = POINT_PLACES[point]
        body = self._bodies[bone]
        return body.local_to_world((0, distance)), body.velocity_at_local_point((0, distance))

    def velocity_of(self, bone: Bone) -> Spot:
        return self._bodies[bone].velocity

    def sweep(self, bones: Iterable[Bone], start: Spot, end: Spot, radius: float) -> Touch | None:
        """The first of some bones that a ball meets on its way. Nothing tunnels through this."""
        first = None
        for bone in bones:
            found = self._shapes[bone].segment_query(start, end, radius)
            if found and (first is None or found.alpha < first.share):
                first = Touch(bone, found.alpha)
        return first

    def shove(self, bone: Bone, velocity: Spot) -> None:
        """As a force for one step, so that the joints pass it on and are not torn open."""
        body = self._bodies[bone]
        body.force += pymunk.Vec2d(*velocity) * (body.mass / STEP_SECONDS)

    def halt(self, bones: Iterable[Bone]) -> None:
        """Stop some bones dead, as wood meeting wood does."""
        for bone in bones:
            body = self._bodies[bone]
            body.force = body.velocity * (-body.mass / STEP_SECONDS)
            body.torque = body.angular_velocity * (-body.moment / STEP_SECONDS)
