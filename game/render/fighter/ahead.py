"""Paints a body before the screen that shows it, whose first frame has a stage to paint too."""

from game.pet.look import Look
from game.render.fighter.sprites import MASTER_SCALE, carved_for, head_for


def carve_ahead(look: Look, density: float) -> None:
    """The slow part is kept, and serves every size."""
    for sprite in (head_for(look, "calm", MASTER_SCALE), *carved_for(look, MASTER_SCALE).values()):
        sprite.picture.paint(density)
