"""Bot files that bring moves and modules of their own."""

import pytest

from tests.moves.test_file import CRANE

KICKER = "def choose(view, rng):\n    return 'crane kick' if view.distance < 1.1 else 'forward'\n"


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return write


@pytest.fixture
def fought(kungfu):
    def spar(first, second="dummy", *options):
        return kungfu("spar", first, second, "--rounds", 2, "--seconds", 3, "--seed", 0, "--json", *options)[
            "rounds"
        ]

    return spar


@pytest.mark.parametrize("listed", ['["moves/crane.json"]', '("moves/crane.json",)', '"moves/crane.json"'])
def test_its_moves_are_found_from_its_own_folder(written, fought, listed):
    written("dojo/moves/crane.json", CRANE)
    first, _ = fought(written("dojo/bot.py", f"MOVES = {listed}\n{KICKER}"))
    assert set(first["moves"][0]) == {"Crane kick", "forward"}
    assert first["winner"] == 0


@pytest.mark.parametrize("jobs", [(), ("--jobs", 2)])
def test_two_bots_keep_their_own_modules_and_moves_of_one_name(written, fought, jobs):
    code = (
        "import plan\nMOVES = ['move.json']\n"
        "def choose(view, rng):\n    from parts import late\n    return rng.choice([plan.MOVE, late.MOVE])\n"
    )
    bots = []
    for folder, move in (("red", "duck"), ("blue", "jump")):
        written(f"{folder}/move.json", CRANE.replace("Crane", folder))
        written(f"{folder}/plan.py", f"MOVE = '{folder} kick'")
        written(f"{folder}/parts/late.py", f"MOVE = '{move}'")
        bots.append(written(f"{folder}/bot.py", code))
    rounds = fought(*bots, *jobs)
    used = [{move for each in rounds for move in each["moves"][side]} for side in (0, 1)]
    assert used == [{"red kick", "duck"}, {"blue kick", "jump"}]


@pytest.mark.parametrize(
    "listed",
    [
        '["jab", "cross"]', '{"jab": 3}', "3", "None", '[("jab", 0.5)]', '"jab, cross. " * 99', '["v1.2"]',
        '"tally.json"', '"not yet written.json"',
    ],
)  # fmt: skip
def test_an_older_bot_may_use_the_name_for_something_else(written, fought, listed):
    written("tally.json", '{"jab": 3}')
    first, _ = fought(written("bot.py", f"MOVES = {listed}\ndef choose(view, rng):\n    return 'jab'"))
    assert set(first["moves"][0]) == {"jab"}


@pytest.mark.parametrize(
    ("listed", "named"),
    [(["gone.json"], "gone.json"), (["bad.json"], "`secnds`"), (["crane.json", "twin.json"], "same name")],
)
def test_a_fault_in_its_moves_is_named(kungfu, written, listed, named):
    for name, text in (("crane", CRANE), ("twin", CRANE), ("bad", CRANE.replace("seconds", "secnds"))):
        written(f"{name}.json", text)
    assert named in kungfu.fails("spar", written("bot.py", f"MOVES = {listed}\n{KICKER}"), "dummy")


def test_it_sees_both_fighters_chi_fill(kungfu, written, tmp_path):
    seen = tmp_path / "seen.txt"
    code = (
        f"def choose(view, rng):\n    with open({str(seen)!r}, 'a') as log:\n"
        "        print(view.chi, view.foe_chi, file=log)\n"
        "    return rng.choice(['jab', 'front kick']) if view.distance < 1.05 else 'forward'\n"
    )
    kungfu("spar", written("bot.py", code), "dummy", "--rounds", 1, "--seconds", 8, "--seed", 0)
    readings = [tuple(map(float, line.split())) for line in seen.read_text().splitlines()]
    assert readings[0] == (0, 0)
    assert 0 < min(readings[-1]) <= max(map(max, readings)) <= 1
