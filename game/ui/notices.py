"""Messages that the player must see, over whatever screen is showing."""

from game.base.names import printable
from game.render.canvas import PAGE, Canvas
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import hint, plate, veil
from game.render.text import lettering

_LONGEST = 700  # characters: what fits on the screen


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._shown: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def showing(self) -> str | None:
        return next(iter(self._waiting), None)

    def tell(self, message: str, once: bool = False) -> None:
        if message not in self._waiting and not (once and message in self._shown):
            self._waiting.append(message)
            self._shown.add(message)

    def dismiss(self) -> None:
        del self._waiting[:1]

    def draw(self, canvas: Canvas, ok: str) -> None:
        message = "\n".join(map(printable, self._waiting[0][:_LONGEST].splitlines()))
        words = lettering(message, 21, PAPER, wrap=800, centred=True)
        veil(canvas)
        area = canvas.place(plate((880, words.height + 116), NIGHT, GOLD), PAGE.center)
        canvas.place(words, (area.centerx, area.top + 30), "midtop")
        canvas.place(hint((ok,), "OK", 20), (area.centerx, area.bottom - 46))
