"""Tips in a row of their own under the fight, each on its player's side."""

from collections.abc import Iterable, Sequence
from itertools import chain

from game.career.tips import Tips, Topic, taught_after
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
        """In a crowd, those who need the same words share them."""
        tips: dict[tuple[str, tuple[str, ...]], list[tuple[Topic, Legend]]] = {}
        for seat, legend in zip(self.seats, legends, strict=False):
            if topic := seat.showing:
                words = GUIDANCE[topic].tip.format(names_for(topic, legend))
                own_keys = keys_for(topic, legend) if len(legends) <= 2 else ()
                tips.setdefault((words, own_keys), []).append((topic, legend))
        for place, ((words, _), told) in enumerate(list(tips.items())[:2]):
            for_all = len(told) == len(legends)
            width = PAGE.width / (1 if for_all or (len(tips) == 1 and len(legends) > 2) else 2)
            place_shown = legends.index(told[0][1]) if len(legends) == 2 else place
            keys = chain.from_iterable(dict.fromkeys(keys_for(*each) for each in told))
            picture = hint(tuple(keys), words, 20, PAPER, fit=width - 70)
            middle = (width * (place_shown + 0.5), bottom - _HEIGHT / 2)
            area = canvas.place(plate((round(picture.width) + 28, _HEIGHT - 2), NIGHT, GOLD, cut=9), middle)
            canvas.place(picture, (middle[0], middle[1] - 1))
            seats = [legend.seat for _, legend in told if legend.seat is not None and not for_all]
            for number, seat_number in enumerate(seats):
                canvas.place(player_tag(seat_number), (area.left + 24 + 38 * number, area.top - 6))
