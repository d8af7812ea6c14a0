from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

from game.base.errors import GameError
from game.career import challenger, league, seasons
from game.career.challenger import Challenge, challenger_of
from game.career.league import League
from game.career.strangers import SCHOOLS, stranger
from game.career.trophies import deserved
from game.fight.best_of import Outcome
from game.fight.setup import Setup
from game.lab.report import landings, rehearsed
from game.match.live import LiveMatch
from game.moves.starters import starter_moves
from game.pet.fighter import newborn
from game.pet.life import Life, Season, Trophy
from game.pet.save_file import encode_fighter
from game.pet.store import Store


class Here:
    """A worker that works in this process."""

    def __init__(self, work, *arguments):
        self._news, self.done = work(*arguments), False

    def news(self, wait):
        yield from self._news
        self.done = True

    def cancel(self):
        self.done = True


def plain_stranger(school, seed, taken=()):
    fighter = newborn(f"Of the {school}")
    fighter.life = Life(school=school)
    return fighter


@pytest.fixture
def pip(store, monkeypatch):
    """In a league of newborns, whose rounds last a moment."""
    monkeypatch.setattr(league, "Worker", Here)
    monkeypatch.setattr(league, "stranger", plain_stranger)
    monkeypatch.setattr(league, "Setup", lambda **_: Setup(0.05))
    return store.create("Pip")


def opened(store, fighter):
    hall = League(store, fighter, "seed")
    hall.poll(wait=True)
    return hall


def decided(fixture, stakes, winner):
    live = LiveMatch(replace(fixture, seconds=0.3, sudden_death=False))
    live.bout.play()
    live.finish_round()
    live.rounds = [Outcome((1, 1), winner)] * 2
    return live, stakes.settle(live)


def play_out(store, fighter, winner):
    while not (hall := opened(store, fighter)).over:
        decided(*hall.next_match(0), winner)
    return hall


@pytest.mark.parametrize("rivals", range(1, 9))
def test_everybody_meets_everybody_once_and_nobody_twice_in_a_day(rivals):
    days = seasons.days_of(Season(["x"] * rivals))
    assert sorted(pair for day in days for pair in day) == [*combinations(range(rivals + 1), 2)]
    assert all(max(Counter(seat for pair in day for seat in pair).values()) == 1 for day in days)


def test_a_season_is_played_out_saved_and_followed_by_one_with_two_new_faces(store, pip):
    hall = play_out(store, pip, winner=0)
    table = hall.table()
    assert (table[0].mine, table[0].points, {row.played for row in table}) == (True, 21, {7})
    assert store.load("Pip").life.places == [1]
    assert Trophy("league", "1") in deserved(pip)
    hall.begin_season()
    hall.poll(wait=True)
    assert (hall.number, hall.over) == (2, False)
    assert {row.name for row in table} - {row.name for row in hall.table()} == {
        row.name for row in table[-2:]
    }


def test_a_rival_learns_from_the_player_and_stays_out_of_the_dojo(store, pip):
    fixture, stakes = opened(store, pip).next_match(0)
    live, _ = decided(fixture, stakes, 1)
    rival = Store(store.home / "league").load(fixture.entries[1].contestant.name)
    assert rival.brain.tree.visits > 0
    assert "Pip" in rival.record.rivals
    assert live.keepers() == [pip]
    assert [each.name for each in store.summaries()] == ["Pip"]


def test_a_friend_joins_is_brought_up_to_date_and_can_be_sent_home(store, pip, tmp_path):
    hall, friend, file = opened(store, pip), newborn("Kit"), tmp_path / "kit.json"
    for wins in (0, 5):
        friend.record.wins = wins
        file.write_bytes(encode_fighter(friend))
        assert hall.invite(file) == "Kit has joined the league."
        assert [row.name for row in hall.table() if row.friend] == ["Kit"]
    assert hall.next_rival.record.wins == 5
    hall.send_home("Kit")
    hall.poll(wait=True)
    assert [row.friend for row in hall.table()] == [False] * 8
    file.write_text("{}")
    with pytest.raises(GameError, match="damaged"):
        hall.invite(file)


def test_a_season_goes_on_in_another_home_with_its_points_and_new_rivals(store, pip, tmp_path):
    decided(*opened(store, pip).next_match(0), 0)
    elsewhere = Store(tmp_path / "elsewhere")
    table = opened(elsewhere, elsewhere.adopt(store.load("Pip"))).table()
    assert (len({row.name for row in table}), table[0].name, table[0].points) == (8, "Pip", 3)


def test_a_made_up_fighter_has_new_moves_that_land_and_is_the_same_for_the_same_day():
    day = date(2031, 5, 17)
    first = challenger_of(day).fighter
    challenger._file_for.cache_clear()
    assert encode_fighter(challenger_of(day).fighter) == encode_fighter(first)
    signature = first.moves[first.signature]
    assert signature.waypoints not in [move.waypoints for move in starter_moves().values()]
    assert landings(rehearsed(signature, first.stance), 0.2)
    assert first.brain.orders.held[0].move == first.signature


def test_every_schools_orders_can_be_held_together(monkeypatch):
    monkeypatch.setattr("game.lab.improvising._worth", lambda move, stance: 0)
    for name, school in SCHOOLS.items():
        assert len(stranger(name, "seed").brain.orders.held) == len(school.orders) + 1


def test_a_challenger_counts_once_a_day_and_a_missed_day_costs_nothing():
    fighter, day = newborn("Pip"), date(2031, 5, 17)
    fixture = Challenge(fighter, day).fixture(0)
    for days, winner, beaten in ((0, 1, 0), (0, 0, 1), (0, 0, 1), (9, 0, 2)):
        decided(fixture, Challenge(fighter, day + timedelta(days)), winner)
        assert fighter.life.challengers_beaten == beaten
