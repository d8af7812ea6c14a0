import pytest
from PIL import Image

from game.replay.file import read_replay


def test_an_import_fights_exactly_as_the_original_and_replaces_nothing(kungfu, tmp_path):
    kungfu("new", "Pip")
    kungfu("spar", "Pip", "rusher", "--rounds", 2, "--seed", 1)
    kungfu("export", "Pip", tmp_path / "pip")
    assert "--as" in kungfu.fails("import", tmp_path / "pip")
    kungfu("import", tmp_path / "pip", "--as", "../Twin")
    first, second = (
        kungfu("spar", name, "turtle", "--rounds", 2, "--seed", 5, "--json") for name in ("Pip", "../Twin")
    )
    assert first == second


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[" * 200_000, "damaged"),
        (b'{"format": 2, "x": ' + b"[" * 200_000, "damaged"),
        (b'{"format": 9}', "newer"),
        (b"", "damaged"),
    ],
    ids=["a list", "deep", "newer", "empty"],
)
@pytest.mark.parametrize(
    "command", [["import"], ["replay", "--gif", "unwritten.gif"]], ids=["import", "replay"]
)
def test_a_strangers_file_is_refused_with_its_cause(kungfu, tmp_path, content, cause, command):
    (tmp_path / "gift").write_bytes(content)
    assert cause in kungfu.fails(*command, tmp_path / "gift")


def test_a_huge_file_is_refused_unread(kungfu, tmp_path):
    with (tmp_path / "gift").open("wb") as file:
        file.truncate(10**9)
    assert "too big" in kungfu.fails("import", tmp_path / "gift")


def test_sparring_is_recorded_and_clipped(kungfu, tmp_path):
    replay = tmp_path / "rounds"
    fought = kungfu(
        "spar", "rusher", "turtle", "spacer", "--rounds", 2, "--seconds", 3, "--replay", replay, "--json"
    )
    assert [list(recording.scores) for recording in read_replay(replay).recordings] == [
        each["scores"] for each in fought["rounds"]
    ]
    kungfu("replay", replay, "--gif", tmp_path / "clip", "--round", 2, "--from", 1, "--to", 1.4)
    with Image.open(tmp_path / "clip") as gif:
        assert gif.n_frames == 10
    assert "no round 3" in kungfu.fails("replay", replay, "--gif", tmp_path / "clip", "--round", 3)
    assert "at most" in kungfu.fails("spar", "rusher", "turtle", "--rounds", 500, "--replay", replay)
