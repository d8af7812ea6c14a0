"""Makes the drawable likeness of a fighter. Rounds without a window never pay for this."""

from math import pi, sin

from game.body.anatomy import LIMB_OF, LIMBS, POINTS, Bone
from game.fight.corner import GUARD_STRENGTH, Corner
from game.fight.frame import Puppet
from game.fight.performer import Performer
from game.fight.states.flying import Flying
from game.fight.states.moving import Moving

# Newtons at which a string is shown straining. The trunk's carry the body's weight all day.
_STRAINS = tuple(1400.0 if point in ("head", "pelvis") else 300.0 for point in POINTS)


def portray_corner(corner: Corner, tick: int) -> Puppet:
    guard_left = corner.guard_left(tick) / GUARD_STRENGTH
    return portray(
        corner.performer, guard_left, corner.strings, corner.chi, corner.target, corner.spares,
        tick < corner.spared_until,
    )  # fmt: skip


def portray(
    performer: Performer,
    guard_left: float = 1.0,
    strings: tuple[float, ...] = (),
    chi: float = 0.0,
    target: int | None = None,
    spares: int = 0,
    spared: bool = False,
) -> Puppet:
    figure, state = performer.figure, performer.state
    move = state if isinstance(state, Moving) else None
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
        state.routine.name if state.routine else None,
        tuple(strike.limb for strike in state.step.strikes) if state.step else (),
        performer.guards,
        guard_left,
        performer.marionette.spin,
        strings,
        chi,
        bool(move and move.charged),
        move.holding if move else None,
        isinstance(state, Flying) and state.catchable,
        target,
        spares,
        spared,
    )


def _limb_depths(performer: Performer) -> tuple[float, ...]:
    state = performer.state
    if not isinstance(state, Moving) or (step := state.step) is None:
        return (0.0,) * len(LIMBS)
    starts = state.step_before.limb_lanes if state.step_before else (0,) * len(LIMBS)
    progress = performer.progress
    depths = [start + (end - start) * progress for start, end in zip(starts, step.limb_lanes, strict=True)]
    for strike in step.strikes:
        if strike.wide and strike.limb in LIMB_OF:
            depths[LIMBS.index(LIMB_OF[strike.limb])] = -0.5 * sin(pi * progress)
    return tuple(depths)
