from math import pi

import pygame
import pytest

from game.base.paths import ASSETS
from game.devices.fight_sounds import noises
from game.drama.collapse import Bonked
from game.drama.highlights import highlights
from game.fight import events
from game.render.arena import Arena
from game.render.canvas import unseen_canvas
from game.render.hud.scoreboard import Billing, draw_hud, room_under_hud
from game.render.palette import NEON
from game.render.recording_view import RecordingView
from game.settings import Settings
from tests.filming import faults_in, recorded_round
from tests.render.test_director import LOOKS, standing

SPOT = (0.3, 1.2)
HIT = events.Hit(0, "jab", "lead_hand", "head", SPOT, 1, 7.0, 9.0, 1.0, True, False, (300, 300))
EVENTS = (
    HIT,
    events.Hit(0, "throw", "lead_hand", "chest", SPOT, 1, 7.0, 12.0, 1.0, True, False, thrown=True),
    events.Blocked(0, SPOT, 1, 6.0), events.Grabbed(0, "lead_hand", SPOT, 1), events.GripsBroken(0, SPOT, 1),
    events.Bounced(1, (2.7, 1.2), 1, 5.0), events.Landed(1, SPOT, 1, 5.0), events.Caught(1),
    events.Charged(0, "x", "A very long name for a signature move"), events.Charged(0, "x", "飛"),
    events.Snapped(1, "lead_hand", False), events.Snapped(1, "head", True),
)  # fmt: skip
FRAME = standing((-0.5, 0, 1), (0.5, 0, 1), wall=2.75)


def with_first(**fields):
    return FRAME._replace(puppets=(FRAME.puppets[0]._replace(**fields), FRAME.puppets[1]))


def shown(frame=FRAME, happenings=(), **settings):
    arena = Arena(LOOKS[:2], frame, "courtyard", Settings(**settings))
    arena.show(frame, happenings)
    arena.update(0.05)
    with unseen_canvas((640, 360)) as canvas:
        arena.draw(canvas, room_under_hud(canvas))
        assert not faults_in(arena, room_under_hud(canvas))
        draw_hud(canvas, arena, [Billing("Pip", look, "") for look in arena.looks])
        return canvas.to_surface(), arena


def changed(first, second):
    """Pixels."""
    return (pygame.surfarray.array3d(first) != pygame.surfarray.array3d(second)).any(axis=2).sum()


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: type(event).__name__)
def test_each_kind_of_event_is_seen_and_heard_and_obeys_the_settings(event):
    (plain, resting), (calm, arena) = (
        shown(FRAME, each, shake=False, flashes=False) for each in ([], [event])
    )
    assert arena.camera == resting.camera
    assert 100 < changed(plain, calm) < 0.2 * 640 * 360
    names = [name for name, _ in noises(FRAME, FRAME, [event])]
    assert names
    assert all((ASSETS / "sounds" / f"{name.replace(' ', '_')}.ogg").exists() for name in names)


def test_a_signature_stops_time_and_its_name_fills_the_screen():
    _, arena = shown(FRAME, [events.Charged(0, "x", "Tornado kick")])
    assert arena.captions.areas[0].width > 1100
    assert arena.tempo.spend(0.9) < 0.15


def test_the_scoreboard_shows_as_much_string_as_is_left():
    def lit(strings):
        meter = shown(with_first(strings=strings))[0].subsurface(0, 36, 320, 12)
        return pygame.mask.from_threshold(meter, NEON, (6, 6, 6)).count()

    assert lit((0, 0, 1, 1, 1)) == pytest.approx(0.6 * lit((1,) * 5), rel=0.1)
    assert lit((1,) * 5) > 500


def test_a_spinning_body_is_never_thin():
    def area(spin):
        frame, pictures = FRAME._replace(puppets=with_first(spin=spin).puppets[:1]), []
        for look in LOOKS[:2]:
            with unseen_canvas((320, 180)) as canvas:
                Arena([look], frame, None, Settings()).draw(canvas, canvas.bounds)
                pictures.append(canvas.to_surface())
        return changed(*pictures)

    assert min(area(eighth * pi / 4) for eighth in range(1, 8)) > 0.65 * area(0)


def test_the_last_string_is_a_highlight_and_the_bar_falls_on_the_loser():
    rounds = (recorded_round(seed, rules="strings", seconds=90, stage="dojo") for seed in range(1, 9))
    recording = next(each for each in rounds if any(snap.last for _, snap in each.snaps))
    view, bonks = RecordingView(recording, Settings()), []
    while view.tick < recording.ticks:
        bonks += [each for passed in view.advance(0.1) for each in passed.events if isinstance(each, Bonked)]
    assert {bonk.side for bonk in bonks} == {snap.side for _, snap in recording.snaps if snap.last}
    assert highlights([recording])[-1].last_tick == recording.ticks
