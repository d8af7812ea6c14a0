"""Pictures that are kept for as long as one screen shows. Kept for good, they would add 30 MB."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Painter = TypeVar("Painter", bound=Callable[..., Any])

_forgetters: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Painter], Painter]:
    """An `lru_cache` that `forget_pictures` empties."""

    def keep(painter: Painter) -> Painter:
        cached = lru_cache(most)(painter)
        _forgetters.append(cached.cache_clear)
        return cast("Painter", cached)

    return keep


def forget_pictures() -> None:
    for forget in _forgetters:
        forget()
