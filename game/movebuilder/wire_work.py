"""How the builder shows a pose's turn, spin and grip."""

from math import degrees

from game.body.anatomy import spoken
from game.movebuilder.draft import Draft
from game.moves.move import Grab, Reach
from game.render.palette import EMBER, NEON, Colour


def colour_of(reach: Reach) -> Colour:
    return NEON if isinstance(reach, Grab) else EMBER


def wire_work_in(draft: Draft) -> str:
    """Of the selected pose, in words."""
    pose, waypoint, words = draft.step.pose, draft.waypoint, []
    if turn := round(degrees(pose.turn)):
        words.append(f"Flipped {abs(turn)}° {'back' if turn > 0 else 'forward'}")
    if spin := round(degrees(pose.spin)):
        words.append(f"Spun {abs(spin)}°")
    if waypoint.grab:
        words.append(f"The {spoken(waypoint.grab.limb)} grabs their {spoken(waypoint.grab.target)}")
    if waypoint.release:
        words.append("Lets go")
    return "  ·  ".join(words)
