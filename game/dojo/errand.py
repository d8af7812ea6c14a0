"""Long work in another process, so that the window stays smooth. A thread would share its GIL."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from game.errors import GameError

News = TypeVar("News")


class Errand(Generic[News]):
    """Runs a generator, and hands over what it yields."""

    def __init__(self, work: Callable[..., Iterator[News]], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(theirs, work, arguments), daemon=True)
        self._process.start()
        theirs.close()
        self.done = False

    def news(self) -> Iterator[News]:
        """Whatever has arrived. It never waits."""
        while not self.done and self._line.poll():
            try:
                more, news = self._line.recv()
            except (EOFError, OSError) as error:
                self.cancel()
                raise GameError("The work in the background stopped unexpectedly.") from error
            if more:
                yield news
            else:
                self.cancel()

    def cancel(self) -> None:
        if not self.done:
            self.done = True
            self._process.kill()
            self._process.join()
            self._line.close()


def _run(line: Connection, work: Callable[..., Iterator[object]], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to answer
    for news in work(*arguments):
        line.send((True, news))
    line.send((False, None))
