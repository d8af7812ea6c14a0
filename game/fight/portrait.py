"""Makes the drawable likeness of a fighter. Rounds without a window never pay for this."""

from math import pi, sin

from game.body.anatomy import LIMB_OF, LIMBS, POINTS, Bone
from game.fight.corner import GUARD_STRENGTH, Corner
from game.fight.frame import Puppet
from game.fight.performer import Performer

# Newtons at which a string is shown straining. The trunk's carry the body's weight all day.
_STRAINS = tuple(1400.0 if point in ("head", "pelvis") else 300.0 for point in POINTS)


def portray(corner: Corner, snapshot: bytes, tick: int) -> Puppet:
    performer = corner.performer
    figure = performer.marionette.figure(snapshot)
    bones = tuple((x - figure.x, y, angle) for x, y, angle in map(figure.bone, Bone))
    tensions = performer.marionette.tensions()
    return Puppet(
        bones,
        performer.facing * figure.x,
        performer.facing,
        performer.depth,
        _limb_depths(performer),
        tuple(min(1.0, newtons / most) for newtons, most in zip(tensions, _STRAINS, strict=True)),
        performer.footing,
        performer.routine.name if performer.routine else None,
        tuple(strike.limb for strike in performer.step.strikes) if performer.step else (),
        performer.guards,
        corner.guard_left(tick) / GUARD_STRENGTH,
    )


def _limb_depths(performer: Performer) -> tuple[float, ...]:
    step = performer.step
    before = performer.step_before
    starts = before.limb_lanes if before else (0, 0, 0, 0)
    if step is None:
        return (0.0, 0.0, 0.0, 0.0)
    progress = performer.progress
    depths = [start + (end - start) * progress for start, end in zip(starts, step.limb_lanes, strict=True)]
    for strike in step.strikes:
        if strike.wide and strike.limb in LIMB_OF:
            depths[LIMBS.index(LIMB_OF[strike.limb])] = -0.5 * sin(pi * progress)
    return tuple(depths)
