"""Lacquered plates and key caps: what the fight's readouts and every menu are made of."""

from functools import lru_cache

import pygame

from game.base.caches import cached
from game.render.palette import GOLD, INK, MIST, NIGHT, PAPER, Colour, mix
from game.render.text import lettering, place

_ARROWS = {"Right": 0, "Up": 90, "Left": 180, "Down": 270}  # degrees


@cached(96)
def plate(size: tuple[int, int], fill: Colour = NIGHT, edge: Colour = GOLD, cut: int = 12) -> pygame.Surface:
    """A plate with its corners cut off, an ink outline and a fine bright edge."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*INK, 0))

    def shape(inset: int) -> list[tuple[int, int]]:
        left, top, right, bottom = inset, inset, size[0] - 1 - inset, size[1] - 1 - inset
        nick = max(1, cut - inset * 6 // 10)
        return [
            (left + nick, top), (right - nick, top), (right, top + nick), (right, bottom - nick),
            (right - nick, bottom), (left + nick, bottom), (left, bottom - nick), (left, top + nick),
        ]  # fmt: skip

    for inset, colour in ((0, INK), (2, edge)):
        pygame.draw.polygon(surface, colour, shape(inset))
        pygame.draw.aalines(surface, colour, True, shape(inset))
    pygame.draw.polygon(surface, fill, shape(4))
    surface.set_clip((0, size[1] - min(12, size[1] // 4), *size))
    pygame.draw.polygon(surface, mix(fill, INK, 0.3), shape(4))
    surface.set_clip(None)
    return surface


@lru_cache(maxsize=128)
def key_cap(label: str, height: int = 24) -> pygame.Surface:
    if label in _ARROWS:
        face = pygame.Surface((40, 40), pygame.SRCALPHA)
        pygame.draw.polygon(face, INK, [(2, 14), (20, 14), (20, 3), (39, 20), (20, 37), (20, 26), (2, 26)])
        face = pygame.transform.smoothscale(
            pygame.transform.rotate(face, _ARROWS[label]), (height // 2 + 1,) * 2
        )
    else:
        face = lettering(label, height * 6 // 10, INK, "display")
    cap = pygame.Surface((max(height, face.width + 12), height), pygame.SRCALPHA)
    pygame.draw.rect(cap, MIST, cap.get_rect(), border_radius=5)
    pygame.draw.rect(cap, PAPER, (0, 0, cap.width, height - 3), border_radius=5)
    place(cap, face, (cap.width / 2, height / 2 - 1))
    return cap


@lru_cache(maxsize=128)
def hint(
    keys: tuple[str, ...], words: str, size: int = 16, colour: Colour = PAPER, fit: int = 0
) -> pygame.Surface:
    """Some key caps, and what they do."""
    pieces = [key_cap(key, size + 7) for key in keys]
    room = fit - sum(piece.width + 3 for piece in pieces) - 4 if fit else 0
    pieces.append(lettering(words, size, colour, "bold", fit=room))
    surface = pygame.Surface((sum(piece.width + 3 for piece in pieces) + 4, size + 10), pygame.SRCALPHA)
    x = 0
    for piece in pieces:
        gap = 4 if piece is pieces[-1] else 0
        x = place(surface, piece, (x + gap, surface.height / 2), "midleft").right + 3
    return surface


@cached(32)
def bubble(words: str, colour: Colour) -> pygame.Surface:
    face = lettering(words, 20, INK, "bold", fit=320)
    surface = pygame.Surface((face.width + 30, 52), pygame.SRCALPHA)
    middle = surface.width // 2
    pygame.draw.polygon(surface, INK, [(middle - 11, 36), (middle + 11, 36), (middle, 51)])
    surface.blit(plate((surface.width, 40), colour, PAPER, cut=9))
    pygame.draw.polygon(surface, PAPER, [(middle - 7, 37), (middle + 7, 37), (middle, 46)])
    place(surface, face, (middle, 18))
    return surface


def veil(screen: pygame.Surface, brightness: int = 110) -> None:
    """Darken what is there, so that something can be read over it."""
    screen.fill((brightness, brightness, min(255, brightness + 25)), special_flags=pygame.BLEND_RGB_MULT)
