"""The two quick ways to show a move to a friend: its code, and a GIF of it."""

from functools import partial
from pathlib import Path

from game.devices.desktop import copy
from game.movebuilder.showcase import writing_move
from game.moves.file import move_code
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.scenes.common.services import Services
from game.ui.menu import Action, Menu

_SAVE_GIF = "Save GIF"


class Sharing:
    def __init__(self, services: Services, fighter: Fighter) -> None:
        self._services = services
        self._model = Fighter(fighter.name, fighter.look, stance=fighter.stance)  # a worker needs no brain
        self._path: Path | None = None
        self._label = _SAVE_GIF

    def choices(self, move: Move, answers: str | None = None) -> dict[str, Action]:
        return {"Share code": partial(self._copy, move), self._label: partial(self._save_gif, move, answers)}

    def _copy(self, move: Move) -> None:
        copy(move_code(move))
        self._services.notices.tell(
            f"The code for {move.name} is copied. Paste it into a chat. "
            "Your friend copies it, and pastes it anywhere in their game."
        )

    def _save_gif(self, move: Move, answers: str | None) -> None:
        if not self._path:
            write = partial(writing_move, self._model, move, answers, self._services.settings)
            self._path = self._services.gifs.start(move.name, write)

    def follow(self, menu: Menu) -> None:
        """Once a frame: the button shows how far the GIF has got, and a notice where it is."""
        gifs = self._services.gifs
        if self._path and not gifs.busy:
            if gifs.path:
                self._services.notices.tell_saved(gifs.path)
            self._path = None
        shown, self._label = self._label, f"Filming: {gifs.share:.0%}" if self._path else _SAVE_GIF
        for button in menu.buttons:
            button.label = self._label if button.label == shown else button.label
