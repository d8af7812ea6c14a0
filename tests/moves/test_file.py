import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import GameError
from game.formats import move_1
from game.formats.kinds import MOVE
from game.moves.file import move_file_content, parse_move, read_move
from game.moves.starters import starter_moves

CRANE = (Path(__file__).parents[1] / "samples" / "move-1.json").read_text()


@pytest.mark.parametrize(
    "content",
    [
        CRANE.encode("utf-8-sig"),
        CRANE.encode("utf-16"),
        CRANE.replace("\n", "\r\n").encode(),
        CRANE.replace("rear_foot", "Rear Foot").encode(),
        CRANE.replace("rear_foot", "rear-foot").replace("attack", " Attack").encode(),
        CRANE.replace('"seconds"', '"Seconds"').replace('"lane": 0', '"lane": 0.0').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert parse_move(content) == parse_move(CRANE.encode())


def test_defense_is_defence():
    assert parse_move(b'{"name": "x", "kind": "defense", "waypoints": [{"seconds": 1}]}').kind == "defence"


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ('"seconds": 0.25', '"secnds": 0.25', r"`secnds` at `waypoints\[0\]`. Did you mean `seconds`"),
        ('"pelvis"', '"tail"', r"`tail` at `waypoints\[0\].points`"),
        ('"chest"', '"nose"', r"`nose` at `waypoints\[1\].strikes\[0\].target`"),
        ('"x": 0.2,', '"x": "near",', r"pelvis.x"),
        ('"x": 0.2,', '"x": NaN,', r"pelvis.x"),
        ('"x": 0.2,', '"x": 0.2, "X": 1,', "`x` is given twice"),
        ('"x": 0.2,', "", "`x`"),
        ('"lane": 0', '"lane": 2', "rear_foot.lane"),
        ("0.13", "-1", r"waypoints\[1\].seconds"),
        ("0.13", "19.9", "add up to more than 20"),
        ('"format": 1', '"format": 3', "newer version"),
        ('"attack"', '"movement"', "cannot have `strikes`"),
        ("Crane kick", "\\u0000", "control characters"),
        ("0.13,", "0.13", "line 6"),
        ('"chest"}', '"chest",}', "line 6.*comma has nothing after it"),
        ('"chest"}]', '"chest"},\n]', "comma has nothing after it"),
        ('"attack",', '"attack", // or defence', "a comment"),
        ('"attack",', '"attack", /* or defence */', "a comment"),
        ("{", "# mine\n{", "line 1.*a comment"),
        ("0.25", "0,25", "line 4.*Write 0.25, not 0,25"),
        ("0.25", ".25", "written oddly"),
        ('"x": 0.2,', '"x": \u22120.2,', "plain minus"),
        ('"Crane kick"', "\u201cCrane kick\u201d", "curly quotes"),
        ('"Crane kick"', '"Crane kick\u201d', "curly quotes"),
        ('"kind"', "'kind'", "single quotes"),
        ('"kind"', "kind", "no quotes"),
        (' "kind"', '\u00a0"kind"', "invisible character"),
        ("]\n}", "]", "stops too soon"),
    ],
)
def test_a_mistake_is_named(right, wrong, named):
    with pytest.raises(GameError, match=named):
        parse_move(CRANE.replace(right, wrong).encode())


def test_a_file_past_the_limits_is_refused(tmp_path):
    big = tmp_path / "big.json"
    big.write_bytes(b" " * (MOVE.most_bytes + 1))
    with pytest.raises(GameError, match="too big"):
        read_move(big)
    with pytest.raises(GameError, match="64"):
        parse_move(
            json.dumps({"name": "x", "kind": "defence", "waypoints": [{"seconds": 0.1}] * 65}).encode()
        )
    with pytest.raises(GameError, match="nested too deeply"):
        parse_move(b"[" * 100_000)


@pytest.mark.parametrize("name", starter_moves())
def test_a_move_survives_being_written(name):
    assert parse_move(move_file_content(starter_moves()[name])) == starter_moves()[name]


@given(
    st.integers(0, len(CRANE)),
    st.integers(0, 12),
    st.binary(max_size=6) | st.sampled_from([b"null", b"[]", b"1e999", b"{}"]),
)
def test_a_mangled_file_loads_or_is_explained(start, length, patch):
    content = CRANE.encode()
    try:
        outcome = parse_move(content[:start] + patch + content[start + length :]).name
    except GameError as error:
        outcome = str(error)
    assert outcome


TOSS = (Path(__file__).parents[1] / "samples" / "move-2.json").read_text()


@pytest.mark.parametrize(
    "content",
    [
        TOSS.replace('"format": 2', '"format": 1'),
        TOSS.replace('"format": 2,', ""),
        TOSS.replace('"turn": 60', '"Turn": 60.0').replace('"lead_hand"', '"Lead Hand"'),
        TOSS.replace('"spin": 360', '"spin": 360, "release": false, "grab": null'),
    ],
)
def test_a_move_that_turns_and_grabs_reads_however_it_is_typed(content):
    assert parse_move(content.encode()) == parse_move(TOSS.encode())


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ('"turn": 60', '"turn": "60°"', r"waypoints\[4\].turn"),
        ('"turn": 60', '"turn": NaN', r"waypoints\[4\].turn"),
        ('"turn": 60', '"turns": 60', r"`turns` at `waypoints\[4\]`. Did you mean `turn`"),
        ('"spin": 180', '"spin": 3601', r"3600.*waypoints\[2\].spin"),
        ('"release": true', '"release": "yes"', r"waypoints\[2\].release"),
        (
            '"limb": "lead_hand"',
            '"limb": "lead_foot"',
            r"waypoints\[1\].grab.limb`. Use one of: lead_hand, rear_hand\.",
        ),
        ('"target": "chest"', '"target": "belt buckle"', r"waypoints\[1\].grab.target"),
        ('"target": "chest"', '"target": "chest", "wide": true', r"`wide`.*waypoints\[1\].grab"),
        (', "target": "chest"', "", r"`target`.*waypoints\[1\].grab"),
        ('"grab":', '"strikes": [{"limb": "lead_hand", "target": "head"}], "grab":', r"both `grab`.*\[1\]"),
        ('"attack"', '"defence"', "cannot have `strikes` or a `grab`"),
    ],
)
def test_a_mistake_in_a_turn_or_a_grab_is_named(right, wrong, named):
    with pytest.raises(GameError, match=named):
        parse_move(TOSS.replace(right, wrong).encode())


def test_a_move_is_written_as_the_oldest_format_that_holds_it():
    def written(text):
        return json.loads(move_file_content(parse_move(text.encode())))

    assert written(TOSS)["format"] == 2
    plain = written(CRANE.replace('"format": 1', '"format": 2').replace("0.13,", '0.13, "release": false,'))
    assert plain == written(CRANE)
    assert msgspec.convert(plain, move_1.Move).format == 1
