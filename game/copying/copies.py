"""All that is made of a film: the moves in it, each with its pictures, and how the person looks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.base.errors import GameError
from game.copying.likeness import Likeness, likeness_of
from game.copying.proving import proved
from game.copying.sighting import Sighting, X
from game.copying.stretches import Stretch, held_pose, stretches_in
from game.copying.takes import take_of, takes_in, turns_to_upright
from game.copying.writing import Writing
from game.lab.survey import Work
from game.moves.move import Move
from game.moves.stance import Stance

TOO_DARK = 0.16  # of white, for a picture's brightest parts
_MARGIN = 0.14  # of the person's size, round them in a clip


class Shot(NamedTuple):
    sighting: Sighting
    picture: bytes = b""  # a JPEG


class Clip(NamedTuple):
    """The film that a move was copied from. It is never saved."""

    times: tuple[float, ...]
    pictures: tuple[bytes, ...]
    box: tuple[float, float, float, float]  # left, top, width and height of the person, in picture heights
    quarter_turns: int  # anticlockwise, to stand it upright
    faces_left: bool
    pose_times: tuple[float, ...]  # in the film, of each waypoint

    def picture_at(self, time: float) -> bytes:
        return self.pictures[int(np.abs(np.array(self.times) - time).argmin())]


class Copy(NamedTuple):
    move: Move
    clip: Clip
    merit: float
    stance: Stance | None  # if it is one held pose


class Findings(NamedTuple):
    copies: list[Copy]  # in the film's order
    likeness: Likeness

    @property
    def best(self) -> Copy:
        return max(self.copies, key=lambda copy: copy.merit)


def stretches_of(sightings: Sequence[Sighting]) -> list[Stretch]:
    """The best first. Somebody who keeps still gives their pose, and nobody gives nothing."""
    if len(sightings) == 1 and (person := sightings[0].person):
        return [held_pose(take_of([(sightings[0], person)], turns_to_upright([person])))]
    takes = takes_in(sightings)
    found = [stretch for take in takes for stretch in stretches_in(take)]
    found = found or [held_pose(take) for take in sorted(takes, key=len)[-1:]]
    return sorted(found, key=lambda stretch: -stretch.merit)


def findings_in(shots: Sequence[Shot], most: int, name: str) -> Work[Findings]:
    sightings = [shot.sighting for shot in shots]
    stretches = stretches_of(sightings)[:most]
    if not stretches:
        dark = sightings and np.median([each.light for each in sightings]) < TOO_DARK
        remedy = "It is too dark." if dark else "Somebody's whole body has to show, with their face."
        raise GameError(f"Nobody can be seen in {name}. {remedy}")
    copies = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.times):
        copies.append((yield from copy_of(stretch, shots)))
    return Findings(copies, likeness_of(seen_in(stretches[0].take.times, sightings)))


def seen_in(times: Sequence[float] | np.ndarray, sightings: Sequence[Sighting]) -> list[Sighting]:
    return [each for each in sightings if each.person and times[0] - 0.02 <= each.time <= times[-1] + 0.02]


def copy_of(stretch: Stretch, shots: Sequence[Shot]) -> Work[Copy]:
    writing = Writing(stretch)
    yield
    move = yield from proved(writing.move())
    start, end = stretch.times
    # At a low frame rate no picture may fall within a brief stretch, so it reaches to the nearest ones.
    seen = [shot for shot in shots if shot.sighting.person]
    first, last = (int(np.argmin([abs(shot.sighting.time - time) for shot in seen])) for time in (start, end))
    shown = seen[first : last + 1]
    spots = np.array([shot.sighting.person.spots for shot in shown if shot.sighting.person]).reshape(-1, 2)
    margin = _MARGIN * np.ptp(spots, axis=0).max()
    low = np.clip(spots.min(axis=0) - margin, 0, (shown[0].sighting.width - 0.1, 0.9))
    high = np.clip(spots.max(axis=0) + margin, low + 0.1, (shown[0].sighting.width, 1))
    clip = Clip(
        tuple(shot.sighting.time for shot in shown),
        tuple(shot.picture for shot in shown),
        (float(low[0]), float(1 - high[1]), float(high[0] - low[0]), float(high[1] - low[1])),
        stretch.take.quarter_turns,
        bool(stretch.way[X] < -0.5),
        tuple(float(stretch.take.times[frame]) for frame in writing.frames),
    )
    return Copy(move, clip, stretch.merit, writing.stance() if len(stretch.span) == 1 else None)
