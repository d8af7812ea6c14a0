"""A poster of an opponent: whole, on its own stage, over its name. And what is known of a stranger."""

import pygame

from game.body.pose import Pose
from game.fight.stages import Stage
from game.pet.fighter import Fighter
from game.pet.look import Look
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import DUSK, GOLD, INK, NEON, NIGHT, PAPER, SILK
from game.render.panels import plate
from game.render.stage.backdrop import postcard
from game.render.text import write
from game.talk.sentences import sentence_for

_FOOT = 74  # of the poster, for its words
_MOST_LISTED = 3


def draw_poster(
    canvas: Canvas,
    area: pygame.Rect,
    look: Look,
    stage: Stage,
    name: str,
    about: str,
    stance: Pose | None = None,
) -> None:
    canvas.place(plate(area.size, NIGHT, SILK[look.silk], 8), area.center)
    scene = pygame.Rect(area.left + 6, area.top + 6, area.width - 12, area.height - _FOOT - 6)
    width = max(scene.width, scene.height * 16 // 9)
    with canvas.clipped(scene):
        canvas.place(postcard(stage, (width, width * 9 // 16)), scene.midbottom, "midbottom")
        canvas.fill(INK, scene, alpha=0.25)
        feet = (scene.centerx, scene.bottom - 0.07 * scene.height)
        draw_at_rest(canvas, feet, look, "fierce", -1, stance, 0.43 * scene.height)
    write(canvas, (area.centerx, scene.bottom + 22), name, 27, GOLD, "display", fit=area.width - 20)
    write(canvas, (area.centerx, scene.bottom + 49), about, 16, PAPER, "bold", fit=area.width - 20)


def draw_dossier(canvas: Canvas, area: pygame.Rect, stranger: Fighter) -> None:
    """As much as there is room for, so that a coach can plan an answer."""
    repertoire = stranger.repertoire()
    own = [move.name for move_id, move in stranger.moves.items() if move_id not in stranger.starters]
    facts = {
        "Rating": [str(rating_of(stranger.record))],
        "Signature": [stranger.moves[repertoire.signature].name] if repertoire.signature else [],
        "Own moves": own[:_MOST_LISTED],
        "Orders": [
            sentence_for(held.as_order(repertoire)) for held in stranger.brain.orders.held[:_MOST_LISTED]
        ],
    }
    rows = [
        ("" if number else label, line) for label, lines in facts.items() for number, line in enumerate(lines)
    ]
    canvas.place(plate(area.size, NIGHT, DUSK, 8), area.center)
    pitch = min(42, (area.height - 24) / len(rows))
    for number, (label, line) in enumerate(rows):
        y, size = area.top + 10 + pitch * (number + 0.5), min(22, round(0.7 * pitch))
        write(canvas, (area.left + 20, y), label, size, NEON, "display", "midleft")
        left = area.left + 30 + 6.6 * size
        write(canvas, (left, y), line, size, PAPER, "bold", "midleft", fit=area.right - left - 14)
