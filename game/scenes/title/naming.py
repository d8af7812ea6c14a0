"""Name a new fighter."""

from game.base.errors import GameError
from game.pet.look import look_for
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import EMBER
from game.scenes.common.routes import ToHome, ToNaming, ToSchool, ToTitle
from game.scenes.common.services import Services
from game.scenes.common.text_entry import TextEntryScene
from game.ui.page import caption, draw_page

_IDEAS = ("Pip", "Mochi", "Bamboo", "Sprocket", "Lotus", "Noodle", "Cricket", "Ember")
_MIDDLE = 800  # of the form; the marionette hangs to its left


class NamingScene(TextEntryScene):
    def __init__(self, services: Services, route: ToNaming) -> None:
        store = services.store
        idea = next((name for name in _IDEAS if not store.has(name)), store.unused_name(_IDEAS[0]))
        super().__init__(services, idea, _MIDDLE, ToTitle())

    def accept(self) -> None:
        try:
            fighter = self.services.store.create(self.box.text)
            self.go(ToHome(fighter) if self.services.settings.schooled else ToSchool(fighter))
        except GameError as error:
            self.problem = str(error)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "A new marionette")
        name = self.box.text.strip()
        draw_at_rest(
            canvas, (330, 620), look_for(name), "sulk" if self.problem else "beam" if name else "calm"
        )
        caption(canvas, "It knows nothing yet. What will you call it?", 182, x=_MIDDLE, size=22)
        self.box.draw(canvas)
        caption(canvas, self.problem, 306, EMBER, 18, _MIDDLE, wrap=600)
        self.menu.draw(canvas)
