"""Pictures and motions that are kept while one screen shows. Kept for good, they would add 50 MB."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])

_forgetters: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Maker], Maker]:
    """An `lru_cache` that `forget_what_is_kept` empties."""

    def keep(maker: Maker) -> Maker:
        cached = lru_cache(most)(maker)
        _forgetters.append(cached.cache_clear)
        return cast("Maker", cached)

    return keep


def forget_what_is_kept() -> None:
    for forget in _forgetters:
        forget()
