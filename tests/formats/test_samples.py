"""A sample of every released format opens, and any damage to one gets a message and never a crash."""

import json
from pathlib import Path
from random import Random

import msgspec
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import GameError
from game.body.anatomy import Bone
from game.devices.bindings import Bindings
from game.fight.frame import Footing
from game.formats import codes, kinds, replay_1
from game.formats.columns import unpacked
from game.formats.kinds import DRAFT
from game.formats.reader import Format
from game.match.contestants import of_fighter, shadow_of
from game.movebuilder.draft import Draft, Sketch
from game.moves.file import parse_move, read_move
from game.moves.planning import plan
from game.moves.repertoire import starter_repertoire
from game.pet.character import spirits_of, style_of
from game.pet.save_file import decode_fighter
from game.pet.shadow_file import decode_likeness
from game.pet.teaching import phrasebook_of
from game.render.canvas import unseen_canvas
from game.render.recording_view import RecordingView
from game.replay.file import decode_replay, read_replay
from game.replay.recording import RecordingReader
from game.settings import Settings, decode_settings
from tests.scenarios import holds, train, trial

SAMPLES = Path(__file__).parents[1] / "samples"
ODDITIES = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    1e308,
    -0.5,
    "",
    "\0",
    "<img>",
    "x" * 300,
    "AAAA",
    [],
    {},
    [[]],
    [0, 0, 0],
]


def use_fighter(content):
    fighter = decode_fighter(content)
    train(of_fighter(fighter), ["rusher"], 1, 0, seconds=1)
    spirits_of(fighter)
    return style_of(fighter.record)


def use_move(content):
    return plan(parse_move(content), starter_repertoire().stance)


def use_draft(content):
    return Draft(msgspec.convert(DRAFT.decode(content)["sketch"], Sketch)).step


def use_replay(content):
    pygame.font.init()
    for recording in decode_replay(content).recordings:
        view = RecordingView(recording, Settings())
        view.advance(3)
        with unseen_canvas((640, 360)) as canvas:
            view.draw(canvas)
    return view


def use_settings(content):
    stored = decode_settings(content)
    phrasebook_of(None, stored.words)
    return Bindings(stored)


def use_likeness(content):
    likeness = decode_likeness(content)
    return trial(shadow_of(likeness), "dummy", 1, 0, seconds=1) if likeness.suffices else None


USES = {
    "fighter-1.json": use_fighter, "fighter-2.json": use_fighter, "fighter-3.json": use_fighter,
    "fighter-4.json": use_fighter,
    "move-1.json": use_move, "move-2.json": use_move, "draft-1.json": use_draft, "draft-2.json": use_draft,
    "replay-1.json": use_replay, "replay-2.json": use_replay, "replay-3.json": use_replay,
    "settings-1.json": use_settings, "settings-2.json": use_settings,
    "shadow-1.json": use_likeness, "shadow-2.json": use_likeness,
}  # fmt: skip


def mutated(value, rng):
    """One change, at any depth."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.08:
        return rng.choice(ODDITIES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated(value[key], rng)
    return value


@pytest.mark.parametrize("sample", USES)
def test_a_sample_opens(sample):
    assert USES[sample]((SAMPLES / sample).read_bytes())


def test_every_version_of_every_kind_has_a_sample():
    formats = {name.lower(): kind for name, kind in vars(kinds).items() if isinstance(kind, Format)}
    versions = {
        f"{name}-{number}.json": number
        for name, kind in formats.items()
        for number in range(1, len(kind.versions) + 1)
    }
    assert {sample: json.loads((SAMPLES / sample).read_bytes())["format"] for sample in USES} == versions
    for number in range(1, len(codes._VERSIONS) + 1):
        sample = SAMPLES / f"code-{number}.txt"
        assert sample.read_text().startswith(f"KungFuMove{number}x") and read_move(sample)
        versions[sample.name] = number
    assert {sample.name for sample in SAMPLES.iterdir()} == set(versions)


def test_no_version_is_written_but_left_out_of_the_kinds():
    modules = {module.stem for module in Path(kinds.__file__).parent.glob("*_[0-9]*.py")}
    assert modules <= {sample.stem.replace("-", "_") for sample in SAMPLES.iterdir()}


def test_a_replay_of_format_1_still_shows_the_same_fight():
    (recording,) = read_replay(SAMPLES / "replay-1.json").recordings
    last = RecordingReader(recording).frame(recording.ticks)
    assert last.scores == recording.scores
    assert last.puppets[0].arena_spot("head") == pytest.approx((-1.232, 1.523), abs=0.001)
    assert (last.wall, recording.rules) == (2.75, "timed")
    stored = msgspec.json.decode((SAMPLES / "replay-1.json").read_bytes(), type=replay_1.Replay)
    reader, width = RecordingReader(recording), sum(map(len, replay_1.PUPPET.values()))
    for tick, row in enumerate(unpacked(stored.reels[0].frames, recording.ticks + 1, replay_1.COLUMNS)):
        for side, puppet in enumerate(reader.frame(tick).puppets):
            shown = [*(value for name in replay_1.BONES for value in puppet.bones[Bone[name]]), puppet.x]
            assert shown == pytest.approx(row[side * width :][: len(shown)].tolist(), abs=0.005)
            assert (puppet.spin, puppet.strings, puppet.chi, puppet.holding) == (0, (), 0, None)


def test_a_replay_of_format_2_still_shows_the_same_fight():
    _, thrown, *_ = read_replay(SAMPLES / "replay-2.json").recordings
    loser = RecordingReader(thrown).frame(thrown.ticks).puppets[1]
    assert (thrown.winner, loser.strings, loser.footing) == (0, (0,) * 5, Footing.CUT_DOWN)
    assert [hit.thrown for _, hit in thrown.hits] == [True]


def test_settings_of_format_1_are_all_kept():
    content = (SAMPLES / "settings-1.json").read_bytes()
    kept = json.loads(msgspec.json.encode(decode_settings(content)))
    assert holds(kept, json.loads(content) | {"format": 2})


@pytest.mark.parametrize("sample", USES)
@settings(max_examples=120)
@given(st.integers(0, 2**32))
def test_a_mutated_file_loads_or_gets_a_message(sample, seed):
    content, rng = (SAMPLES / sample).read_bytes(), Random(seed)
    if rng.random() < 0.8:
        content = json.dumps(mutated(json.loads(content), rng)).encode()
    else:
        at = rng.randrange(len(content))
        content = content[:at] + rng.randbytes(rng.randrange(3)) + content[at + rng.choice((1, 10**9)) :]
    try:
        USES[sample](content)
    except GameError as error:
        assert 10 < len(str(error)) < 600
