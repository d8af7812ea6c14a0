"""What every menu screen shares: its backdrop, its heading and the line of keys at its foot."""

from functools import cache

import pygame

from game.base.caches import cached
from game.devices.inputs import Inputs
from game.render.camera import SCREEN
from game.render.palette import GOLD, INK, LEAF, MIST, NIGHT, PAPER, Colour
from game.render.panels import hint, plate, veil
from game.render.stage.backdrop import postcard
from game.render.text import lettering, place, write

# Keys, and what they do. A control's name in place of a key is shown as the player's own device has it.
Hints = tuple[tuple[tuple[str, ...], str], ...]
MENU_HINTS: Hints = ((("Left", "Up", "Down", "Right"), "Choose"), (("ok",), "OK"), (("back",), "Back"))
FOOT = pygame.Rect(0, SCREEN[1] - 40, SCREEN[0], 40)


@cache
def _dim_courtyard() -> pygame.Surface:
    small = pygame.transform.gaussian_blur(postcard("courtyard", (320, 180)), 2)
    veil(small, 140)
    small.fill((62, 42, 88), special_flags=pygame.BLEND_RGB_MIN)  # or words would be lost on the moon
    return small


@cached(1)
def backdrop() -> pygame.Surface:
    """The courtyard, dim and out of focus."""
    return pygame.transform.smoothscale(_dim_courtyard(), SCREEN)


def draw_page(screen: pygame.Surface, heading: str) -> None:
    screen.blit(backdrop())
    write(screen, (SCREEN[0] / 2, 58), heading, 44, GOLD, "display", outline=3, fit=1100)


def as_printed(hints: Hints, inputs: Inputs) -> Hints:
    return tuple((tuple(map(inputs.prompt, keys)), words) for keys, words in hints)


def draw_hints(screen: pygame.Surface, hints: Hints) -> None:
    screen.fill(INK, FOOT)
    pictures = [hint(keys, words) for keys, words in hints]
    x = (SCREEN[0] - sum(picture.width + 28 for picture in pictures) + 28) / 2
    for picture in pictures:
        x = place(screen, picture, (x, FOOT.centery), "midleft").right + 28


def draw_key_card(screen: pygame.Surface, hints: Hints) -> None:
    veil(screen)
    rows = -(-len(hints) // 3)
    card = place(screen, plate((960, 96 + 44 * rows), NIGHT, GOLD), (SCREEN[0] / 2, SCREEN[1] / 2))
    for number, (keys, words) in enumerate(hints):
        screen.blit(
            hint(keys, words, 19),
            (card.left + 36 + 310 * (number // rows), card.top + 30 + 44 * (number % rows)),
        )
    caption(screen, "Press any key", card.bottom - 52, size=17)


def caption(
    screen: pygame.Surface,
    words: str,
    y: float,
    colour: Colour = MIST,
    size: int = 20,
    x: float = SCREEN[0] / 2,
    wrap: int = 1100,
) -> None:
    write(screen, (x, y), words, size, colour, "bold", "midtop", wrap=wrap, centred=True)


def draw_lessons(
    screen: pygame.Surface, lessons: list[str], top: tuple[int, int], heading: str = "What changed"
) -> pygame.Rect:
    lines = [
        lettering(lesson, 17, PAPER, fit=620 if len(lessons) > 2 else 0, wrap=620) for lesson in lessons[:3]
    ]
    area = place(
        screen, plate((660, 68 + sum(line.height + 6 for line in lines)), NIGHT, LEAF), top, "midtop"
    )
    y = write(screen, (top[0], top[1] + 16), heading, 22, LEAF, "display", "midtop").bottom + 10
    for line in lines:
        y = place(screen, line, (area.left + 20, y), "topleft").bottom + 6
    return area
