"""The pictures that a fight will soon want. One is painted in each frame, so that no frame paints many."""

from collections.abc import Iterator, Sequence

from game.fight.stages import Stage
from game.pet.look import Look
from game.render.effects import art
from game.render.fighter.face import Mood
from game.render.fighter.sprites import MASTER_SCALE, carved_for, head_for
from game.render.picture import Picture
from game.render.sizes import size_for
from game.render.stage.backdrop import flats_of
from game.render.stage.pieces import flat_picture

_FIGHTING_MOODS: tuple[Mood, ...] = ("fierce", "wince", "shocked", "blink", "dazed", "turned away", "blazing")
_USUAL_ZOOMS = (0.6, 0.8, 0.45)  # one for each size of art that most fights need


def soon_wanted(looks: Sequence[Look], stage: Stage | None) -> Iterator[Picture]:
    yield from (art.star(), art.shield(), art.puff(), art.glint(), art.dizzy_star(), art.grip(), art.flame())
    for zoom in _USUAL_ZOOMS:
        scale = zoom * MASTER_SCALE
        yield from (head_for(look, mood, scale).picture for mood in _FIGHTING_MOODS for look in looks)
        yield from (flat_picture(name, size_for(zoom)) for name in (flats_of(stage) if stage else ()))
        yield from (sprite.picture for look in looks for sprite in carved_for(look, scale).values())
