"""The rules that the couch has chosen: as a fixture, and in words."""

from collections.abc import Sequence
from random import Random

from game.fight.party import surprise
from game.fight.setup import STRINGS_SECONDS, WayToWin
from game.fight.stages import FIRM_STAGES, Stage
from game.match.live import Entry, Fixture
from game.settings import Rules

WAYS_TO_WIN: dict[WayToWin, str] = {"strings": "Cut the strings", "timed": "Most points"}
MATCH_LENGTHS = {1: "One round", 3: "Best of three", 5: "Best of five"}


def fixture_for(entries: Sequence[Entry], rules: Rules, rng: Random) -> Fixture:
    """Whatever the rules leave to chance is drawn afresh."""
    return Fixture(
        tuple(entries),
        rng.randrange(2**32),
        STRINGS_SECONDS if rules.way_to_win == "strings" else rules.seconds,
        rules.best_of,
        stage_for(rules, rng),
        rules=rules.way_to_win,
        party=surprise(rng) if rules.surprise else frozenset(rules.party),
    )


def stage_for(rules: Rules, rng: Random) -> Stage:
    return rng.choice(FIRM_STAGES) if rules.stage == "any" else rules.stage


def rules_in_words(rules: Rules) -> str:
    way = WAYS_TO_WIN["strings"] if rules.way_to_win == "strings" else f"Most points in {rules.seconds} s"
    party = ["A surprise!"] if rules.surprise else [rule.capitalize() for rule in rules.party]
    return "  ·  ".join([way, MATCH_LENGTHS[rules.best_of], *party])
