"""What the learner notices: a view, reduced to a few small whole numbers."""

from math import exp

from game.ai.cue_reader import CueWatch
from game.ai.pose_classifier import Seen, read
from game.body.anatomy import Point
from game.fight.view import View
from game.talk.orders import FOE_CUES, FoeCue

Situation = tuple[int, ...]  # one value for each of FEATURES, from 0 to VALUES - 1

VALUES = 32
DISTANCE_GRAIN = 0.05  # m
NEAREST = 0.5  # m: the distance that counts as 0
SAME_LANE = 2  # the value of `lane_offset` when both share a lane
ROOM_GRAIN = 0.4  # m
CELL = 0.15  # m: the side of one region of the grid round a body
GRID_BACK = 0.9  # m behind the pelvis at which the grid begins
LEAD_GRAIN = 10.0  # points
LEVEL = 3  # the value of `lead` when the scores are within half a grain
TIME_GRAIN = 5.0  # s
ADVANCE_GRAIN = 0.1  # m
_LATELY = 2.0  # s over which ground gained fades from memory
_TURNED = 1.5  # m: more room than this gained at once means that it has turned round
_OLD_NEWS = 0.25  # s
_JUST_NOW = 0.7  # s for which a hit is the latest news

FOE_POINTS: tuple[Point, ...] = ("head", "lead_hand", "rear_hand", "lead_foot", "rear_foot")
MY_POINTS: tuple[Point, ...] = ("head", "lead_hand", "lead_foot")

GROUND_WAYS = ("here", "ahead", "behind")
_CRUMBLING = 3.0  # s
# A branch cuts a range in two, so shapes that call for like answers stand together.
# Saves hold a shape's place here, so a new one goes at the end.
SHAPES = (
    Seen.STANDING, Seen.GRABBING, Seen.STRIKING_HIGH, Seen.STRIKING_LOW, Seen.REBUFFED, Seen.RECOVERING,
    Seen.BLOCKING_HIGH, Seen.BLOCKING_LOW, Seen.DUCKING, Seen.AIRBORNE, Seen.TUMBLING, Seen.DOWN,
)  # fmt: skip
_SHAPE_NUMBER = {shape: number for number, shape in enumerate(SHAPES)}

CUES = (None, *FOE_CUES)

# Saves name features by these strings, so a name keeps its meaning and its grain for good.
FEATURES = (
    "distance",
    "lane_offset",  # less than SAME_LANE if the foe is nearer the camera
    "lane",
    "room_behind",
    "foe_room_behind",
    "lead",
    "time_left",
    "last_hit",  # 0 I have just been hit, 1 neither has, 2 I have just landed one
    "warned",
    "foe_advance",  # how much ground it has been walking in over lately
    *(f"foe_{point}_{axis}" for point in FOE_POINTS for axis in ("column", "row")),
    *(f"my_{point}_row" for point in MY_POINTS),
    *(f"ground_{way}" for way in GROUND_WAYS),  # 0 sound, 1 about to drop, 2 gone
    "chi",  # 1 if it is full
    "foe_chi",
    "foe_shape",  # a place in SHAPES
    "foe_cue",  # a place in CUES
)
FEATURE_NUMBER = {name: number for number, name in enumerate(FEATURES)}


def cue_in(situation: Situation) -> FoeCue | None:
    number = situation[FEATURE_NUMBER["foe_cue"]]
    return CUES[number] if number < len(CUES) else None


def with_cue(situation: Situation, cue: FoeCue | None) -> Situation:
    place = FEATURE_NUMBER["foe_cue"]
    return (*situation[:place], CUES.index(cue), *situation[place + 1 :])


class Perception:
    """Remembers the score, to know who hit last, and where the foe has been standing."""

    def __init__(self) -> None:
        self.cues = CueWatch()
        self._scores = (0.0, 0.0)
        self._last_hit, self._seen_at = 1, 0.0
        self._felt = (-_OLD_NEWS, Seen.STANDING)
        self._ground: tuple[float, float, float] | None = None

    def _advance(self, view: View) -> float:
        time, room, gained = self._ground or (view.time, view.foe_room_behind, 0.0)
        stride = view.foe_room_behind - room
        gained = gained * exp((time - view.time) / _LATELY) + (stride if 0 < stride < _TURNED else 0.0)
        self._ground = (view.time, view.foe_room_behind, gained)
        return gained

    def feel(self, time: float, blocked: bool) -> None:
        """The foe's strike has met it, so the wind-up that it still sees is old news."""
        self._felt = (time, Seen.REBUFFED if blocked else Seen.RECOVERING)

    def shape(self, view: View) -> Seen:
        time, shape = self._felt
        return shape if view.time - time < _OLD_NEWS else read(view)

    def lull(self, view: View) -> float:
        """Seconds since it last saw anyone score."""
        return view.time - self._seen_at

    def situation(self, view: View) -> Situation:
        mine, theirs = self._scores
        if view.foe_score > theirs or view.score > mine:
            self._last_hit, self._seen_at = 0 if view.foe_score > theirs else 2, view.time
        elif view.time - self._seen_at > _JUST_NOW:
            self._last_hit = 1
        self._scores = (view.score, view.foe_score)
        values = [
            (view.distance - NEAREST) / DISTANCE_GRAIN,
            view.foe_lane - view.lane + SAME_LANE,
            view.lane,
            view.room_behind / ROOM_GRAIN,
            view.foe_room_behind / ROOM_GRAIN,
            min(2 * LEVEL, (view.score - view.foe_score) / LEAD_GRAIN + LEVEL + 0.5),
            view.time_left / TIME_GRAIN,
            self._last_hit,
            view.warned,
            self._advance(view) / ADVANCE_GRAIN,
        ]
        foe, me = view.foe, view.me
        for point in FOE_POINTS:
            x, y = foe[point]
            values += ((x + GRID_BACK) / CELL, y / CELL)
        values += [me[point][1] / CELL for point in MY_POINTS]
        holds = [view.ground[way] for way in GROUND_WAYS] if view.terrain else None
        values += [(each < _CRUMBLING) + (not each) for each in holds] if holds else (0, 0, 0)
        values += (view.chi == 1, view.foe_chi == 1, _SHAPE_NUMBER[self.shape(view)])
        values.append(CUES.index(self.cues.waiting(view.time)))
        return tuple([0 if value < 0 else int(value) if value < VALUES else VALUES - 1 for value in values])
