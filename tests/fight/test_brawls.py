"""The rules of a round with more than two in it."""

import pytest

from game.base.errors import GameError
from game.fight import scoring
from game.fight.best_of import Match, Outcome
from game.fight.events import Blocked, Entered, Hit, Snapped
from game.fight.frame import Footing
from game.fight.fraying import WHOLE
from game.fight.setup import Setup, Terms, teams_of
from tests.brawls import arranged
from tests.scenarios import off_stance, only, run

NEARLY_CUT = (0.0, 0.0, 0.0, 0.0, 0.05)


def begin(fight, *orders, seconds=1.5):
    """The first seats begin these moves, and the rest wait."""
    waiting = (None,) * len(fight.corners)
    return fight.step(orders + waiting[len(orders) :]) + run(fight, seconds, waiting)


def test_a_friend_in_the_way_takes_the_blow_for_no_points():
    fight = arranged((0, -1.0, 1), (0, 0.0, 1), (1, 0.8, 1), rules="strings")
    (hit,) = only(Hit, begin(fight, "jab", seconds=0.3))
    assert (hit.victim, hit.friendly, hit.points) == (1, True, 0)
    friend = fight.corners[1]
    assert (friend.performer.footing, friend.strings, fight.scores) == (Footing.STAGGERED, WHOLE, (0, 0, 0))
    assert friend.performer.x > 0  # it lurches away from a blow in the back


def test_a_hook_passes_a_friend_who_stands_alongside():
    fight = arranged((0, -1.0, 1), (0, -0.9, 0), (1, 0.0, 1))
    assert [hit.victim for hit in only(Hit, begin(fight, "hook"))] == [2]


def test_a_blow_that_is_not_seen_coming_counts_for_more_and_passes_a_guard():
    def jab_at_a_block(facing):
        fight = arranged((0, -1.0, 1), (1, 0.0, 1), (0, 2.5, 1))
        fight.corners[1].target = facing
        begin(fight, seconds=0.4)
        return begin(fight, "jab", "high block")

    assert [block.victim for block in only(Blocked, jab_at_a_block(0))] == [1]
    (hit,) = only(Hit, jab_at_a_block(2))
    (plain,) = only(Hit, begin(arranged((0, -1.0, 1), (1, 0.0, 1)), "jab"))
    assert hit.points == pytest.approx(plain.points * scoring.BLINDSIDE, rel=0.2)


@pytest.mark.parametrize(("move", "bystander"), [("high kick", 1.3), ("throw", -2.2)])
@pytest.mark.parametrize("team", [0, 1])
def test_a_flying_body_knocks_over_whoever_is_in_its_way(move, bystander, team):
    fight = arranged((0, -1.0, 1), (1, 0.0, 1), (team, bystander, 1))
    first, crash = only(Hit, begin(fight, move, seconds=1.6))
    assert (crash.side, crash.missile, crash.victim, crash.floors) == (0, 1, 2, True)
    assert (crash.points > 0) == (team == 1) != crash.friendly
    assert fight.scores[0] == pytest.approx(first.points + crash.points)


def test_a_flying_body_passes_one_in_another_lane():
    fight = arranged((0, -1.0, 1), (1, 0.0, 1), (1, 1.3, 2))
    assert len(only(Hit, begin(fight, "high kick"))) == 1


def test_two_foes_cannot_hold_one_between_them():
    fight = arranged((0, -1.0, 1), (1, 0.0, 1), (0, 1.0, 1))
    begin(fight, "jab", seconds=0.2)
    assert only(Hit, begin(fight, None, None, "jab", seconds=0.3))[0].floors
    while not fight.frame().puppets[1].spared:
        begin(fight, seconds=0)
    victim, (faced, _, behind) = fight.corners[1], fight.corners
    begin(fight, seconds=0.5)
    assert victim.open_to(faced, fight.tick)
    assert not victim.open_to(behind, fight.tick)
    begin(fight, seconds=1)
    assert victim.open_to(behind, fight.tick)


def test_a_round_goes_on_until_a_whole_team_is_cut_down():
    terms = (Terms(0), Terms(1, strings=NEARLY_CUT), Terms(1, strings=NEARLY_CUT))
    fight = arranged((0, 0.0, 1), (1, 1.0, 1), (1, -1.05, 1), rules="strings", terms=terms)
    fight.corners[1].score = 50.0
    assert only(Snapped, begin(fight, "jab", seconds=0.7))[0].last
    assert (fight.over, fight.corners[0].target, len(fight.view(0).others)) == (False, 2, 1)
    begin(fight, seconds=0.3)
    begin(fight, "jab", seconds=0.7)
    assert (fight.over, fight.ending, fight.winner, fight.frame().teams_standing) == (True, "strings", 0, {0})


def test_one_who_is_cut_down_cannot_win_a_free_for_all_on_points():
    terms = (Terms(), Terms(strings=NEARLY_CUT), Terms())
    fight = arranged((0, 0.0, 1), (1, 1.0, 1), (2, -2.5, 0), rules="strings", terms=terms, seconds=1)
    fight.corners[1].score = 50.0
    begin(fight, "jab", seconds=1)
    assert (fight.ending, fight.winner) == ("bell", 0)


def test_a_spare_takes_the_seat_of_one_who_is_cut_down():
    terms = (Terms(), Terms(strings=NEARLY_CUT, spares=1))
    fight = arranged((0, 0.0, 1), (1, 1.0, 1), rules="strings", terms=terms)
    (entered,) = only(Entered, begin(fight, "jab", seconds=3.6))
    spare = fight.corners[entered.side]
    assert (fight.over, spare.spares, spare.strings, spare.performer.free) == (False, 0, NEARLY_CUT, True)
    assert fight.view(0).distance > 1
    spare.performer.limp = frozenset()
    begin(fight, None, "guard", seconds=0.5)
    assert off_stance(fight, 1) < 0.1


@pytest.mark.parametrize(
    "teams", [(0, 1, 2), (0, 1, 2, 3), (0, 1, 1, 0), (0, 1, 1), (0, 0, 1, 0), (0, 1, 2, 1)]
)
def test_nobody_starts_on_top_of_another(teams):
    places = sorted(x for x, _ in Setup().marks(teams))
    assert min(map(float.__sub__, places[1:], places)) >= 0.59


def test_each_seat_of_a_free_for_all_starts_from_each_place_in_turn():
    assert len({Setup(number=number).marks((0, 1, 2, 3))[0] for number in range(4)}) == 4


def test_teams_are_numbered_without_gaps_and_a_fight_needs_two():
    assert teams_of([Terms(7), Terms(), Terms(3), Terms(7)]) == (1, 2, 0, 1)
    for terms in ([Terms(0)] * 2, [Terms()] * 5):
        with pytest.raises(GameError):
            teams_of(terms)


def test_a_match_of_three_teams_ends_when_nobody_can_catch_up():
    def after(*winners):
        return Match(3, [Outcome((0, 0, 0), winner) for winner in winners], team_count=3)

    assert (after(2, 2).over, after(2, 2).winner, after(0, 1, 2).over) == (True, 2, False)
