"""A fighter saved before the throw and the flip kick gains both, and loses nothing to them."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game.match.contestants import of_fighter
from game.moves.starters import starter_moves
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.slots import SLOTS, STARTER_SLOTS
from game.pet.teaching import called_moves, slot_of, unteach
from tests.scenarios import train

SAMPLES = Path(__file__).parents[1] / "samples"
NEW = ("throw", "flip kick")
USUAL = {move_id: slot for slot, move_id in STARTER_SLOTS.items()}


@pytest.fixture(params=["fighter-1.json", "fighter-2.json"])
def saved(request):
    return json.loads((SAMPLES / request.param).read_bytes())


def opened(saved):
    return decode_fighter(json.dumps(saved).encode())


def test_it_gains_both_beside_all_that_it_had(saved):
    fighter = opened(saved)
    assert list(fighter.moves) == [*saved["moves"], *NEW]
    assert fighter.slots == saved["slots"] | {USUAL[name]: name for name in NEW}
    assert fighter.repertoire().signature == "uppercut"


def test_its_own_move_keeps_its_name(saved):
    saved["moves"]["own 9"] = saved["moves"]["jab"] | {"name": "Throw"}
    fighter = opened(saved)
    assert fighter.repertoire().id_of("throw") == "own 9"
    assert fighter.moves.keys() & NEW == {"flip kick"}


def test_its_own_slots_stand(saved):
    saved["slots"] |= {USUAL["throw"]: "back", USUAL["flip kick"]: "guard"}
    fighter = opened(saved)
    assert saved["slots"].items() <= fighter.slots.items()
    assert all(slot_of(fighter, name) for name in NEW)
    saved["format"], saved["slots"] = 3, dict.fromkeys(SLOTS, "jab")
    assert opened(saved).slots == saved["slots"]


def test_its_own_phrase_still_calls_its_own_move(saved):
    saved["phrases"] = {"hook": "Throw!"}
    called = called_moves(opened(saved))
    assert called["throw"] == "hook"
    assert set(NEW) <= set(called.values())


def test_one_that_is_deleted_does_not_come_back(saved):
    fighter = opened(saved)
    unteach(fighter, "throw")
    again = decode_fighter(encode_fighter(fighter))
    assert "throw" not in again.moves
    assert again.moves["flip kick"] == starter_moves()["flip kick"]


def test_it_tries_them_out(saved):
    results = train(of_fighter(opened(saved)), ["turtle", "rusher"], 4, 0)
    uses = sum((result.uses[0] for result in results), Counter())
    assert min(uses[name] for name in NEW) > 0
