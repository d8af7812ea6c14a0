"""One piece of work for one fighter, kept on disk until it is finished or thrown away."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.base.files import remove, write_atomically
from game.formats.kinds import DRAFT
from game.formats.recovery import recovered
from game.movebuilder.draft import Draft, Sketch, blank
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.pet.teaching import unused_move_name

if TYPE_CHECKING:  # the title screen loads this module, and should not wait for the geometry
    from game.copying.copies import Clip


class Workshop:
    def __init__(
        self, store: Store, fighter: Fighter, sketch: Sketch, name: str, move_id: str | None = None
    ) -> None:
        self.fighter, self.name = fighter, name
        self.move_id = move_id  # of the move being changed; None for a new one
        self.draft = Draft(sketch, fighter.stance)
        self.clip: Clip | None = None  # that the draft was copied from. It is never written down
        self._path = draft_path(store, fighter)
        self._began_as: tuple[object, ...] = sketch.waypoints
        self._kept: tuple[object, ...] = sketch.waypoints

    @classmethod
    def on_move(cls, store: Store, fighter: Fighter, move: Move, move_id: str | None = None) -> "Workshop":
        return cls(store, fighter, Sketch(move.kind, move.waypoints), move.name, move_id)

    @classmethod
    def on_unlearned(cls, store: Store, fighter: Fighter, move: Move) -> "Workshop":
        """Nothing else holds such a move, so it is unfinished work before any pose is changed."""
        workshop = cls.on_move(store, fighter, move)
        workshop._began_as = workshop._kept = ()
        return workshop

    @classmethod
    def resumed(cls, store: Store, fighter: Fighter) -> "Workshop":
        """Work that is past mending is set aside, and a new attack takes its place."""
        spare = {"name": unused_move_name(fighter, "my attack"), "move_id": None}
        saved = recovered(DRAFT, draft_path(store, fighter), DRAFT.decode, store.tell, spare.copy)
        if saved is None:
            return cls(store, fighter, blank("attack"), str(spare["name"]))
        move_id = saved["move_id"] if saved["move_id"] in fighter.moves else None
        workshop = cls(store, fighter, msgspec.convert(saved["sketch"], Sketch), saved["name"], move_id)
        workshop._began_as = ()
        return workshop

    @property
    def unsaved(self) -> bool:
        return self.draft.sketch.waypoints != self._began_as

    def keep(self) -> None:
        """Write the draft down if it has changed, so that a crash cannot lose it."""
        sketch = self.draft.sketch
        if sketch.waypoints != self._kept and not self.unsaved:
            self.clear()  # everything has been undone
        elif sketch.waypoints != self._kept:
            saved = {"name": self.name, "move_id": self.move_id, "sketch": sketch}
            write_atomically(self._path, DRAFT.encode(saved))
            self._kept = sketch.waypoints

    def clear(self) -> None:
        """The work is finished, or thrown away."""
        self._began_as = self._kept = self.draft.sketch.waypoints
        remove(self._path)


def draft_path(store: Store, fighter: Fighter) -> Path:
    return store.draft_of(fighter.name)
