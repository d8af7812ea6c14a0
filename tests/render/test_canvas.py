import gc
import weakref

import pygame
import pytest

from game.render.canvas import PAGE, unseen_canvas
from game.render.palette import GOLD, INK, NEON
from game.render.picture import ANCHORS, Picture, pixels

SIZES = [(800, 450), (1024, 768), (1366, 768), (1680, 1050), (2560, 1080)]


def square(side, scales):
    def paint(scale):
        scales.append(scale)
        surface = pygame.Surface(pixels((side, side), scale))
        surface.fill(GOLD)
        return surface

    return Picture(side, side, paint)


def where(canvas, colour):
    (area,) = pygame.mask.from_threshold(canvas.to_surface(), colour, (1, 1, 1)).get_bounding_rects()
    return area


@pytest.mark.parametrize("size", SIZES)
def test_the_page_is_whole_and_the_mouse_finds_what_is_drawn_on_it(size):
    with unseen_canvas(size) as canvas:
        for dock in ANCHORS:
            canvas.begin(dock)
            canvas.fill(INK)
            canvas.place(square(40, []), (1200, 60))
            assert canvas.bounds.inflate(1, 1).contains(PAGE)
            assert where(canvas, INK).size == size
            assert canvas.to_units(where(canvas, GOLD).center) == pytest.approx((1200, 60), abs=2)


@pytest.mark.parametrize("size", SIZES)
def test_clipping_cuts_and_moves_nothing(size):
    with unseen_canvas(size) as canvas:
        canvas.fill(INK)
        with canvas.clipped((100, 100, 400, 400)), canvas.clipped((300, 0, 900, 300)):
            canvas.fill(GOLD)
            canvas.lines(NEON, [(400, 0), (400, 700)], 8)
            canvas.fill(GOLD, (380, 0, 40, 120))
        gold, line = where(canvas, GOLD), where(canvas, NEON)
        assert canvas.to_units(gold.topleft) == pytest.approx((300, 100), abs=1)
        assert canvas.to_units(gold.bottomright) == pytest.approx((500, 300), abs=1)
        assert canvas.to_units(line.midbottom) == pytest.approx((400, 300), abs=2)


def test_nothing_is_drawn_through_a_clip_of_no_size():
    with unseen_canvas((640, 360)) as canvas:
        canvas.fill(INK)
        with canvas.clipped((2000, 100, 50, 50)):
            canvas.fill(GOLD)
            canvas.cover(square(40, []))
            canvas.lines(GOLD, [(0, 0), (900, 700)])
        assert pygame.transform.average_color(canvas.to_surface())[:3] == INK


def test_a_picture_is_painted_once_at_the_real_scale_and_is_not_kept_alive():
    scales = []
    picture = square(40, scales)
    with unseen_canvas((1920, 1080)) as canvas:
        canvas.fill(INK)
        canvas.draw(picture, PAGE.center, alpha=0.5, tint=NEON)
        canvas.place(picture, PAGE.center)
        assert scales == [1.5]
        assert where(canvas, GOLD).size == (60, 60)
        watched = weakref.ref(picture)
        del picture
        gc.collect()
        assert watched() is None


def test_what_sdl_draws_and_what_is_drawn_on_the_pixels_keep_their_order():
    picture = square(40, [])
    with unseen_canvas(PAGE.size) as canvas:
        canvas.fill(INK)
        canvas.draw(picture, PAGE.center, 4)
        canvas.fill(NEON, (600, 340, 80, 40))
        canvas.fill((0, 0, 0), (640, 340, 40, 40), alpha=0.5)
        canvas.place(picture, (680, 360))
        assert where(canvas, NEON) == (600, 340, 40, 40)
        assert canvas.to_surface().get_at((670, 360))[:3] == GOLD
