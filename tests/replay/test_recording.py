import zlib
from collections import defaultdict
from math import dist

import pytest

from game.base.errors import GameError
from game.body.anatomy import POINTS
from game.fight.events import Bounced, Caught, Charged, Grabbed, GripsBroken, Landed, Snapped
from game.fight.frame import Footing
from game.fight.states.flying import Flying
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.pet.look import Look
from game.ragdoll.world import WALL
from game.replay.file import decode_replay, encode_replay
from game.replay.recording import Billed, Recorder, RecordingReader
from tests.scenarios import scripted, student, trial


def test_a_round_plays_back_as_it_was_fought_and_is_small():
    bout = Sparring(student(), [of_rival("expert")], 1, recorded=True).bout(0)
    live = [(bout.round.frame(), [])]
    while not bout.round.over:
        events = bout.step()
        live.append((bout.round.frame(), events))
    content = encode_replay([bout.finish().recording])
    assert len(content) < 300_000
    reader = RecordingReader(decode_replay(content).recordings[0])
    for frame, events in live[::7]:
        shown = reader.frame(frame.tick)
        assert (shown.scores, shown.warned, set(reader.events(frame.tick))) == (
            frame.scores,
            frame.warned,
            set(events),
        )
        for puppet, real in zip(shown.puppets, frame.puppets, strict=True):
            assert (puppet.facing, puppet.footing, set(puppet.guards)) == (
                real.facing,
                real.footing,
                set(real.guards),
            )
            assert max(dist(puppet.arena_spot(point), real.arena_spot(point)) for point in POINTS) < 0.006


def test_frames_that_unpack_to_more_than_they_say_are_refused():
    (result,) = trial(student(), "dummy", 1, 0, seconds=1, recorded=True)
    result.recording.frames = zlib.compress(bytes(50_000_000))
    with pytest.raises(GameError, match="damaged"):
        RecordingReader(result.recording)


def fought_on_the_wires():
    """Rounds that have every kind of flight and grip between them: each with its frames and events."""
    setup = {"rules": "strings", "refereed": False}
    bouts = [
        scripted([(4, "throw")], [(4, "throw")], places=(-0.45, 0.45), seconds=2, **setup),
        scripted([(4, "throw")], places=(-0.45, 0.45), seconds=3, **setup),
        scripted([], places=(WALL - 2.2, WALL - 1), seconds=3, **setup),
        scripted([(4, "uppercut")], places=(-0.45, 0.45), seconds=3, **setup),
    ]
    bouts[1].round.corners[1].strings = (0.0, 0.0, 0.0, 0.05, 0.05)
    bouts[2].round.corners[1].performer.enter(Flying((-4, 3), 2))
    bouts[3].round.corners[0].chi = 1.0
    bouts[3].seats[1].driver.catch = lambda view: "high block" if view.catch_in < -0.05 else None
    for each in bouts:
        recorder, live = Recorder(each.frame()), []
        for _ in range(each.round.last_tick):
            events = each.step()
            recorder.add(each.frame(), events)
            live.append((each.frame(), events))
        yield recorder.recording((Billed("A", Look()), Billed("B", Look())), each.round.setup), live


def test_flight_grips_chi_and_strings_are_all_kept():
    kinds, seen = set(), defaultdict(set)
    for recording, live in fought_on_the_wires():
        reader = RecordingReader(decode_replay(encode_replay([recording])).recordings[0])
        for frame, events in live:
            shown = reader.frame(frame.tick)
            assert (set(reader.events(frame.tick)), shown.wall) == (set(events), frame.wall)
            kinds |= set(map(type, events))
            for puppet, real in zip(shown.puppets, frame.puppets, strict=True):
                for field in ("footing", "charged", "holding", "catchable"):
                    assert getattr(puppet, field) == getattr(real, field)
                    seen[field].add(getattr(real, field))
                assert (puppet.spin, puppet.chi, *puppet.strings) == pytest.approx(
                    (real.spin, real.chi, *real.strings), abs=0.005
                )
                assert [left > 0 for left in puppet.strings] == [left > 0 for left in real.strings]
                assert max(dist(puppet.arena_spot(each), real.arena_spot(each)) for each in POINTS) < 0.008
                seen["spun"].add(bool(real.spin))
    assert kinds >= {Grabbed, GripsBroken, Bounced, Landed, Caught, Charged, Snapped}
    assert seen["footing"] >= {Footing.FLYING, Footing.HELD, Footing.CATCHING, Footing.CUT_DOWN}
    assert all(len(values) > 1 for values in seen.values())
