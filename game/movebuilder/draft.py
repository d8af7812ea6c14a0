"""A move or a stance in the making, with every edit undoable."""

from cmath import rect
from collections.abc import Hashable
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import GameError
from game.body.anatomy import LIMB_OF, Point, Spot, Striker, spoken
from game.body.pose import Pose, clamp
from game.formats.move_1 import LONGEST_MOVE_SECONDS, MOST_WAYPOINTS
from game.moves.move import Kind, Move, Pull, Strike, Target, Waypoint, target_at
from game.moves.planning import pulls_so_far, steps_as_written, written_spot
from game.moves.posing import as_written
from game.moves.routine import Step
from game.moves.stance import Stance, stance_pose

SECONDS_RANGE = (0.05, 2.0)  # for one waypoint, on the builder's slider
_NEW_SECONDS = 0.2
_DRAG_TRIES = 4  # a point that is dragged shifts the centre that a turned body is carried round

Subject = Literal[Kind, "stance"]


class Sketch(Struct, frozen=True):
    """A draft at one moment. Unlike a move, it may be unfinished. A stance has one waypoint."""

    subject: Subject
    waypoints: tuple[Waypoint, ...]
    selected: int = 0


def blank(kind: Kind) -> Sketch:
    """A new attack already winds up and strikes, and leaves the hand time to come from far back."""
    if kind == "attack":
        return Sketch(kind, (Waypoint(0.25), Waypoint(0.15, strikes=(Strike("rear_hand", "chest"),))))
    return Sketch(kind, (Waypoint(0.12), Waypoint(0.25)) if kind == "defence" else (Waypoint(0.3),))


def of_stance(stance: Stance) -> Sketch:
    return Sketch("stance", (Waypoint(_NEW_SECONDS, {**stance}),))


