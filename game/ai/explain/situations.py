"""Situations as a player can picture and read them, for looking inside a mind."""

from collections.abc import Sequence
from math import pi

from game.ai.learner import perception
from game.ai.learner.growth import Condition, rows_within
from game.ai.learner.memory import Memory
from game.ai.learner.perception import CELL, FEATURE_NUMBER, FEATURES, GRID_BACK, SAME_LANE, VALUES, Situation
from game.ai.pose_classifier import Seen
from game.body.anatomy import ANKLE_HEIGHT, SPINE_LENGTH, Point, Spot
from game.body.pose import Pose, clamp
from game.moves.posing import pose_for, tucked
from game.moves.repertoire import starter_repertoire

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
_DOINGS = {
    Seen.AIRBORNE: "in the air",
    Seen.TUMBLING: "flipping",
}  # fmt: skip
_CHOICES = {
    "lane_offset": (
        "foe two lanes nearer",
        "foe nearer",
        "same lane",
        "foe further",
        "foe two lanes further",
    ),
    "lane": ("near lane", "middle lane", "far lane"),
    "last_hit": ("just been hit", "no recent hit", "just landed one"),
    "chi": ("my chi not full", "my chi full"),
    "foe_chi": ("their chi not full", "their chi full"),
    "warned": ("not warned", "warned by the referee"),
    **{
        f"ground_{way}": (f"firm {way}", f"crumbling {way}", f"a hole {way}")
        for way in perception.GROUND_WAYS
    },
}
# What it measures, its reading at 0, the size of one step, and its unit.
_SCALES = {
    "distance": ("apart", perception.NEAREST, perception.DISTANCE_GRAIN, "m"),
    "room_behind": ("room behind me", 0.0, perception.ROOM_GRAIN, "m"),
    "foe_room_behind": ("room behind them", 0.0, perception.ROOM_GRAIN, "m"),
    "lead": ("my lead", -(perception.LEVEL + 0.5) * perception.LEAD_GRAIN, perception.LEAD_GRAIN, "points"),
    "foe_advance": ("foe lately came", 0.0, perception.ADVANCE_GRAIN, "m"),
    "time_left": ("time left", 0.0, perception.TIME_GRAIN, "s"),
}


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
    return perception.NEAREST + (situation[FEATURE_NUMBER["distance"]] + 0.5) * perception.DISTANCE_GRAIN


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


def _shapes_in_words(shapes: Sequence[Seen]) -> str:
    """Short enough for a button: what the foe is doing, or what it is not, or a few examples."""
    others = [shape for shape in perception.SHAPES if shape not in shapes]
    denied = 0 < len(others) <= 2 < len(shapes)
    words = [
        _DOINGS.get(each, each.name.lower().replace("_", " ")) for each in (others if denied else shapes)
    ]
    listed = " or ".join(words) if len(words) <= 2 else f"{words[0]}, {words[len(words) // 2]}..."
    return f"foe {'not ' * denied}{listed}" if words else "never"


def in_words(condition: Condition) -> str:
    feature, low, high = condition
    name = FEATURES[feature]
    if name == "foe_shape":
        return _shapes_in_words(perception.SHAPES[low:high])
    if name in _CHOICES:
        words = list(dict.fromkeys(_CHOICES[name][low:high]))
        return " or ".join(words) or "never"
    if name in _SCALES:
        what, zero, grain, unit = _SCALES[name]
    else:
        whose, *part, axis = name.split("_")
        what = (
            f"{'their' if whose == 'foe' else 'my'} {' '.join(part)} {'height' if axis == 'row' else 'reach'}"
        )
        zero, grain, unit = 0.0 if axis == "row" else -GRID_BACK, CELL, "m"
    start, end = (f"{round(zero + edge * grain, 2):g}" for edge in (low, high))
    span = f"under {end}" if low == 0 else f"over {start}" if high == VALUES else f"{start} to {end}"
    return f"{what} {span}\N{NO-BREAK SPACE}{unit}"
