"""A replay's track: how far it has got, a mark for each hit, and the stretch chosen for a clip."""

import pygame

from game.body.pose import clamp
from game.render.palette import DUSK, GOLD, NEON, NIGHT, SILK, lit, mix
from game.render.recording_view import RecordingView

_MOST_MARKS = 2000


def draw_track(
    screen: pygame.Surface, area: pygame.Rect, view: RecordingView, clip_start: int | None, focused: bool
) -> None:
    recording, looks = view.recording, view.arena.looks

    def x_of(tick: int) -> float:
        return area.left + area.width * min(1, tick / max(1, recording.ticks))

    now, start = x_of(view.tick), x_of(clip_start or 0)
    pygame.draw.rect(screen, NIGHT, area, border_radius=5)
    screen.fill(
        DUSK if clip_start is None else mix(DUSK, NEON, 0.5),
        (min(start, now), area.top, abs(now - start), area.height),
    )
    for tick, hit in recording.hits[
        :_MOST_MARKS
    ]:  # the left fighter's stand up, and the right one's hang down
        height = clamp(4 + 0.7 * hit.points, 4, 11)
        screen.fill(
            lit(SILK[looks[hit.side].silk]),
            (x_of(tick) - 2, area.centery - (0 if hit.side else height), 4, height),
        )
    pygame.draw.rect(screen, GOLD if focused else DUSK, area.inflate(4, 4), 2, border_radius=6)
    pygame.draw.rect(screen, GOLD, (now - 3, area.top - 5, 6, area.height + 10), border_radius=3)
