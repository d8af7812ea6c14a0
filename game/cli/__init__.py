"""The `kungfu` command."""

import io
import os
import sys
import textwrap
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress

from game.base.errors import GameError
from game.base.stopping import Stopped, stopping_at_once
from game.cli.loading import loading


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A fight's sums are tiny, so numpy's worker threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any name prints on any terminal
    try:
        with stopping_at_once():
            return _run(arguments)
    except GameError as error:
        _complain(error)
    except ModuleNotFoundError as error:
        _complain(f"{error.name} is not installed. The README says how to set the game up.")
    except Stopped as stop:
        return stop.status
    except Exception as error:
        from game.base.crash_log import logged
        from game.base.paths import home

        _complain(logged(error, home()))
    return 1


def double_clicked() -> int:
    """Opens the game. There is no terminal to complain to, so a failure is shown in a box."""
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        status = main([])
    if status == 1:
        import pygame

        words = said.getvalue().rpartition("kungfu: ")[2].strip()
        try:
            pygame.display.message_box("Kung Fu Tamagotchi", textwrap.fill(words), "error")
        except pygame.error:  # there is no display either
            _complain(words)
    return status


def _complain(words: object) -> None:
    with suppress(OSError):  # the terminal has been closed
        print(f"kungfu: {words}", file=sys.stderr)


def _run(arguments: Sequence[str] | None) -> int:
    with loading():
        from game.base.paths import home
        from game.cli.destinations import check_destinations
        from game.cli.output import show
        from game.cli.parser import parser
        from game.pet.store import Store

    options = parser().parse_args(arguments)
    store = Store(home())
    check_destinations(options, store.home)
    try:
        with redirect_stdout(sys.stderr):  # whatever a bot prints stays out of the answer
            answer = options.command(options, store)
    finally:
        for notice in store.take_notices():
            _complain(notice)
    show(answer, as_json=getattr(options, "json", False))
    return answer.stopped.status if answer.stopped else 0
