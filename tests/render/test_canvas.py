import gc
import weakref
from functools import partial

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
        canvas.draw(picture, PAGE.center, alpha=0.5, glowing=True)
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


@pytest.mark.parametrize("size", SIZES[:3])
def test_a_background_is_drawn_again_only_when_it_or_the_clip_changes(size):
    drawn = []

    def frame(canvas, colour, clip=PAGE):
        canvas.begin()
        canvas.fill(INK)
        with canvas.clipped(clip):
            canvas.draw_kept(colour, lambda: (drawn.append(colour), canvas.fill(colour)))
        shown = where(canvas, colour)
        canvas.fill(INK, (500, 300, 50, 50))  # as a fighter would, who must leave no mark
        return shown, pygame.mask.from_threshold(canvas.to_surface(), colour, (1, 1, 1)).count()

    with unseen_canvas(size) as canvas:
        first = frame(canvas, GOLD)
        assert [frame(canvas, GOLD) for _ in range(5)] == [first] * 5
        assert drawn == [GOLD] * 2
        assert [frame(canvas, NEON) for _ in range(3)] == [first] * 3
        assert canvas.to_units(frame(canvas, NEON, (100, 50, 600, 400))[0].topleft) == pytest.approx(
            (100, 50), abs=1
        )


def test_scenery_that_is_zoomed_in_a_hurry_has_no_gaps_and_is_smooth_soon_after():
    def stripes(scale):
        surface = pygame.Surface(pixels((400, 200), scale))
        surface.fill(GOLD)
        for x in range(0, surface.width, 2):
            surface.fill(NEON, (x, 0, 1, surface.height))
        return surface

    pictures = [Picture(400, 200, stripes) for _ in range(3)]

    def draw(zoom):
        canvas.fill(INK)
        for row, picture in enumerate(pictures):
            canvas.draw_row(picture, [400 * zoom * number - 7.3 for number in range(6)], 220 * row, zoom)

    with unseen_canvas(PAGE.size) as canvas:
        canvas.hurried = True
        for zoom in (1.0, 0.97, 0.9, 0.8, 0.6, 0.6, 0.6):
            canvas.begin()
            canvas.draw_kept(zoom, partial(draw, zoom))
            rows = [canvas.to_surface().subsurface(0, 220 * row + 10, 1280, 100) for row in range(3)]
            assert not any(pygame.mask.from_threshold(row, INK, (1, 1, 1)).count() for row in rows)
        assert not any(pygame.mask.from_threshold(row, NEON, (1, 1, 1)).count() for row in rows)