class Draft:
    def __init__(self, sketch: Sketch, stance: Pose) -> None:
        self.sketch, self.stance = sketch, stance
        self._undo: list[Sketch] = []
        self._redo: list[Sketch] = []
        self._gesture: Hashable = None
        self._steps: tuple[Sketch | None, list[Step]] = (None, [])

    @property
    def waypoint(self) -> Waypoint:
        return self.sketch.waypoints[self.sketch.selected]

    @property
    def steps(self) -> list[Step]:
        """The pose at each waypoint."""
        sketch = self.sketch
        if self._steps[0] is not sketch:
            if sketch.subject == "stance":
                steps = [Step(stance_pose(self.as_stance()), 1)]
            else:
                steps = list(steps_as_written(sketch.subject, sketch.waypoints, self.stance, []))
            self._steps = (sketch, steps)
        return self._steps[1]

    @property
    def step(self) -> Step:
        return self.steps[self.sketch.selected]

    def pull_on(self, point: Point) -> Pull:
        """What holds a point at the selected waypoint, whether set there or earlier."""
        *_, pulls = pulls_so_far(self.sketch.waypoints[: self.sketch.selected + 1])
        return pulls.get(point, "stance")

    def is_aimed(self, point: Point) -> bool:
        """A striking limb goes to its target, and cannot be placed in that pose."""
        return point in LIMB_OF and any(
            LIMB_OF.get(strike.limb) is LIMB_OF[point] for strike in self.waypoint.reaches
        )

    def spot_of(self, point: Point) -> Spot:
        """As a move file writes it: as if the body were upright."""
        target = self._target_of(point)
        return (target.x, target.y) if target else as_written(self.step.pose, point)

    def shown_at(self, point: Point) -> Spot:
        """As it will be played, after the turn and the spin."""
        target, pose = self._target_of(point), self.step.pose
        return written_spot(pose, target) if target else pose.shown(point)

    def _target_of(self, point: Point) -> Target | None:
        pull = self.pull_on(point)
        return pull if isinstance(pull, Target) and not self.is_aimed(point) else None

    def lane_of(self, point: Point) -> int:
        pull = self.pull_on(point)
        return pull.lane if isinstance(pull, Target) else 0

    def as_move(self, name: str) -> Move:
        subject, waypoints = self.sketch.subject, self.sketch.waypoints
        assert subject != "stance"
        if subject == "attack" and not any(waypoint.reaches for waypoint in waypoints):
            raise GameError('An attack needs a strike. Pick a pose, then a limb under "Strike with".')
        if sum(waypoint.seconds for waypoint in waypoints) > LONGEST_MOVE_SECONDS:
            raise GameError(f"A move can last at most {LONGEST_MOVE_SECONDS:g} seconds. Shorten some poses.")
        return Move(name=name, kind=subject, waypoints=waypoints)

    def as_stance(self) -> Stance:
        return {point: pull for point, pull in self.waypoint.points.items() if isinstance(pull, Target)}

    def select(self, index: int) -> None:
        self.sketch = replace(self.sketch, selected=max(0, min(len(self.sketch.waypoints) - 1, index)))
        self.end_gesture()

    def place(self, point: Point, spot: Spot) -> None:
        if not self.is_aimed(point):
            self._pull(point, target_at(spot, self.lane_of(point)), gesture=point)

    def drag(self, point: Point, shown: Spot) -> None:
        """Place a point so that it is seen there."""
        pose = self.step.pose
        if not (pose.tilted or pose.spin):
            self.place(point, shown)
            return
        # The body goes wherever its hips do, and all else is carried round with it.
        unturn = 1 if point == "pelvis" else rect(1, pose.turn if pose.back_turned else -pose.turn)
        for _ in range(_DRAG_TRIES):
            spot = complex(*self.spot_of(point)) + unturn * (complex(*shown) - complex(*self.shown_at(point)))
            self.place(point, (spot.real, spot.imag))

    def set_lane(self, point: Point, lane: int) -> None:
        pull = self.pull_on(point)
        self._pull(
            point, target_at((pull.x, pull.y) if isinstance(pull, Target) else self._resting(point), lane)
        )

    def set_free(self, point: Point) -> None:
        self._pull(point, None)

    def let_ride(self, point: Point) -> None:
        """Back to following the body, as in the stance."""
        before = list(pulls_so_far(self.sketch.waypoints[: self.sketch.selected]))
        points = {each: pull for each, pull in self.waypoint.points.items() if each != point}
        if before and point in before[-1]:
            points[point] = "stance"
        self._edit(replace(self.waypoint, points=points))

    def retime(self, seconds: float) -> None:
        self._edit(
            replace(self.waypoint, seconds=round(clamp(seconds, *SECONDS_RANGE), 2)), gesture="seconds"
        )

    def set_strike(self, old: Striker | None, new: Strike | None) -> None:
        """Replace the strike that one limb makes here. A waypoint may hold others besides."""
        if new and self.waypoint.grab and new.limb == self.waypoint.grab.limb:
            raise GameError(f"The {spoken(new.limb)} grabs in this pose. Strike with something else.")
        kept = (each for each in self.waypoint.strikes if each.limb not in (old, new and new.limb))
        self._edit(replace(self.waypoint, strikes=(new, *kept) if new else tuple(kept)))

    def start_over(self, sketch: Sketch) -> None:
        self._change(sketch)

    def add(self) -> None:
        self._insert(Waypoint(_NEW_SECONDS))

    def duplicate(self) -> None:
        self._insert(self.waypoint)

    def delete(self) -> None:
        """The other waypoints keep their poses, though they may have leaned on this one's points."""
        waypoints = self._standalone()
        if len(waypoints) > 1:
            del waypoints[self.sketch.selected]
            self._rearrange(waypoints, min(self.sketch.selected, len(waypoints) - 1))

    def shift(self, places: int) -> None:
        waypoints, index = self._standalone(), self.sketch.selected + places
        if 0 <= index < len(waypoints):
            waypoints.insert(index, waypoints.pop(self.sketch.selected))
            self._rearrange(waypoints, index)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def end_gesture(self) -> None:
        """Until this, a drag's many small changes are one thing to undo."""
        self._gesture = None

    def _travel(self, source: list[Sketch], sink: list[Sketch]) -> None:
        if source:
            sink.append(self.sketch)
            self.sketch = source.pop()
        self.end_gesture()

    def _resting(self, point: Point) -> Spot:
        pose = self.step.pose
        return as_written(self.stance._replace(x=pose.x) if self.is_aimed(point) else pose, point)

    def _pull(self, point: Point, pull: Pull, gesture: Hashable = None) -> None:
        self._edit(replace(self.waypoint, points={**self.waypoint.points, point: pull}), gesture)

    def _edit(self, waypoint: Waypoint, gesture: Hashable = None) -> None:
        waypoints = list(self.sketch.waypoints)
        waypoints[self.sketch.selected] = waypoint
        self._change(replace(self.sketch, waypoints=tuple(waypoints)), gesture)

    def _insert(self, waypoint: Waypoint) -> None:
        waypoints, index = self.sketch.waypoints, self.sketch.selected + 1
        if len(waypoints) == MOST_WAYPOINTS:
            raise GameError(f"A move can have at most {MOST_WAYPOINTS} poses.")
        self._change(Sketch(self.sketch.subject, (*waypoints[:index], waypoint, *waypoints[index:]), index))

    def _standalone(self) -> list[Waypoint]:
        waypoints, standalone, turn, spin = self.sketch.waypoints, [], 0.0, 0.0
        for each, pulls in zip(waypoints, pulls_so_far(waypoints), strict=True):
            turn = turn if each.turn is None else each.turn
            spin = spin if each.spin is None else each.spin
            standalone.append(replace(each, points={**pulls}, turn=turn, spin=spin))
        return standalone

    def _rearrange(self, standalone: list[Waypoint], selected: int) -> None:
        """Each says only how it differs from the one that now comes before it."""
        waypoints = []
        for before, waypoint in pairwise([Waypoint(0, turn=0.0, spin=0.0), *standalone]):
            now = {point: waypoint.points.get(point, "stance") for point in before.points | waypoint.points}
            changes = {
                point: pull for point, pull in now.items() if pull != before.points.get(point, "stance")
            }
            turn = None if waypoint.turn == before.turn else waypoint.turn
            spin = None if waypoint.spin == before.spin else waypoint.spin
            waypoints.append(replace(waypoint, points=changes, turn=turn, spin=spin))
        self._change(Sketch(self.sketch.subject, tuple(waypoints), selected))

    def _change(self, sketch: Sketch, gesture: Hashable = None) -> None:
        if sketch == self.sketch:
            return
        if gesture is None or gesture != self._gesture:
            self._undo.append(self.sketch)
        self._redo.clear()
        self.sketch, self._gesture = sketch, gesture
