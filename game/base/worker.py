"""Long work in another process, so that the window stays smooth. A thread would share its GIL."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Generic, TypeVar

from game.base.errors import GameError

News = TypeVar("News")


class Worker(Generic[News]):
    """Runs a generator, and hands over what it yields. A GameError in it is raised here."""

    def __init__(
        self,
        work: Callable[..., Iterator[News]],
        *arguments: object,
        if_it_dies: str = "The work in the background stopped unexpectedly.",
    ) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(theirs, work, arguments), daemon=True)
        self._process.start()
        theirs.close()
        self._if_it_dies = if_it_dies
        self.done = False

    def news(self, wait: bool = False) -> Iterator[News]:
        """Whatever has arrived or, if it waits, all that ever will."""
        while not self.done:
            try:
                if not (wait or self._line.poll()):  # on Windows this too raises once the worker has died
                    return
                more, news = self._line.recv()
            except (EOFError, OSError):
                more, news = False, GameError(self._if_it_dies)
            if more:
                yield news
                continue
            self.cancel()
            if news:
                raise news

    def cancel(self) -> None:
        if not self.done:
            self.done = True
            self._process.kill()
            self._process.join()
            self._line.close()


def _end_with_parent() -> None:
    """However the game ends, and whatever the work is stuck in."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(line: Connection, work: Callable[..., Iterator[object]], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to answer
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(ConnectionError, EOFError):  # the game has gone
        try:
            for news in work(*arguments):
                line.send((True, news))
        except GameError as error:
            line.send((False, error))
        else:
            line.send((False, None))
