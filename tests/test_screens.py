import sys

from game.scenes.common.routes import Route, ToDesktop
from game.screens import SCREENS


def test_every_route_has_a_screen():
    assert set(SCREENS) == set(Route.__subclasses__()) - {ToDesktop}


def test_no_screen_imports_another():
    modules = {screen.__module__ for screen in SCREENS.values()}
    for module in modules:
        named = {getattr(each, "__module__", None) for each in vars(sys.modules[module]).values()}
        assert named & modules == {module}
