import sys

from game.scenes.common import routes
from game.screens import SCREENS


def test_every_route_has_a_screen():
    every_route = {
        route for name, route in vars(routes).items() if name.startswith("To") and name[2].isupper()
    }
    assert set(SCREENS) == every_route - {routes.ToDesktop}


def test_no_screen_imports_another():
    modules = {screen.__module__ for screen in SCREENS.values()}
    for module in modules:
        named = {getattr(each, "__module__", None) for each in vars(sys.modules[module]).values()}
        assert named & modules == {module}
