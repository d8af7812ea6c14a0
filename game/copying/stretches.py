"""Cuts a take into the stretches that each make one move, and says where each one's foe stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import pi, radians, tau

import numpy as np

from game.copying.sighting import ANKLE, ELBOW, KNEE, LEVEL, SHOULDER, WRIST, Array, X, Y, Z, length, unit
from game.copying.strikes import Blow, blows_in
from game.copying.takes import RATE, Take, frames, runs, smoothed

MOST_BLOWS = 3  # in one move
AIRBORNE = 0.12  # m
_LINKED = 0.6  # s between the blows of one combination
_CALM, _STIRRING = 0.45, 0.8  # m/s of the busiest limb or the hips
_RUN_UP, _LEAP_UP, _RUN_OUT = 0.7, 1.3, 0.6  # s that are kept before a blow, before one in the air, and after
_LONGEST = 2.0  # s of a move without a blow
_LEAST_CHANGE = 0.25  # m: less than this is a fidget
_UPSIDE_DOWN = radians(135)
_SIDE_ON = radians(32)  # a foe this near the picture's plane is put in it, since depth is only a guess


@dataclass(frozen=True)
class Stretch:
    take: Take
    span: range  # of its frames
    blows: tuple[Blow, ...]
    way: Array  # level, toward the foe
    merit: float
    flips: bool = False

    @property
    def times(self) -> tuple[float, float]:
        return float(self.take.times[self.span[0]]), float(self.take.times[self.span[-1]])


def stretches_in(take: Take) -> list[Stretch]:
    """In order. Stirring that is no part of an attack or a flip makes a stretch of its own."""
    speed, blows = speeds(take), blows_in(take)
    found = list(_flips(take, blows))
    blows = [blow for blow in blows if not any(blow.lands in flip.span for flip in found)]
    found += _attacks(take, _combinations(blows), speed)
    free = np.ones(len(take), bool)
    for stretch in found:
        free[max(0, stretch.span.start - frames(0.3)) : stretch.span.stop + frames(0.3)] = False
    for stirring in runs(free & (speed > _CALM), frames(0.4)):
        span = range(max(0, stirring.start - 2), min(len(take), stirring.stop + 2))[: frames(_LONGEST)]
        change = _change(take, span)
        if len(span) > frames(0.4) and speed[span].max() > _STIRRING and change > _LEAST_CHANGE:
            merit = min(0.7, change / 2) + min(0.3, float(take.lift[span].max()))
            found.append(Stretch(take, span, (), _way_faced(take, span), merit))
    return sorted(found, key=lambda stretch: stretch.span.start)


def held_pose(take: Take) -> Stretch:
    """A photograph's one frame, or the middle of a take in which nothing happens."""
    span = range(len(take) // 2, len(take) // 2 + 1)
    blows = sorted(blows_in(take), key=lambda blow: blow.merit)[-1:] if len(take) == 1 else []
    return Stretch(take, span, tuple(blows), _snapped(blows[0].way) if blows else _way_faced(take, span), 0.0)


def _places(take: Take) -> Array:
    """The hands, the feet and the hips, in the room. Depth jitters, and counts for less."""
    tips = [WRIST, ANKLE] if take.has_legs else [WRIST]
    limbs = take.joints[:, tips].reshape(len(take), -1, 3) * (1, 1, 0.4)
    height = take.lift - take.joints[:, ANKLE, :, Y].min(axis=1) if take.has_legs else 0 * take.lift
    return np.concatenate([limbs, np.stack([take.travel, height, 0 * height], axis=-1)[:, None]], axis=1)


def speeds(take: Take) -> Array:
    places = smoothed(_places(take), 2)
    return smoothed(length(np.diff(places, axis=0, prepend=places[:1])).max(axis=1) * RATE, 2)


def _change(take: Take, span: range) -> float:
    places = _places(take)[span]
    return float(length(places - places[0]).max())


def _combinations(blows: Sequence[Blow]) -> list[list[Blow]]:
    groups: list[list[Blow]] = []
    for blow in blows:
        last = groups[-1][-1] if groups else None
        linked = last and blow.lands - last.peak < frames(_LINKED) and blow.way @ last.way > 0.3
        if last and linked and len(groups[-1]) < MOST_BLOWS:
            if blow.lands > last.peak:
                groups[-1].append(blow._replace(drawn=max(blow.drawn, last.peak)))
        else:
            groups.append([blow])
    return groups


def _attacks(take: Take, groups: Sequence[Sequence[Blow]], speed: Array) -> Iterator[Stretch]:
    feet = take.joints[:, ANKLE, :, Y]
    standing = (take.lift < AIRBORNE) & (np.ptp(feet, axis=1) < 0.2) | (not take.has_legs)
    for number, group in enumerate(groups):
        first, last = group[0], group[-1]
        leaps = (
            take.has_legs
            and take.lift[max(0, first.drawn - frames(0.3)) : last.lands + 1].max() > 2 * AIRBORNE
        )
        earliest = (groups[number - 1][-1].peak + first.drawn) // 2 if number else 0
        earliest = min(first.drawn, max(earliest, first.lands - frames(_LEAP_UP if leaps else _RUN_UP)))
        latest = groups[number + 1][0].drawn if number + 1 < len(groups) else len(take) - 1
        latest = max(last.peak, min(latest, last.peak + frames(_RUN_OUT)))
        at_rest = standing & (speed < (_STIRRING if first.limb != "hand" else 2 * _STIRRING))
        start = next((frame for frame in range(first.drawn, earliest, -1) if at_rest[frame]), earliest)
        end = next((frame for frame in range(last.peak + frames(0.2), latest) if at_rest[frame]), latest)
        span = range(start, end + 1)
        # Of two alike, the one that is seen whole and clearly is the better copy.
        clearness = float(take.sureness[span].mean()) + 0.3 * int(standing[start]) + 0.2 * int(standing[end])
        merit = max(blow.merit for blow in group) + clearness
        yield Stretch(
            take, span, tuple(group), _snapped(unit(sum((blow.way for blow in group), 0 * LEVEL))), merit
        )


def tilts(take: Take) -> Array:
    """The trunk's angle in the picture, clockwise, counting on through whole turns."""
    return np.unwrap(np.arctan2(take.trunk[:, X], take.trunk[:, Y]))


def _flips(take: Take, blows: Sequence[Blow]) -> Iterator[Stretch]:
    tilt = tilts(take)
    for over in runs(take.trunk[:, Y] < np.cos(radians(60)), frames(0.2)):
        came, went = max(0, over.start - 1), min(len(take) - 1, over.stop)
        round_trip = abs(tilt[went] - tilt[came]) > pi and len(over) < frames(2.5)
        if round_trip and np.abs((tilt[over] + pi) % tau - pi).max() > _UPSIDE_DOWN:
            span = range(max(0, over.start - frames(0.5)), min(len(take), over.stop + frames(0.25)))
            facing = float((take.front + take.gaze)[span.start : came + 1, X].mean())
            # In a cartwheel the chest faces the camera, and the foe is where it is going.
            way = np.sign(facing if abs(facing) > 0.8 else tilt[went] - tilt[came]) * np.array(
                [1.0, 0.0, 0.0]
            )
            within = tuple(
                blow for blow in blows if blow.lands in over and blow.limb == "foot" and blow.way @ way > 0
            )
            yield Stretch(take, span, within[:1], way, 4.0, flips=True)


def _way_faced(take: Take, span: range) -> Array:
    """Somebody who faces the camera is turned side-on, unless what they do is across the picture."""
    facing = unit((take.front + take.gaze)[span].mean(axis=0) * LEVEL)
    limbs = take.joints[span][:, [ELBOW, WRIST, KNEE, ANKLE]]
    limbs[:, :2] -= take.joints[span][:, None, SHOULDER]
    spread = limbs - limbs[0] if len(span) > 1 else limbs
    across = float(np.abs(spread[..., X]).mean() + np.ptp(take.travel[span]) / 2)
    if abs(facing[X]) > 0.5 or across > np.abs(spread[..., Z]).mean():
        return np.array([1.0 if facing[X] >= 0 else -1.0, 0.0, 0.0])
    return facing


def _snapped(way: Array) -> Array:
    return np.array([1.0 if way[X] >= 0 else -1.0, 0.0, 0.0]) if abs(way[Z]) < np.sin(_SIDE_ON) else way
