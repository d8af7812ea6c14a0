"""A move or a stance in the making, with every edit undoable."""

from cmath import rect
from collections.abc import Hashable
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.base.errors import GameError
from game.body.anatomy import LEGS, LIMB_OF, POINTS, Point, Spot, Striker
from game.body.pose import clamp
from game.formats.move_1 import LONGEST_MOVE_SECONDS, MOST_WAYPOINTS
from game.formats.move_2 import MOST_DEGREES
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.movebuilder.rewriting import (
    SECONDS_RANGE,
    Waypoints,
    carried_on,
    chained,
    lingering,
    sides_swapped,
    spliced,
    standalone,
    stretched,
    with_one,
)
from game.moves.move import Grab, Kind, Move, Pull, Reach, Strike, Target, Waypoint, target_at
from game.moves.planning import pulls_so_far, steps_as_written, written_spot
from game.moves.posing import HIGHEST_HIPS, LOWEST_HIPS, STANDING_HIPS, as_written
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine, Step
from game.moves.stance import BOXER, Stance, stance_pose

_NEW_SECONDS = 0.2
_DRAG_TRIES = 4  # a point that is dragged shifts the centre that a turned body is carried round
# A new attack's, which gives way to the first strike that the player makes.
STAND_IN_STRIKE = Waypoint(0.15, strikes=(Strike("rear_hand", "chest"),))

Rotation = Literal["turn", "spin"]
Subject = Literal[Kind, "stance"]


class Sketch(Struct, frozen=True):
    """A draft at one moment. Unlike a move, it may be unfinished. A stance has one waypoint."""

    subject: Subject
    waypoints: tuple[Waypoint, ...]
    selected: int = 0


def blank(kind: Kind) -> Sketch:
    """A new attack already winds up and strikes, and leaves the hand time to come from far back."""
    if kind == "attack":
        return Sketch(kind, (Waypoint(0.25), STAND_IN_STRIKE))
    return Sketch(kind, (Waypoint(0.12), Waypoint(0.25)) if kind == "defence" else (Waypoint(0.3),))


def of_stance(stance: Stance) -> Sketch:
    return Sketch("stance", (Waypoint(_NEW_SECONDS, {**stance}),))


def playable(sketch: Sketch) -> Move:
    """However unfinished. An attack that has no strike yet only moves."""
    assert sketch.subject != "stance"
    idle = sketch.subject == "attack" and not any(waypoint.reaches for waypoint in sketch.waypoints)
    return Move(name="draft", kind="movement" if idle else sketch.subject, waypoints=sketch.waypoints)


class Copied(Struct, frozen=True):
    """A standalone pose, which can be pasted into any move."""

    pose: Waypoint
    came_from: float  # m: where the hips were before it


