"""How the player has set the builder up. It lasts from screen to screen, and from move to move."""

from dataclasses import dataclass, field

from game.body.anatomy import Point
from game.movebuilder.draft import Copied
from game.moves.move import Kind


@dataclass
class Preferences:
    zoom: int = 1
    mirrored: bool = False
    point: Point = "rear_hand"
    slowed: bool = False  # whether what is acted out is to be played faster
    copied: Copied | None = None
    # By label, for each kind of move.
    dummies: dict[Kind, str] = field(
        default_factory=lambda: {"attack": "stands", "defence": "attacks: cross", "movement": "stands"}
    )
