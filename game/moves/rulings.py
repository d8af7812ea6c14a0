"""What the rules changed in a move, and where."""

from enum import Enum
from typing import NamedTuple

from game.body.anatomy import Point, spoken


class Rule(Enum):
    TOO_FAST = "too fast, so it is slowed down"
    TOO_HIGH = "too high"
    OUT_OF_REACH = "out of reach"
    NO_WIND_UP = "a strike needs a wind-up, so one is added"
    SHORT_WIND_UP = "a strike like this needs a longer wind-up, so it gets one"
    SHORT_CROUCH = "a leap like this needs a longer crouch, so it gets one"
    HURRIED = "too long in the air, so it is hurried"
    BROUGHT_DOWN = "too long in the air, so it comes down"
    SLOW_FALL = "it cannot fall so slowly, so it lands first"
    LANE_RECOVERY = "a lane step needs time to recover"
    TWO_LANES = "only one lane at a time"
    LONG_GRIP = "a grip cannot last so long, so it lets go"


class Ruling(NamedTuple):
    rule: Rule
    waypoint: int
    point: Point = "pelvis"  # that is out of reach
    metres: float = 0.0  # by so much

    @property
    def words(self) -> str:
        if self.rule is Rule.OUT_OF_REACH:
            return f"the {spoken(self.point)} is {self.metres * 100:.0f} cm out of reach"
        return str(self.rule.value)

    @property
    def note(self) -> str:
        limited = "" if self.rule is Rule.OUT_OF_REACH else "limited: "
        return f"{limited}{self.words} (waypoint {self.waypoint + 1})"
