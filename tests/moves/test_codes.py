import textwrap
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.base.errors import GameError
from game.body.anatomy import PARTS, POINTS, STRIKERS
from game.formats import move_2
from game.formats.codes import wrapped
from game.moves.file import move_code, move_from_code, read_move
from game.moves.library import ENTRIES
from game.moves.move import Grab, Move, Strike, Target, Waypoint, target_at
from game.moves.starters import starter_moves

SAMPLES = Path(__file__).parents[1] / "samples"
KICK = ENTRIES["tornado kick"].move
CODE = move_code(KICK)


def folded(opening, width=60, ending="\n"):
    return "".join(opening + line + ending for line in textwrap.wrap(CODE, width))


def test_a_code_of_version_1_still_opens():
    assert read_move(SAMPLES / "code-1.txt") == read_move(SAMPLES / "move-2.json")


def test_every_move_that_comes_with_the_game_comes_back_exactly():
    for move in (*starter_moves().values(), *(entry.move for entry in ENTRIES.values())):
        assert len(move_code(move)) < 500
        assert move_from_code(move_code(move)) == move


def test_every_field_of_a_pose_comes_back():
    fields = {
        "seconds": 0.123, "points": {"head": None, "pelvis": "stance", "lead_knee": Target(-9.999, 10, -1)},
        "strikes": (Strike("rear_knee", "rear_arm", True), Strike("head", "head")), "guard": ("lead_knee",),
        "turn": -3600, "spin": 0, "grab": Grab("rear_hand", "belly"), "release": True,
    }  # fmt: skip
    assert fields.keys() == set(move_2.Waypoint.__struct_fields__), "A new field needs a new version of code"
    move = Move(name="<b>龍 🐉", kind="attack", waypoints=(Waypoint(**fields),) * 3)
    assert move_from_code(move_code(move)) == move


def crowded(rng, poses):
    """Every point of every pose is somewhere new, to the millimetre."""
    return Move(name="x" * 40, kind="attack", waypoints=tuple(
        Waypoint(
            rng.uniform(0.05, 0.3),
            {point: target_at((rng.uniform(-1, 2), rng.uniform(0, 2.2))) for point in POINTS},
            (Strike(rng.choice(STRIKERS), rng.choice(PARTS)),),
            turn=rng.uniform(-360, 360), spin=rng.uniform(-360, 360),
        )
        for _ in range(poses)
    ))  # fmt: skip


@pytest.mark.parametrize("poses", [1, 10, 64])
def test_the_most_crowded_poses_fit_fifty_letters_each_and_move_no_point_past_25_mm(poses):
    for seed in range(20):
        move = crowded(Random(seed), poses)
        code = move_code(move)
        assert len(code) < 50 * max(10, poses)
        for sent, got in zip(move.waypoints, move_from_code(code).waypoints, strict=True):
            for point, target in sent.points.items():
                assert (got.points[point].x, got.points[point].y) == pytest.approx(
                    (target.x, target.y), abs=0.0251
                )


@pytest.mark.parametrize(
    "message",
    [
        f"try this!! {CODE} its so good",
        f"[12:01] Sam: `{CODE}` (edited)",
        f"```text\r\n{CODE}\r\n```",
        f"“**{CODE}**”",
        f"<{CODE}>",
        f"> {CODE[:70]}...\n{CODE}",
        folded("> > "),
        folded("", 7),
        folded("&gt;&nbsp;", ending="<br />"),
        folded("", ending="-\n"),
        folded("", ending="=\r\n"),
        folded("", ending="\\n"),
        folded("\u200e", 20, "\u00ad\u200b"),
        f'<pre class="code">{folded("", ending="<wbr>")}</pre>',
        f"[quote]{folded('')}[/quote]",
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
    ],
    ids=range(16),
)
def test_it_survives_a_chat(message):
    assert move_from_code(message) == KICK


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (CODE[:-1], "cut short"),
        (CODE[:12], "cut short"),
        (CODE.lower(), "damaged|cut short"),
        (CODE.replace("Move1x", "Move2x"), "newer version"),
        (CODE.replace("Move1x", "Move0x"), "damaged"),
        ("KungFuMove1xZZZ" + "a" * 40_000, "too long"),
        (CODE + "a" * 10**7, "too long"),
        ("hello", "not a move code"),
        (wrapped(b"\xff" * 9), "cannot be played|damaged"),
    ],
    ids=range(9),
)
def test_a_bad_one_is_refused_with_the_cause(message, words):
    with pytest.raises(GameError, match=words):
        move_from_code(message)


def test_any_one_letter_changed_or_lost_is_noticed():
    for at, letter in enumerate(CODE):
        for other in ("", "8" if letter == "7" else "7"):
            with pytest.raises(GameError):
                move_from_code(f"{CODE[:at]}{other}{CODE[at + 1 :]} and some words")


@settings(max_examples=200)
@given(st.binary(min_size=1, max_size=80))
def test_any_bytes_with_a_true_checksum_are_a_move_or_a_message(content):
    try:
        assert move_from_code(wrapped(content)).waypoints
    except GameError as error:
        assert "move code" in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_code_saved_as_text_is_a_move_file(tmp_path, encoding):
    move = replace(KICK, name="Ñu")
    (tmp_path / "kick.txt").write_text(f"{move_code(move)}\r\n", encoding)
    assert read_move(tmp_path / "kick.txt") == move