class Draft:
    def __init__(self, sketch: Sketch, stance: Stance = BOXER) -> None:
        self.sketch, self.written_stance, self.stance = sketch, stance, stance_pose(stance)
        self._undo: list[Sketch] = []
        self._redo: list[Sketch] = []
        self._gesture: Hashable = None
        self._held: Sketch | None = None  # as it was when a ring was taken hold of
        self._steps: tuple[Waypoints, list[Step]] = ((), [])
        self._planned: tuple[Waypoints, Repertoire] | None = None

    @property
    def waypoint(self) -> Waypoint:
        return self.sketch.waypoints[self.sketch.selected]

    @property
    def steps(self) -> list[Step]:
        """The pose at each waypoint."""
        sketch = self.sketch
        if self._steps[0] is not sketch.waypoints:
            if sketch.subject == "stance":
                steps = [Step(stance_pose(self.as_stance()), 1)]
            else:
                steps = list(steps_as_written(sketch.subject, sketch.waypoints, self.stance, []))
            self._steps = (sketch.waypoints, steps)
        return self._steps[1]

    @property
    def step(self) -> Step:
        return self.steps[self.sketch.selected]

    @property
    def repertoire(self) -> Repertoire:
        """Of the draft alone, planned once for all who play it."""
        if self._planned is None or self._planned[0] is not self.sketch.waypoints:
            self._planned = (self.sketch.waypoints, rehearsed(playable(self.sketch), self.written_stance))
        return self._planned[1]

    @property
    def routine(self) -> Routine:
        """As the rules will have it played."""
        return self.repertoire.routines[MOVE_ID]

    @property
    def grip(self) -> Grab | None:
        """That an earlier pose took, and that still holds on the way to the selected one."""
        grip = None
        for waypoint in self.sketch.waypoints[: self.sketch.selected]:
            grip = None if waypoint.release else waypoint.grab or grip
        return grip

    def degrees_of(self, rotation: Rotation, index: int | None = None) -> float:
        """At the selected pose or another, whether set there or earlier."""
        so_far = self.sketch.waypoints[: (self.sketch.selected if index is None else index) + 1]
        return next((set_to for each in so_far[::-1] if (set_to := getattr(each, rotation)) is not None), 0.0)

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
            raise GameError("An attack needs a strike. Drag a hand or a foot onto the dummy.")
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
        place = self._move_hips if point == "pelvis" else partial(self.place, point)
        if not (pose.tilted or pose.spin):
            place(shown)
            return
        # The body goes wherever its hips do, and all else is carried round with it.
        unturn = 1 if point == "pelvis" else rect(1, pose.turn if pose.back_turned else -pose.turn)
        for _ in range(_DRAG_TRIES):
            spot = complex(*self.spot_of(point)) + unturn * (complex(*shown) - complex(*self.shown_at(point)))
            place((spot.real, spot.imag))

    def _move_hips(self, spot: Spot) -> None:
        """Whatever has been placed goes along, but for the legs that it stands on."""
        pose, points = self.step.pose, {**self.waypoint.points}
        across, up = spot[0] - pose.x, clamp(spot[1], LOWEST_HIPS, HIGHEST_HIPS) - pose.y
        standing = [leg for leg in LEGS if pose.planted(leg) and spot[1] < STANDING_HIPS]
        for point in POINTS:
            if (target := self._target_of(point)) and LIMB_OF.get(point) not in standing:
                points[point] = target_at((target.x + across, target.y + up), target.lane)
        points["pelvis"] = target_at(spot, self.lane_of("pelvis"))
        self._edit(replace(self.waypoint, points=points), gesture="pelvis")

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

    def rotate(self, rotation: Rotation, degrees: float) -> None:
        degrees = clamp(degrees, -MOST_DEGREES, MOST_DEGREES) + 0.0
        unchanged = degrees == self.degrees_of(rotation, self.sketch.selected - 1)
        self._edit(replace(self.waypoint, **{rotation: None if unchanged else degrees}), gesture=rotation)

    def set_strike(self, old: Striker | None, new: Reach | None) -> None:
        """Replace the strike or grab that one limb makes here. A waypoint may hold others besides."""
        waypoints, index = self.sketch.waypoints, self.sketch.selected
        if new and not self.waypoint.reaches and waypoints[index + 1 :] == (STAND_IN_STRIKE,):
            old, index = STAND_IN_STRIKE.strikes[0].limb, index + 1
        reaches = [each for each in waypoints[index].reaches if each.limb not in (old, new and new.limb)]
        reaches = [new, *reaches] if new else reaches
        strikes = tuple(each for each in reaches if isinstance(each, Strike))
        grab = next((each for each in reaches if isinstance(each, Grab)), None)
        self.rewrite(with_one(waypoints, index, strikes=strikes, grab=grab), index)

    def set_release(self, release: bool) -> None:
        self._edit(replace(self.waypoint, release=release))

    def start_over(self, sketch: Sketch) -> None:
        self._change(sketch)

    def rewrite(self, waypoints: Waypoints, selected: int, gesture: Hashable = None) -> None:
        if len(waypoints) > MOST_WAYPOINTS:
            raise GameError(f"A move can have at most {MOST_WAYPOINTS} poses.")
        self._change(Sketch(self.sketch.subject, waypoints, min(selected, len(waypoints) - 1)), gesture)

    def add(self) -> None:
        waypoints, index = self.sketch.waypoints, self.sketch.selected + 1
        self.rewrite((*waypoints[:index], Waypoint(_NEW_SECONDS), *waypoints[index:]), index)

    def copy(self) -> Copied:
        index = self.sketch.selected
        return Copied(
            standalone(self.sketch.waypoints)[index], self.steps[index - 1].pose.x if index else 0.0
        )

    def paste(self, copied: Copied) -> None:
        """After the selected pose, from wherever that leaves the body, and however many turns it has made."""
        index, pose = self.sketch.selected + 1, copied.pose
        if {"pelvis", "head"} & pose.points.keys():
            pose = carried_on(pose, self.step.pose.x - copied.came_from)
        if self.sketch.subject != "attack":
            pose = lingering([pose], 0, pose.seconds)
        turn, spin = (
            own + 360 * round((now - own) / 360)
            for own, now in (
                (pose.turn or 0.0, self.degrees_of("turn")),
                (pose.spin or 0.0, self.degrees_of("spin")),
            )
        )
        turn, spin = (clamp(each, -MOST_DEGREES, MOST_DEGREES) for each in (turn, spin))
        self.rewrite(
            spliced(self.sketch.waypoints, index, index, [replace(pose, turn=turn, spin=spin)]), index
        )

    def delete(self) -> None:
        """The other waypoints keep their poses, though they may have leaned on this one's points."""
        waypoints, index = self.sketch.waypoints, self.sketch.selected
        if len(waypoints) > 1:
            self.rewrite(spliced(waypoints, index, index + 1, ()), index)

    def shift(self, places: int) -> None:
        poses, index = standalone(self.sketch.waypoints), self.sketch.selected + places
        if 0 <= index < len(poses):
            poses.insert(index, poses.pop(self.sketch.selected))
            self.rewrite(chained(poses), index)

    def swap_sides(self) -> None:
        self.rewrite(sides_swapped(self.sketch.waypoints), self.sketch.selected)

    def stretch(self, factor: float) -> None:
        self.rewrite(stretched(self.sketch.waypoints, factor), self.sketch.selected, gesture="stretch")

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

    def hold(self) -> None:
        """Until the gesture ends, all changes are one thing to undo."""
        self._gesture, self._held = None, self.sketch

    def back_to_hold(self) -> None:
        """As if nothing had been changed since."""
        if self._held and self._gesture is not None:
            self.sketch, self._gesture = self._undo.pop(), None

    def end_gesture(self) -> None:
        """Until this, a run of small changes of one kind is one thing to undo."""
        self._gesture = self._held = None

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
        waypoints, index = self.sketch.waypoints, self.sketch.selected
        self.rewrite((*waypoints[:index], waypoint, *waypoints[index + 1 :]), index, gesture)

    def _change(self, sketch: Sketch, gesture: Hashable = None) -> None:
        if sketch == self.sketch:
            return
        gesture = "held" if self._held else gesture
        if gesture is None or gesture != self._gesture:
            self._undo.append(self.sketch)
        self._redo.clear()
        self.sketch, self._gesture = sketch, gesture
