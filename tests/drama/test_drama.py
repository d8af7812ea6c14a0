from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.drama.highlights import highlights
from game.drama.misses import Misses
from game.drama.tempo import Tempo
from game.drama.weight import weight_of
from game.render.recording_view import RecordingView
from game.settings import Settings
from tests.filming import recorded_round
from tests.scenarios import WAIT, facing_off, lands


def misses_of(move, distance, lanes):
    fight, misses = facing_off(distance, lanes), Misses()
    ticks = ((fight.step((move, None) if tick == 0 else WAIT), fight.frame()) for tick in range(70))
    return [miss for events, frame in ticks for miss in misses.follow(frame, events)]


def test_only_a_strike_that_the_lane_alone_kept_out_is_called_a_lane_miss():
    assert [miss.side for miss in misses_of("jab", 0.95, (1, 2))] == [0]
    assert not misses_of("jab", 0.95, (1, 1))
    assert not misses_of("jab", 2.5, (1, 2))
    assert not misses_of("jab", 2.5, (1, 1))


def test_a_harder_blow_weighs_more_and_freezes_for_longer():
    frame, weights, passed = facing_off().frame(), [], []
    for move in ("jab", "front kick"):
        (hit,), tempo = lands(move, 1.0), Tempo()
        tempo.note(frame, [hit])
        weights.append(weight_of(hit))
        passed.append(tempo.spend(0.5))
    assert 0.2 < weights[0] < weights[1] - 0.2
    assert passed[1] < passed[0] < 0.5


def test_a_stale_blow_weighs_what_a_fresh_one_does():
    (hit,) = lands("cross", 1.0)
    assert weight_of(replace(hit, points=hit.points * 0.4, freshness=0.4)) == pytest.approx(weight_of(hit))


def test_the_blow_that_ends_a_round_plays_slowly_and_then_time_comes_back():
    tempo = Tempo()
    tempo.note(facing_off().frame()._replace(seconds_left=0.0), lands("jab", 1.0))
    passed = [sum(tempo.spend(1 / 60) for _ in range(60)) for _ in range(3)]
    assert passed[0] < 0.3
    assert passed[2] == pytest.approx(1)


@pytest.mark.parametrize("seconds", [1 / 144, 1 / 30, 0.2])
def test_every_tick_is_shown_once_at_any_frame_rate(seconds):
    recording = recorded_round(1, seconds=5)
    view, ticks = RecordingView(recording, Settings()), []
    while view.tick < recording.ticks:
        ticks += [passed.frame.tick for passed in view.advance(seconds)]
    assert recording.hits
    assert ticks == list(range(1, recording.ticks + 1))


def test_highlights_are_three_separate_named_moments_in_order():
    recordings = [recorded_round(seed, seconds=12) for seed in (1, 4)]
    picks = highlights(recordings)
    assert len(picks) == 3
    assert all((a.round, a.last_tick) < (b.round, b.first_tick) for a, b in pairwise(picks))
    assert all(all(pick.moves) and pick.first_tick <= pick.peak_tick <= pick.last_tick for pick in picks)
    weights = [weight_of(hit) for recording in recordings for _, hit in recording.hits]
    assert max(pick.worth for pick in picks) >= max(weights)


def test_a_round_with_no_blow_has_no_highlights():
    assert highlights([recorded_round(0, seconds=0.2)]) == []
