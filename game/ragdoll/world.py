"""The space that marionettes hang in.

Each marionette lives in its own mirror image of the arena, in which it faces +x. They share
a floor and a pair of walls and never collide with each other: strikes are swept by hand.
So both sides obey the very same sums, and turning round disturbs nothing.
"""

from typing import NamedTuple

import pymunk
import pymunk.batch

from game.base.clock import TICK_SECONDS
from game.body.anatomy import SKELETON, ZONE_OF
from game.ragdoll.fast_constraints import BodyReader, new_buffer, stepper

WALL = 3.5  # m from the middle to either wall: room for a throw, and near enough to bounce off
GRAVITY = 9.81  # m/s each second
SUBSTEPS = 2  # physics steps a tick: at 60 Hz joints gape by 8 cm, and at 120 Hz by 2
STEP_SECONDS = TICK_SECONDS / SUBSTEPS
_FLOOR_BIT, _WALL_BIT, _BODY_BIT = 1, 2, 4

_ITERATIONS = 10  # twice as many cost a third more and gain nothing that can be seen
_ICE_FRICTION = 0.03
_THICKNESS = 0.5  # m of floor and wall, so that nothing falls through

Solids = tuple[pymunk.ShapeFilter, ...]  # what each bone meets
_NOTHING, _FLOOR, _WALLS_TOO = (
    pymunk.ShapeFilter(categories=_BODY_BIT, mask=mask) for mask in (0, _FLOOR_BIT, _FLOOR_BIT | _WALL_BIT)
)
USUAL = tuple(_FLOOR if ZONE_OF[build.part] in ("arms", "legs") else _WALLS_TOO for build in SKELETON)
# On the way back to the stance, a foot on the wrong side of the body would jam under it.
LEGS_PASS = tuple(
    _NOTHING if ZONE_OF[build.part] == "legs" else USUAL[bone] for bone, build in enumerate(SKELETON)
)
OVER_A_HOLE = (_NOTHING,) * len(SKELETON)
LOOSE = (_WALLS_TOO,) * len(SKELETON)  # with no strings to keep its limbs out of the walls


class Physics(NamedTuple):
    weight: float = 1.0  # of the usual gravity
    icy: bool = False
    springy: bool = False  # the walls


class World:
    def __init__(self, physics: Physics | None = None) -> None:
        self.physics = physics = physics or Physics()
        self.space = pymunk.Space()
        self.space.gravity = (0, -GRAVITY * physics.weight)
        self.space.iterations = _ITERATIONS
        self.space.collision_slop = 0.003  # m; the default assumes pixels
        far, out = 3 * WALL, WALL + _THICKNESS
        for start, end, bit, friction in (
            ((-far, -_THICKNESS), (far, -_THICKNESS), _FLOOR_BIT, _ICE_FRICTION if physics.icy else 1.0),
            ((-out, 0), (-out, far), _WALL_BIT, 0.1),
            ((out, 0), (out, far), _WALL_BIT, 0.1),
        ):
            edge = pymunk.Segment(self.space.static_body, start, end, _THICKNESS)
            edge.filter = pymunk.ShapeFilter(categories=bit, mask=_BODY_BIT)
            edge.friction = friction
            self.space.add(edge)
        self._read = BodyReader(self.space).read
        self.step = stepper(self.space, STEP_SECONDS)
        self.snapshot = b""

    def look(self) -> None:
        """Take a new snapshot of every body."""
        self.snapshot = self._read()

    def row_of(self, body: pymunk.Body) -> int:
        """Where a body is in a snapshot. Later bodies are added after it."""
        buffer = new_buffer()
        pymunk.batch.get_space_bodies(self.space, pymunk.batch.BodyFields.BODY_ID, buffer)
        return list(memoryview(buffer.int_buf()).cast("P")).index(body.id)
