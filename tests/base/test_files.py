import os
import sys
from pathlib import Path
from threading import Timer

import pytest

from game.base.errors import GameError
from game.base.files import write_atomically
from game.cli import main


def test_a_save_waits_for_another_program_to_close_the_file(tmp_path, monkeypatch):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    scanner, replace = path.open("rb"), Path.replace

    def as_on_windows(draft, target):
        if not scanner.closed:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(GameError, match="Cannot write"):
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")
    Timer(0.05, scanner.close).start()
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_what_a_killed_game_left_is_cleared_but_not_a_save_under_way(tmp_path):
    (tmp_path / ".saving-older000").mkdir()
    for name in (".saving-0ddba11s", ".saving-underway"):
        (tmp_path / name).touch()
    for name in (".saving-older000", ".saving-0ddba11s"):
        os.utime(tmp_path / name, (10**9, 10**9))
    write_atomically(tmp_path / "save", b"")
    assert {path.name for path in tmp_path.iterdir()} == {".saving-underway", "save"}


def test_a_home_that_cannot_be_looked_into_is_named_with_the_cause(store, monkeypatch):
    def denied(path, **_):
        raise PermissionError(13, "Permission denied", str(path))

    for attempt in (store.stems, lambda: store.load("Pip"), lambda: store.has("Pip")):
        with pytest.raises(GameError) as refusal, monkeypatch.context() as patch:
            patch.setattr(Path, "stat", denied)
            patch.setattr(Path, "iterdir", denied)
            attempt()
        assert str(store.folder) in str(refusal.value) and "Permission denied" in str(refusal.value)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "iterdir", denied)
        assert store.summaries() == []
        assert main(["list"]) == 1
    assert "Permission denied" in store.take_notices()[0]
