"""A command's answer, for people and for scripts."""

import errno
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.base.errors import GameError
from game.base.installing import Installation
from game.base.stopping import Stopped


@dataclass(frozen=True)
class Answer:
    lines: list[str] = field(default_factory=list)
    document: object = None  # what --json prints
    stopped: Stopped | None = None  # if it was asked to end early


def show(answer: Answer, as_json: bool) -> None:
    try:
        if as_json or answer.lines:
            print(json.dumps(answer.document) if as_json else "\n".join(answer.lines), flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again at exit
        if error.errno not in (errno.EPIPE, errno.EIO, errno.EINVAL):  # whoever was reading has gone
            raise GameError(f"Cannot print the answer: {error.strerror}.") from error


@contextmanager
def progress() -> Iterator[Callable[..., None]]:
    """Gives a function that shows a share from 0 to 1, and a few words, on a terminal."""
    from tqdm import tqdm

    with tqdm(total=100, bar_format="{l_bar}{bar}", disable=None, leave=False) as bar:

        def show_share(share: float, words: str = "") -> None:
            bar.n = round(100 * share)
            bar.set_description(words)

        yield show_share


def see_through(installation: Installation) -> None:
    try:
        with progress() as show_share:
            while not installation.done:
                show_share(installation.share, installation.step)
                time.sleep(0.05)
                installation.poll()
    finally:
        installation.cancel()
