"""A replay's track: how far it has got, a mark for each hit, and the stretch chosen for a clip."""

import pygame

from game.body.pose import clamp
from game.render.canvas import Canvas
from game.render.hud.scoreboard import wings_of
from game.render.palette import DUSK, GOLD, NEON, NIGHT, SILK, lit, mix
from game.render.recording_view import RecordingView
from game.render.shapes import box

_MOST_MARKS = 2000


def draw_track(
    canvas: Canvas, area: pygame.Rect, view: RecordingView, clip_start: int | None, focused: bool
) -> None:
    recording, looks = view.recording, view.arena.looks

    def x_of(tick: int) -> float:
        return area.left + area.width * min(1, tick / max(1, recording.ticks))

    standing, _ = wings_of(view.arena.frame.teams)  # the marks of the left stand up, and the rest hang down
    now, start = x_of(view.tick), x_of(clip_start or 0)
    canvas.place(box(area.size, NIGHT, 5), area.center)
    canvas.fill(
        DUSK if clip_start is None else mix(DUSK, NEON, 0.5),
        (min(start, now), area.top, abs(now - start), area.height),
    )
    for tick, hit in recording.hits[:_MOST_MARKS]:
        height = clamp(4 + 0.7 * hit.points, 4, 11)
        canvas.fill(
            lit(SILK[looks[hit.side].silk]),
            (x_of(tick) - 2, area.centery - (height if hit.side in standing else 0), 4, height),
        )
    canvas.place(box(area.inflate(4, 4).size, None, 6, GOLD if focused else DUSK), area.center)
    canvas.place(box((6, area.height + 10), GOLD, 3), (now, area.centery))
