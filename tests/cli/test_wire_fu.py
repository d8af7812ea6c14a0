"""Strings, feats, signatures and flight, as scripts see them."""

from pathlib import Path

import pytest

from game.fight.setup import ROUND_SECONDS, STRINGS_SECONDS
from game.pet.teaching import unteach
from game.replay.file import read_replay

TOSS = Path(__file__).parents[1] / "samples" / "move-2.json"
FEATS = {"knockdowns", "launches", "throws", "wall_bounces", "blocks", "signatures", "strings_cut"}


def test_spar_is_timed_unless_it_is_told(kungfu):
    (fought,) = kungfu("spar", "dummy", "rusher", "--rounds", 1, "--seed", 1, "--json")["rounds"]
    assert (fought["winner"], fought["ending"], fought["seconds"]) == (1, "bell", ROUND_SECONDS)
    assert [set(feats) for feats in fought["feats"]] == [FEATS, FEATS]
    assert fought["feats"][1]["strings_cut"] == 0
    assert "--rules" in kungfu.fails("spar", "dummy", "dummy", "--rules", "knockout")


def test_a_round_ends_when_the_last_string_snaps(kungfu, tmp_path):
    replay = tmp_path / "cut.json"
    sparred = kungfu(
        "spar",
        "dummy",
        "expert",
        "--rules",
        "strings",
        "--rounds",
        1,
        "--seed",
        1,
        "--replay",
        replay,
        "--json",
    )
    (fought,), (recording,) = sparred["rounds"], read_replay(replay).recordings
    assert (fought["winner"], fought["ending"], recording.winner) == (1, "strings", 1)
    assert fought["seconds"] == pytest.approx(sparred["simulated_seconds"], abs=0.01)
    assert fought["seconds"] < STRINGS_SECONDS
    idle, dealt = fought["feats"]
    assert not any(idle.values())
    assert dealt["strings_cut"] == 5
    assert dealt["knockdowns"] >= dealt["launches"] + dealt["throws"]
    assert (dealt["signatures"], dealt["wall_bounces"]) == (len(recording.charges), len(recording.bounces))


def test_strings_that_hold_go_to_the_bell_and_a_draw_has_no_winner(kungfu):
    (fought,) = kungfu("spar", "dummy", "dummy", "--rules", "strings", "--rounds", 1, "--json")["rounds"]
    assert (fought["winner"], fought["ending"], fought["seconds"]) == (None, "bell", STRINGS_SECONDS)


def test_a_block_is_the_feat_of_whoever_made_it(kungfu, tmp_path):
    (tmp_path / "wall.py").write_text("def choose(view, rng):\n    return 'high block'")
    (tmp_path / "fist.py").write_text(
        "def choose(view, rng):\n    return 'jab' if view.distance < 1 else 'forward'"
    )
    bots = (tmp_path / "wall.py", tmp_path / "fist.py")
    (fought,) = kungfu("spar", *bots, "--rounds", 1, "--seconds", 4, "--json")["rounds"]
    assert fought["feats"][0]["blocks"] > fought["feats"][1]["blocks"] == 0


def test_show_names_the_signature_that_chi_would_charge(kungfu, store):
    kungfu("new", "Pip")
    assert kungfu("show", "Pip", "--json")["signature"] == "uppercut"
    kungfu("move", "add", "Pip", TOSS)
    pip = store.load("Pip")
    pip.signature = "own 1"
    store.save(pip)
    assert "Signature move: Whirling toss" in kungfu("show", "Pip")
    for move_id in [move_id for move_id, move in pip.moves.items() if move.strikes]:
        unteach(pip, move_id)
    store.save(pip)
    assert kungfu("show", "Pip", "--json")["signature"] is None


def test_move_check_measures_turns_launches_and_throws(kungfu):
    jab, flip, throw = (kungfu("move", "check", name, "--json") for name in ("jab", "flip kick", "throw"))
    assert 330 <= flip["turn_degrees"] <= 390
    assert abs(jab["turn_degrees"]) < 30
    assert [card["thrown"] for card in (jab, flip, throw)] == [False, False, True]
    assert min(flip["launch_height"], throw["launch_height"]) > jab["launch_height"] + 0.5
    assert throw["knockback"] > jab["knockback"] + 0.5


def test_a_forward_flip_turns_the_other_way(kungfu, tmp_path):
    forward = tmp_path / "forward.json"
    forward.write_text(TOSS.read_text().replace('"turn": ', '"turn": -'))
    assert -390 <= kungfu("move", "check", forward, "--json")["turn_degrees"] <= -330
