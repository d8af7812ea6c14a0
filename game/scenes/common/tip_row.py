"""Tips in a row of their own under the fight, each on its player's side."""

from collections.abc import Iterable, Sequence

from game.career.tips import Tips, taught_after
from game.fight.events import Event
from game.fight.frame import Frame
from game.render.canvas import PAGE, Canvas
from game.render.hud.marks import player_tag
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import hint, plate
from game.scenes.common.guidance import GUIDANCE, keys_for, names_for, topics_for
from game.scenes.common.key_legend import Legend
from game.scenes.common.services import Services

_HEIGHT = 40


class TipRow:
    def __init__(self, services: Services, legends: Sequence[Legend], strings: bool) -> None:
        self._services, self._before = services, dict(services.settings.taught)
        self.seats = [
            Tips(
                legend.side,
                topics_for(legend, strings),
                self._before,
                next(iter(legend.flips), None),
                pulls=legend.entry.mode == "puppet",
            )
            for legend in legends
        ]
        # Kept for the whole match, so that the picture does not jump when the last tip has gone.
        self.height = _HEIGHT if any(seat.left for seat in self.seats) else 0

    def watch(self, frame: Frame, events: Iterable[Event], seconds: float) -> None:
        for seat in self.seats:
            seat.watch(frame, events, seconds)

    def keep(self) -> None:
        """Between rounds, when a write to disk cannot be felt."""
        for seat in self.seats:
            seat.put_away()
        settings, taught = self._services.settings, taught_after(self._before, self.seats)
        if taught != settings.taught:
            settings.taught = taught
            self._services.keep_settings()

    def draw(self, canvas: Canvas, legends: Sequence[Legend], bottom: float) -> None:
        tips = {
            number: (keys_for(topic, legend), GUIDANCE[topic].tip.format(names_for(topic, legend)))
            for number, (seat, legend) in enumerate(zip(self.seats, legends, strict=False))
            if (topic := seat.showing)
        }
        shared = len(legends) == 1 or (len(tips) == len(legends) and len(set(tips.values())) == 1)
        width = PAGE.width / (1 if shared else 2)
        for place, (number, (keys, words)) in enumerate(list(tips.items())[: 1 if shared else 2]):
            picture = hint(keys, words, 20, PAPER, fit=width - 70)
            middle = (width * ((number if len(legends) == 2 else place) + 0.5), bottom - _HEIGHT / 2)
            area = canvas.place(plate((round(picture.width) + 28, _HEIGHT - 2), NIGHT, GOLD, cut=9), middle)
            canvas.place(picture, (middle[0], middle[1] - 1))
            if not shared and (seat := legends[number].seat) is not None:
                canvas.place(player_tag(seat), (area.left - 6, area.centery))
