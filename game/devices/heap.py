"""Has the C library hand pictures back to the system when they are done with."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3  # mallopt's number for the setting
_LARGE = 256 * 1024  # bytes: more than any sprite
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_large_blocks_apart() -> None:
    """Or glibc puts whole screens among the sprites, and an evening's play leaves 50 MB of gaps."""
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE)


def hand_back_what_is_free() -> None:
    """Or glibc holds on to the 25 MB that a fight's pictures took."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
