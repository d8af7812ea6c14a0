"""One bad value costs that value alone, and a file past mending blocks nothing."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.base.errors import GameError
from game.career.fast_training import FastTraining
from game.movebuilder.draft import blank
from game.movebuilder.workshop import Workshop, draft_path
from game.pet.save_file import read_fighter
from game.pet.shadow_file import likeness_in, remember_player
from game.pet.store import Store
from game.pet.teaching import bind, teach
from game.replay.file import read_replay
from game.settings import Settings, SettingsFile
from tests.formats.test_samples import mutated

SAMPLES = Path(__file__).parents[1] / "samples"


def spoil(path, place, value, source=None):
    document = part = json.loads((source or path).read_bytes())
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path.read_bytes()


@pytest.fixture
def veteran(store):
    fighter = read_fighter(SAMPLES / "fighter-2.json", "Pip")
    bind(fighter, teach(fighter, replace(fighter.moves["jab"], name="poke"), phrase="have at you"), "back 6")
    return store.adopt(fighter)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (["music"], 60),
        (["volume"], 1),
        (["rules", "best_of"], 4),
        (["speed"], float("nan")),
        (["rumble"], "no"),
    ],
)
def test_a_bad_setting_costs_that_setting_alone(store, place, value):
    path = store.home / "settings.json"
    original = spoil(path, place, value, SAMPLES / "settings-2.json")
    stored = SettingsFile(store.home, store.tell).settings
    (notice,) = store.take_notices()
    assert str(path) in notice and f"`{'.'.join(place)}`" in notice
    assert path.with_suffix(".damaged-1").read_bytes() == original
    sample = json.loads((SAMPLES / "settings-2.json").read_bytes())
    assert (stored.bindings, stored.effects) == (sample["bindings"], sample["effects"])
    assert (stored.rules.seconds, stored.words.praise) == (
        sample["rules"]["seconds"],
        sample["words"]["praise"],
    )
    assert (SettingsFile(store.home, store.tell).settings, store.take_notices()) == (stored, [])


def test_a_bad_word_or_binding_leaves_its_neighbours(store):
    store.home.mkdir()
    written = {"words": {"praise": ["bravo", " ", "olé"]}, "bindings": {"pad": {"1": "a", "2": 7}}}
    (store.home / "settings.json").write_text(json.dumps(written), encoding="utf-16")
    stored = SettingsFile(store.home, store.tell).settings
    assert (stored.words.praise, stored.bindings) == (["bravo", "olé"], {"pad": {"1": "a"}})


def test_newer_settings_are_left_alone(store):
    store.home.mkdir()
    (store.home / "settings.json").write_text(newer := '{"format": 99, "music": 0}')
    file = SettingsFile(store.home, store.tell)
    with pytest.raises(GameError, match="newer version"):
        file.save()
    assert (file.settings, file.path.read_text()) == (Settings(), newer)


def test_two_copies_keep_each_others_settings(store):
    first, second = (SettingsFile(store.home, store.tell) for _ in range(2))
    first.settings.bindings, first.settings.music = {"pad": {"1": "a", "3": "x"}}, 0.1
    first.save()
    second.settings.bindings, second.settings.rules.seconds = {"pad": {"2": "b"}}, 60
    second.save()
    del first.settings.bindings["pad"]["3"]
    first.save()
    both = SettingsFile(store.home, store.tell).settings
    assert (both.bindings, both.music, both.rules.seconds) == ({"pad": {"1": "a", "2": "b"}}, 0.1, 60)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (["focus"], -1), (["look", "silk"], "tartan"), (["name"], ""), (["mood"], 1), (["stance"], 3),
        (["slots", "1"], "gone"), (["phrases", "own 3"], "\0"), (["record", "uses", "jab"], None),
        (["brain", "tree", "estimates", "jab"], []), (["moves", "hook", "waypoints", 0, "seconds"], 0),
    ],
)  # fmt: skip
@pytest.mark.parametrize("backed_up", [True, False])
def test_a_bad_value_in_a_fighter_costs_none_of_its_training(store, veteran, place, value, backed_up):
    veteran.record.wins += 1  # which the last good copy lacks
    store.save(veteran)
    path = store.path_of("Pip")
    if not backed_up:
        path.with_suffix(".bak").unlink()
    original = spoil(path, place, value)
    assert [each.name for each in store.summaries()] == ["Pip"]
    mended = store.load("Pip")
    assert (mended.record.rounds, mended.brain.nodes) == (veteran.record.rounds, veteran.brain.nodes)
    assert (mended.moves, mended.slots["back 6"]) == (veteran.moves, "own 3")
    assert f"`{place[0]}" in store.take_notices()[0]
    assert path.with_suffix(".damaged-1").read_bytes() == original


def test_a_move_past_mending_takes_only_its_slot_and_phrase_with_it(store, veteran):
    spoil(store.path_of("Pip"), ["moves", "own 3", "kind"], "dance")
    mended = store.load("Pip")
    assert veteran.moves.keys() - mended.moves.keys() == {"own 3"}
    assert veteran.slots.keys() - mended.slots.keys() == {"back 6"}


@settings(max_examples=40)
@given(seed=st.integers(0, 2**32))
def test_no_single_change_to_a_save_loses_the_fighter(tmp_path_factory, seed):
    store = Store(tmp_path_factory.mktemp("home"))
    store.adopt(read_fighter(SAMPLES / "fighter-2.json", "Pip"))
    document, rng = json.loads(store.path_of("Pip").read_bytes()), Random(seed)
    key = rng.choice([each for each in document if each not in ("format", "name")])
    store.path_of("Pip").write_text(json.dumps(document | {key: mutated(document[key], rng)}))
    assert store.load("Pip").name == "Pip"


def test_a_bad_event_leaves_the_rest_of_a_replay(store, tmp_path):
    original = spoil(tmp_path / "r", ["reels", 0, "hits", 0, 1, "side"], 9, SAMPLES / "replay-1.json")
    (whole,), (mended,) = (
        read_replay(each, store.tell).recordings for each in (SAMPLES / "replay-1.json", tmp_path / "r")
    )
    assert (mended.hits, mended.frames) == (whole.hits[1:], whole.frames)
    assert "reels[0].hits[0]" in store.take_notices()[0]
    assert (tmp_path / "r").read_bytes() == original


def test_a_bad_sighting_leaves_the_others(store):
    spoil(store.home / "shadow.json", ["sightings", 0, 0], -5, SAMPLES / "shadow-1.json")
    count = len(json.loads((SAMPLES / "shadow-1.json").read_bytes())["sightings"])
    assert len(likeness_in(store.home, store.tell).sightings) == count - 1


def test_an_empty_shadow_stops_neither_training_nor_watching_the_player(store):
    fighter = store.create("Pip")
    (store.home / "shadow.json").touch()
    training = FastTraining(store, fighter, ("shadow",), 1, 0)
    while not training.done:
        training.poll()
    assert len(training.outcomes) == 1
    assert "shadow.json" in store.take_notices()[0]
    (store.home / "shadow.json").touch()
    remember_player(store.home, likeness_in(None).sightings[:100], [], store.tell)
    assert len(likeness_in(store.home).sightings) == 100


def test_a_damaged_fighter_in_the_bin_hides_no_other(store):
    for name in ("Pip", "Mochi"):
        store.delete(store.create(name).name)
    (store.home / "deleted" / "2.json").write_text("{")
    assert store.last_deleted() == "Pip"
    assert "2.json" in store.take_notices()[0]
    store.undelete()
    assert store.has("Pip")


def test_unfinished_work_goes_and_comes_back_with_its_own_fighter(store):
    workshop = Workshop(store, store.create("Pip"), blank("attack"), "mine")
    workshop.draft.place("head", (0.2, 1.4))
    workshop.keep()
    store.delete("Pip")
    assert not draft_path(store, store.create("Pip")).exists()
    store.undelete()
    assert Workshop.resumed(store, store.load("Pip 2")).draft.sketch == workshop.draft.sketch
