"""The `kungfu` command."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from game.base.errors import GameError

_INTERRUPTED = 130  # the shell's exit status for Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A fight's sums are tiny, so numpy's worker threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any name prints on any terminal
    try:
        return _run(arguments)
    except GameError as error:
        print(f"kungfu: {error}", file=sys.stderr)
    except ModuleNotFoundError as error:
        print(
            f"kungfu: {error.name} is not installed. The README says how to set the game up.", file=sys.stderr
        )
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        from game.base.crash_log import logged
        from game.base.paths import home

        print(f"kungfu: {logged(error, home())}", file=sys.stderr)
    return 1


def _run(arguments: Sequence[str] | None) -> int:
    from game.base.paths import home
    from game.cli.output import show
    from game.cli.parser import parser
    from game.pet.store import Store

    options = parser().parse_args(arguments)
    store = Store(home())
    try:
        with redirect_stdout(sys.stderr):  # whatever a bot prints stays out of the answer
            answer = options.command(options, store)
    finally:
        for notice in store.take_notices():
            print(f"kungfu: {notice}", file=sys.stderr)
    show(answer, as_json=getattr(options, "json", False))
    return _INTERRUPTED if answer.interrupted else 0
