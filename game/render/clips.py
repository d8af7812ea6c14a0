"""A stretch of a replay, or a match's highlights, as a GIF.

Each yields the share that is done. They need no window, so they can be workers.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path

import pygame

from game.base.clock import TICK_SECONDS
from game.base.errors import GameError
from game.base.files import write_atomically
from game.drama.highlights import Highlight
from game.render.canvas import Canvas, unseen_canvas
from game.render.highlight_reel import HighlightReel
from game.render.recording_view import RecordingView
from game.replay.recording import Recording
from game.settings import Settings

LONGEST_CLIP_SECONDS = 30  # every picture is held until the end, at 6 MB a second
_SIZE = (640, 360)
PICTURES_A_SECOND = 25  # a GIF counts in hundredths of a second, so 30 and 60 cannot be had
_PALETTE_EVERY = 8  # pictures
_PALETTE_SHRINK = 4

# For each picture: what draws it, and the share of the film that is done.
Film = Callable[[], Iterable[tuple[Callable[[Canvas], None], float]]]


def writing_clip(
    recording: Recording, first_tick: int, last_tick: int, path: Path, settings: Settings
) -> Iterator[float]:
    """It lasts as long as the stretch did: the rest runs a little fast, to pay for freezes."""
    seconds = (last_tick - first_tick) * TICK_SECONDS
    if seconds > LONGEST_CLIP_SECONDS + TICK_SECONDS:
        raise GameError(f"A clip can be at most {LONGEST_CLIP_SECONDS} seconds long.")
    view, count = (RecordingView(recording, settings), max(1, round(seconds * PICTURES_A_SECOND)))
    view.seek(first_tick)
    watched = 0.0
    while view.tick < min(last_tick, recording.ticks):
        view.advance(TICK_SECONDS)
        watched += TICK_SECONDS

    def film() -> Iterator[tuple[Callable[[Canvas], None], float]]:
        view.seek(first_tick)
        for number in range(count):
            yield view.draw, number / count
            for _ in range(2):
                view.advance(watched / count / 2)

    return writing_film(film, path)


def writing_highlights(
    recordings: Sequence[Recording], picks: Sequence[Highlight], path: Path, settings: Settings
) -> Iterator[float]:
    def film() -> Iterator[tuple[Callable[[Canvas], None], float]]:
        reel = HighlightReel(recordings, picks, settings, "Highlights")
        while not reel.over:
            yield reel.draw, reel.share
            for _ in range(2):
                reel.advance(1 / PICTURES_A_SECOND / 2)

    return writing_film(film, path)


def writing_film(film: Film, path: Path) -> Iterator[float]:
    from PIL import Image

    with unseen_canvas(_SIZE) as canvas:

        def shot(draw: Callable[[Canvas], None]) -> Image.Image:
            draw(canvas)
            return Image.frombytes("RGB", _SIZE, pygame.image.tobytes(canvas.to_surface(), "RGB"))

        # One palette for the whole clip is ten times as quick, and does not flicker.
        small = (_SIZE[0] // _PALETTE_SHRINK, _SIZE[1] // _PALETTE_SHRINK)
        samples = [
            shot(draw).resize(small, Image.Resampling.NEAREST).tobytes()
            for number, (draw, _) in enumerate(film())
            if number % _PALETTE_EVERY == 0
        ]
        sheet = Image.frombytes("RGB", (small[0], small[1] * len(samples)), b"".join(samples))
        palette, pictures = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1), []
        for draw, share in film():
            pictures.append(shot(draw).quantize(palette=palette, dither=Image.Dither.NONE))
            yield 0.95 * share
    gif = BytesIO()
    pictures[0].save(
        gif, "GIF", save_all=True, append_images=pictures[1:], duration=1000 // PICTURES_A_SECOND, loop=0
    )
    write_atomically(path, gif.getvalue())
    yield 1.0
