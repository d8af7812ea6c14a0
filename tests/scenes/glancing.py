"""Spares the tests what nobody looks at: most frames, most pixels, and making the same art again."""

from functools import cache, lru_cache

import pygame

from game import app
from game.render import text
from game.render.canvas import Canvas
from game.render.fighter import sprites
from game.render.stage import pieces

_PEEPHOLE = pygame.Rect(0, 0, 1, 1)
_ONE_IN = 8  # of the frames in which time merely passes
_KEPT_ART = {
    (sprites, "_master"): lru_cache(1500)(sprites._master.__wrapped__),
    (pieces, "_painting"): cache(pieces._painting.__wrapped__),
    (text, "paint_line"): lru_cache(4000)(text.paint_line),
}


class GlancedApp(app.App):
    """As it is, it draws all that the game does. `glance` changes that for one test."""

    every_frame = every_pixel = True
    looked_at = False  # whether a test may ask about this frame
    _passed = 0

    def _draw(self):
        self._passed += 1
        passing = self.router.seen and not (self.looked_at or self.scene.still)
        if passing and self._passed % _ONE_IN and not self.every_frame:
            return
        canvas = self.window.canvas
        if not self.every_pixel:  # the screen still runs all its drawing, and paints its words
            canvas.begin = lambda dock: (Canvas.begin(canvas, dock), canvas._look_through(_PEEPHOLE))
        try:
            super()._draw()
        finally:
            vars(canvas).pop("begin", None)

    def watch(self):
        """From now on, in full."""
        if not (self.every_pixel and self.every_frame):
            self.every_pixel = self.every_frame = True
            self._draw()


def glance(monkeypatch, every_pixel):
    monkeypatch.setattr(GlancedApp, "every_frame", False)
    monkeypatch.setattr(GlancedApp, "every_pixel", every_pixel)
    monkeypatch.setattr(pygame.mixer, "Sound", _decoded_once)
    for (module, name), kept in _KEPT_ART.items():
        monkeypatch.setattr(module, name, kept)


@cache
def _samples(file, sound=pygame.mixer.Sound):
    return sound(file).get_raw()


def _decoded_once(file, sound=pygame.mixer.Sound):
    return sound(buffer=_samples(file))
