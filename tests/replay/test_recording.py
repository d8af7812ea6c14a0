import zlib
from math import dist

import pytest

from game.base.errors import GameError
from game.body.anatomy import POINTS
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.replay.file import decode_replay, encode_replay
from game.replay.recording import RecordingReader
from tests.scenarios import student, trial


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
