"""Whether a fighter is ready for its next exam, and what to call for in it, at a glance."""

import pygame

from game.career.belt_exams import Readiness
from game.career.tasks import can_land
from game.devices.inputs import Inputs
from game.match.live import LiveMatch
from game.pet.teaching import slot_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import DUSK, GOLD, LACQUER, LEAF, NIGHT, PAPER
from game.render.panels import hint, plate
from game.render.picture import Picture, collage
from game.render.text import write
from game.scenes.common.key_legend import slot_keys


def draw_readiness(canvas: Canvas, area: pygame.Rect, readiness: Readiness) -> None:
    colour, left = LEAF if readiness.ready else GOLD, area.left + 18
    canvas.place(plate(area.size, NIGHT, colour, 8), area.center)
    heading = "Ready for the exam!" if readiness.ready else "Not ready for the exam"
    write(canvas, (left, area.top + 24), heading, 22, colour, "display", "midleft")
    odds = pygame.Rect(area.right - 254, area.top + 11, 240, 26)
    draw_chance(canvas, odds, "Chance to win", readiness.chance, colour, 16)
    write(canvas, (left, area.top + 55), readiness.why, 18, PAPER, "bold", "midleft", fit=area.width - 36)


def call_lamp(inputs: Inputs, live: LiveMatch, move_id: str | None) -> Picture | None:
    """The keys of one of the first seat's moves, lit while it can land. The strip lacks most keys."""
    if not (move_id and (slot := slot_of(live.learners()[0], move_id))):
        return None
    routine = live.repertoire(0).routines[move_id]
    call = hint(slot_keys(inputs, slot, facing=live.frame().puppets[0].facing), routine.name, 19, PAPER, 260)
    size = (round(call.width) + 14, 36)
    fill, edge = (LACQUER, GOLD) if can_land(routine, live.bout.round.view(0)) else (NIGHT, DUSK)
    return collage(size, (plate(size, fill, edge, 6), (0, 0), "topleft"), (call, (8, 17), "midleft"))
