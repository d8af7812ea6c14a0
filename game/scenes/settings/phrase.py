"""Add a phrase to a voice command."""

from game.base.names import clean_name
from game.pet.teaching import called_moves
from game.render.canvas import Canvas
from game.render.palette import EMBER, LEAF
from game.scenes.common.phrase_check import fault_in
from game.scenes.common.routes import ToPhrase
from game.scenes.common.services import Services
from game.scenes.common.text_entry import TextEntryScene
from game.talk.spelling import as_spoken
from game.ui.page import caption, draw_page
from game.voice.commands import PURPOSES


class PhraseScene(TextEntryScene):
    def __init__(self, services: Services, route: ToPhrase) -> None:
        super().__init__(services, "", 640, route.back)
        self._command = route.command
        self._taken = called_moves(route.back.back.fighter)

    def _fault(self) -> str:
        return fault_in(self.box.text, self.services, self._taken)

    def accept(self) -> None:
        self.problem = self._fault()
        if not self.problem:
            getattr(self.services.settings.words, self._command).append(clean_name(self.box.text, "phrase"))
            self.services.keep_settings()
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, f"A new phrase for {PURPOSES[self._command]}")
        caption(canvas, "What will you call out?", 182, size=22)
        self.box.draw(canvas)
        if self.box.text.strip() or self.problem:
            fault = self._fault()
            caption(canvas, fault or f'Say "{as_spoken(self.box.text)}".', 306, EMBER if fault else LEAF, 18)
        self.menu.draw(canvas)
