"""`kungfu brawl`, as scripts see it."""

import pytest

from game.replay.file import read_replay

BRIEFLY = ("--rounds", 1, "--seconds", 3, "--seed", 1, "--json")


def test_sides_add_up_a_seed_repeats_and_nobody_learns(kungfu, store, tmp_path):
    kungfu("new", "Pip")
    saved = {path: path.read_bytes() for path in store.home.rglob("*.json")}
    sides = ("--side", "Pip", "rusher", "--side", "expert", "Pip", "--tactics", "auto", "nearest")
    answer = kungfu("brawl", *sides, *BRIEFLY)
    assert answer == kungfu("brawl", *sides, *BRIEFLY, "--replay", tmp_path / "four.replay")
    (fought,) = answer["rounds"]
    fighters = fought["fighters"]
    assert [(each["name"], each["side"]) for each in fighters] == [
        ("Pip", 0),
        ("rusher", 0),
        ("expert", 1),
        ("Pip", 1),
    ]
    assert fought["scores"] == pytest.approx(
        [sum(each["score"] for each in pair) for pair in (fighters[:2], fighters[2:])]
    )
    assert all(each["moves"] for each in fighters)
    assert read_replay(tmp_path / "four.replay").recordings[0].winner == fought["winner"]
    assert saved
    assert saved == {path: path.read_bytes() for path in saved}


def test_a_brawl_of_two_is_a_spar(kungfu):
    (brawled,) = kungfu("brawl", "--side", "expert", "--side", "rusher", *BRIEFLY)["rounds"]
    assert brawled["scores"] == kungfu("spar", "expert", "rusher", *BRIEFLY)["rounds"][0]["scores"]


def test_a_bot_sees_the_others(kungfu, tmp_path):
    (bot := tmp_path / "looker.py").write_text(
        "def choose(view, rng):\n"
        "    assert [other.friend for other in view.others] == [True, False, False]\n"
        "    assert (view.distance, view.foe_lane) in [(each.distance, each.lane) for each in view.others]\n"
        "    return 'duck'\n"
    )
    (fought,) = kungfu("brawl", "--side", bot, "dummy", "--side", "rusher", "--side", "dummy", *BRIEFLY)[
        "rounds"
    ]
    assert fought["fighters"][0]["moves"]["duck"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--side dummy dummy", "two sides"),
        ("--side dummy dummy dummy --side dummy dummy", "holds 4"),
        ("--side dummy --side dummy --tactics auto", "one for each side"),
        ("--side dummy --side dummy --tactics auto charge", "nearest"),
        ("--side dummy --side dummy --handicaps 1", "one for each fighter"),
        ("--side dummy dummy --side dummy dummy --rounds 61 --replay long.replay", "1800 s in all"),
        ("--side dummy --side nobody", "no fighter or rival called nobody"),
    ],
)
def test_a_brawl_that_cannot_be_fought_says_why(kungfu, arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in kungfu.fails("brawl", *arguments.split())
