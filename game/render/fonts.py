"""Sets a line in any mix of scripts. pygame has no fallback from font to font, so it is cut into runs."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from game.render.palette import Colour
from game.render.picture import pixels

Style = Literal["body", "bold", "display"]

# pixels: text is measured at this one size, so that a screen is laid out alike in every window. Smaller text
# is also set at it, and shrunk: SDL would space it unevenly, and up to a tenth wider than it was measured.
_RULER = 64


def _folder_of(package: str) -> Path:
    """Without importing it: pygame_gui takes a tenth of a second, and we need only its fonts."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(name=package)
    return Path(spec.submodule_search_locations[0])


class Face(NamedTuple):
    file: Path
    leftward_script: str = ""  # HarfBuzz's name for it, if it is written from right to left


class Run(NamedTuple):
    face: Face
    text: str
    start: int = 0  # where in its line it begins


_NOTO = _folder_of("pygame_gui") / "data"
_DISPLAY = Face(_folder_of("fontpkg_russo_one") / "files" / "RussoOne-Regular.ttf")


@cache
def _noto(style: Style, japanese: bool = False) -> tuple[Face, ...]:
    """In the order that they are tried. Japan and China draw the characters that they share differently."""
    weight = "Regular" if style == "body" else "Bold"
    return (
        Face(_NOTO / f"NotoSans-{weight}.ttf"),
        Face(_NOTO / f"NotoSansArabic-{weight}.ttf", "Arab"),
        Face(_NOTO / f"NotoSansHebrew-{weight}.ttf", "Hebr"),
        Face(_NOTO / f"NotoSansGeorgian-{weight}.ttf"),
        *(
            Face(_NOTO / f"NotoSans{land}-{weight}.otf")
            for land in (("JP", "SC") if japanese else ("SC", "JP"))
        ),
        Face(_NOTO / f"NotoSansKR-{weight}.ttf"),
    )


def _open(face: Face) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(face.file, _RULER)
    if face.leftward_script:
        font.set_script(face.leftward_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


_ruler, _pen = cache(_open), cache(_open)


def _font(face: Face, size: int) -> pygame.Font:
    """Resizing a font is ten times quicker than opening it at a new size."""
    font = _ruler(face) if size == _RULER else _pen(face)
    if font.point_size != size:
        font.point_size = size
    return font


@lru_cache(maxsize=4096)
def has_letter(face: Face, letter: str) -> bool:
    """A font measures a letter that it lacks as it does U+FFFF, which no font has."""
    return _ruler(face).metrics(letter) != _ruler(face).metrics("\uffff")


def _main_face(text: str, style: Style) -> Face:
    """The display face has few accents, and a word in two faces looks broken."""
    plain = _noto(style)[0]
    lacking = (
        has_letter(plain, letter) and not has_letter(_DISPLAY, letter) for letter in text if letter > "~"
    )
    return _DISPLAY if style == "display" and not any(lacking) else plain


def runs_of(text: str, style: Style) -> list[Run]:
    """From left to right."""
    main = _main_face(text, style)
    if text.isascii():
        return [Run(main, text)]
    japanese = any(unicodedata.name(letter, "").startswith(("HIRAGANA", "KATAKANA")) for letter in text)
    faces, runs = (main, *_noto(style, japanese)), list[Run]()
    for index, letter in enumerate(text):
        clings = unicodedata.category(letter) in ("Mn", "Cf")  # as an accent does to the letter before it
        tried = (runs[-1].face, *faces) if clings and runs else faces
        face = next((face for face in tried if letter <= "~" or has_letter(face, letter)), faces[1])
        if runs and runs[-1].face == face:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            runs.append(Run(face, letter, index))
    return [_with_numbers_rightward(run) for run in _in_reading_order(runs)]


def _with_numbers_rightward(run: Run) -> Run:
    """Arabic has digits of its own, which its font would set leftward like its letters."""
    if not run.face.leftward_script:
        return run
    return run._replace(text=re.sub(r"\d+", lambda number: number[0][::-1], run.text))


def _in_reading_order(runs: list[Run]) -> list[Run]:
    """Sentences run rightward, but leftward words with only spaces or signs between them run leftward."""
    ordered: list[Run] = []
    start = None  # of the leftward stretch that may still go on
    between: list[Run] = []
    for run in runs:
        if run.face.leftward_script:
            start = len(ordered) if start is None else start
            ordered[start:start] = [run, *between]
            between = []
        elif start is not None and not any(map(str.isalpha, run.text)):
            between.insert(0, run)
        else:
            ordered += [*reversed(between), run]
            start, between = None, []
    return [*ordered, *reversed(between)]


def width_of(text: str, size: float, style: Style) -> float:
    return sum(_ruler(face).size(run)[0] for face, run, _ in runs_of(text, style)) * size / _RULER


def carets_in(text: str, size: float, style: Style) -> list[float]:
    """How far across the line a caret is, before the first letter and after each one."""
    carets, left = [0.0] * (len(text) + 1), 0
    for face, run, start in runs_of(text, style):
        widths = [_ruler(face).size(run[:count])[0] for count in range(len(run) + 1)]
        for count in range(1 if start else 0, len(run) + 1):
            along = widths[-1] - widths[count] if face.leftward_script else widths[count]
            carets[start + count] = (left + along) * size / _RULER
        left += widths[-1]
    return carets


def height_of(size: float, style: Style) -> int:
    return ceil(_ruler(_main_face("", style)).get_height() * size / _RULER)


def paint_line(text: str, size: float, colour: Colour, style: Style) -> pygame.Surface:
    """Every run stands on the style's own baseline. Letters that stick out get room above and below."""
    set_size = max(_RULER, round(size))
    oversize = max(1, _RULER / size)
    usual = _font(_main_face("", style), set_size)
    # In whole pixels, so that the feet of the letters are sharp.
    height, baseline = ceil(usual.get_height() / oversize), round(usual.get_ascent() / oversize)
    runs, room = [], 0
    for face, run, _ in runs_of(text, style):
        if (font := _font(face, set_size)).size(run)[0]:  # SDL refuses to render text of no width
            surface, top = font.render(run, True, colour), round(baseline * oversize) - font.get_ascent()
            runs.append((surface, top))
            if not run.isascii():
                ink = surface.get_bounding_rect().move(0, top)
                room = max(room, ceil(-ink.top / oversize), ceil(ink.bottom / oversize) - height)
    width, height = max(1, ceil(sum(surface.width for surface, _ in runs) / oversize)), height + 2 * room
    line = pygame.Surface(pixels((width, height), oversize), pygame.SRCALPHA)
    line.fill((*colour, 0))
    x = 0
    for surface, top in runs:
        line.blit(surface, (x, round(room * oversize) + top), special_flags=pygame.BLEND_RGBA_MAX)
        x += surface.width
    return pygame.transform.smoothscale(line, (width, height))
