"""pygame_gui in the game's own colours and lettering."""

import pygame
import pygame_gui
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from game.names import LONGEST_NAME
from game.paths import ASSETS
from game.render.camera import SCREEN
from game.render.text import face_for


def themed_manager() -> pygame_gui.UIManager:
    return pygame_gui.UIManager(SCREEN, ASSETS / "theme.json", enable_live_theme_updates=False)


class NameEntry(UITextEntryLine):
    """A line of text that changes font to suit the script being typed."""

    def __init__(
        self, area: pygame.Rect, manager: pygame_gui.UIManager, text: str = "", placeholder: str = ""
    ) -> None:
        self._face = ""
        super().__init__(area, manager, placeholder_text=placeholder)
        self.set_text_length_limit(LONGEST_NAME)
        self.set_text(text)
        self.edit_position = len(text)

    def update(self, time_delta: float) -> None:
        if (face := face_for(self.get_text(), "bold")) != self._face:
            self._face, self.font = face, GUIFontPygame(face, self.relative_rect.height // 2 - 2)
            selection = self.select_range
            self.rebuild()
            self.select_range, self.cursor_has_moved_recently = selection, self.is_focused
        super().update(time_delta)
