from random import Random

from game.fight.setup import STRINGS_SECONDS
from game.match.contestants import of_rival
from game.match.house_rules import fixture_for, rules_in_words
from game.match.live import Entry
from game.settings import Rules

ENTRIES = [Entry(of_rival("novice")), Entry(of_rival("rusher"))]


def test_one_string_is_fought_and_billed_by_the_strings_whatever_was_chosen():
    rules = Rules(way_to_win="timed", seconds=15, party=["one string"])
    assert fixture_for(ENTRIES, rules, Random(0)).setup.seconds == STRINGS_SECONDS
    assert rules_in_words(rules).startswith("Cut the strings")


def test_the_bell_suits_whatever_a_surprise_brings():
    rules = Rules(way_to_win="timed", seconds=15, surprise=True)
    setups = [fixture_for(ENTRIES, rules, Random(seed)).setup for seed in range(30)]
    assert {(each.way_to_win, each.seconds) for each in setups} == {
        ("timed", 15),
        ("strings", STRINGS_SECONDS),
    }
