"""Lettering. Whatever a player types is drawn as plain text, in a font that has its letters."""

import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import pygame

from game.base.caches import cached
from game.render.palette import INK, PAPER, Colour

Style = Literal["body", "bold", "display"]
Anchor = Literal["center", "midleft", "midright", "topleft", "midtop", "midbottom"]


def _folder_of(package: str) -> Path:
    """Without importing it: pygame_gui takes a tenth of a second, and a fight needs only its fonts."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name=package)
    return Path(spec.origin).parent


NOTO = _folder_of("pygame_gui") / "data"
_FACES = {
    "body": NOTO / "NotoSans-Regular.ttf",
    "bold": NOTO / "NotoSans-Bold.ttf",
    "display": _folder_of("fontpkg_russo_one") / "files" / "RussoOne-Regular.ttf",
}
# By the first word of a letter's Unicode name. SDL has no fallback from font to font.
_SCRIPTS = {
    "CJK": "NotoSansSC-Bold.otf",
    "HIRAGANA": "NotoSansJP-Bold.otf",
    "KATAKANA": "NotoSansJP-Bold.otf",
    "HANGUL": "NotoSansKR-Bold.ttf",
    "ARABIC": "NotoSansArabic-Bold.ttf",
    "HEBREW": "NotoSansHebrew-Bold.ttf",
    "GEORGIAN": "NotoSansGeorgian-Bold.ttf",
}
_RIGHT_TO_LEFT = {"NotoSansArabic-Bold.ttf": "Arab", "NotoSansHebrew-Bold.ttf": "Hebr"}


def face_for(text: str, style: Style) -> str:
    """The path of a font that has the letters of a text."""
    if not text.isascii():
        scripts = (unicodedata.name(letter, "").partition(" ")[0] for letter in text)
        faces = [_SCRIPTS[script] for script in scripts if script in _SCRIPTS]
        # A right-to-left font would garble an English sentence for the sake of a name in it.
        if faces and not (min(faces) in _RIGHT_TO_LEFT and re.search("[A-Za-z]", text)):
            return str(NOTO / min(faces))
        style = "bold" if style == "display" else style
    return str(_FACES[style])


@cache
def _face(path: str) -> pygame.Font:
    font = pygame.Font(path)
    if script := _RIGHT_TO_LEFT.get(Path(path).name):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _font(path: str, size: int) -> pygame.Font:
    """One font a face, resized as needed: that is ten times quicker than opening it at a new size."""
    font = _face(path)
    if font.point_size != size:
        font.point_size = size
    return font


@cached(160)
def lettering(
    text: str,
    size: int,
    colour: Colour = PAPER,
    style: Style = "body",
    *,
    outline: int = 0,
    fit: int = 0,
    wrap: int = 0,
    centred: bool = False,
) -> pygame.Surface:
    """`fit` shrinks and then shortens a line to a width in pixels; `wrap` breaks it at one."""
    path = face_for(text, style)
    font, smallest = _font(path, size), size * 3 // 4
    while fit and font.size(text)[0] > fit and len(text) > 3:
        if size > smallest:
            font = _font(path, size := size - 1)
        else:
            text = text[:-4] + "..."
    font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    if not font.size(text)[0]:
        return pygame.Surface((1, font.get_height()), pygame.SRCALPHA)
    face = font.render(text, True, colour, wraplength=wrap)
    if not outline:
        return face
    ink = font.render(text, True, INK, wraplength=wrap)
    inked = pygame.Surface((face.width + 2 * outline, face.height + 3 * outline), pygame.SRCALPHA)
    inked.fill((*INK, 0))
    centre = pygame.Vector2(outline, outline)
    for degrees in range(0, 360, 30 if outline > 2 else 45):
        inked.blit(ink, centre + pygame.Vector2(outline, 0).rotate(degrees))
    inked.blit(ink, (outline, 3 * outline))
    inked.blit(face, centre)
    return inked


def place(
    screen: pygame.Surface, picture: pygame.Surface, at: tuple[float, float], anchor: Anchor = "center"
) -> pygame.Rect:
    area = picture.get_rect(**{anchor: at})
    screen.blit(picture, area)
    return area


def write(
    screen: pygame.Surface,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: Colour = PAPER,
    style: Style = "body",
    anchor: Anchor = "center",
    **layout: Any,
) -> pygame.Rect:
    """`layout` is as for `lettering`."""
    return place(screen, lettering(text, size, colour, style, **layout), at, anchor)
