from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.lab.invention import combination_in_mind, manner_of
from game.lab.report import report
from game.moves.file import move_file_content, parse_move
from game.moves.mutation import crossed, restyled, tweaked
from game.moves.starters import starter_moves
from game.moves.stunts import flipped, spun, thrown
from game.pet.fighter import newborn
from game.pet.teaching import teach
from tests.inventions import greedy_move
from tests.scenarios import ATTACKS


@given(st.integers(0, 2**32))
def test_a_mutation_is_an_ordinary_move(seed):
    rng = Random(seed)
    attacks = [*(starter_moves()[name] for name in ATTACKS if name != "throw"), greedy_move(seed)]
    child = tweaked(restyled(crossed(rng.choice(attacks), rng.choice(attacks), rng), rng), rng)
    assert parse_move(move_file_content(child)) == child


@given(st.integers(0, 2**32))
def test_any_attack_can_become_a_flip_a_spin_or_a_throw_and_be_tuned(seed):
    rng = Random(seed)
    for manner, stunt in (("flip", flipped), ("spin", spun), ("throw", thrown)):
        child = tweaked(stunt(starter_moves()[rng.choice(ATTACKS)], rng), rng)
        assert manner_of(parse_move(move_file_content(child))) == manner


def test_a_sequence_that_keeps_landing_is_offered_until_it_is_kept():
    fighter = newborn("Pip")
    assert combination_in_mind(fighter) is None
    fighter.record.sequences = [("jab", "cross", 9.0)]
    teach(fighter, combination_in_mind(fighter).move)
    assert len(report(fighter.moves["own 1"]).reach) == 2
    assert combination_in_mind(fighter) is None
