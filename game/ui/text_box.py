"""A line of text to type in. It shows what an input method is composing."""

import unicodedata
from collections.abc import Callable

import pygame

from game.base.names import LONGEST_NAME
from game.devices.controls import Press
from game.devices.desktop import clipboard, copy
from game.render.canvas import Canvas
from game.render.fonts import carets_in
from game.render.palette import DUSK, GOLD, INK, NEON, PAPER, mix
from game.render.panels import plate
from game.render.text import lettering
from game.ui.menu import is_click

_MARGIN = 16
_EDITING = ("LEFT", "RIGHT", "HOME", "END", "BACKSPACE", "DELETE")
_BREAKING = ("Cc", "Cs", "Zl", "Zp")  # categories of character that no line can hold


class TextBox:
    def __init__(
        self, area: pygame.Rect, text: str, changed: Callable[[], object], longest: int = LONGEST_NAME
    ) -> None:
        """It begins with all its text selected, so that typing replaces it."""
        self.area, self._changed, self._longest = area, changed, longest
        self._settled, self._composing = text, ""
        self._anchor, self._caret = 0, len(text)  # the two ends of the selection
        self._dragging = False
        self._scroll, self._size = 0.0, area.height // 2 - 2

    @property
    def text(self) -> str:
        """All that is shown: an input method holds the last syllable back until after Enter."""
        return self._settled[: self._caret] + self._composing + self._settled[self._caret :]

    def insert(self, text: str) -> None:
        """In place of the selection, as much as there is room for."""
        text = "".join(" " if unicodedata.category(letter) in _BREAKING else letter for letter in text)
        start, end = sorted((self._anchor, self._caret))
        text = text[: self._longest - len(self._settled) + end - start]
        self._settled, self._composing = self._settled[:start] + text + self._settled[end:], ""
        self._anchor = self._caret = start + len(text)
        self._changed()

    def clear(self) -> None:
        self._anchor, self._caret = 0, len(self._settled)
        self.insert("")

    def erase(self, way: int = -1) -> None:
        if self._anchor == self._caret:
            self._move(self._caret + way, selecting=True)
        self.insert("")

    @property
    def begins_a_word(self) -> bool:
        return not self._settled[: min(self._anchor, self._caret)][-1:].strip()

    def leave(self) -> None:
        """The input method is being switched off, and would take what it was composing with it."""
        if self._composing:
            self.insert(self._composing)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            if event.text:
                self.insert("")
            self._composing = event.text
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif is_click(event) and self.area.collidepoint(event.pos) and not self._composing:
            self._dragging = True
            self._move(self._index_at(event.pos[0]), selecting=False)
        elif event.type == pygame.MOUSEMOTION and self._dragging:
            self._move(self._index_at(event.pos[0]), selecting=True)

    def repeats(self, press: Press) -> bool:
        return press.source in _EDITING

    def press(self, press: Press) -> bool:
        """Says whether the key was the box's, or the input method's."""
        if self._composing:
            # On macOS its keys reach us too. In Japanese and Chinese, Enter only picks the word.
            korean = unicodedata.name(self._composing[-1], "").startswith("HANGUL")
            return not (korean and press.source in ("RETURN", "KP_ENTER", "TAB"))
        if press.source in _EDITING:
            self._edit(press.source, press.shift)
        elif press.chord:
            self._obey(press.chord)
        return press.source in _EDITING or press.types or bool(press.chord)

    def _edit(self, key: str, selecting: bool) -> None:
        if key in ("BACKSPACE", "DELETE"):
            self.erase(-1 if key == "BACKSPACE" else 1)
        elif key in ("HOME", "END"):
            self._move(0 if key == "HOME" else len(self._settled), selecting)
        else:
            way = 1 if (key == "RIGHT") != self._right_to_left else -1
            if self._anchor == self._caret or selecting:
                self._move(self._caret + way, selecting)
            else:
                self._move((max if way > 0 else min)(self._anchor, self._caret), selecting)

    def _obey(self, chord: str) -> None:
        start, end = sorted((self._anchor, self._caret))
        if chord == "A":
            self._anchor, self._caret = 0, len(self._settled)
        elif chord == "V" and (pasted := clipboard().strip()):
            self.insert(pasted[: self._longest])
        elif chord in ("C", "X") and start < end:
            copy(self._settled[start:end])
            if chord == "X":
                self.insert("")

    def _move(self, index: int, selecting: bool) -> None:
        self._caret = max(0, min(len(self._settled), index))
        self._anchor = self._anchor if selecting else self._caret

    @property
    def _right_to_left(self) -> bool:
        ways = map(unicodedata.bidirectional, self.text)
        return next((way for way in ways if way in ("L", "R", "AL")), "L") != "L"

    def _carets(self) -> list[float]:
        left = self.area.left + _MARGIN - self._scroll
        return [left + along for along in carets_in(self.text, self._size, "bold")]

    def _index_at(self, x: float) -> int:
        misses = [abs(caret - x) for caret in self._carets()]
        return misses.index(min(misses))

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        inside, line = self.area.inflate(-2 * _MARGIN, -20), lettering(self.text, self._size, PAPER, "bold")
        end = self._caret + len(self._composing)
        caret = self._carets()[end]
        self._scroll += caret - pygame.math.clamp(caret, inside.left, inside.right)
        self._scroll = pygame.math.clamp(self._scroll, 0, max(0, line.width - inside.width))
        carets = self._carets()
        spanned = carets[min(self._anchor, end) : max(self._anchor, end) + 1]
        left, right = min(spanned), max(spanned)
        canvas.place(plate(self.area.size, INK, GOLD if focused else DUSK, cut=8), self.area.center)
        with canvas.clipped(inside.inflate(6, 12)):
            if focused:
                top, height = (inside.bottom, 3) if self._composing else (inside.top, inside.height)
                canvas.fill(
                    NEON if self._composing else mix(DUSK, NEON, 0.3), (left, top, right - left, height)
                )
                canvas.fill(GOLD, (carets[end], inside.top, 2, inside.height))
            canvas.place(line, (inside.left - self._scroll, inside.centery), "midleft")
