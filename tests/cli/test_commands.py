import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.pet.look import Look
from tests.moves.test_file import CRANE

MAIN = Path(__file__).parents[2] / "main.py"


def test_a_fighter_is_made_listed_trained_and_shown(kungfu):
    kungfu("new", "Pip")
    assert "Pip" in kungfu("list")
    sparred = kungfu("spar", "pip", "rusher", "turtle", "--rounds", 3, "--seconds", 5, "--json")
    assert sparred["simulated_seconds"] == 15
    assert [each["opponent"] for each in sparred["rounds"]] == ["rusher", "turtle", "rusher"]
    shown = kungfu("show", "pip", "--json")
    assert (shown["name"], shown["rounds"], len(shown["moves"])) == ("Pip", 3, 18)
    assert shown["brain"]["nodes"] > 1
    assert "jab" in kungfu("show", "Pip")


def test_only_the_first_contestant_learns_and_not_with_no_learn(kungfu, store):
    for name in ("Pip", "Mochi"):
        kungfu("new", name)
    kungfu("spar", "Pip", "Mochi", "Pip", "--rounds", 2, "--seconds", 3)
    kungfu("spar", "Pip", "rusher", "--rounds", 1, "--seconds", 3, "--no-learn")
    kungfu("spar", "rusher", "Pip", "--rounds", 1, "--seconds", 3)
    assert [store.load(name).record.rounds for name in ("Pip", "Mochi")] == [2, 0]


def test_a_seed_repeats_a_fight_in_another_process():
    def fought(seed):
        command = [
            sys.executable,
            MAIN,
            "spar",
            "random",
            "rusher",
            "--rounds",
            "1",
            "--seed",
            seed,
            "--json",
        ]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert fought("4") == fought("4") != fought("5")


def test_sparring_needs_no_pygame():
    code = "from game.cli import main; import sys; main(['spar', 'dummy', 'dummy', '--rounds', '1'])"
    code += "; sys.exit('pygame' in sys.modules)"
    assert (
        subprocess.run(
            [sys.executable, "-c", code], cwd=MAIN.parent, capture_output=True, check=False
        ).returncode
        == 0
    )


def test_a_bot_file_sees_the_promised_view_and_its_prints_stay_out_of_the_json(kungfu, tmp_path):
    bot = tmp_path / "my bot.py"
    bot.write_text(
        "def choose(view, rng):\n"
        "    print(view.time, view.time_left, view.score, view.foe_score, view.room_behind, rng.random())\n"
        "    assert view.lane == view.foe_lane == 1 and view.my_move is None and 'jab' in view.moves\n"
        "    assert view.me['pelvis'][0] == 0 and view.foe['lead_hand'][0] > -1\n"
        "    return 'Jab' if view.distance < 1.05 else 'forward'\n"
    )
    [result] = kungfu("spar", bot, "dummy", "--rounds", 1, "--seconds", 4, "--json")["rounds"]
    assert set(result["moves"][0]) == {"jab", "forward"}
    assert result["scores"][0] > result["scores"][1] == 0


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("def choose(view, rng):\n    return 1 / 0", "line 2: ZeroDivisionError"),
        ("def choose(view, rng):\n    return 'hadouken'", "'hadouken', which is not a move"),
        ("def choose(view, rng):\n    pass", "None, which is not a move"),
        ("def choose(view, rng)", "SyntaxError"),
        ("x = 1", "must define a function `choose"),
    ],
)
def test_a_broken_bot_is_explained(kungfu, tmp_path, code, named):
    (tmp_path / "bot.py").write_text(code)
    assert named in kungfu.fails("spar", "dummy", tmp_path / "bot.py")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("show", "Nobody"), "no fighter called Nobody"),
        (("spar", "dummy", "Nobody"), "no fighter or rival called Nobody"),
        (("fight", "Nobody", "dummy"), "no fighter or rival called Nobody"),
        (("spar", "dummy", "gone.py"), "no such file"),
        (("spar", "dummy", "dummy", "--rounds", "0"), "--rounds"),
        (("spar", "dummy", "dummy", "--seconds", "nan"), "--seconds"),
        (("new", "turtle"), "built-in rival"),
        (("move", "check", "jabb"), "no file or starter move called jabb"),
        (("move", "check", "jab", "--film", "/no/such/folder.png"), "Cannot write"),
    ],
)
def test_a_failure_names_its_cause(kungfu, arguments, named):
    assert named in kungfu.fails(*arguments)


def test_a_move_file_gets_a_card_and_a_film(kungfu, tmp_path):
    (tmp_path / "crane.json").write_text(CRANE)
    card = kungfu("move", "check", tmp_path / "crane.json", "--film", tmp_path / "strip", "--json")
    assert (card["name"], card["kind"], card["warnings"]) == ("Crane kick", "attack", [])
    assert 0.25 < card["contact_seconds"] < 0.42 < card["seconds"]
    assert card["reach"][0] < 0.9 < 1.1 < card["reach"][1]
    assert card["points"] > 5
    assert card["waypoint_error_cm"] < 5
    assert pygame.image.load(tmp_path / "strip", "png").width > 1000


def test_a_starter_defence_lands_nothing_and_stops_what_it_covers(kungfu):
    card = kungfu("move", "check", "High Block", "--json")
    assert (card["contact_seconds"], card["reach"], card["points"]) == (None, None, 0)
    assert "cross" in card["stops"]
    assert "sweep" not in card["stops"]


def test_a_move_is_added_once(kungfu, tmp_path):
    (tmp_path / "crane.json").write_text(CRANE)
    kungfu("new", "Pip")
    kungfu("move", "add", "Pip", tmp_path / "crane.json")
    assert kungfu("show", "Pip", "--json")["moves"][-1]["name"] == "Crane kick"
    assert "already has a move" in kungfu.fails("move", "add", "Pip", tmp_path / "crane.json")


def test_words_agree_with_one_round_and_with_an_orange_belt(kungfu, store):
    pip = store.create("Pip")
    pip.look, pip.record.wins = Look(belt="orange"), 1
    store.save(pip)
    assert kungfu("list") == "Pip: won 1 of 1 round\n"
    assert "with an orange belt.\nTells 1 situation apart." in kungfu("show", "Pip")


def test_a_variable_may_begin_with_a_tilde_that_names_nobody(kungfu, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KUNGFU_HOME", "~nobody-at-all")
    assert "No fighters yet" in kungfu("list")
    monkeypatch.setenv("KUNGFU_VOICE_MODEL", "~nobody-at-all")
    assert "not a folder" in kungfu.fails("voice", "test", "a.wav")
