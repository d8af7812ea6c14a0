"""A grid of letters, for whoever has only a pad to type with."""

from functools import partial
from string import ascii_uppercase

from game.ui.menu import Button, grid
from game.ui.text_box import TextBox

_ACROSS = 10
_KEY = (44, 38)  # pixels


def letter_buttons(box: TextBox, top: int) -> list[Button]:
    def add(letter: str) -> None:
        box.insert(letter if box.begins_a_word else letter.lower())

    areas = grid(_ACROSS, _KEY, (box.area.centerx - _ACROSS * (_KEY[0] + 4) // 2, top), 4)
    buttons = [Button(next(areas), letter, partial(add, letter), size=19) for letter in ascii_uppercase]
    space, erase = (next(areas).union(next(areas)) for _ in range(2))
    return [
        *buttons,
        Button(space, "Space", partial(add, " "), size=16),
        Button(erase, "Erase", box.erase, size=16),
    ]
