"""A camera and a film that need no model: their shots are made from our own marionette's moves."""

from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from game.base.errors import GameError
from game.copying.copies import Shot, findings_in
from game.lab.survey import finished
from game.scenes.builder import footage, mirror
from tests.copying.performers import as_shot, filmed, one_after_another

_SHOTS_A_FRAME = 6  # so that a countdown takes few frames


@cache
def _picture():
    return as_shot(filmed(None)[0]).picture


class StandIn:
    """As a worker is. The end of its shots is an unplugging."""

    def __init__(self, news):
        self._news, self.on, self._frames = list(news), True, 0

    def news(self):
        self._frames += 1
        for _ in range(_SHOTS_A_FRAME * (self._frames % 2) * self.on):
            if not self._news:
                raise GameError("The camera has stopped.")
            self.on = isinstance(news := self._news.pop(0), Shot)
            yield news
            if not self.on:
                return

    def cancel(self):
        self.on = False


@contextmanager
def showing(*films):
    """Gives the list of the workers that have been started."""
    shots, started = [Shot(each, _picture()) for each in one_after_another(*films)], []

    def start(news):
        started.append(StandIn(news))
        return started[-1]

    findings = cache(lambda: finished(findings_in(shots, 10, "it")))
    with ExitStack() as patches:
        for module in (footage, mirror):
            patches.enter_context(patch.object(module, "is_set_up", lambda _: True))
        patches.enter_context(patch.object(mirror, "watch_camera", lambda _: start(shots)))
        patches.enter_context(patch.object(footage, "watch_file", lambda *_: start([findings()])))
        yield started


def a_film(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kick.mp4").write_bytes(b"\0\0\0\x18ftypmp42")
    return folder / "kick.mp4"
