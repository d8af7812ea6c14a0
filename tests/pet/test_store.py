import hashlib
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.base.errors import GameError
from game.base.names import name_key
from game.match.contestants import of_fighter
from game.pet.record import Record
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.store import Store
from tests.scenarios import holds, train, trial


def trained(store, name="Pip", rounds=2):
    fighter = store.create(name)
    train(of_fighter(fighter), ["rusher"], rounds, seed=1, seconds=10)
    store.save(fighter)
    return fighter


def test_a_loaded_fighter_fights_exactly_as_it_did(store):
    fighter = trained(store)
    loaded = store.load("Pip")
    assert loaded.record.rounds == 2
    assert trial(of_fighter(loaded), "spacer", 1, 3) == trial(of_fighter(fighter), "spacer", 1, 3)


@pytest.mark.parametrize("name", ["../x", "CON", "<img>", "李小龍", "a/b\\c", "..", "🥋", "x" * 40])
def test_an_odd_name_stays_a_name(store, home, name):
    store.create(name)
    assert store.load(name).name == name
    assert [summary.name for summary in store.summaries()] == [name]
    assert {path.parent for path in home.parent.rglob("*.json")} == {store.folder}


def test_case_and_spacing_do_not_matter(store):
    store.create(" Café  Pip ")
    assert store.load("cafe\u0301 pip").name == "Café Pip"
    with pytest.raises(GameError, match="already"):
        store.create("CAFÉ PIP")


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b",
        "\u3164",
        "\u2800",
        "ti\u00adger",
        "Rusher",
        "tiger",
        "bot.PY",
        "a\0b",
        "\ud800",
        "x" * 41,
    ],
)
def test_some_names_are_refused(store, name):
    with pytest.raises(GameError, match="name"):
        store.create(name)


@pytest.mark.parametrize("twin", ["Pip\u200b", "P\u200dip", "\ufeffPip\u3164", "Pip\ufe0f", "\u202ePip"])
def test_what_cannot_be_seen_makes_no_twin(store, twin):
    store.create("Pip")
    with pytest.raises(GameError, match="already"):
        store.create(twin)
    assert store.load(twin).name == "Pip"


@pytest.mark.parametrize(
    "name", ["\u0645\u06cc\u200c\u0631\u0648", "\U0001f431\u200d\U0001f464", "Pip \u2764\ufe0f"]
)
def test_joiners_stay_where_they_spell_something(store, name):
    assert store.create(name).name == name


@pytest.mark.parametrize("name", ["\u3164", "Pip\u200b"])
def test_a_name_that_an_older_game_allowed_still_opens(store, name):
    fighter, key = store.create("Pip"), hashlib.sha256(name_key(name).encode()).hexdigest()[:10]
    older = store.folder / f"{'pip' if 'Pip' in name else 'fighter'}-{key}.json"
    older.write_bytes(encode_fighter(replace(fighter, name=name)))
    store.save(store.load(name))
    assert {each.name for each in store.summaries()} == {"Pip", name}


def test_a_damaged_file_gives_way_to_the_last_good_copy_and_is_kept(store):
    fighter = trained(store)
    store.save(fighter)
    path = store.path_of("Pip")
    path.write_bytes(damage := path.read_bytes()[:500])
    loaded = store.load("Pip")
    assert loaded.record.rounds == 2
    assert "damaged" in store.take_notices()[0]
    store.save(loaded)
    assert path.with_suffix(".damaged-1").read_bytes() == damage
    assert store.load("Pip").record.rounds == 2


@pytest.mark.parametrize("content", ["", "oops", "{}", '{"format": 1, "waypoints": []}'])
@pytest.mark.parametrize("first", ["list", "create"])
def test_a_damaged_file_with_no_copy_is_set_aside_and_frees_its_name(store, content, first):
    store.create("Pip")
    store.create("Mochi")
    path = store.path_of("Pip")
    path.write_text(content)
    if first == "list":
        assert [summary.name for summary in store.summaries()] == ["Mochi"]
    store.create("Pip")
    (notice,) = store.take_notices()
    assert str(path) in notice and "set aside" in notice
    assert path.with_suffix(".damaged-1").read_text() == content


def test_a_newer_file_is_neither_opened_nor_overwritten(store):
    fighter = trained(store)
    path = store.path_of("Pip")
    path.write_text(newer := '{"format": 99}')
    for attempt in (lambda: store.load("Pip"), lambda: store.save(fighter)):
        with pytest.raises(GameError, match="newer version"):
            attempt()
    assert path.read_text() == newer


def test_a_read_only_file_is_not_replaced(store):
    fighter = store.create("Pip")
    store.path_of("Pip").chmod(0o444)
    with pytest.raises(GameError, match="read-only"):
        store.save(fighter)


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(GameError, match="Cannot write"):
        Store(tmp_path / "file").create("Pip")


@pytest.mark.parametrize("failing_write", [1, 2])
def test_a_full_disk_leaves_the_old_save_whole(store, monkeypatch, failing_write):
    fighter = trained(store)
    before, writes = store.path_of("Pip").read_bytes(), []

    def fsync(descriptor):
        writes.append(descriptor)
        if len(writes) == failing_write:
            os.ftruncate(descriptor, 10)
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(GameError, match="No space left"):
        patch.setattr(os, "fsync", fsync)
        store.save(fighter)
    assert store.path_of("Pip").read_bytes() == before
    store.save(fighter)
    assert store.take_notices() == []


def test_two_games_on_one_fighter_both_keep_their_training(store, home):
    store.create("Pip")
    first, second = store.load("Pip"), Store(home).load("Pip")
    for fighter, rounds in ((first, 1), (second, 2)):
        train(of_fighter(fighter), ["dummy"], rounds, seed=0, seconds=2)
        store.save(fighter)
    assert {each.name: each.record.rounds for each in store.summaries()} == {"Pip": 1, "Pip 2": 2}
    assert "saved as Pip 2" in store.take_notices()[0]


def test_a_nan_never_replaces_a_good_save(store):
    fighter = trained(store)
    fighter.brain.tree.spread = float("nan")
    with pytest.raises(GameError):
        store.save(fighter)
    assert store.load("Pip").record.rounds == 2


def test_a_file_saved_by_a_windows_editor_opens(store):
    content = encode_fighter(store.create("Pip"))
    assert decode_fighter(b"\xef\xbb\xbf" + content.replace(b",", b",\r\n")).name == "Pip"


def test_a_long_life_keeps_a_short_and_complete_curve():
    record = Record()
    for number in range(5003):
        record.add(number % 3, 1, {}, (False, None, True)[number % 3])
    assert len(record.curve) < 200
    assert sum(stretch.rounds for stretch in record.curve) == record.rounds == 5003
    assert sum(stretch.wins for stretch in record.curve) == record.wins


def test_a_fighter_of_format_1_opens_whole():
    content = (Path(__file__).parent.parent / "samples" / "fighter-1.json").read_bytes()
    fighter = decode_fighter(content)
    assert (fighter.name, fighter.record.rounds) == ("Sample", 12)
    assert fighter.brain.nodes > 10
    assert fighter.brain.tree.praise
    old, new = json.loads(content), json.loads(encode_fighter(fighter))
    assert holds(new, old | {"format": 4})
