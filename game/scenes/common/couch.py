"""Who is sitting where, for as long as the game is open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random, randrange

from game.devices.controls import HALVES, Device, Seating
from game.fight.round import STRINGS_SECONDS, WayToWin
from game.fight.stages import STAGES
from game.match.contestants import Contestant
from game.match.live import Entry, Fixture, Mode
from game.match.roster import Pick
from game.match.stakes import Series
from game.scenes.common.routes import Route, ToTitle
from game.settings import Rules

MODE_NAMES: dict[Mode, str] = {"puppet": "Pull the strings", "coach": "Coach", "alone": "Watch"}
WAYS_TO_WIN: dict[WayToWin, str] = {"strings": "Cut the strings", "timed": "Most points"}
MATCH_LENGTHS = {1: "One round", 3: "Best of three", 5: "Best of five"}


@dataclass
class Cushion:
    """One player's place."""

    device: Device | None = None  # None while nobody sits here, and the fighter decides for itself
    pick: Pick | None = None
    mode: Mode = "puppet"


@dataclass
class Couch:
    cushions: tuple[Cushion, Cushion] = field(default_factory=lambda: (Cushion(), Cushion()))
    way_out: Route = field(default_factory=ToTitle)
    series: Series = field(default_factory=Series)

    @property
    def devices(self) -> Seating:
        """An empty place has whichever half of the keyboard is spare."""
        first, second = (cushion.device for cushion in self.cushions)
        first = first or next(half for half in HALVES if half != second)
        return first, second or next(half for half in reversed(HALVES) if half != first)

    def seat(self, side: int, device: Device | None) -> None:
        """If the other player has that device, they swap."""
        mine, theirs = self.cushions[side], self.cushions[1 - side]
        if device and theirs.device == device:
            theirs.device = mine.device
        mine.device = device


def fixture_for(contestants: Sequence[Contestant], modes: Sequence[Mode], rules: Rules) -> Fixture:
    first, second = (
        Entry(each, mode, rules.learning and bool(each.fighter))
        for each, mode in zip(contestants, modes, strict=True)
    )
    stage = Random().choice(STAGES[:-1]) if rules.stage == "any" else rules.stage
    return Fixture(
        (first, second), randrange(2**32), seconds_in(rules), rules.best_of, stage, rules=rules.way_to_win
    )


def seconds_in(rules: Rules) -> float:
    return STRINGS_SECONDS if rules.way_to_win == "strings" else rules.seconds


def rules_in_words(rules: Rules) -> str:
    way = WAYS_TO_WIN["strings"] if rules.way_to_win == "strings" else f"Most points in {rules.seconds} s"
    return f"{way}  ·  {MATCH_LENGTHS[rules.best_of]}"
