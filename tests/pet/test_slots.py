from itertools import product

from msgspec.structs import replace

from game.pet.fighter import newborn
from game.pet.slots import BUTTONS, move_given
from game.pet.teaching import bind, free_slot, slot_of, teach


def test_eighteen_new_moves_get_keys_and_none_changes_what_a_press_did_standing_or_walking():
    fighter = newborn("Pip")
    for number in range(18):
        presses = list(product(range(BUTTONS), ("", "forward", "back")))
        before = {press: given for press in presses if (given := move_given(fighter.slots, *press))}
        move_id = teach(fighter, replace(fighter.moves["jab"], name=f"poke {number}"))
        bind(fighter, move_id, free_slot(fighter))
        assert slot_of(fighter, move_id)
        assert before == {press: move_given(fighter.slots, *press) for press in before}
