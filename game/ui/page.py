"""What every menu screen shares: its backdrop, its heading and the line of keys at its foot."""

from functools import cache

import pygame

from game.devices.inputs import Inputs
from game.render.canvas import PAGE, Canvas
from game.render.palette import GOLD, INK, LEAF, MIST, NIGHT, PAPER, Colour
from game.render.panels import hint, plate, veil
from game.render.picture import Picture
from game.render.stage.backdrop import postcard
from game.render.text import lettering, write

# Keys, and what they do. A control's name in place of a key is shown as the player's own device has it.
Hints = tuple[tuple[tuple[str, ...], str], ...]
MENU_HINTS: Hints = ((("Left", "Up", "Down", "Right"), "Choose"), (("ok",), "OK"), (("back",), "Back"))
FOOT = pygame.Rect(0, PAGE.height - 40, PAGE.width, 40)


@cache
def backdrop() -> Picture:
    """The courtyard, dim and out of focus, so that a few pixels serve any window."""
    small = pygame.transform.gaussian_blur(postcard("courtyard", (320, 180)).paint(1), 2)
    small.fill((140, 140, 165), special_flags=pygame.BLEND_RGB_MULT)
    small.fill((62, 42, 88), special_flags=pygame.BLEND_RGB_MIN)  # or words would be lost on the moon
    return Picture(*PAGE.size, lambda _: small)


def draw_page(canvas: Canvas, heading: str) -> None:
    canvas.draw_kept(backdrop, lambda: canvas.cover(backdrop()))
    write(canvas, (PAGE.centerx, 58), heading, 44, GOLD, "display", outline=3, fit=1100)


def as_printed(hints: Hints, inputs: Inputs) -> Hints:
    return tuple((tuple(map(inputs.prompt, keys)), words) for keys, words in hints)


def draw_hints(canvas: Canvas, hints: Hints) -> None:
    pictures = [hint(keys, words) for keys, words in hints]
    x = (PAGE.width - sum(picture.width + 28 for picture in pictures) + 28) / 2
    with canvas.docked("midbottom"):
        canvas.fill(INK, canvas.bled(FOOT))
        for picture in pictures:
            x = canvas.place(picture, (x, FOOT.centery), "midleft").right + 28


def draw_key_card(canvas: Canvas, hints: Hints) -> None:
    veil(canvas)
    rows = -(-len(hints) // 3)
    card = canvas.place(plate((960, 96 + 44 * rows), NIGHT, GOLD), PAGE.center)
    for number, (keys, words) in enumerate(hints):
        canvas.place(
            hint(keys, words, 19),
            (card.left + 36 + 310 * (number // rows), card.top + 30 + 44 * (number % rows)),
            "topleft",
        )
    caption(canvas, "Press any key", card.bottom - 52, size=17)


def caption(
    canvas: Canvas,
    words: str,
    y: float,
    colour: Colour = MIST,
    size: int = 20,
    x: float = PAGE.centerx,
    wrap: int = 1100,
) -> None:
    write(canvas, (x, y), words, size, colour, "bold", "midtop", wrap=wrap, centred=True)


def draw_lessons(
    canvas: Canvas, lessons: list[str], top: tuple[int, int], heading: str = "What changed"
) -> pygame.FRect:
    lines = [
        lettering(lesson, 17, PAPER, fit=620 if len(lessons) > 2 else 0, wrap=620) for lesson in lessons[:3]
    ]
    area = canvas.place(plate((660, 68 + sum(line.height + 6 for line in lines)), NIGHT, LEAF), top, "midtop")
    y = write(canvas, (top[0], top[1] + 16), heading, 22, LEAF, "display", "midtop").bottom + 10
    for line in lines:
        y = canvas.place(line, (area.left + 20, y), "topleft").bottom + 6
    return area
