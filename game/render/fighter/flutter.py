"""The ends of a headband and a belt, which trail behind whoever wears them. They are only for show."""

from math import sin

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Bone
from game.body.pose import clamp
from game.fight.frame import Puppet

# For each ribbon: its angle at rest in rad, its stiffness, and the pace at which the breeze lifts it.
_RIBBONS = ((-0.75, 70.0, 2.3), (-0.35, 110.0, 3.1), (-0.45, 55.0, 1.9), (-0.15, 90.0, 2.7))
AT_REST = tuple(rest for rest, _, _ in _RIBBONS)
_DRAG = 0.55  # rad for each m/s
_DAMPING = 7.0


class Flutter:
    def __init__(self) -> None:
        self.angles = AT_REST
        self._spins = [0.0] * len(_RIBBONS)
        self._clock = 0.0

    def follow(self, before: Puppet, puppet: Puppet) -> None:
        """For one tick."""
        self._clock += TICK_SECONDS
        travel, angles = (puppet.x - before.x) * puppet.facing, []
        for number, (rest, stiffness, pace) in enumerate(_RIBBONS):
            bone = Bone.HEAD if number < 2 else Bone.BELLY
            (x, y, _), (last_x, last_y, _) = puppet.bones[bone], before.bones[bone]
            # Falling lifts a ribbon as running does.
            speed = (travel + x - last_x + max(0.0, last_y - y)) / TICK_SECONDS
            wanted = clamp(rest - _DRAG * speed + 0.14 * sin(pace * self._clock), -2.2, 0.9)
            self._spins[number] += (
                stiffness * (wanted - self.angles[number]) - _DAMPING * self._spins[number]
            ) * TICK_SECONDS
            angles.append(self.angles[number] + self._spins[number] * TICK_SECONDS)
        self.angles = tuple(angles)
