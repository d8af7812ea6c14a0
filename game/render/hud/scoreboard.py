"""The readouts over a fight: names, scores, rounds won, the clock and announcements."""

from dataclasses import dataclass
from math import ceil

from game.base.caches import cached
from game.fight.frame import Frame
from game.pet.look import Look
from game.render.canvas import PAGE, Canvas
from game.render.fighter.face import Mood
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, EMBER, GOLD, INK, MIST, NEON, NIGHT, PAPER, SILK, Colour, lit
from game.render.panels import plate
from game.render.picture import Anchor, Picture, Piece, collage
from game.render.shapes import disc
from game.render.text import lettering

_MIDDLE = PAGE.centerx
_PLATE = (430, 68)
_HURRY_SECONDS = 5


@dataclass(frozen=True)
class Billing:
    """How one side is announced."""

    name: str
    look: Look
    role: str
    wins: int = 0
    wins_needed: int = 0


def draw_hud(
    canvas: Canvas, frame: Frame, billings: tuple[Billing, Billing], moods: tuple[Mood, Mood]
) -> None:
    for side, way in enumerate((-1, 1)):
        picture = _name_plate(billings[side], way, moods[side])
        area = canvas.place(picture, (_MIDDLE + way * (_PLATE[0] / 2 + 54), 46))
        inner = area.right if way < 0 else area.left
        ahead = frame.scores[side] > frame.scores[1 - side]
        score = lettering(f"{frame.scores[side]:.1f}", 40, GOLD if ahead else PAPER, "display")
        canvas.place(score, (inner + way * 18, 43), "midright" if way < 0 else "midleft")
        guard = frame.puppets[side].guard_left
        if frame.warned[side] and (frame.scores[side] or billings[side].role):
            warning = lettering("Attack, or lose points!", 18, EMBER, "display", outline=2)
            canvas.place(warning, (area.centerx, 98))
        elif guard < 1:
            meter = canvas.place(
                lettering("Guard", 13, NEON, "display", outline=1), (area.centerx - 80, 92), "midright"
            )
            canvas.fill(INK, (meter.right + 6, 86, 154, 10))
            canvas.fill(NEON if guard > 0.3 else EMBER, (meter.right + 8, 88, 150 * guard, 6))
    seconds = ceil(frame.seconds_left)
    canvas.place(plate((92, 80), NIGHT, GOLD, cut=22), (_MIDDLE, 46))
    canvas.place(
        lettering(str(seconds), 42, EMBER if seconds <= _HURRY_SECONDS else PAPER, "display", fit=76),
        (_MIDDLE, 44),
    )


@cached(10)
def _name_plate(billing: Billing, way: int, mood: Mood) -> Picture:
    outer = 0 if way < 0 else _PLATE[0]
    anchor: Anchor = "midleft" if way < 0 else "midright"
    start = outer - way * 90
    pips: list[Piece] = [
        (
            disc(7, lit(GOLD), GOLD) if pip < billing.wins else disc(7, DUSK, MIST),
            (start - way * (7 + 18 * pip), 58),
            "center",
        )
        for pip in range(billing.wins_needed)
    ]
    return collage(
        (_PLATE[0], _PLATE[1] + 20),
        (plate(_PLATE, NIGHT, SILK[billing.look.silk]), (0, 10), "topleft"),
        (head_portrait(billing.look, mood, -way, 160), (outer - way * 46, 33), "center"),
        (lettering(billing.name, 24, PAPER, "display", fit=200), (start, 33), anchor),
        (
            lettering(billing.role, 14, MIST, "bold", fit=160),
            (start - way * (18 * billing.wins_needed + 4), 57),
            anchor,
        ),
        *pips,
    )


def announce(canvas: Canvas, words: str, age: float, colour: Colour = GOLD) -> None:
    """Big words that drop into place."""
    drop = 40 * max(0.0, 1 - age / 0.12) ** 2
    canvas.place(lettering(words, 84, colour, "display", outline=5, fit=1100), (_MIDDLE, 300 - drop))
