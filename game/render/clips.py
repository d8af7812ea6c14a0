"""A stretch of a replay as a GIF."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pygame

from game.base.clock import TICK_SECONDS
from game.base.errors import GameError
from game.base.files import write_output
from game.render.canvas import Canvas, unseen_canvas
from game.render.recording_view import RecordingView
from game.replay.recording import Recording
from game.settings import Settings

LONGEST_CLIP_SECONDS = 30  # every picture is held until the end, at 6 MB a second
_SIZE = (640, 360)
_PICTURES_A_SECOND = 25  # a GIF counts in hundredths of a second, so 30 and 60 cannot be had
_PALETTE_SAMPLES = 4


def writing_clip(recording: Recording, first_tick: int, last_tick: int, path: Path) -> Iterator[float]:
    """Yields the share that is done. It needs no window, so it can be a worker."""
    seconds = (last_tick - first_tick) * TICK_SECONDS
    if seconds > LONGEST_CLIP_SECONDS + TICK_SECONDS:
        raise GameError(f"A clip can be at most {LONGEST_CLIP_SECONDS} seconds long.")
    with unseen_canvas(_SIZE) as canvas:
        yield from _filming(canvas, recording, first_tick, last_tick, path)


def _filming(
    canvas: Canvas, recording: Recording, first_tick: int, last_tick: int, path: Path
) -> Iterator[float]:
    from PIL import Image

    view, seconds = RecordingView(recording, Settings(shake=False)), (last_tick - first_tick) * TICK_SECONDS

    def picture() -> Image.Image:
        view.draw(canvas)
        return Image.frombytes("RGB", _SIZE, pygame.image.tobytes(canvas.to_surface(), "RGB"))

    # One palette for the whole clip is ten times as quick, and does not flicker.
    samples = Image.new("RGB", (_SIZE[0], _SIZE[1] * _PALETTE_SAMPLES))
    hits = [tick for tick, _ in recording.hits if first_tick <= tick <= last_tick]
    for number, tick in enumerate([*hits, *[last_tick, first_tick] * _PALETTE_SAMPLES][:_PALETTE_SAMPLES]):
        view.seek(tick)
        samples.paste(picture(), (0, _SIZE[1] * number))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    view.seek(first_tick)
    pictures, count = [], max(1, round(seconds * _PICTURES_A_SECOND))
    for number in range(count):
        pictures.append(picture().quantize(palette=palette, dither=Image.Dither.NONE))
        view.advance(1 / _PICTURES_A_SECOND)
        yield 0.95 * (number + 1) / count
    gif = BytesIO()
    pictures[0].save(
        gif, "GIF", save_all=True, append_images=pictures[1:], duration=1000 // _PICTURES_A_SECOND, loop=0
    )
    write_output(path, gif.getvalue())
    yield 1.0
