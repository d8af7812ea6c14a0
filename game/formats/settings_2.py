"""Settings, format 2. A field that a file lacks takes its default."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.formats import settings_1
from game.formats.stored import Stored

PartyRule = Literal["low gravity", "ice", "bouncy walls", "one string", "endless chi"]


class Rules(settings_1.Rules):
    """Of a versus match. `seconds` is the length of a timed round."""

    way_to_win: Literal["timed", "strings"] = "strings"
    keeps_lessons: bool = False  # whether what a player's own fighter learns outlasts the match
    party: Annotated[list[PartyRule], Meta(max_length=5)] = []
    surprise: bool = False  # party rules are drawn afresh for each match, in place of those


class AmbushBest(Stored):
    score: Annotated[int, Meta(ge=0, le=10**9)] = 0
    wave: Annotated[int, Meta(ge=0, le=10**6)] = 0
    heroes: Annotated[list[settings_1.Short], Meta(max_length=3)] = []


class Settings(settings_1.Settings):
    format: int = 2
    rules: Rules = field(default_factory=Rules)
    # For each tip, the number of matches in which it has been given.
    taught: Annotated[dict[settings_1.Short, Annotated[int, Meta(ge=0)]], Meta(max_length=100)] = {}
    dead_zone: Annotated[float, Meta(ge=0.1, le=0.7)] = 0.4  # of a stick's travel, within which it is let go
    still_camera: bool = False  # it shows the whole stage, and never moves
    ambush: AmbushBest = field(default_factory=AmbushBest)
