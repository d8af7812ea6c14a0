"""The branches of a tree, in words that a child can read."""

from collections.abc import Sequence

from game.ai.learner import perception
from game.ai.learner.growth import Condition
from game.ai.learner.perception import CELL, FEATURES, GRID_BACK, VALUES
from game.ai.pose_classifier import Seen
from game.talk.sentences import as_they_do

Span = tuple[int, int]  # of a feature's values: from the first, to before the second

# Of features with few values: how many, and the words for each span of them.
_SPANS: dict[str, tuple[int, dict[Span, str]]] = {
    "lane_offset": (5, {
        (0, 1): "They are two lanes nearer", (1, 2): "They are one lane nearer",
        (0, 2): "They are in a nearer lane", (2, 3): "In the same lane",
        (3, 4): "They are one lane further", (4, 5): "They are two lanes further",
        (3, 5): "They are in a further lane",
    }),
    "lane": (3, {
        (0, 1): "In the near lane", (1, 2): "In the middle lane", (2, 3): "In the far lane",
        (0, 2): "Not in the far lane", (1, 3): "Not in the near lane",
    }),
    "last_hit": (3, {
        (0, 1): "It has just been hit", (1, 2): "Nobody has just hit", (2, 3): "It has just landed a hit",
        (0, 2): "It has not just landed a hit", (1, 3): "It has not just been hit",
    }),
    "chi": (2, {(0, 1): "Its chi is not full", (1, 2): "Its chi is full"}),
    "foe_chi": (2, {(0, 1): "Their chi is not full", (1, 2): "Their chi is full"}),
    "warned": (2, {(0, 1): "The referee is content", (1, 2): "The referee has warned it"}),
    **{
        f"ground_{way}": (3, {
            (0, 1): f"The floor {where} is firm", (1, 2): f"The floor {where} is crumbling",
            (2, 3): f"The floor {where} is gone", (0, 2): f"The floor {where} is still there",
            (1, 3): f"The floor {where} is not safe",
        })
        for way, where in zip(perception.GROUND_WAYS, ("under it", "ahead", "behind"), strict=True)
    },
}  # fmt: skip
RANGES: dict[Span, str] = {
    (0, 8): "Up close",
    (8, 13): "At arm's length",
    (13, 19): "At kicking range",
    (19, 26): "A step away",
    (26, VALUES): "Far apart",
}
# A sentence with a place for the amount, the reading at 0, the size of one step, and the unit.
_SCALES = {
    "distance": ("{} apart", perception.NEAREST, perception.DISTANCE_GRAIN, "m"),
    "room_behind": ("Its back is {} from the wall", 0.0, perception.ROOM_GRAIN, "m"),
    "foe_room_behind": ("Their back is {} from the wall", 0.0, perception.ROOM_GRAIN, "m"),
    "foe_advance": ("They just walked in {}", 0.0, perception.ADVANCE_GRAIN, "m"),
    "time_left": ("{} left", 0.0, perception.TIME_GRAIN, "s"),
}
_DOINGS = {
    Seen.STRIKING_HIGH: "striking high",
    Seen.STRIKING_LOW: "striking low",
    Seen.REBUFFED: "stopped by a block",
    Seen.RECOVERING: "wide open",
    Seen.AIRBORNE: "in the air",
    Seen.TUMBLING: "flipping",
}
_SIDES = {"lead": "front", "rear": "back"}
_ANYWHERE = "Anywhere"


def in_words(way: Sequence[Condition]) -> str:
    """The last branch of a way, as narrowed by any earlier ones on the same feature."""
    if not way:
        return _ANYWHERE
    feature = way[-1][0]
    lows, highs = zip(*((low, high) for each, low, high in way if each == feature), strict=True)
    name, span = FEATURES[feature], (max(lows), min(highs))
    if name == "foe_cue":
        cues = perception.CUES[span[0] : span[1]]
        if not cues or cues[0] is None:
            return "Nothing new to answer" if len(cues) == 1 else "Anything else"
        return f"They {as_they_do(cues[0])}{', and so on' * (len(cues) > 1)}"
    if name == "foe_shape":
        return _doing(perception.SHAPES[span[0] : span[1]])
    if name in _SPANS:
        count, words = _SPANS[name]
        return words.get((span[0], min(span[1], count)), "Anything else")
    if name == "distance" and span in RANGES:
        return RANGES[span]
    sentence = _score(span) if name == "lead" else _measure(name, span)
    return sentence[0].upper() + sentence[1:]


def trail_of(way: Sequence[Condition]) -> list[str]:
    return [in_words(way[:depth]) for depth in range(len(way) + 1)]


def _doing(shapes: Sequence[Seen]) -> str:
    words = [_DOINGS.get(each, each.name.lower().replace("_", " ")) for each in shapes]
    if not words:
        return "Anything else"
    return f"They are {words[0]}{', and so on' * (len(words) > 1)}"


def _score(span: Span) -> str:
    low, high = (round((edge - perception.LEVEL - 0.5) * perception.LEAD_GRAIN) for edge in span)
    bottom, top = span[0] == 0, span[1] > 2 * perception.LEVEL
    if low > 0:
        return f"winning by over {low}" if top else f"winning by {low} to {high}"
    if high < 0:
        return f"losing by over {-high}" if bottom else f"losing by {-high} to {-low}"
    if bottom != top:
        return f"not winning by over {high}" if bottom else f"not losing by over {-low}"
    return "the scores are close"


def _measure(name: str, span: Span) -> str:
    if name in _SCALES:
        sentence, zero, grain, unit = _SCALES[name]
    else:
        whose, *part, axis = name.split("_")
        limb = f"{'their' if whose == 'foe' else 'its'} {' '.join(_SIDES.get(each, each) for each in part)}"
        sentence, zero, grain, unit = f"{limb} is {{}} up", 0.0, CELL, "m"
        if axis == "column":
            return f"{limb} is {_held(span)}"
    start, end = (f"{round(zero + edge * grain, 2):g}" for edge in span)
    amount = f"under {end}" if span[0] == 0 else f"over {start}" if span[1] == VALUES else f"{start} to {end}"
    return sentence.format(f"{amount}\N{NO-BREAK SPACE}{unit}")


def _held(span: Span) -> str:
    """Along the mat. A signed distance from the hips would tell a player nothing."""
    if span[0] and span[1] < VALUES:
        return "in between"
    behind = (span[0] or span[1]) * CELL < GRID_BACK + CELL / 2
    if span[0] == 0:
        return "well back" if behind else "held in"
    return "not far back" if behind else "stretched out"
