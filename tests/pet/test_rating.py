import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.fighter_4 import MOST_RATINGS, MOST_RIVALS
from game.match.contestants import of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.pet.fighter import newborn
from game.pet.rating import NEWBORN, Rating, chance_against, chance_in_a_match, rating_of
from game.pet.record import Record
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.style import settled, style_in
from tests.scenarios import bot, student


def after(rounds, record=None):
    record = record or Record()
    for level, score, foe_score in rounds:
        record.rate(Rating(level, 1), score, foe_score, 1.0)
        record.add(score, foe_score, {}, score > foe_score)
    return record


def test_a_rating_settles_at_one_level_whoever_the_foe_is():
    even, routing = after([(900, 60, 60)] * 150), after([(700, 95, 60)] * 150)
    assert rating_of(even) == pytest.approx(900, abs=5)
    assert rating_of(routing) == pytest.approx(900, abs=25)
    assert chance_against(even, 900) == pytest.approx(0.5, abs=0.01)


@given(st.lists(st.tuples(st.floats(0, 10_000), st.floats(-500, 5000), st.floats(-500, 5000)), max_size=20))
def test_any_results_leave_a_rating_that_can_be_saved(rounds):
    fighter = newborn("Pip")
    after(rounds, fighter.record)
    assert decode_fighter(encode_fighter(fighter)).record.rating == fighter.record.rating


def test_a_long_life_keeps_an_even_history_and_its_latest_rivals():
    record = after([(900, 60, 60)] * 900)
    rounds = [each for each, _ in record.ratings]
    assert MOST_RATINGS / 2 <= len(rounds) <= MOST_RATINGS
    assert record.ratings[0] == (0, NEWBORN.level)
    assert record.ratings[-1] == (900, record.rating.level)
    assert len({late - early for early, late in pairwise(rounds[:-1])}) == 1
    for number in (*range(MOST_RIVALS), 0, MOST_RIVALS):
        record.meet(str(number), True)
    assert (len(record.rivals), record.rivals["0"].wins, "1" in record.rivals) == (MOST_RIVALS, 2, False)


@pytest.mark.parametrize(
    ("foe", "mode", "met", "rated"),
    [
        (of_rival("rusher"), "coach", ["rusher"], True),
        (of_rival("rusher"), "puppet", ["rusher"], False),
        (of_rival("dummy"), "coach", ["dummy"], False),
        (bot(lambda view, rng: "guard"), "coach", [], False),
        (student("Kit"), "alone", ["Kit"], True),
    ],
)
def test_only_its_own_rounds_with_a_known_foe_are_rated(foe, mode, met, rated):
    pupil = student()
    live = LiveMatch(Fixture((Entry(pupil, mode, learns=True), Entry(foe)), 0, 0.2, sudden_death=False))
    live.bout.play()
    live.finish_round()
    assert ([*pupil.fighter.record.rivals], pupil.fighter.record.rating != NEWBORN) == (met, rated)


def test_the_rating_library_is_not_loaded_until_a_round_is_rated():
    code = "import sys, game.pet.record; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_styles_name_outlasts_a_wobble_on_the_border_and_follows_a_real_change():
    rng, names, plain, name = Random(0), set(), set(), ""
    for _ in range(50):
        traits = {"attacks": 100, "kicks": rng.uniform(55, 65), "seconds": rng.uniform(180, 205)}
        names.add(name := settled(name, traits))
        plain.add(style_in(traits))
    assert (len(names), len(plain)) == (1, 4)
    assert settled(name, {"attacks": 100, "kicks": 10, "seconds": 300}) == "patient boxer"


def test_a_longer_match_favours_the_stronger_more():
    assert [round(chance_in_a_match(0.6, best_of), 3) for best_of in (1, 3, 5)] == [0.6, 0.648, 0.683]
