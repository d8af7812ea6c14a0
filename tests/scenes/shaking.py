"""Random keys, clicks, pads, resizes, focus changes and dropped files, on whatever screen is showing."""

from pathlib import Path
from unittest.mock import patch

import pygame

from game.devices.bindings import PAD_BUTTONS
from game.match.contestants import of_rival
from game.match.live import Entry, Fixture
from game.moves.file import move_code
from game.pet.shadow_file import likeness_in
from game.replay.archive import Archive
from game.replay.file import read_replay
from game.scenes.builder.camera_set_up import CameraSetUpScene
from game.scenes.common.file_drop import export_move, shelve_fighter
from game.scenes.common.routes import (
    ToCombine,
    ToFight,
    ToFootage,
    ToHome,
    ToMeditation,
    ToMirror,
    ToPhrase,
    ToSchool,
    ToUnwrapping,
    ToWords,
)
from game.scenes.fight.fight import FightScene
from game.scenes.settings.voice import VoiceScene
from game.settings import SettingsFile
from tests.copying.performers import filmed, standing
from tests.scenes.cameras import a_film, showing
from tests.scenes.pads import VirtualPad
from tests.scenes.places import every_menu, every_place_in_its_life

KEYS = [
    *"wasdrtyfghqeuiojklp1234567nvcbmz",
    "enter",
    "enter",
    "esc",
    "tab",
    "space",
    "delete",
    "pageup",
    "pagedown",
]
KEYS += ["up", "down", "left", "right"] * 2
WINDOW = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    *[pygame.WINDOWRESTORED] * 3,
]


def _without_the_network(scene):
    scene.take_file(Path("no model here"))


def _hurry(player, rng):
    """Ring the bell and let some seconds go by, or no match would ever end."""
    scene = player.scene
    fight = scene.live.bout.round
    if scene.fighting:
        fight.last_tick = min(fight.last_tick, fight.tick + 1)
    for _ in range(rng.randrange(120)):
        if player.scene is scene:
            player.app.frame(0.05)


@showing(standing(4), filmed("high kick"), standing(4))
@patch.object(VoiceScene, "_download", _without_the_network)
@patch.object(CameraSetUpScene, "_begin", lambda *_: None)
def shake(player, rng, events):
    """Gives the names of the screens that it saw. Several events often share a frame."""
    services, seen, pad = player.app.services, set(), VirtualPad(player)
    places, plugged = every_menu(services.store), True
    pip = services.store.open("Pip")
    words = next(place for place in places if isinstance(place, ToWords))
    bout = Fixture((Entry(of_rival("rusher")), Entry(of_rival("random"))), 0, seconds=1, best_of=1)
    places += [
        ToUnwrapping(), ToSchool(pip), ToPhrase("praise", words), ToMeditation(pip),
        ToMirror(pip, ToHome(pip)), ToFootage(a_film(services.store.home), pip, ToHome(pip)),
        ToFight(bout, ToHome(pip)), *every_place_in_its_life(services.store, pip),
    ]  # fmt: skip
    files = [
        shelve_fighter(services.store, pip),
        export_move(services.store, pip.moves["jab"]),
        a_film(services.store.home),
        Path(__file__),
        Path("gone"),
    ]
    pygame.scrap.put_text(move_code(pip.moves["throw"]))
    wait = player.wait
    player.wait = lambda *_, **__: wait() if rng.random() < 0.2 else None
    for _ in range(events):
        scene, roll = player.scene, rng.random()
        seen.add(type(scene).__name__)
        areas = [button.area for button in (scene.question or scene).menu.buttons]
        areas += [button.area for button in scene.form.buttons.values()] if hasattr(scene, "form") else []
        if roll < 0.15 and areas:
            player.click_at(rng.choice(areas).center)
        elif roll < 0.25:
            player.drag(
                (rng.randrange(1280), rng.randrange(720)), (rng.randrange(-50, 1330), rng.randrange(-50, 770))
            )
        elif roll < 0.28:
            player.type(rng.choice(["x", "<", "龍", "\u202e", "é", "🥋"]))
        elif roll < 0.29:
            player.post(rng.choice(WINDOW))
        elif roll < 0.295:
            player.resize((rng.randrange(640, 1500), rng.randrange(360, 860)))
        elif roll < 0.297:
            player.drop(rng.choice([*files, *services.archive.listed(services.archive.recent)[:1]]))
        elif roll < 0.305:
            wait()
            pad.unplug() if plugged else pad.plug_in()
            plugged = not plugged
        elif roll < 0.5 and plugged:
            pad.set(rng.choice(PAD_BUTTONS[:15]), rng.randrange(2))
            pad.push(rng.randrange(6), rng.choice((0, 0, 1, -1)))
        elif roll < 0.55 and isinstance(scene, FightScene):
            _hurry(player, rng)
        else:
            player.tap(rng.choice(KEYS), mod=rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))
        if not player.app.running or rng.random() < 0.008:
            player.app.running, player.scene.question = True, None
            place = rng.choice(places)
            if isinstance(place, ToCombine):  # its moves may have been forgotten since
                place = ToCombine(place.fighter, *rng.choices(list(place.fighter.moves), k=2))
            player.scene.go(place)
            player.post(pygame.WINDOWRESTORED)
    player.wait = wait
    if plugged:
        pad.unplug()
    player.scene.close()
    return seen


def everything_opens(store):
    store.take_notices()
    archive = Archive(store.home)
    for path in (*archive.listed(archive.recent), *archive.listed(archive.favourites)):
        read_replay(path)
    for summary in store.summaries():
        store.load(summary.name)
    likeness_in(store.home, store.tell)
    SettingsFile(store.home, store.tell)
    return store.take_notices() == []
