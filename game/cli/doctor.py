"""Looks over everything that the game needs from the machine, and says how to mend what is missing."""

import time
from argparse import Namespace
from collections.abc import Callable

from game.base.errors import GameError
from game.base.files import check_writable
from game.base.grammar import counted
from game.base.worker import Worker
from game.cli.output import Answer
from game.pet.store import Store
from game.settings import SettingsFile
from game.voice.hearing import checking
from game.voice.model import broken, model_folder

_LISTENING_SECONDS = 0.5


def doctor(options: Namespace, store: Store) -> Answer:
    """Report on the display, sound, microphone, speech model, pads, camera and folders."""
    import pygame

    checks: dict[str, Callable[[Store], str]] = {
        "display": _display, "sound": _sound, "microphone": _microphone, "model": _model, "pads": _pads,
        "camera": _camera, "pose": _pose, "folders": _folders,
    }  # fmt: skip
    findings = {}
    for name, check in checks.items():
        try:
            findings[name] = (True, check(store))
        except GameError as error:
            findings[name] = (False, str(error))
    pygame.quit()
    lines = [
        f"{name.title():<11} {'ok' if ok else 'missing':<8} {words}" for name, (ok, words) in findings.items()
    ]
    return Answer(lines, {name: {"ok": ok, "detail": words} for name, (ok, words) in findings.items()})


def _display(store: Store) -> str:
    import pygame

    from game.devices.display import start_display

    try:
        start_display()
    except GameError as error:
        raise GameError(f"{error} Start the game from a desktop. `kungfu spar` needs none.") from error
    width, height = pygame.display.get_desktop_sizes()[0]
    return f"{pygame.display.get_driver()}, {width}x{height}"


def _sound(store: Store) -> str:
    import pygame

    try:
        pygame.mixer.init()
    except pygame.error as error:
        raise GameError(
            f"The game will be silent. Plug in a speaker, or start your sound server. ({error})"
        ) from error
    return pygame.mixer.get_driver()


def _microphone(store: Store) -> str:
    from game.devices.microphone import MUTE, Microphone, microphones

    sounds: list[bool] = []
    name = SettingsFile(store.home, store.tell).settings.microphone
    microphone = Microphone(name, lambda pcm: sounds.append(any(pcm)))
    time.sleep(_LISTENING_SECONDS)
    microphone.close()
    if not any(sounds):
        raise GameError(MUTE)
    return ", ".join(microphones())


def _model(store: Store) -> str:
    folder = model_folder(store.home)
    list(Worker(checking, folder, if_it_dies=broken(folder)).news(wait=True))
    return str(folder)


def _pads(store: Store) -> str:
    from game.devices.pads import joysticks, start_joysticks

    start_joysticks()
    makes = [joystick.make for joystick in joysticks().values()]
    if not makes:
        raise GameError("No pad was found. Plug one in at any time, or use the keyboard.")
    guessed = " (its layout is guessed: bind it in Settings, Controls)"
    return ", ".join(make.name + guessed * (not make.known) for make in makes)


def _camera(store: Store) -> str:
    from game.camera.watching import check_camera

    return check_camera()


def _pose(store: Store) -> str:
    from game.camera.watching import check_model

    return str(check_model(store.home))


def _folders(store: Store) -> str:
    try:
        check_writable(store.folder / "new")
    except GameError as error:
        raise GameError(f"{error} Set KUNGFU_HOME to a folder of your own.") from error
    SettingsFile(store.home, store.tell)
    count = len(store.summaries())
    if notices := store.take_notices():
        raise GameError(" ".join(notices))
    return f"{store.home}, with {counted(count, 'fighter')}"
