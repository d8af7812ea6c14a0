"""A released version never changes, and the newest can hold whatever today's game can."""

import hashlib
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest

from game.ai.learner.perception import FEATURES, SHAPES
from game.ai.pose_classifier import Seen
from game.body.anatomy import PARTS, POINTS, STRIKERS, Bone
from game.fight.conduct import Trait
from game.fight.frame import Footing
from game.fight.stages import STAGES
from game.formats import replay_1, replay_2, shadow_2
from game.formats.kinds import FIGHTER, MOVE, REPLAY, SETTINGS, SHADOW
from game.moves.file import move_file_content, parse_move
from game.moves.move import Move, Strike, Target, Waypoint
from game.pet.fighter import newborn
from game.pet.look import BELTS, FACES, HEADGEARS, SILKS, TIMBERS, Look
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.shadow_file import decode_likeness
from game.pet.slots import SLOTS
from game.replay.file import decode_replay
from game.settings import Rules, Settings, decode_settings
from tests.scenarios import holds

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = {
    "code_1": "4f5534e90cec",
    "columns": "8cb0517c87cf",
    "draft_1": "7c453154ac56",
    "draft_2": "254c92164814",
    "fighter_2": "83fdd555d270",
    "fighter_3": "39400c16d52c",
    "fighter_4": "484bf22f62cc",
    "move_1": "5820630fcadc",
    "move_2": "5ed450b5c53d",
    "replay_1": "6569ac6e8cc5",
    "replay_2": "e8cdd305b627",
    "replay_3": "b521b03d44f2",
    "settings_1": "114e3ff1e19a",
    "settings_2": "6088b1120e3a",
    "shadow_1": "adcd9d3d3341",
    "shadow_2": "af5017f56b90",
    "stored": "b4cf4cb590f4",
}


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_reader_is_as_it_was_released(module):
    source = files("game.formats").joinpath(f"{module}.py").read_text(encoding="utf-8")
    digest = hashlib.sha256(source.encode()).hexdigest()[:12]
    assert digest == RELEASED[module], "Players have files of this version. Add the next one instead."


@pytest.mark.parametrize(
    ("sample", "kind", "rewrite"),
    [
        ("fighter-2.json", FIGHTER, lambda content: encode_fighter(decode_fighter(content))),
        ("fighter-3.json", FIGHTER, lambda content: encode_fighter(decode_fighter(content))),
        ("move-2.json", MOVE, lambda content: move_file_content(parse_move(content))),
        ("replay-2.json", REPLAY, lambda content: REPLAY.encode(decode_replay(content))),
        ("settings-2.json", SETTINGS, lambda content: SETTINGS.encode(decode_settings(content))),
        ("shadow-2.json", SHADOW, lambda content: SHADOW.encode(decode_likeness(content))),
        ("move-1.json", MOVE, lambda content: move_file_content(parse_move(content))),
        ("replay-1.json", REPLAY, lambda content: REPLAY.encode(decode_replay(content))),
        ("settings-1.json", SETTINGS, lambda content: SETTINGS.encode(decode_settings(content))),
        ("shadow-1.json", SHADOW, lambda content: SHADOW.encode(decode_likeness(content))),
    ],
)
def test_todays_types_lose_nothing_and_read_a_missing_field_as_its_version_did(sample, kind, rewrite):
    content = (SAMPLES / sample).read_bytes()
    assert holds(
        kind.decode(rewrite(content)),
        {key: each for key, each in kind.decode(content).items() if key != "starters"},
    )


def test_every_word_of_todays_game_can_be_stored():
    fighter = newborn("Pip")
    looks = {"silk": SILKS, "headgear": HEADGEARS, "face": FACES, "timber": TIMBERS, "belt": BELTS}
    for field, words in looks.items():
        for word in words:
            fighter.look = Look(**{field: word})
            assert decode_fighter(encode_fighter(fighter)).look == fighter.look
    for feature in FEATURES:
        fighter.brain.tree.feature = feature
        assert decode_fighter(encode_fighter(fighter)).brain.tree == fighter.brain.tree
    fighter.slots, fighter.record.traits = dict.fromkeys(SLOTS, "jab"), dict.fromkeys(get_args(Trait), 1.0)
    stored = decode_fighter(encode_fighter(fighter))
    assert (stored.slots, stored.record) == (fighter.slots, fighter.record)
    strikes = (tuple(Strike(limb, part) for limb in STRIKERS) for part in PARTS)
    waypoints = tuple(Waypoint(0.2, dict.fromkeys(POINTS, Target(0, 1)), each) for each in strikes)
    move = Move(name="all", kind="attack", waypoints=waypoints)
    assert parse_move(move_file_content(move)) == move
    for stage in STAGES:
        assert decode_settings(SETTINGS.encode(Settings(rules=Rules(stage)))).rules.stage == stage
    for words, today in ((shadow_2.SHAPES, Seen), (replay_1.BONES, Bone), (replay_2.FOOTINGS, Footing)):
        assert set(words) == {each.name for each in today} - {
            "REBUFFED"
        }  # which is felt, and never a sighting


def test_saved_minds_keep_their_numbers_for_the_foes_shapes():
    assert " ".join(shape.name for shape in SHAPES).startswith(
        "STANDING GRABBING STRIKING_HIGH STRIKING_LOW REBUFFED RECOVERING BLOCKING_HIGH BLOCKING_LOW DUCKING "
        "AIRBORNE TUMBLING DOWN"
    )
