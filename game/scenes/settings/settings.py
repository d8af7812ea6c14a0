"""The settings."""

from game.render.canvas import Canvas
from game.scenes.common.routes import ToKeyBindings, ToSettings, ToVoice
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Dial, Menu, button_row, column, dials
from game.ui.page import draw_page

_VOLUMES = {tenths / 10: f"{10 * tenths}%" if tenths else "Off" for tenths in range(11)}
_SWITCH = {True: "On", False: "Off"}
_DIALS: tuple[Dial, ...] = (
    ("Music", "music", _VOLUMES),
    ("Sounds", "effects", _VOLUMES),
    ("Fullscreen", "fullscreen", _SWITCH),
    ("Camera", "still_camera", {False: "Follows the fight", True: "Holds still"}),
    ("Screen shake", "shake", _SWITCH),
    ("Flashes", "flashes", _SWITCH),
    ("Rumble", "rumble", _SWITCH),
    ("Stick dead zone", "dead_zone", {tenths / 10: f"{10 * tenths}%" for tenths in range(1, 8)}),
    ("Corner colours", "colour_blind", {False: "Their own", True: "Colour-blind safe"}),
    ("Game speed", "speed", {0.5: "Half", 0.75: "Gentle", 1.0: "Full"}),
    ("Battery mode", "battery", {True: "30 frames a second", False: "Off"}),
)


class SettingsScene(Scene):
    def __init__(self, services: Services, route: ToSettings) -> None:
        super().__init__(services)
        self.back = route.back
        turning = dials(_DIALS, column(len(_DIALS), (700, 41), 98, 4), services.settings, self._set)
        controls, voice = self.going(ToKeyBindings(route)), self.going(ToVoice(route, route.fighter))
        choices = {"Back": self.go_back, "Controls": controls, "Voice": voice}
        self.menu = Menu(turning + button_row(choices, (280, 56), 606))

    def _set(self, name: str, value: object) -> None:
        setattr(self.services.settings, name, value)
        self.services.keep_settings()
        self.services.speaker.play("knock firm" if name == "effects" else "tick")

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Settings")
        self.menu.draw(canvas)
