import pygame
import pytest

from game.devices.display import opening_size
from game.scenes.common.routes import ToMoves, ToSettings, ToTitle
from tests.copying.performers import standing
from tests.scenes.cameras import showing
from tests.scenes.places import every_screen
from tests.scenes.player import Player

SIZES = [(800, 450), (1024, 768), (1720, 720)]
UNDRAWN = (255, 0, 255)  # nothing in the game is this colour

pytestmark = pytest.mark.watching


@pytest.mark.parametrize("size", SIZES)
@showing(standing(1))
def test_every_screen_fills_the_window_and_each_button_is_under_the_mouse(store, size):
    places, player = every_screen(store, "민수 Łukasz 小龙"), Player(store)
    player.app.services.settings.flashes = False
    player.resize(size)
    canvas = player.app.window.canvas
    for route in places:
        player.scene.go(route)
        player.post(pygame.USEREVENT)
        canvas.fill(UNDRAWN)
        player.wait()
        picture = player.picture()
        assert picture.size == size
        assert pygame.mask.from_threshold(picture, UNDRAWN, (1, 1, 1)).count() == 0, route
        menu = player.scene.menu
        assert all(canvas.bounds.contains(button.area) for button in menu.buttons), route
        for button in [each for each in menu.buttons if each.enabled][-2:]:
            player.point(button.area.inflate(-6, -6).bottomright)
            assert player.scene.menu.buttons[player.scene.menu.focus].area == button.area, route


def test_a_click_lands_on_the_pixels_of_the_button_that_it_points_at(store):
    player = Player(store, ToSettings(ToTitle()))
    player.resize((2560, 1080))
    x, y = next(button for button in player.scene.menu.buttons if button.label == "Controls").area.center
    player.post(pygame.MOUSEBUTTONDOWN, pos=(320 + 1.5 * x, 1.5 * y), button=1)
    assert type(player.scene).__name__ == "KeyBindingsScene"


@pytest.mark.parametrize("size", SIZES)
def test_the_builder_is_dragged_slid_and_picked_from_in_any_window(store, size):
    player = Player(store, ToMoves(store.create("Pip")))
    player.resize(size)
    player.click("New attack")
    scene = player.scene
    easel, panel, bounds = scene.easel, scene.panel, player.app.window.canvas.bounds
    floating = ("Show me", "Act it out", "Act slowly", "Mend all")
    on_the_picture = [scene.form.buttons[label].area for label in floating]
    assert all(bounds.contains(area) for area in scene.form.areas)
    assert all(easel.area.colliderect(area) == (area in on_the_picture) for area in scene.form.areas)
    player.drag(easel.handle_of("rear_foot"), easel.camera.project(0.3, 0.6))
    assert scene.draft.spot_of("rear_foot") == pytest.approx((0.3, 0.6), abs=0.02)
    player.drag(panel.part.up.knob, panel.part.up.area.center)
    assert scene.draft.spot_of("rear_foot")[1] == pytest.approx(1.15, abs=0.03)
    player.click_at(panel.part.up.area.inflate(-12, 0).midright)
    assert scene.draft.spot_of("rear_foot")[1] == pytest.approx(1.17, abs=0.03)
    player.click_at(panel.target.area.center)
    player.tap("esc")
    assert not (panel.target.is_open or scene.question)
    player.click_at(panel.target.area.center)
    assert all(bounds.contains(row) for row in panel.target.rows.values())
    player.click_at(panel.target.rows["head"].center)
    assert [strike.target for strike in scene.draft.waypoint.strikes] == ["head"]


@pytest.mark.parametrize(
    "desktop", [(800, 600), (1024, 768), (1366, 768), (1080, 1920), (3440, 1440), (3840, 2160)]
)
def test_the_window_opens_large_and_inside_the_desktop(desktop):
    width, height = opening_size(desktop, software=False)
    assert 0.8 < max(width / desktop[0], height / desktop[1]) < 0.9
    assert opening_size(desktop, software=True) == min((width, height), (1280, 720))
