"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame

from game.ui.menu import Button

Item = TypeVar("Item")


class Pager(Generic[Item]):
    def __init__(self, items: Sequence[Item], size: int, showing: int = 0) -> None:
        self._items, self._size = items, size
        self._pages = max(1, -(-len(items) // size))
        self._page = showing // size

    @property
    def shown(self) -> Sequence[Item]:
        return self._items[self._page * self._size : (self._page + 1) * self._size]

    def buttons(self, area: pygame.Rect, lay_out: Callable[[], object]) -> list[Button]:
        """The one that turns the pages, if there is more than one."""

        def turn(pages: int) -> None:
            self._page = (self._page + pages) % self._pages
            lay_out()

        label = f"Page {self._page + 1} of {self._pages}"
        return (
            [Button(area, label, lambda: turn(1), size=20, turn=turn, flips=self._pages == 2)]
            if self._pages > 1
            else []
        )
