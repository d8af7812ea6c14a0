"""The row of poses along the foot of the builder."""

import pygame

from game.body.anatomy import POINTS, Spot
from game.movebuilder.draft import Draft
from game.movebuilder.wire_work import colour_of
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, MIST, NIGHT, PAPER
from game.render.panels import plate
from game.render.shapes import disc
from game.render.stage.studio import draw_stick_figure
from game.render.text import write

_CARD = (92, 106)
_LEFT, _TOP, _PITCH = 12, 566, 98
_SHOWN = 7
_HEADROOM = 1.8  # m: a card follows a figure that goes higher


def cards(draft: Draft) -> dict[int, pygame.Rect]:
    """The waypoints in view, which keep the selected one among them."""
    count = len(draft.sketch.waypoints)
    first = max(0, min(draft.sketch.selected - _SHOWN // 2, count - _SHOWN))
    shown = range(first, min(count, first + _SHOWN))
    return {index: pygame.Rect((_LEFT + _PITCH * (index - first), _TOP), _CARD) for index in shown}


def card_at(draft: Draft, pixel: Spot) -> int | None:
    return next((index for index, area in cards(draft).items() if area.collidepoint(pixel)), None)


def draw_timeline(canvas: Canvas, draft: Draft) -> None:
    areas = cards(draft)
    for index, area in areas.items():
        chosen, waypoint, pose = (
            index == draft.sketch.selected,
            draft.sketch.waypoints[index],
            draft.steps[index].pose,
        )
        canvas.place(
            plate(_CARD, DUSK if chosen else NIGHT, GOLD if chosen else DUSK, cut=8), area.topleft, "topleft"
        )
        aloft = max(0.0, max(pose.shown(point)[1] for point in POINTS) - _HEADROOM)
        camera = Camera(40.0, (area.centerx - 6 - 40 * pose.x, area.bottom - 24 + 40 * aloft))
        with canvas.clipped(area.inflate(-8, -8)):
            draw_stick_figure(canvas, camera, pose, PAPER if chosen else MIST, 3)
            for strike in waypoint.reaches:
                canvas.place(disc(6, colour_of(strike)), camera.project(*pose.shown(strike.limb)))
        write(canvas, (area.left + 10, area.top + 8), str(index + 1), 16, GOLD, "display", "topleft")
        write(canvas, (area.centerx, area.bottom - 14), f"{waypoint.seconds:.2f} s", 14, PAPER, "bold")
    last, more = areas[max(areas)], len(draft.sketch.waypoints) - 1 - max(areas)
    if len(areas) < _SHOWN:
        write(
            canvas,
            (last.right + 14, last.centery),
            "then back to the stance",
            14,
            MIST,
            anchor="midleft",
            wrap=84,
        )
    elif more:
        write(canvas, (last.right - 18, last.top + 16), f"+{more}", 14, GOLD, "bold", outline=1)
