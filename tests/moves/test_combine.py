import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import GameError
from game.lab.rehearsal import Rehearsal
from game.lab.report import rehearsed, report
from game.lab.survey import MOVE_ID
from game.moves.combine import in_sequence
from game.moves.file import move_file_content, parse_move
from game.moves.parallel import claims, in_parallel
from game.moves.planning import plan
from game.moves.repertoire import starter_repertoire
from game.moves.starters import starter_moves
from tests.inventions import wild_move

STANCE, MOVES = starter_repertoire().stance, starter_moves()


def hits(move, distance=0.9):
    return Rehearsal(rehearsed(move), MOVE_ID, distance).hits()


def test_strikes_in_sequence_each_score():
    landed = [hit for _, hit in hits(in_sequence(MOVES["jab"], MOVES["front kick"], STANCE))]
    assert [hit.striker for hit in landed] == ["lead_hand", "rear_foot"]
    assert min(hit.points for hit in landed) > 3


def test_strikes_in_parallel_land_together_and_share_a_budget():
    (first_tick, first), (second_tick, second) = hits(in_parallel(MOVES["jab"], MOVES["front kick"], STANCE))
    assert {first.striker, second.striker} == {"lead_hand", "rear_foot"}
    assert second_tick - first_tick <= 6
    assert first.points + second.points <= 1.15 * report(MOVES["front kick"]).points


def test_the_second_move_starts_where_the_first_ended():
    dash = in_sequence(in_sequence(MOVES["forward"], MOVES["forward"], STANCE), MOVES["jab"], STANCE)
    assert report(dash).reach[1] == pytest.approx(report(MOVES["jab"]).reach[1] + 0.56, abs=0.08)


def test_a_block_still_blocks_inside_an_attack():
    for combine in (in_sequence, in_parallel):
        card = report(combine(MOVES["high block"], MOVES["front kick"], STANCE))
        assert (card.kind, "jab" in card.stops, card.points > 5) == ("attack", True, True)


def test_the_player_chooses_who_gets_a_limb_that_both_want():
    assert claims(MOVES["jab"], MOVES["hook"], STANCE)["lead arm"].contested
    assert not claims(MOVES["jab"], MOVES["front kick"], STANCE)["rear leg"].contested
    wide = [
        [
            strike.wide
            for strike in in_parallel(MOVES["jab"], MOVES["hook"], STANCE, {"lead arm": owner}).strikes
        ]
        for owner in (0, 1)
    ]
    assert wide == [[False], [True]]


def test_too_long_a_combination_is_refused():
    move = MOVES["sweep"]
    with pytest.raises(GameError, match="limit"):
        for _ in range(6):
            move = in_sequence(move, move, STANCE)


moves = st.sampled_from(list(MOVES.values())) | st.integers(0, 999).map(wild_move)
ways = st.sampled_from([in_sequence, in_parallel])


@given(moves, moves, moves, ways, ways)
def test_any_nested_combination_is_an_ordinary_move(first, second, third, inner, outer):
    move = outer(inner(first, second, STANCE), third, STANCE)
    assert parse_move(move_file_content(move)) == move
    assert plan(move, STANCE).ticks > 0
