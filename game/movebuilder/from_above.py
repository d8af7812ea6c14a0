"""A pose seen from above, which is where lanes show plainly."""

import pygame

from game.body.anatomy import LIMB_OF, LIMBS, Point, Spot
from game.moves.routine import Step
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, MIST, NIGHT, PAPER, SILK, mix
from game.render.panels import plate
from game.render.shapes import disc
from game.render.text import write

_AREA = pygame.Rect(12, 68, 176, 112)


def draw_from_above(canvas: Canvas, step: Step, chosen: Point, look: Look) -> None:
    canvas.place(plate(_AREA.size, NIGHT, DUSK, cut=8), _AREA.topleft, "topleft")
    write(canvas, (_AREA.centerx, _AREA.top + 14), "From above", 13, MIST, "bold")

    def pixel(x: float, lane: float) -> Spot:
        return _AREA.left + 76 + 56 * (x - step.pose.x), _AREA.top + 66 - 26 * lane

    for lane, words in ((1, "far"), (0, "own"), (-1, "near")):
        y = pixel(0, lane)[1]
        swept = any(strike.wide for strike in step.strikes) and abs(lane - step.lane) <= 1
        canvas.fill(mix(DUSK, EMBER, 0.3 * swept), (_AREA.left + 42, y - 11, _AREA.width - 52, 22))
        write(canvas, (_AREA.left + 8, y), words, 12, MIST, anchor="midleft")
    body = pixel(step.pose.x, step.lane)
    for limb, reach in zip(LIMBS, step.limb_lanes, strict=True):
        side = 0.18 if limb.tip.startswith("lead") else -0.18
        tip = pixel(step.pose.shown(limb.tip)[0], max(-1, min(1, step.lane + reach)) + side)
        colour = GOLD if LIMB_OF.get(chosen) is limb else PAPER
        canvas.lines(colour, (body, tip), 2)
        canvas.place(disc(4, colour), tip)
    canvas.place(disc(9, SILK[look.silk]), body)
