"""The SDL that pygame has loaded, for the few calls that pygame does not offer."""

import ctypes
import os
from functools import cache

import pygame.base


@cache
def sdl() -> ctypes.CDLL:
    # Outside Windows, a library's functions can be reached through any module that links it.
    return ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.base.__file__)
