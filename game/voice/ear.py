"""The game's end of the listening worker. No call here waits."""

import multiprocessing
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from game.base.worker import Worker
from game.voice.coaching import Coaching
from game.voice.hearing import Known, Lookup, Message, listening
from game.voice.interpreter import Heard
from game.voice.model import broken


class Ear:
    def __init__(self, folder: Path) -> None:
        theirs, ours = multiprocessing.Pipe(duplex=False)
        self._worker = Worker(listening, folder, theirs, if_it_dies=broken(folder))
        theirs.close()
        self._outbox: SimpleQueue[Message | None] = SimpleQueue()
        Thread(target=self._post, args=(ours,), daemon=True).start()
        self._known: Known = {}
        self._asked: set[str] = set()
        self._loading = 1  # the model, and then each language

    @property
    def ready(self) -> bool:
        return not self._loading

    def tell(self, message: Message) -> None:
        self._loading += isinstance(message, Coaching)
        self._outbox.put(message)

    def lacks(self, phrases: Iterable[str]) -> list[str] | None:
        """Their words that the model does not know, or None until it has answered."""
        words = dict.fromkeys(word for phrase in phrases for word in phrase.split())
        if new := frozenset(words) - self._asked:
            self._asked |= new
            self.tell(Lookup(new))
        return (
            [word for word in words if not self._known[word]] if words.keys() <= self._known.keys() else None
        )

    def poll(self) -> list[Heard]:
        heard = []
        for news in self._worker.news():
            if news is None:
                self._loading -= 1
            elif isinstance(news, Heard):
                heard.append(news)
            else:
                self._known |= news
        return heard

    def close(self) -> None:
        self._worker.cancel()
        self._outbox.put(None)

    def _post(self, line: Connection) -> None:
        with line, suppress(OSError):  # `poll` reports the worker's death
            while (message := self._outbox.get()) is not None:
                line.send(message)
