"""Which of a fighter's moves suit where the foe is: those that close in, and those that can land."""

from collections.abc import Collection

from game.ai.cue_reader import BLOWS
from game.ai.learner.perception import (
    DISTANCE_GRAIN,
    FEATURE_NUMBER,
    NEAREST,
    SAME_LANE,
    SHAPES,
    Situation,
    cue_in,
)
from game.ai.pose_classifier import Seen
from game.moves.repertoire import Repertoire

_DISTANCE, _LANE_OFFSET = FEATURE_NUMBER["distance"], FEATURE_NUMBER["lane_offset"]
_SHAPE = FEATURE_NUMBER["foe_shape"]


def place_in(situation: Situation) -> tuple[float, int]:
    """The metres to the foe, and the lanes."""
    return NEAREST + DISTANCE_GRAIN * (situation[_DISTANCE] + 0.5), situation[_LANE_OFFSET] - SAME_LANE


class Bearings:
    def __init__(self, repertoire: Repertoire) -> None:
        routines = repertoire.routines
        movements = {move_id: each for move_id, each in routines.items() if each.kind == "movement"}
        self.advances = [move_id for move_id, each in movements.items() if each.travel > 0.1]
        self.retreats = [move_id for move_id, each in movements.items() if each.travel < -0.1]
        self.deeds = [move_id for move_id, each in routines.items() if not each.casual]  # more than a stroll
        self.strolls = [move_id for move_id, each in routines.items() if each.casual]
        self._crossings = {
            way: [move_id for move_id, each in movements.items() if each.steps[-1].lane == way]
            for way in (-1, 1)
        }
        self._defences = {move_id for move_id, each in routines.items() if each.kind == "defence"}
        self.unguarded = [move_id for move_id in routines if move_id not in self._defences]
        # Each attack's reach and its lanes.
        self.attacks = {
            move_id: (each.reach, each.lanes_struck()) for move_id, each in routines.items() if each.strikes
        }

    def sort_of(self, moves: Collection[str]) -> Collection[str]:
        """What these moves could take the place of, and not change when the fighter attacks or guards."""
        sorts = (self.attacks, self.strolls, self.deeds)
        return next(
            (each for each in sorts if all(move in each for move in moves)), self.deeds + self.strolls
        )

    def crossing(self, lanes_away: int) -> list[str]:
        return self._crossings[1 if lanes_away > 0 else -1] if lanes_away else []

    def closing(self, situation: Situation) -> list[str]:
        return self.crossing(place_in(situation)[1]) or self.advances

    def needless(self, situation: Situation) -> set[str]:
        """The defences, against a blow that it has already stopped."""
        stopped = SHAPES[situation[_SHAPE]] == Seen.REBUFFED and cue_in(situation) in BLOWS
        return self._defences if stopped else set()

    def hopeless(self, situation: Situation, leeway: float = 0.0) -> set[str]:
        """The attacks that cannot land from here, even with some metres more."""
        distance, lanes_away = place_in(situation)
        return {
            move_id
            for move_id, (reach, lanes) in self.attacks.items()
            if distance > reach + leeway or lanes_away not in lanes
        }
