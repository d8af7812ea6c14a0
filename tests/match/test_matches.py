from random import Random

import pytest

from game.base.clock import to_ticks
from game.fight.best_of import Match
from game.match.live import Entry
from game.match.roster import contestant_for, guests
from game.match.tournament import Entrant, Tournament
from game.pet.character import style_of
from tests.scenarios import on_points, scripted, student


def test_a_tie_goes_on_until_the_next_point():
    bout = scripted([(90, "cross")], seconds=1, places=(-0.5, 0.5), sudden_death=True)
    result = bout.play()
    assert result.scores[0] > 0
    assert 90 < result.ticks < 120
    assert bout.round.frame().sudden_death


def test_sudden_death_ends_even_if_nobody_attacks():
    assert scripted([], seconds=1, sudden_death=True).play().ticks == to_ticks(16)


def test_a_level_match_gets_one_more_round():
    match = Match(3, on_points((1, 0), (0, 1), (2, 2)))
    assert not match.over
    match.rounds += on_points((0, 0))
    assert match.over


@pytest.mark.parametrize("entrants", range(3, 9))
def test_a_knockout_puts_all_but_one_out_once(entrants):
    tournament = Tournament([Entrant(Entry(student("Pip"))) for _ in range(entrants)], Random(0))
    losers = []
    assert len(set(tournament.titles)) == entrants
    while not tournament.champion:
        losers.append(tournament.pairing[0])
        tournament.settle(Match(1, on_points((0, 1))))
    assert sorted([*losers, tournament.places[1]]) == list(range(entrants))


def test_the_guests_have_styles_and_moves_of_their_own(store):
    fighters = [contestant_for(pick, store).fighter for pick in guests()]
    assert len({style_of(fighter.record) for fighter in fighters}) == len(fighters) >= 4
    for fighter in fighters:
        assert sum(times for move_id, times in fighter.record.uses.items() if move_id.startswith("own")) > 30
