"""Shows a player whose attacks cannot reach their foe which key will put that right."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.base.caches import cached
from game.devices.controls import Control
from game.drama.misses import foe_of, hindrance_of
from game.fight.events import Blocked, Event, Hit, Swung
from game.render.arena import Arena
from game.render.effects.captions import ByHead, Rank
from game.render.palette import GOLD, NIGHT
from game.render.panels import hint, plate
from game.render.picture import Picture, collage
from game.scenes.common.key_legend import Legend

_IN_VAIN = 2  # strikes in a row. One may just have been dodged
_LINGERING_SECONDS = 0.15


class LiningUp:
    def __init__(self) -> None:
        self._in_vain: Counter[int] = Counter()  # by side

    def watch(self, arena: Arena, events: Iterable[Event], legends: Sequence[Legend]) -> None:
        frame = arena.frame
        for event in events:
            if isinstance(event, Swung):
                self._in_vain[event.side] += 1
            elif isinstance(event, Hit | Blocked):
                self._in_vain[event.side] = 0
        for legend in legends:
            side, puppet = legend.side, frame.puppets[legend.side]
            hindrance = None if puppet.footing else hindrance_of(frame, side)
            if hindrance is None:
                self._in_vain[side] = 0
            elif frame.warned[side] or (self._in_vain[side] >= _IN_VAIN and legend.entry.mode == "puppet"):
                target = foe_of(frame, side)
                way: Control = "right" if target.x > puppet.x else "left"
                if hindrance == "lane":
                    way = "up" if target.depth > puppet.depth else "down"
                sign = _sign(legend.keys(way), "Get in their lane!" if hindrance == "lane" else "Get closer!")
                arena.captions.keep_showing(
                    ("lining up", side), sign, ByHead(side, 0, 0.3), Rank.BUBBLE, _LINGERING_SECONDS
                )


@cached(16)
def _sign(keys: tuple[str, ...], words: str) -> Picture:
    face = hint(keys, words, 20, GOLD)
    size = (round(face.width) + 22, 42)
    return collage(
        size, (plate(size, NIGHT, GOLD, cut=9), (0, 0), "topleft"), (face, (size[0] / 2, 20), "center")
    )
