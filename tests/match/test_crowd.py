"""Players, pupils and replays in a crowd."""

import json

import pytest

from game.ai.driver import Suggestion, Verdict
from game.ai.puppeteer import Puppeteer
from game.base.errors import GameError
from game.drama.highlights import highlights
from game.drama.weight import ends_round
from game.fight.events import Entered, Snapped
from game.fight.fraying import ONE_STRING
from game.fight.setup import Setup, Terms
from game.lab.rehearsal import Script
from game.match.bout import Bout, Seat
from game.match.contestants import of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.moves.repertoire import starter_repertoire
from game.pet.save_file import encode_fighter
from game.replay.file import decode_replay, encode_replay, read_label
from game.replay.recording import RecordingReader
from tests.brawls import TWO_A_SIDE, brawling
from tests.scenarios import only, student


def surrounded(*foes):
    """A player in the middle of the mat, and foes who stand still, each at a place and in a lane."""
    seats = [Seat(starter_repertoire(), driver) for driver in (Puppeteer(), *(Script() for _ in foes))]
    places, lanes = zip((0.0, 1), *foes, strict=True)
    terms = (Terms(0), *[Terms(1)] * len(foes))
    return Bout(
        seats, Setup(places=places, lanes=lanes, terms=terms, refereed=False), plans=("auto", "nearest")
    )


def press(bout, move_id, ticks=30):
    bout.advise(0, Suggestion(move_id))
    for _ in range(ticks):
        bout.step()
    return bout.frame().puppets[0]


def test_a_player_turns_to_the_foe_that_they_walk_toward_and_keeps_going_that_way():
    bout = surrounded((1.2, 1), (-1.1, 2))
    assert [press(bout, "back").target for _ in range(3)] == [1, 1, 2]
    player = bout.frame().puppets[0]
    assert (player.facing, player.x < -0.6) == (-1, True)


def test_a_player_takes_on_the_foe_whose_lane_they_step_into_but_a_dodge_is_a_dodge():
    assert press(surrounded((1.0, 1), (-1.2, 2)), "step far").target == 2
    assert press(surrounded((1.0, 1), (-3.0, 2)), "step far").target == 1


def test_a_switched_target_stays_and_then_a_blow_goes_to_whoever_is_in_reach():
    bout = surrounded((1.0, 1), (-2.5, 0))
    bout.crowd.switch_target(0)
    player = press(bout, "guard", ticks=120)
    assert (player.target, player.facing) == (2, -1)
    press(bout, "guard", ticks=30)
    assert (press(bout, "jab").target, bout.round.scores[0] > 0) == (1, True)


@pytest.mark.parametrize(
    ("foes", "handicap", "party"),
    [(2, 0, ()), (1, 1, ()), (1, 0, ("ice",))],
    ids=["crowd", "handicap", "party"],
)
def test_nothing_but_a_plain_duel_changes_what_a_fighter_knows(foes, handicap, party):
    pip = student()
    before = encode_fighter(pip.fighter)
    entries = (Entry(pip, "coach", True, handicap=handicap), *[Entry(of_rival("rusher"))] * foes)
    live = LiveMatch(Fixture(entries, 0, seconds=3, sudden_death=False, party=frozenset(party)))
    while not live.round_over:
        live.step()
        if live.frame().tick % 30 == 0:
            live.advise(0, Verdict(praise=True))
            live.advise(0, Suggestion("sweep"))
    live.finish_round()
    assert encode_fighter(pip.fighter) == before
    assert (live.keepers(), live.recordings[0].sides[0].choices) == ([], [])


def test_a_brawl_plays_back_as_it_was_fought(tmp_path):
    terms = (Terms(0, 2), Terms(0, 2), Terms(1, -2, ONE_STRING, spares=1), Terms(1, -2, ONE_STRING))
    setup = {"terms": terms, "rules": "strings", "party": frozenset(["bouncy walls"])}
    bout = brawling(["expert", "rusher", "novice", "novice"], TWO_A_SIDE, recorded=True, **setup).bout(0)
    live = []
    while not bout.over:
        events = bout.step()
        live.append((bout.frame(), events))
    (path := tmp_path / "brawl.replay").write_bytes(encode_replay([bout.finish().recording]))
    (recording,) = decode_replay(path.read_bytes()).recordings
    reader, last_snaps = RecordingReader(recording), []
    for frame, events in (each for each in live if each[1]):
        shown = reader.frame(frame.tick)
        assert (shown.team_scores, shown.party, set(reader.events(frame.tick))) == (
            frame.team_scores, frame.party, set(events),
        )  # fmt: skip
        assert [(each.target, each.spares, each.spared) for each in shown.puppets] == [
            (each.target, each.spares, each.spared) for each in frame.puppets
        ]
        last_snaps += [ends_round(snap, shown) for snap in only(Snapped, events) if snap.last]
    assert last_snaps == [False, False, True]
    assert len(only(Entered, [event for _, events in live for event in events])) == 1
    assert (recording.winner, read_label(path).wins) == (0, (1, 0))
    assert read_label(path).title == "Red Viper & Brother Bull v Little Bao & Little Bao II"
    assert highlights([recording])[-1].last_tick == recording.ticks


@pytest.mark.parametrize(
    "damage", [{"teams": [0, 0, 0]}, {"teams": [0, 1]}, {"warnings": [[1, {"side": 3}]]}]
)
def test_a_replay_whose_fighters_do_not_add_up_is_refused(damage):
    (result,) = brawling("dummy", (0, 1, 2), seconds=0.1, recorded=True).rounds(1)
    stored = json.loads(encode_replay([result.recording]))
    stored["reels"][0] |= damage
    with pytest.raises(GameError, match="damaged"):
        decode_replay(json.dumps(stored).encode())
