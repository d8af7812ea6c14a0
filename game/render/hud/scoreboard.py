"""The readouts over a fight: names, scores, rounds won and the clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.base.caches import cached
from game.body.anatomy import Spot
from game.pet.look import Look
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.hud.vitals import draw_chi, draw_guard, draw_string_meter
from game.render.palette import DUSK, EMBER, GOLD, MIST, NIGHT, PAPER, SILK, lit
from game.render.panels import plate
from game.render.picture import Anchor, Picture, Piece, collage
from game.render.shapes import disc
from game.render.text import lettering

HUD_HEIGHT = 100  # from the top of the window
_PLATE = (430, 68)
_GAP = 54  # from the middle to each plate
_HURRY_SECONDS = 5


@dataclass(frozen=True)
class Billing:
    """How one side is announced."""

    name: str
    look: Look
    role: str
    wins: int = 0
    wins_needed: int = 0


def room_under_hud(canvas: Canvas, bottom: float | None = None, height: float = HUD_HEIGHT) -> FRect:
    view, top = canvas.bounds, canvas.bounds.top + height
    return FRect(view.left, top, view.width, (view.bottom if bottom is None else bottom) - top)


def _beside(edge: float, way: int, top: float, size: Spot) -> FRect:
    """An area that runs outward from an edge."""
    return FRect((edge - size[0] * (way < 0), top), size)


def draw_hud(canvas: Canvas, arena: Arena, billings: Sequence[Billing]) -> None:
    frame, y = arena.frame, canvas.bounds.top + 38
    for side, way in enumerate((-1, 1)):
        billing, inner = billings[side], canvas.bounds.centerx + way * _GAP
        inward: Anchor = "midright" if way < 0 else "midleft"
        warned = frame.warned[side] and bool(frame.scores[side] or billing.role)
        canvas.place(_name_plate(billing, way, warned), (inner, y), inward)
        canvas.place(
            head_portrait(billing.look, arena.mood(side), -way, 140), (inner + way * (_PLATE[0] - 46), y - 3)
        )
        ahead = frame.scores[side] > frame.scores[1 - side]
        score = lettering(f"{frame.scores[side]:.1f}", 34, GOLD if ahead else PAPER, "display")
        canvas.place(score, (inner + way * 16, y - 11), inward)
        puppet = frame.puppets[side]
        draw_chi(canvas, _beside(inner + way * 16, way, y + 8, (110, 16)), way, puppet)
        below = y + _PLATE[1] / 2
        if puppet.strings:
            meter = _beside(inner, way, below, (_PLATE[0], 22))
            draw_string_meter(canvas, meter, way, puppet.strings, arena.strings_lately[side])
            below = meter.bottom - 2
        if puppet.guard_left < 1:
            draw_guard(canvas, _beside(inner + way * 14, way, below, (114, 9)), way, puppet.guard_left)
    seconds = ceil(frame.seconds_left)
    canvas.place(plate((92, 72), NIGHT, GOLD, cut=22), (canvas.bounds.centerx, y))
    clock = lettering(str(seconds), 42, EMBER if seconds <= _HURRY_SECONDS else PAPER, "display", fit=76)
    canvas.place(clock, (canvas.bounds.centerx, y - 2))
    if frame.sudden_death:
        canvas.place(
            lettering("Next point wins", 16, EMBER, "display", outline=2), (canvas.bounds.centerx, y + 34)
        )


@cached(8)
def _name_plate(billing: Billing, way: int, warned: bool) -> Picture:
    anchor: Anchor = "midleft" if way < 0 else "midright"
    start = (0 if way < 0 else _PLATE[0]) - way * 90
    pieces: list[Piece] = [
        (plate(_PLATE, NIGHT, SILK[billing.look.silk]), (0, 0), "topleft"),
        (lettering(billing.name, 24, PAPER, "display", fit=200), (start, 23), anchor),
    ]
    for pip in range(billing.wins_needed):
        face, rim = (lit(GOLD), GOLD) if pip < billing.wins else (DUSK, MIST)
        pieces.append((disc(7, face, rim), (start - way * (7 + 18 * pip), 48), "center"))
    words, colour = ("Attack, or lose points!", EMBER) if warned else (billing.role, MIST)
    pieces.append(
        (
            lettering(words, 14, colour, "bold", fit=170),
            (start - way * (18 * billing.wins_needed + 4), 47),
            anchor,
        )
    )
    return collage(_PLATE, *pieces)
