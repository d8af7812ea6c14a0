"""A question that has to be answered before the screen under it goes on."""

from collections.abc import Callable, Sequence

from game.devices.controls import Press
from game.render.canvas import Canvas
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import plate, veil
from game.render.text import write
from game.ui.menu import Action, Menu, buttons_in, row

Answer = tuple[str, Action | None]


class Question:
    """The first answer has the focus and is the one that Esc gives, so it should be the safe one."""

    def __init__(self, words: str, answers: Sequence[Answer]) -> None:
        self.words = words
        self.answered = False
        choices = {label: self._answering(action) for label, action in answers}
        self.menu = Menu(buttons_in(row(len(answers), (240, 56), 388), choices, size=21))

    def _answering(self, action: Action | None) -> Callable[[], None]:
        def answer() -> None:
            self.answered = True
            if action:
                action()

        return answer

    def press(self, press: Press) -> None:
        if press.control == "back":
            self.menu.buttons[0].action()
        else:
            self.menu.press(press)

    def draw(self, canvas: Canvas) -> None:
        veil(canvas)
        canvas.place(plate((860, 230), NIGHT, GOLD), (640, 360))
        write(canvas, (640, 316), self.words, 23, PAPER, "bold", wrap=780, centred=True)
        self.menu.draw(canvas)
