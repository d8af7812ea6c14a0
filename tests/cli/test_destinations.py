"""What a command writes to, and what it is given to read, may be any file at all."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from game import __version__
from game.base.paths import ASSETS
from game.cli import main
from game.pet.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"
NOUNS = {
    "fighter": "a fighter", "move": "a move", "replay": "a replay", "draft": "unfinished work",
    "shadow": "what the shadow knows", "settings": "a settings file", "bot": "a Python file",
    "script": "a Python file", "gif": "a GIF", "png": "a picture", "zip": "a zip file",
}  # fmt: skip
WRITERS = {
    "fighter": ("export", "Pip"),
    "replay": ("spar", "dummy", "dummy", "--rounds", 1, "--seconds", 0.5, "--replay"),
    "png": ("move", "check", "duck", "--film"),
    "gif": ("replay", SAMPLES / "replay-1.json", "--from", 0, "--to", 0.1, "--gif"),
}
READERS = [
    ("fighter", ("import",)),
    ("move", ("move", "check")),
    ("move", ("move", "add", "Pip")),
    ("replay", ("replay", "--gif", "unwritten.gif")),
    ("zip", ("voice", "install")),
    ("bot", ("spar", "Pip")),
    ("bot", ("spar", "Pip", "dummy", "--coach")),
]


@pytest.fixture
def files(tmp_path, store):
    store.create("Pip")
    folder = tmp_path / "files"
    folder.mkdir()
    found = {name: folder / name for name in NOUNS} | {"bot": folder / "bot.py"}
    for name in ("fighter", "move", "replay", "draft", "shadow", "settings"):
        shutil.copy(SAMPLES / f"{name}-1.json", found[name])
    with found["fighter"].open("ab") as fighter:
        fighter.write(b" " * 1_000_000)  # as big as a trained one, and too big for a move
    for name in ("bot", "script"):
        found[name].write_text("def choose(view, rng):\n    return 'jab'\n")
    found["gif"].write_bytes(b"GIF89a\x01\x00")
    found["png"].write_bytes(b"\x89PNG\r\n\x1a\n")
    with zipfile.ZipFile(found["zip"], "w") as archive:
        archive.writestr("a.json", (SAMPLES / "move-1.json").read_text())
    return found


@pytest.mark.parametrize("kind", WRITERS)
def test_an_output_replaces_only_its_own_kind(kungfu, files, kind):
    for name, path in files.items():
        before = path.read_bytes()
        if name == kind:
            kungfu(*WRITERS[kind], path)
        else:
            assert NOUNS[name] in kungfu.fails(*WRITERS[kind], path)
        assert (path.read_bytes() == before) == (name != kind)


@pytest.mark.parametrize("kind", WRITERS)
def test_the_games_own_places_are_refused(kungfu, store, kind):
    pip = store.path_of(store.create("Pip").name)
    (store.home / "notes").write_text("mine")
    places = [pip, pip.with_suffix(".bak"), store.home / "settings.json", store.home / "notes", store.home]
    for path in (*places, ASSETS / "moves" / "new.json", store.folder / ".." / "shadow.json"):
        before = path.is_file() and path.read_bytes()
        assert "Cannot write" in kungfu.fails(*WRITERS[kind], path)
        assert (path.is_file() and path.read_bytes()) == before


def test_each_shelf_takes_its_own_kind(kungfu, store):
    store.create("Pip")
    (store.home / "shared").mkdir()
    kungfu("export", "Pip", store.home / "shared" / "pip.json")
    assert "own files" in kungfu.fails(*WRITERS["png"], store.home / "shared" / "strip.png")


def test_an_input_is_refused_under_any_name(kungfu, files, tmp_path):
    (tmp_path / "twin").hardlink_to(files["move"])
    for name in (files["move"], tmp_path / "twin", tmp_path / "files" / ".." / "twin"):
        assert "reads that file" in kungfu.fails("move", "check", files["move"], "--film", name)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links")
def test_a_link_is_followed(kungfu, files, store, tmp_path):
    (tmp_path / "to pip").symlink_to(store.path_of("Pip"))
    assert "own files" in kungfu.fails("export", "Pip", tmp_path / "to pip")
    (tmp_path / "gift").symlink_to(files["fighter"])
    kungfu("export", "Pip", tmp_path / "gift")
    assert files["fighter"].read_bytes() == store.path_of("Pip").read_bytes()


@pytest.mark.parametrize(("wanted", "command"), READERS)
def test_a_file_of_the_wrong_kind_is_named_for_what_it_is(kungfu, files, wanted, command):
    for name, path in files.items():
        if NOUNS[name] != NOUNS[wanted]:
            assert f"{path} is {NOUNS[name]}, not {NOUNS[wanted]}." in kungfu.fails(*command, path)


def test_it_says_its_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"kungfu {__version__}\n"


def test_an_export_cannot_replace_a_fighter_of_the_league(kungfu, store):
    store.create("Pip")
    hall = Store(store.home / "league")
    hall.create("Wren")
    assert "own files" in kungfu.fails("export", "Pip", hall.path_of("Wren"))
    assert hall.load("Wren").name == "Wren"
