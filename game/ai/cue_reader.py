"""What a coach would say that the foe is doing, judged from its late positions and its stance.

Authors make moves of every shape, and rules of thumb misread a third of them. So a small network does the
reading. `python -m scripts.cue_school` teaches it, from fights with thousands of made-up moves.
"""

from collections import deque
from functools import cache
from itertools import chain
from math import dist

import numpy as np
from numpy.typing import NDArray

from game.ai.pose_classifier import resting_points
from game.base.paths import ASSETS
from game.body.anatomy import Point
from game.fight.view import View
from game.talk.orders import FOE_CUES, FoeCue

EYE_FILE = ASSETS / "masters" / "eye.npz"
# What the eye tells apart. Getting close is no shape of the body, so `CueWatch` sees to that.
READINGS: tuple[FoeCue | None, ...] = (None, *(cue for cue in FOE_CUES if cue != "gets close"))
Vector = NDArray[np.float64]

_UPPER_BODY: tuple[Point, ...] = ("lead_hand", "rear_hand", "head")
_AT_REST, _WALKING = 0.01, 0.14  # m from the stance, and that a foot is lifted to walk
_JUMPS = READINGS.index("jumps")
BLOWS = ("kicks", "punches", "grabs")
_ATTACKS = [number for number, cue in enumerate(READINGS) if cue in BLOWS]
_LIKELY = 0.3  # enough for a guess
_SURE = 0.7  # a wind-up that could become either of two things is not yet a cue
_CLOSE, _APART = 1.25, 1.45  # m: it gets close at the first, and must go beyond the second to do so again
_WALKING_IN = 0.05  # m between two glimpses. It is the foe who must come, and not the fighter
_IN_MIND = 0.35  # s after a cue last shows, for which it waits for its answer
_SAME_MOVE = 0.45  # s within which a cue that comes back is the same one
_HELPLESS = 1.1  # s after it sends the foe flying, in which flailing limbs are no attack
_AGAIN = 1.0  # s after which a cue that goes on is news again


def glance(view: View) -> Vector:
    """Each point's place, how it has just moved and how far it is from the stance, and the body's stride."""
    spots = chain(view.foe.values(), view.foe_before.values(), resting_points(view.foe_stance).values())
    now, before, rest = np.fromiter(chain.from_iterable(spots), float).reshape(3, -1)
    return np.concatenate((now, now - before, now - rest, (view.foe_stride,)))


def _idle(view: View) -> bool:
    """Standing or walking in, as a foe mostly is. That is cheap to see."""
    foe, rest = view.foe, resting_points(view.foe_stance)
    still = all(dist(foe[point], rest[point]) < _AT_REST for point in _UPPER_BODY)
    return still and max(foe["lead_foot"][1], foe["rear_foot"][1]) < _WALKING and view.foe_stride > -_AT_REST


class Eye:
    def __init__(self, layers: list[Vector]) -> None:
        """Weights and biases by turns."""
        self._layers = list(zip(layers[::2], layers[1::2], strict=True))

    def read(self, view: View, alarmed: bool = False) -> FoeCue | None:
        """A fighter who is alarmed will act at once, so its best guess at the attack must do."""
        if _idle(view):
            return None
        signal = glance(view)
        for weights, biases in self._layers[:-1]:
            signal = np.maximum(signal @ weights + biases, 0.0)
        weights, biases = self._layers[-1]
        odds = signal @ weights + biases
        best = int(odds.argmax())
        chances = np.exp(odds - odds[best])
        if alarmed and chances[guess := max(_ATTACKS, key=odds.__getitem__)] > _LIKELY * chances.sum():
            return READINGS[guess]
        if not best:
            return None
        # A leaping blow is a jump as well, so doubt between those two is no doubt.
        return READINGS[best] if 1 + chances[_JUMPS] * (best != _JUMPS) > _SURE * chances.sum() else None


@cache
def schooled_eye() -> Eye:
    with np.load(EYE_FILE) as layers:
        return Eye([each.astype(float) for each in layers.values()])


class CueWatch:
    """Turns what is seen into news: each kick is one cue, however long it shows, and waits for one answer."""

    def __init__(self, eye: Eye | None = None) -> None:
        self.sightings: deque[tuple[float, FoeCue]] = deque(maxlen=12)  # the latest news, and when
        self._eye = eye or schooled_eye()
        self._waiting: FoeCue | None = None
        self._shown: FoeCue | None = None
        self._news_at: dict[FoeCue, float] = {}
        self._shown_at, self._came_at, self._apart = 0.0, -_AGAIN, True
        self.floored_at = -_HELPLESS  # when it last sent the foe flying

    def look(self, view: View, alarmed: bool = False) -> FoeCue | None:
        """Gives a cue only as it becomes news."""
        cue, in_lane = self._eye.read(view, alarmed), view.lane == view.foe_lane
        if cue in BLOWS and view.time - self.floored_at < _HELPLESS:
            cue = None
        if view.foe_stride > _WALKING_IN:
            self._came_at = view.time
        coming = in_lane and view.distance < _CLOSE and view.time - self._came_at < _IN_MIND
        self._apart = self._apart or view.distance > _APART or not in_lane
        if coming and self._apart:
            self._apart = False
            cue = cue or ("gets close" if self.waiting(view.time) in (None, "backs off") else None)
        if cue == self._waiting:
            self._shown_at = view.time
        lasting, self._shown = cue == self._shown, cue
        if cue is None or view.time - self._news_at.get(cue, -_AGAIN) < (_AGAIN if lasting else _SAME_MOVE):
            return None
        self.sightings.append((view.time, cue))
        self._waiting, self._news_at[cue], self._shown_at = cue, view.time, view.time
        return cue

    def waiting(self, time: float) -> FoeCue | None:
        """The cue that it has yet to answer."""
        return self._waiting if time - self._shown_at < _IN_MIND else None

    def answered(self) -> None:
        self._waiting = None
