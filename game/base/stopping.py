"""Every polite way to end a process (Ctrl-C, `kill`, a closed terminal, a shutdown) is taken alike."""

import ctypes
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Step = TypeVar("Step")

GRACE_SECONDS = 3.0  # Windows waits 5 s for a program whose console has been closed
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
_CONSOLE_CLOSED = 2  # Windows' event. Those above it are logging off and shutting down


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.status = 128 + number  # as a shell reports it


class StopRequest:
    """Notes a request, for work that has something to finish and save first."""

    def __init__(self, grace_seconds: float = GRACE_SECONDS) -> None:
        self.asked: Stopped | None = None
        self._within_step = False
        self._grace = threading.Timer(grace_seconds, _interrupt)
        self._grace.daemon = True

    @contextmanager
    def noting(self) -> Iterator["StopRequest"]:
        with _handled_by(self._note):
            try:
                yield self
            finally:
                self._grace.cancel()

    def until_asked(self, steps: Iterator[Step]) -> Iterable[Step]:
        """The step under way is finished, unless it outlasts the grace or a second Ctrl-C comes."""
        while not self.asked:
            try:
                self._within_step = True
                step = next(steps)
            except (StopIteration, Stopped):
                return
            except Exception:
                if self.asked:  # the same signal may have ended a worker
                    return
                raise
            finally:
                self._within_step = False
            yield step

    def _note(self, number: int) -> None:
        if not self.asked:
            self.asked = Stopped(number)
            self._grace.start()
        elif number == signal.SIGINT and self._within_step:  # a closed terminal, too, signals twice
            self._within_step = False
            raise self.asked


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Raises Stopped, so that whatever has a `finally` tidies up."""

    def stop(number: int) -> None:
        raise Stopped(number)

    with _handled_by(stop), _console_closing_as_a_signal():
        yield


@contextmanager
def _handled_by(handler: Callable[[int], None]) -> Iterator[None]:
    """Under `nohup` a closed terminal is no request to stop."""
    heeded = [each for each in _SIGNALS if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, lambda number, _: handler(number)) for each in heeded}
    try:
        yield
    finally:
        for each, usual in before.items():
            signal.signal(each, usual or signal.SIG_DFL)


@contextmanager
def _console_closing_as_a_signal() -> Iterator[None]:
    if sys.platform == "win32":

        def closing(event: int) -> bool:
            if event >= _CONSOLE_CLOSED:
                signal.raise_signal(signal.SIGTERM)
                time.sleep(10 * GRACE_SECONDS)  # Windows ends the process as soon as this returns
            return False

        routine = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(closing)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(routine, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(routine, False)
    else:
        yield


def _interrupt() -> None:
    """As a second Ctrl-C would, which wakes the main thread from any wait."""
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
