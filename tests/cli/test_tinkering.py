import json

from tests.cli.test_commands import MAIN

EXAMPLES = MAIN.parent / "examples"


def test_a_coach_file_is_heard_and_remembered(kungfu, store):
    kungfu("new", "Pip")
    kungfu("spar", "Pip", "dummy", "--rounds", 2, "--seed", 1, "--coach", EXAMPLES / "kick_coach.py")
    praise = store.load("Pip").brain.tree.praise
    assert max(praise, key=lambda move: praise[move].given) in ("front kick", "high kick", "sweep")


def test_a_coach_that_talks_nonsense_or_has_no_pupil_is_explained(kungfu, tmp_path):
    (coach := tmp_path / "coach.py").write_text("def coach(view, rng):\n    return 'dance'")
    kungfu("new", "Pip")
    assert "'dance'" in kungfu.fails("spar", "Pip", "dummy", "--coach", coach)
    assert "Only a saved fighter" in kungfu.fails("spar", "rusher", "dummy", "--coach", coach)


def test_any_number_of_jobs_gives_the_same_rounds(kungfu):
    kungfu("new", "Pip")
    arguments = (
        "spar",
        "Pip",
        EXAMPLES / "counter_puncher.py",
        "expert",
        "--no-learn",
        "--rounds",
        4,
        "--seconds",
        5,
    )
    results = [
        kungfu(*arguments, "--seed", 3, "--json", *jobs) for jobs in ((), ("--jobs", 1), ("--jobs", 3))
    ]
    assert results[0] == results[1] == results[2]


def test_a_bot_that_fails_late_does_not_undo_the_training(kungfu, store, tmp_path):
    (bot := tmp_path / "bot.py").write_text("def choose(view, rng):\n    raise ValueError")
    kungfu("new", "Pip")
    kungfu.fails("spar", "Pip", "dummy", bot, "--seconds", 2)
    assert store.load("Pip").record.rounds == 1


def test_an_invented_move_is_kept_and_beats_its_parents(kungfu, tmp_path):
    kungfu("new", "Pip")
    invented = kungfu("move", "invent", "Pip", "--seed", 0, "--json")
    (tmp_path / "move.json").write_text(json.dumps(invented["move"]))
    assert kungfu("show", "Pip", "--json")["moves"][-1]["name"] == invented["move"]["name"]
    merits = {
        "points": lambda card: card["points"],
        "reach": lambda card: card["reach"][1],
        "time to contact": lambda card: 1 / card["contact_seconds"],
    }
    child, *parents = (
        merits[invented["better_in"]](kungfu("move", "check", each, "--json"))
        for each in (tmp_path / "move.json", *invented["parents"])
    )
    assert child >= 1.15 * max(parents)
