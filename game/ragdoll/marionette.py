"""One ragdoll: its bones, their muscles, and the strings from its control bar."""

from collections.abc import Iterable
from math import cos, exp, pi, sin, tau
from operator import mul
from typing import NamedTuple

import pymunk

from game.body.anatomy import MASS, POINT_PLACES, POINTS, SKELETON, Bone, Build, Point, Spot
from game.body.pose import Pose
from game.ragdoll.fast_constraints import FastConstraints, placer
from game.ragdoll.figure import Figure
from game.ragdoll.strings import Cue, Grip, cue_for, grip_for
from game.ragdoll.world import STEP_SECONDS, USUAL, Solids, World

# A constraint closes its error at this rate a second. Below about 40 the puppet turns sloppy.
_JOINT_RATE = 75
_PULL_RATE = 80
_STRING_SPEED = 12.0  # m/s at which a string reels in
_TRUNK_SPEED = 4.5  # m/s for the head and pelvis strings: any faster and they are a slingshot
_MUSCLE_SPEED = 30.0  # rad/s
_HOLD_FORCE, _HOLD_SPEED = 3500.0, 7.0  # N and m/s of a foe's grip: at 1,500 N it slips by half a metre
_STEADYING = 2.5  # times a light bone's true inertia, which keeps its joints from buzzing
_SPINE = (Bone.BELLY, Bone.CHEST, Bone.HEAD)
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
        self._place_bar = placer(self._bar)
        self.bar_x = x
        # The body is flat, and this is the rad that its plane has swung about the upright through its pelvis.
        self.spin = self.spin_speed = 0.0
        self._hold: pymunk.PivotJoint | None = None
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
        self._solids = USUAL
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
        shape.filter = USUAL[len(self._bodies)]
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
            if grip.flying != self._grip.flying:
                for string in self._strings.constraints[:2]:
                    string.max_bias = _STRING_SPEED if grip.flying else _TRUNK_SPEED
            self._grip = grip

    def move_bar(self, x: float) -> None:
        """Cues are measured from the control bar, so the strings draw the body after it."""
        self.bar_x = x
        self._place_bar((x, 0.0))

    def mirror(self) -> None:
        """Turn round, by stepping into the other mirror of the arena."""
        shift = -2 * self._bodies[0].position.x
        turn = -2 * self._bodies[0].velocity.x
        for body in self._bodies:
            body.position += (shift, 0.0)
            body.velocity += (turn, 0.0)
        self.move_bar(self.bar_x + shift)
        self.spin = pi  # so it looks just as it did, until it has swung round

    def rehang(self, pose: Pose, x: float) -> None:
        """Put it down somewhere else, at rest, as if it were another marionette."""
        self.move_bar(x)
        self.spin = self.spin_speed = 0.0
        for body, build, angle in zip(self._bodies, SKELETON, pose.bone_angles(), strict=True):
            parent = None if build.parent is None else self._bodies[build.parent]
            body.angle, body.velocity, body.angular_velocity = angle, (0.0, 0.0), 0.0
            body.position = parent.local_to_world((0, build.socket)) if parent else (x, pose.y)

    def meet(self, solids: Solids) -> None:
        if solids is not self._solids:
            for shape, old, new in zip(self._shapes, self._solids, solids, strict=True):
                if new is not old:
                    shape.filter = new
            self._solids = solids

    def unwind(self) -> None:
        """Forget any whole turns of a tumble, which the muscles would try to undo."""
        if turns := round(self._bodies[0].angle / tau):
            for body in self._bodies:
                body.angle -= turns * tau

    def figure(self, snapshot: bytes) -> Figure:
        return Figure(snapshot, self.row, self.spin)

    def tensions(self) -> tuple[float, ...]:
        """The newtons in each string, in the order of POINTS."""
        return tuple(string.impulse / STEP_SECONDS for string in self._strings.constraints)

    def motion(self, point: Point) -> tuple[Spot, Spot]:
        """Where a point is, and its velocity."""
        bone, distance = POINT_PLACES[point]
        body = self._bodies[bone]
        spot, velocity = body.local_to_world((0, distance)), body.velocity_at_local_point((0, distance))
        if not self.spin:
            return spot, velocity
        hips, drift, breadth = self._bodies[0].position.x, self._bodies[0].velocity.x, cos(self.spin)
        swinging = (spot.x - hips) * sin(self.spin) * self.spin_speed
        across = drift + (velocity.x - drift) * breadth - swinging
        return (hips + (spot.x - hips) * breadth, spot.y), (across, velocity.y)

    def drift(self) -> Spot:
        """The velocity of its trunk, which is near enough its centre of mass."""
        belly, chest = self._bodies[Bone.BELLY].velocity, self._bodies[Bone.CHEST].velocity
        return (belly.x + chest.x) / 2, (belly.y + chest.y) / 2

    def velocity_of(self, bone: Bone) -> Spot:
        return self._bodies[bone].velocity

    def sweep(self, bones: Iterable[Bone], start: Spot, end: Spot, radius: float) -> Touch | None:
        """The first of some bones that a ball meets on its way. Nothing tunnels through this."""
        first = None
        if cos(self.spin) < 0:
            hips = self._bodies[0].position.x
            start, end = (2 * hips - start[0], start[1]), (2 * hips - end[0], end[1])
        for bone in bones:
            found = self._shapes[bone].segment_query(start, end, radius)
            if found and (first is None or found.alpha < first.share):
                first = Touch(bone, found.alpha)
        return first

    def shove(self, bone: Bone, velocity: Spot) -> None:
        """As a force for one step, so that the joints pass it on and are not torn open."""
        body = self._bodies[bone]
        body.force += pymunk.Vec2d(*velocity) * (body.mass / STEP_SECONDS)

    def fling(self, velocity: Spot, tumble: float) -> None:
        """Send the whole body off as one, turning over at some rad/s. This too is a force for one step."""
        middles = [body.local_to_world(body.center_of_gravity) for body in self._bodies]
        centre = sum(map(mul, middles, (body.mass / MASS for body in self._bodies)), pymunk.Vec2d.zero())
        for body, middle in zip(self._bodies, middles, strict=True):
            wanted = (middle - centre).perpendicular() * tumble + velocity
            body.force = (wanted - body.velocity) * (body.mass / STEP_SECONDS)
            body.torque = (tumble - body.angular_velocity) * (body.moment / STEP_SECONDS)

    def tumble(self) -> float:
        """The rad/s at which its trunk is turning over."""
        return self._bodies[0].angular_velocity

    def hold(self, bone: Bone, distance: float, spot: Spot) -> None:
        """Hang it by one more string, from a place along a bone to a spot in its own mirror."""
        if self._hold is None:
            self._hold = pymunk.PivotJoint(self._space.static_body, self._bodies[bone], spot, (0, distance))
            self._hold.error_bias, self._hold.max_bias = exp(-_PULL_RATE), _HOLD_SPEED
            self._hold.max_force = _HOLD_FORCE
            self._space.add(self._hold)
        self._hold.anchor_a = spot

    def let_go(self) -> None:
        if self._hold:
            self._space.remove(self._hold)
            self._hold = None

    def halt(self, bones: Iterable[Bone]) -> None:
        """Stop some bones dead, as wood meeting wood does."""
        for bone in bones:
            body = self._bodies[bone]
            body.force = body.velocity * (-body.mass / STEP_SECONDS)
            body.torque = body.angular_velocity * (-body.moment / STEP_SECONDS)
