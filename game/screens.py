"""Which screen a route leads to: `ToHome` leads to `HomeScene` in `scenes/home.py`, and so on.

Screens are imported only when wanted, because all of them together would double the start-up time.
"""

import gc
from collections.abc import Callable
from functools import cache
from importlib import import_module
from threading import Thread

from game.ai.masters.exchanges import exchanges
from game.scenes.house import House
from game.scenes.routes import Route, ToDesktop
from game.scenes.scene import Scene


def _screen_of(kind: type[Route]) -> Callable[[House, Route], Scene]:
    name = kind.__name__.removeprefix("To")
    screen: Callable[[House, Route], Scene] = getattr(
        import_module(f"game.scenes.{name.lower()}"), f"{name}Scene"
    )
    return screen


def screen_for(house: House, route: Route) -> Scene:
    return _screen_of(type(route))(house, route)


def all_screens() -> list[Callable[[House, Route], Scene]]:
    return [_screen_of(kind) for kind in Route.__subclasses__() if kind is not ToDesktop]


@cache
def load_ahead() -> None:
    """Once, in the background, so that no screen is slow to open."""

    def load() -> None:
        all_screens()
        exchanges()
        gc.freeze()  # or each full collection would go through all of this again

    Thread(target=load).start()
