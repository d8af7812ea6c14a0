"""Who is who in a crowd: a tag over each player's fighter, and sights in the same colour on its target."""

from collections.abc import Mapping

from pygame import FRect

from game.base.caches import cached
from game.fight.frame import Footing
from game.render.arena import Arena
from game.render.brush import Brush, brushwork
from game.render.canvas import Canvas
from game.render.effects.placing import free_place
from game.render.fighter.strings import bar_spot
from game.render.palette import GOLD, INK, LEAF, NEON, PINK
from game.render.picture import Picture, Piece, collage
from game.render.shapes import box, polygon
from game.render.text import lettering

PLAYER_COLOURS = (GOLD, NEON, PINK, LEAF)  # by place on the couch
_SIGHTS, _NESTING = 32, 8  # units from their middle, and more for each who was aiming there already


@cached(8)
def player_tag(seat: int, pointing: bool = False) -> Picture:
    colour = PLAYER_COLOURS[seat]
    point: list[Piece] = [
        (polygon(((-8, -5), (8, -5), (0, 5)), colour, INK, 2), (18, 27), "center")
    ] * pointing
    return collage(
        (36, 24 + 10 * pointing),
        *point,
        (box((36, 24), colour, 7, INK), (0, 0), "topleft"),
        (lettering(f"P{seat + 1}", 16, INK, "display"), (18, 11), "center"),
    )


@cached(16)
def _sights(seat: int, reach: int) -> Picture:
    def paint(brush: Brush) -> None:
        for colour, width in ((INK, 10), (PLAYER_COLOURS[seat], 5)):
            for x, y in ((reach, reach), (reach, -reach), (-reach, reach), (-reach, -reach)):
                brush.stroke([(x, y * 0.5), (x, y), (x * 0.5, y)], colour, width)

    return brushwork((-reach - 5, -reach - 5), (reach + 5, reach + 5), 1, 0, paint)


def draw_marks(canvas: Canvas, arena: Arena, seats: Mapping[int, int], room: FRect) -> list[FRect]:
    """`seats` has each player's place on the couch, by side. Gives the tags' areas, none over another."""
    camera = arena.camera
    tags: list[FRect] = []
    aimed_at: list[int | None] = []
    for side, seat in seats.items():
        puppet = arena.puppets[side]
        if puppet.footing is Footing.CUT_DOWN:
            continue
        x, y = camera.project(*bar_spot(puppet), puppet.depth)
        tag = player_tag(seat, pointing=True)
        wanted = FRect((x - tag.width / 2, y - 44), tag.size)
        tags.append(canvas.place(tag, (free_place(wanted, tags, room) or wanted).center))
        target = arena.puppets[side if puppet.target is None else puppet.target]
        if target is not puppet and target.footing is not Footing.CUT_DOWN:
            (x, y), (head_x, head_y) = target.arena_spot("pelvis"), target.arena_spot("head")
            chest = camera.project(0.6 * x + 0.4 * head_x, 0.6 * y + 0.4 * head_y, target.depth)
            canvas.place(_sights(seat, _SIGHTS + _NESTING * aimed_at.count(puppet.target)), chest)
            aimed_at.append(puppet.target)
    return tags
