"""Pictures and motions that are kept while one screen shows. Kept for good, they would add 50 MB."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])

_forgetters: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Maker], Maker]:
    """An `lru_cache` that `clear_caches` empties."""

    def keep(maker: Maker) -> Maker:
        remembering = lru_cache(most)(maker)
        _forgetters.append(remembering.cache_clear)
        return cast("Maker", remembering)

    return keep


def clear_caches() -> None:
    for forget in _forgetters:
        forget()
