"""Rounds as a spectator sees them. The framing benchmark measures these same ones."""

from collections import Counter
from itertools import combinations

from game.fight.party import PARTY_RULES
from game.fight.stages import STAGES
from game.match.contestants import of_rival
from game.render.canvas import unseen_canvas
from game.render.director import HEAD_RADIUS
from game.render.effects.captions import face_of
from game.render.hud.scoreboard import room_under_hud
from game.render.palette import LEAF
from game.render.recording_view import RecordingView
from game.settings import Settings
from tests.brawls import FREE_FOR_ALL, TWO_A_SIDE, brawling
from tests.scenarios import trial

SHAPES = ((160, 90), (160, 120), (210, 90), (160, 100), (160, 90))  # few pixels: only the shape matters
_RIVALS = ("random", "rusher", "spacer", "average", "expert", "random")
_ROUNDING = 0.01  # of a unit


def recorded_round(seed, **options):
    first, second = _RIVALS[seed % 6], _RIVALS[(seed // 2 + 3) % 6]
    options.setdefault("rules", ("timed", "strings")[seed // 4 % 2])
    options.setdefault("stage", STAGES[seed % len(STAGES)])
    return trial(of_rival(first), second, 1, seed, recorded=True, **options)[0].recording


def recorded_brawl(seed, **setup):
    """Every third has a party rule."""
    party = frozenset([list(PARTY_RULES)[seed // 3 % len(PARTY_RULES)]] if seed % 3 == 0 else [])
    setup = {"rules": "strings", "stage": STAGES[seed % len(STAGES)], "party": party} | setup
    fighters = [_RIVALS[(seed + side) % 6] for side in FREE_FOR_ALL]
    teams = (TWO_A_SIDE, FREE_FOR_ALL)[seed % 2]
    return brawling(fighters, teams, seed, recorded=True, **setup).bout(0).play().recording


def watch(recording, shape=SHAPES[0], settings=None, chatter=True):
    """Counts the frames, and those with each kind of fault. Also gives the camera of each."""
    view, faults, cameras = RecordingView(recording, settings or Settings()), Counter(), []
    arena = view.arena
    with unseen_canvas(shape) as canvas, canvas.clipped((0, 0, 8, 8)):  # no pixel is looked at
        canvas.hurried = True
        room = room_under_hud(canvas, canvas.bounds.bottom - 84)
        while view.tick < recording.ticks:
            if chatter and len(cameras) % 90 == 0:
                arena.announce("Round to Somebody", 1.0)
                for side in range(len(arena.looks)):
                    arena.say(side, "More roundhouse!", LEAF)
            view.advance(1 / 60)
            arena.draw(canvas, room)
            cameras.append(arena.camera)
            faults.update(["frames", *faults_in(arena, room)])
    return faults, cameras


def faults_in(arena, room):
    camera, room, areas = arena.camera, room.inflate(_ROUNDING, _ROUNDING), arena.captions.areas
    found = set()
    for puppet in arena.puppets:
        face = face_of(puppet, camera)
        hat = face.centery - HEAD_RADIUS * camera.scale(puppet.depth)
        if not (room.contains(face.scale_by(0.7)) and hat >= room.top):
            found.add("head out")
        ends = ("lead_hand", "rear_hand", "lead_foot", "rear_foot", "pelvis")
        if not all(room.collidepoint(camera.project(*puppet.arena_spot(end), puppet.depth)) for end in ends):
            found.add("limb out")
        if face.collidelist(areas) >= 0:
            found.add("face covered")
    if any(first.colliderect(second) for first, second in combinations(areas, 2)):
        found.add("words overlap")
    if not all(map(room.contains, areas)):
        found.add("words out")
    return found
