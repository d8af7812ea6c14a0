"""The rules that the couch has chosen: as a fixture, and in words."""

from collections.abc import Sequence
from random import Random

from game.fight.party import Party, surprise
from game.fight.setup import STRINGS_SECONDS, Setup, WayToWin
from game.fight.stages import FIRM_STAGES, Stage
from game.match.live import Entry, Fixture
from game.settings import Rules

WAYS_TO_WIN: dict[WayToWin, str] = {"strings": "Cut the strings", "timed": "Most points"}
MATCH_LENGTHS = {1: "One round", 3: "Best of three", 5: "Best of five"}


def fixture_for(entries: Sequence[Entry], rules: Rules, rng: Random) -> Fixture:
    """Whatever the rules leave to chance is drawn afresh."""
    seed, stage = rng.randrange(2**32), stage_for(rules, rng)
    party = surprise(rng) if rules.surprise else frozenset(rules.party)
    seconds = STRINGS_SECONDS if _by_the_strings(rules, party) else rules.seconds
    return Fixture(tuple(entries), seed, seconds, rules.best_of, stage, rules=rules.way_to_win, party=party)


def _by_the_strings(rules: Rules, party: Party) -> bool:
    return Setup(rules=rules.way_to_win, party=party).way_to_win == "strings"


def stage_for(rules: Rules, rng: Random) -> Stage:
    return rng.choice(FIRM_STAGES) if rules.stage == "any" else rules.stage


def rules_in_words(rules: Rules) -> str:
    known = frozenset(() if rules.surprise else rules.party)
    way = WAYS_TO_WIN["strings"] if _by_the_strings(rules, known) else f"Most points in {rules.seconds} s"
    party = ["A surprise!"] if rules.surprise else [rule.capitalize() for rule in rules.party]
    return "  ·  ".join([way, MATCH_LENGTHS[rules.best_of], *party])
