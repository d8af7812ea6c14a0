"""Situations as a player can picture them, for looking inside a mind."""

from math import pi
from typing import NamedTuple

from game.ai.learner import perception
from game.ai.learner.bearings import place_in
from game.ai.learner.growth import Condition, rows_within
from game.ai.learner.memory import Memory
from game.ai.learner.perception import CELL, FEATURE_NUMBER, FEATURES, GRID_BACK, SAME_LANE, VALUES, Situation
from game.ai.pose_classifier import Seen
from game.body.anatomy import ANKLE_HEIGHT, SPINE_LENGTH, Point, Spot
from game.body.pose import Pose, clamp
from game.moves.posing import pose_for, tucked
from game.moves.repertoire import starter_repertoire
from game.talk.orders import FoeCue

_ORDINARY = {
    "distance": 11,
    "lane_offset": SAME_LANE,
    "lane": 1,
    "room_behind": 5,
    "foe_room_behind": 5,
    "lead": perception.LEVEL,
    "time_left": 3,
    "last_hit": 1,
    "foe_advance": 5,
}


class Showing(NamedTuple):
    """A picture of the foe, by a step of a starter move, and what a mind makes of it."""

    words: str
    move_id: str
    step: int
    shape: Seen
    cue: FoeCue | None

    @property
    def pose(self) -> Pose:
        pose = starter_repertoire().routines[self.move_id].steps[self.step].pose
        return pose._replace(turn=pi / 2, y=0.2) if self.shape is Seen.DOWN else pose


SHOWINGS = (
    Showing("stand", "guard", 0, Seen.STANDING, None),
    Showing("kick", "front kick", 1, Seen.STRIKING_LOW, "kicks"),
    Showing("sweep", "sweep", 0, Seen.STRIKING_LOW, "kicks"),
    Showing("punch", "cross", 1, Seen.STRIKING_HIGH, "punches"),
    Showing("grab", "throw", 0, Seen.GRABBING, "grabs"),
    Showing("jump", "jump", 2, Seen.AIRBORNE, "jumps"),
    Showing("flip", "flip kick", 1, Seen.TUMBLING, "kicks"),
    Showing("block high", "high block", 0, Seen.BLOCKING_HIGH, "blocks"),
    Showing("block low", "low block", 0, Seen.BLOCKING_LOW, "blocks"),
    Showing("duck", "duck", 0, Seen.DUCKING, None),
    Showing("get close", "forward", 0, Seen.STANDING, "gets close"),
    Showing("back off", "back", 0, Seen.STANDING, "backs off"),
    Showing("are down", "guard", 0, Seen.DOWN, "is down"),
)


def showing_of(cue: FoeCue | None, shape: Seen | None = None) -> Showing:
    """The cue counts for more than the shape."""
    return max(SHOWINGS, key=lambda each: (cue is not None and each.cue == cue, each.shape is shape))


def with_showing(situation: Situation, showing: Showing) -> Situation:
    shown = altered(with_foe(situation, showing.pose), foe_shape=perception.SHAPES.index(showing.shape))
    return perception.with_cue(shown, showing.cue)


def altered(situation: Situation, **values: float) -> Situation:
    return tuple(
        int(clamp(values.get(name, old), 0, VALUES - 1))
        for name, old in zip(FEATURES, situation, strict=True)
    )


def with_foe(situation: Situation, pose: Pose) -> Situation:
    values: dict[str, float] = {}
    for point in perception.FOE_POINTS:
        x, y = pose.shown(point)
        values |= {
            f"foe_{point}_column": (x - pose.shown("pelvis")[0] + GRID_BACK) / CELL,
            f"foe_{point}_row": y / CELL,
        }
    return altered(situation, **values)


def ordinary(stance: Pose) -> Situation:
    """Face to face in mid-arena, both in their stances, with the scores level."""
    mine = {f"my_{point}_row": stance.spot(point)[1] / CELL for point in perception.MY_POINTS}
    return with_foe(altered((0,) * len(FEATURES), **_ORDINARY, **mine), starter_repertoire().stance)


def typical(memory: Memory, way: tuple[Condition, ...], stance: Pose) -> Situation:
    """Of the remembered situations down a way of the tree, the one most like the rest."""
    if len(way) > 2 and len(rows := rows_within(memory, way)[-200:]):
        seen = memory.features[:, rows].astype(float)
        nearest = abs(seen - seen.mean(axis=1, keepdims=True)).sum(axis=0).argmin()
        return tuple(int(value) for value in seen[:, nearest])
    values = list(ordinary(stance))
    for feature, low, high in way:
        inside = int(clamp(values[feature], low, high - 1))
        values[feature] = (max(low, 4) + high) // 2 if FEATURES[feature] == "distance" else inside
    return tuple(values)


def distance_in(situation: Situation) -> float:
    return place_in(situation)[0]


def lanes_in(situation: Situation) -> tuple[int, int]:
    """Mine and the foe's."""
    offset = int(clamp(situation[FEATURE_NUMBER["lane_offset"]] - SAME_LANE, -2, 2))
    mine = int(clamp(situation[FEATURE_NUMBER["lane"]], max(0, -offset), min(2, 2 - offset)))
    return mine, mine + offset


def foe_in(situation: Situation) -> Pose:
    """The pose that the middles of the foe's regions suggest."""
    stance = starter_repertoire().stance
    if situation[FEATURE_NUMBER["foe_shape"]] == perception.SHAPES.index(Seen.TUMBLING):
        return tucked(stance._replace(y=1.3, turn=pi * 0.7))  # the regions do not say which way up it is
    spots: dict[Point, Spot] = {}
    for point in perception.FOE_POINTS:
        column, row = (situation[FEATURE_NUMBER[f"foe_{point}_{axis}"]] for axis in ("column", "row"))
        spots[point] = ((column + 0.5) * CELL - GRID_BACK, (row + 0.5) * CELL if row else ANKLE_HEIGHT)
    head_x, head_y = spots["head"]
    hips = head_y - max(0.0, SPINE_LENGTH**2 - head_x**2) ** 0.5
    standing = ANKLE_HEIGHT in (spots["lead_foot"][1], spots["rear_foot"][1])
    spots["pelvis"] = (0.0, min(hips, stance.y) if standing else hips)
    return pose_for(spots, stance, stance)


def at_cue(stance: Pose, cue: FoeCue | None) -> Situation:
    """An ordinary situation, but for what the foe is doing."""
    return with_showing(ordinary(stance), showing_of(cue))
