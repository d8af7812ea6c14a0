import pytest
from msgspec.structs import replace

from game.match.contestants import of_fighter
from game.pet.fighter import newborn
from game.pet.store import Store
from game.pet.teaching import bind, teach
from tests.scenarios import train


@pytest.fixture
def other(home):
    return Store(home)


def spar(store, fighter, rounds=1):
    train(of_fighter(fighter), ["dummy"], rounds, seed=0, seconds=2)
    store.save(fighter)


def rounds_of(store):
    return {each.name: each.record.rounds for each in store.summaries()}


@pytest.mark.parametrize("trains", [True, False])
def test_another_fighter_that_has_taken_the_name_is_never_saved_over(store, other, trains):
    held = store.create("Pip")
    store.save(held)
    other.delete("Pip")
    spar(other, other.adopt(newborn("Pip")), 3)
    assert not store.catch_up()
    for _ in range(2):
        spar(store, held) if trains else store.save(held)
    assert rounds_of(store) == {"Pip": 3, "Pip 2": 2 * trains}


def test_an_idle_fighter_takes_up_what_was_saved_elsewhere(store, other):
    held = store.create("Pip")
    contestant = of_fighter(held)
    assert contestant.repertoire.id_of("poke") is None
    elsewhere = other.load("Pip")
    teach(elsewhere, replace(elsewhere.moves["jab"], name="poke"))
    spar(other, elsewhere, 2)
    assert store.catch_up() and not store.catch_up()
    assert contestant.repertoire.id_of("poke")
    spar(store, held)
    assert (rounds_of(store), store.take_notices()) == ({"Pip": 3}, [])


def test_changes_that_do_not_clash_end_up_in_one_fighter(store, other):
    held, elsewhere = store.create("Pip"), other.load("Pip")
    spar(other, elsewhere)
    held.look = replace(held.look, face="beard")
    bind(held, teach(held, replace(held.moves["jab"], name="poke")), "back 6")
    held.take_to_heart(True)
    assert not store.catch_up()
    store.save(held)
    spar(other, elsewhere)
    store.save(held)
    both = other.load("Pip")
    assert (rounds_of(store), both.look.face, both.warmth) == ({"Pip": 2}, "beard", held.warmth)
    assert both.moves[both.slots["back 6"]].name == "poke"
    assert store.catch_up() and held.record.rounds == 2


def test_two_new_moves_are_both_kept(store, other):
    for each, fighter, name in ((store, store.create("Pip"), "poke"), (other, other.load("Pip"), "prod")):
        teach(fighter, replace(fighter.moves["jab"], name=name))
        each.save(fighter)
    taught = {move.name for each in store.summaries() for move in store.load(each.name).moves.values()}
    assert {"poke", "prod"} <= taught
