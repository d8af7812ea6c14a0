"""The dojo as a home: one view of the whole room, with a board for pictures and a case for trophies."""

from collections.abc import Sequence

import pygame

from game.pet.life import Kin, Trophy
from game.render.camera import Camera
from game.render.fighter.sprites import head_portrait
from game.render.palette import (
    BELT,
    DARK_WOOD,
    INK,
    LACQUER,
    MIST,
    NIGHT,
    PAPER,
    WOOD,
    Colour,
    lit,
    mix,
    shaded,
)
from game.render.picture import Picture, Piece, collage
from game.render.shapes import box, disc
from game.render.stage.sets import DOJO_SCREEN, DOJO_TIMBER
from game.render.text import lettering
from game.render.trophies import trophy_picture

VIEW = Camera(205.0, (640.0, 582.0))  # steady, so that whatever hangs on the wall can be pointed at
# Each fills a bay of the back wall, as that view shows it.
BOARD = pygame.Rect(142, 140, 318, 280)
CASE = pygame.Rect(820, 140, 318, 372)
FRAMES = (
    pygame.Rect(BOARD.left + 14, BOARD.top + 14, 290, 150),
    pygame.Rect(BOARD.left + 14, BOARD.top + 172, 141, 94),
    pygame.Rect(BOARD.left + 163, BOARD.top + 172, 141, 94),
)
PLAQUES = tuple(
    pygame.Rect(BOARD.left, BOARD.bottom + 8 + 44 * number, BOARD.width, 40) for number in range(2)
)
LINE = pygame.Rect(CASE.left + 8, CASE.top + 10, CASE.width - 16, 78)  # the top shelf, if it has any kin
_SHELVES, _ACROSS, _TROPHY = 4, 4, 68
_MOST_KIN = 4
_PAPERED, _FELTED = mix(DOJO_SCREEN, WOOD, 0.45), shaded(LACQUER, 0.5)  # the board, and the case


def _panel(size: tuple[int, int], backing: Colour) -> list[Piece]:
    return [
        (box(size, DARK_WOOD, 4, INK), (0, 0), "topleft"),
        (box((size[0] - 14, size[1] - 14), backing, 2, INK), (7, 7), "topleft"),
    ]


def picture_board(hung: int) -> Picture:
    """With an empty frame for each picture that is still to come."""
    pieces = _panel(BOARD.size, _PAPERED)
    for frame in (each.move(-BOARD.left, -BOARD.top) for each in FRAMES[hung:]):
        pieces.append((box(frame.size, lit(_PAPERED, 0.2), 3, DARK_WOOD), frame.center, "center"))
    if not hung:
        words = lettering("Its best moments\nwill hang here.", 18, DOJO_TIMBER, "bold", centred=True)
        pieces.append((words, FRAMES[0].move(-BOARD.left, -BOARD.top).center, "center"))
    return collage(BOARD.size, *pieces)


def trophy_case(trophies: Sequence[Trophy], spared: int) -> Picture:
    """The latest that there is room for, under some `spared` shelves."""
    pieces, pitch = _panel(CASE.size, _FELTED), (CASE.height - 14) / _SHELVES
    for shelf in range(1, _SHELVES):
        pieces.append((box((CASE.width - 14, 11), DARK_WOOD, 0, INK), (7, 3 + pitch * shelf), "topleft"))
    for number, trophy in enumerate(trophies[(spared - _SHELVES) * _ACROSS :], spared * _ACROSS):
        shelf, along = divmod(number, _ACROSS)
        foot = (CASE.width / 2 + (along - (_ACROSS - 1) / 2) * (_TROPHY + 5), 5 + pitch * (shelf + 1))
        pieces.append((trophy_picture(trophy.kind, trophy.about, _TROPHY), foot, "midbottom"))
    if not trophies:
        words = lettering("No trophies yet.", 18, WOOD, "bold")
        pieces.append((words, (CASE.width / 2, 7 + pitch * (spared + 0.5)), "center"))
    return collage(CASE.size, *pieces)


def medallion(kin: Kin, size: int) -> Picture:
    """A head, ringed in the colour of its belt."""
    middle, ring = (size / 2, size / 2), MIST if kin.look.belt == "black" else BELT[kin.look.belt]
    return collage(
        (size, size),
        (disc(size / 2, mix(NIGHT, PAPER, 0.12), ring, size / 20), middle, "center"),
        (head_portrait(kin.look, "calm", 1, round(1.6 * size)), (middle[0], 0.42 * size), "center"),
    )


def family_row(kin: Sequence[Kin]) -> Picture:
    shown, size = kin[-_MOST_KIN:], LINE.height - 8
    middles = (LINE.width / 2 + (number - (len(shown) - 1) / 2) * (size + 6) for number in range(len(shown)))
    pieces: list[Piece] = [
        (medallion(each, size), (x, LINE.height / 2), "center")
        for each, x in zip(shown, middles, strict=True)
    ]
    return collage(LINE.size, *pieces)
