"""The readouts over a fight: names, scores, rounds won, the clock and announcements."""

from dataclasses import dataclass
from math import ceil

import pygame

from game.base.caches import cached
from game.fight.frame import Frame
from game.pet.look import Look
from game.render.camera import SCREEN
from game.render.fighter.face import Mood
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, EMBER, GOLD, INK, MIST, NEON, NIGHT, PAPER, SILK, Colour, lit
from game.render.panels import plate
from game.render.text import Anchor, lettering, place, write

_MIDDLE = SCREEN[0] // 2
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
    screen: pygame.Surface, frame: Frame, billings: tuple[Billing, Billing], moods: tuple[Mood, Mood]
) -> None:
    for side, way in enumerate((-1, 1)):
        picture = _name_plate(billings[side], way, moods[side])
        area = place(screen, picture, (_MIDDLE + way * (_PLATE[0] / 2 + 54), 46))
        inner = area.right if way < 0 else area.left
        ahead = frame.scores[side] > frame.scores[1 - side]
        score = lettering(f"{frame.scores[side]:.1f}", 40, GOLD if ahead else PAPER, "display")
        place(screen, score, (inner + way * 18, 43), "midright" if way < 0 else "midleft")
        guard = frame.puppets[side].guard_left
        if frame.warned[side] and (frame.scores[side] or billings[side].role):
            warning = lettering("Attack, or lose points!", 18, EMBER, "display", outline=2)
            place(screen, warning, (area.centerx, 98))
        elif guard < 1:
            meter = write(
                screen, (area.centerx - 80, 92), "Guard", 13, NEON, "display", "midright", outline=1
            )
            screen.fill(INK, (meter.right + 6, 86, 154, 10))
            screen.fill(NEON if guard > 0.3 else EMBER, (meter.right + 8, 88, 150 * guard, 6))
    seconds = ceil(frame.seconds_left)
    place(screen, plate((92, 80), NIGHT, GOLD, cut=22), (_MIDDLE, 46))
    write(
        screen,
        (_MIDDLE, 44),
        str(seconds),
        42,
        EMBER if seconds <= _HURRY_SECONDS else PAPER,
        "display",
        fit=76,
    )


@cached(10)
def _name_plate(billing: Billing, way: int, mood: Mood) -> pygame.Surface:
    silk = SILK[billing.look.silk]
    surface = pygame.Surface((_PLATE[0], _PLATE[1] + 20), pygame.SRCALPHA)
    surface.blit(plate(_PLATE, NIGHT, silk), (0, 10))
    outer = 0 if way < 0 else _PLATE[0]
    anchor: Anchor = "midleft" if way < 0 else "midright"
    place(surface, head_portrait(billing.look, mood, -way, 160), (outer - way * 46, 33))
    start = outer - way * 90
    write(surface, (start, 33), billing.name, 24, PAPER, "display", anchor, fit=200)
    for pip in range(billing.wins_needed):
        centre = (start - way * (7 + 18 * pip), 58)
        pygame.draw.aacircle(surface, GOLD if pip < billing.wins else MIST, centre, 7)
        pygame.draw.aacircle(surface, lit(GOLD) if pip < billing.wins else DUSK, centre, 5)
    role = lettering(billing.role, 14, MIST, "bold", fit=160)
    place(surface, role, (start - way * (18 * billing.wins_needed + 4), 57), anchor)
    return surface


def announce(screen: pygame.Surface, words: str, age: float, colour: Colour = GOLD) -> None:
    """Big words that drop into place."""
    drop = 40 * max(0.0, 1 - age / 0.12) ** 2
    write(screen, (_MIDDLE, 300 - drop), words, 84, colour, "display", outline=5, fit=1100)
