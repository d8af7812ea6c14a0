"""One piece of work for one fighter, kept on disk until it is finished or thrown away."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.base.errors import GameError
from game.base.files import read_file, write_atomically
from game.base.names import clean_name
from game.movebuilder.draft import Draft, Sketch
from game.moves.file import LARGEST_MOVE_FILE
from game.moves.move import Move
from game.moves.stance import stance_pose
from game.pet.fighter import Fighter
from game.pet.store import Store

DRAFT_FORMAT = 1


class _Saved(Struct, forbid_unknown_fields=True):
    format: int
    name: str
    move_id: str | None
    sketch: Sketch


class Workshop:
    def __init__(
        self, store: Store, fighter: Fighter, sketch: Sketch, name: str, move_id: str | None = None
    ) -> None:
        self.fighter, self.name = fighter, name
        self.move_id = move_id  # of the move being changed; None for a new one
        self.draft = Draft(sketch, stance_pose(fighter.stance))
        self._path = draft_path(store, fighter)
        self._began_as: tuple[object, ...] = sketch.waypoints
        self._kept: tuple[object, ...] = sketch.waypoints

    @classmethod
    def on_move(cls, store: Store, fighter: Fighter, move: Move, move_id: str | None = None) -> "Workshop":
        return cls(store, fighter, Sketch(move.kind, move.waypoints), move.name, move_id)

    @classmethod
    def resumed(cls, store: Store, fighter: Fighter) -> "Workshop":
        path = draft_path(store, fighter)
        try:
            saved = msgspec.json.decode(read_file(path, LARGEST_MOVE_FILE), type=_Saved)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise GameError(f"Cannot open the unfinished move in {path}: it is damaged ({error}).") from error
        if saved.format != DRAFT_FORMAT:
            raise GameError(f"The unfinished move in {path} needs a newer version of the game.")
        move_id = saved.move_id if saved.move_id in fighter.moves else None
        workshop = cls(store, fighter, saved.sketch, clean_name(saved.name, "move"), move_id)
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
            self._kept = sketch.waypoints
            write_atomically(
                self._path, msgspec.json.encode(_Saved(DRAFT_FORMAT, self.name, self.move_id, sketch))
            )

    def clear(self) -> None:
        """The work is finished, or thrown away."""
        self._began_as = self._kept = self.draft.sketch.waypoints
        self._path.unlink(missing_ok=True)


def draft_path(store: Store, fighter: Fighter) -> Path:
    return store.home / "drafts" / store.path_of(fighter.name).name
