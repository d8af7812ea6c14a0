"""Has the C library hand large pictures back to the system when they are done with."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3  # mallopt's number for the setting
_LARGE = 256 * 1024  # bytes: more than any sprite


def keep_large_blocks_apart() -> None:
    """Or glibc puts whole screens among the sprites, and an evening's play leaves 50 MB of gaps."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
