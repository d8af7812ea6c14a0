"""What everything is drawn on: units go in, and SDL's renderer puts real pixels out."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from math import ceil, floor, hypot
from typing import Any
from weakref import WeakKeyDictionary

import pygame
from pygame._sdl2 import video
from pygame.typing import RectLike

from game.body.anatomy import Spot
from game.render import software
from game.render.palette import Colour
from game.render.picture import ANCHORS, Anchor, Picture
from game.render.software import Bar as Bar
from game.render.viewport import PAGE as PAGE
from game.render.viewport import Viewport

_WHITE: Colour = (255, 255, 255)


class Canvas(Viewport):
    def __init__(self, window: pygame.Window, in_software: bool = False) -> None:
        """SDL takes the graphics card if there is one, unless `in_software` is asked for."""
        self.hurried = False  # in software, whether what is drawn as `rough` may go unsmoothed
        self._textures: WeakKeyDictionary[Picture, video.Texture] = WeakKeyDictionary()
        self._painted_at = 0.0  # a scale
        super().__init__(window, in_software)

    def begin(self, dock: Anchor = "center") -> None:
        super().begin(dock)
        if self.scale != self._painted_at:
            self._painted_at = self.scale
            self.forget()
        self._sprites.begin()

    def forget(self) -> None:
        """Have every picture painted afresh."""
        self._textures.clear()
        self._sprites = software.Sprites(self.scale)
        self._background = software.Background(self._sprites)

    def close(self) -> None:
        """In this order, since a texture belongs to its renderer and a renderer to its window."""
        self.forget()
        del self._renderer
        self._window.destroy()

    def present(self) -> None:
        self._in_view = None  # the window may be another size by the next frame
        self._renderer.present()

    def to_surface(self) -> pygame.Surface:
        """What has been drawn since `begin`."""
        surface = pygame.Surface(self.size)
        self._renderer.scale = (1, 1)
        self._renderer.to_surface(surface)
        self._look_through(self._view)
        return surface

    def copy_of(self, area: RectLike) -> pygame.Surface:
        """What has been drawn in an area of the page."""
        whole = self.to_surface()
        return whole.subsurface(self._whole_pixels(area).clip(whole.get_rect())).copy()

    def draw_kept(self, key: object, draw: Callable[[], None]) -> None:
        """For a background that covers all that shows, and looks the same for as long as its key does."""
        if self.software:
            self._background.draw(self._pixels, (key, self.shown, self.hurried), draw)
        else:
            draw()

    def prepare(self, picture: Picture) -> None:
        """Paint a picture now, if it has not been, so that a later frame need not."""
        self._sprites.kept(picture) if self.software else self._texture(picture)

    def _texture(self, picture: Picture) -> video.Texture:
        texture = self._textures.get(picture)
        if texture is None:
            os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"  # read as it is made
            texture = self._textures[picture] = video.Texture.from_surface(
                self._renderer, self._sprites.pixels_of(picture)
            )
        return texture

    def place(
        self, picture: Picture, at: Spot, anchor: Anchor = "center", alpha: float = 1.0
    ) -> pygame.FRect:
        """Pixel for pixel, which is the sharpest and the cheapest. Returns the area that it takes."""
        directly = self.software and picture not in self._textures
        painted = self._sprites.kept(picture).painted if directly else self._texture(picture)
        width, height, (across, down) = painted.width, painted.height, ANCHORS[anchor]
        left = self._left + round(at[0] * self.scale - across * width)
        top = self._top + round(at[1] * self.scale - down * height)
        if isinstance(painted, pygame.Surface):
            software.blit(self._pixels(), painted, (left, top), alpha)
        else:
            area = [side * self._parts for side in (left, top, width, height)]
            self._show(painted, alpha, False, None, area)
        return pygame.FRect(at[0] - across * picture.width, at[1] - down * picture.height, *picture.size)

    def draw(
        self,
        picture: Picture,
        middle: Spot,
        zoom: float | Spot = 1.0,
        degrees: float = 0.0,
        *,
        flip: bool = False,
        alpha: float = 1.0,
        glowing: bool = False,
        rough: bool = False,
    ) -> None:
        """Flipped left to right, zoomed (a pair is across and down), and turned anticlockwise."""
        scale = self.scale * self._parts
        across, down = zoom if isinstance(zoom, tuple) else (zoom, zoom)
        width, height = round(picture.width * across * scale), round(picture.height * down * scale)
        x, y = self._left * self._parts + middle[0] * scale, self._top * self._parts + middle[1] * scale
        across, down = (hypot(width, height) / 2,) * 2 if degrees else (width / 2 + 1, height / 2 + 1)
        right, bottom = self._view.width * self._parts, self._view.height * self._parts
        if width <= 0 or height <= 0 or not (-across < x < right + across and -down < y < bottom + down):
            return
        if rough and self.software and (self.hurried or not degrees) and not glowing:
            sprite = self._sprites.shaped(picture, width, height, flip, degrees, self.hurried)
            width, height = sprite.size
            software.blit(self._pixels(), sprite, (x - (width - 1) / 2, y - (height - 1) / 2), alpha)
        else:
            area = (round(x - width / 2), round(y - height / 2), width, height)
            self._show(self._texture(picture), alpha, glowing, None, area, -degrees, None, flip)

    def draw_row(self, picture: Picture, lefts: Sequence[float], top: float, zoom: float) -> None:
        """Upright copies of a picture, side by side."""
        width, height = picture.width * zoom, picture.height * zoom
        if not self.software:
            for left in lefts:
                self.draw(picture, (left + width / 2, top + height / 2), zoom)
            return
        scale = self.scale
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
        sprite = self._sprites.shaped(picture, across, down, False, 0.0, self.hurried)
        x = self._left + (width * scale - sprite.width + 1) / 2
        y = self._top + top * scale + (height * scale - sprite.height + 1) / 2
        self._pixels().fblits([(sprite, (x + left * scale, y)) for left in lefts])

    def stretch(self, picture: Picture, area: RectLike, *, rough: bool = False) -> None:
        """Over an area, which may be far larger than the window: only what shows is paid for."""
        if rough or not self.software:
            area = pygame.FRect(area)
            zoom = area.width / picture.width, area.height / picture.height
            self.draw(picture, area.center, zoom, rough=rough)
            return
        texture, whole = self._texture(picture), self._whole_pixels(area)
        if shown := whole.clip((0, 0), self._view.size):
            across, down = texture.width / whole.width, texture.height / whole.height
            left, top = int((shown.left - whole.left) * across), int((shown.top - whole.top) * down)
            part = (left, top, max(1, round(shown.width * across)), max(1, round(shown.height * down)))
            self._show(texture, 1.0, False, part, shown)

    def cover(self, picture: Picture) -> None:
        """Fill the window with a picture, keeping its shape and losing what sticks out."""
        zoom = max(self.bounds.width / picture.width, self.bounds.height / picture.height)
        area = pygame.FRect(0, 0, picture.width * zoom, picture.height * zoom)
        self.stretch(picture, area.move_to(center=self.bounds.center))

    def fill(self, colour: Colour, area: RectLike | None = None, alpha: float = 1.0) -> None:
        """With no area, the whole window."""
        area = self.bounds if area is None else pygame.FRect(area)
        whole = self._whole_pixels(area)
        if area.width <= 0 or area.height <= 0:
            return
        whole.size = max(1, whole.width), max(1, whole.height)  # or a fine line would come and go
        if self.software and alpha >= 1:
            software.fill(
                self._pixels(), [(colour, whole.left, whole.top, whole.width, whole.height)], 0, 0, 1
            )
        else:
            self._dip(colour, alpha)
            self._renderer.fill_rect([side * self._parts for side in whole])

    def fill_all(self, bars: Iterable[Bar]) -> None:
        """Many solid bars, cheaply. They keep their width as they slide, so thin ones do not shimmer."""
        scale, parts = self.scale * self._parts, self._parts
        x, y = self._left * parts + 0.5, self._top * parts + 0.5
        if self.software:
            software.fill(self._pixels(), bars, x, y, scale)
            return
        for colour, left, top, width, height in bars:
            self._dip(colour)
            self._renderer.fill_rect(
                (floor(x + left * scale), floor(y + top * scale), ceil(width * scale), ceil(height * scale))
            )

    def hairline(self, colour: Colour, spots: Sequence[Spot]) -> None:
        """Through some spots. It is not smoothed, so it suits only what is faint."""
        if self.software:
            software.hairline(self._pixels(), colour, self._in_parts(spots))
        else:
            self._lines_on_the_card(colour, self._in_parts(spots), max(1.0, self.scale))

    def frame(self, colour: Colour, area: RectLike, thick: float = 2) -> None:
        """A border just inside an area."""
        x, y, width, height = pygame.FRect(area)
        thick = max(1, round(thick * self.scale)) / self.scale
        for side in (x, y, width, thick), (x, y, thick, height):
            self.fill(colour, side)
        for side in (x, y + height - thick, width, thick), (x + width - thick, y, thick, height):
            self.fill(colour, side)

    def fill_convex(self, colour: Colour, corners: Sequence[Spot]) -> None:
        """For a shape that changes with every frame. Its edges are not smoothed."""
        first, *others = self._in_parts(corners)
        if self.software:
            pygame.draw.polygon(self._pixels(), colour, [first, *others])
            return
        self._dip(colour)
        for second, third in pairwise(others):
            self._renderer.fill_triangle(first, second, third)

    def lines(self, colour: Colour, spots: Sequence[Spot], thick: float = 1.0) -> None:
        """A smooth line through some spots."""
        thick = max(1.0, thick * self.scale)
        if self.software:
            software.lines(self._pixels(), colour, self._in_parts(spots), round(thick))
        else:
            self._lines_on_the_card(colour, self._in_parts(spots), thick)

    def _lines_on_the_card(self, colour: Colour, spots: list[Spot], thick: float) -> None:
        """Each stretch is a quad that shows a slice of a bar with clear edges."""
        texture, half = self._texture(_bar(round(thick))), (thick + 2) / 2 * self._parts
        dye = (*colour, 255)
        for (x, y), (next_x, next_y) in pairwise(spots):
            if length := hypot(next_x - x, next_y - y):
                side, up = (y - next_y) * half / length, (next_x - x) * half / length
                corners = (
                    (x - side, y - up),
                    (next_x - side, next_y - up),
                    (next_x + side, next_y + up),
                    (x + side, y + up),
                )
                texture.draw_quad(*corners, p1_mod=dye, p2_mod=dye, p3_mod=dye, p4_mod=dye)

    def _show(self, texture: video.Texture, alpha: float, glowing: bool, *where: Any) -> None:
        """Draw a texture, and leave it as it was."""
        self._asked = True
        if alpha >= 1 and not glowing:
            texture.draw(*where)
            return
        plain = texture.blend_mode
        texture.alpha = _byte(alpha)
        texture.blend_mode = pygame.BLENDMODE_ADD if glowing else pygame.BLENDMODE_BLEND
        texture.draw(*where)
        texture.alpha, texture.blend_mode = 255, plain

    def _dip(self, colour: Colour, alpha: float = 1.0) -> None:
        self._asked = True
        self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE if alpha >= 1 else pygame.BLENDMODE_BLEND
        self._renderer.draw_color = (*colour, _byte(alpha))


def _byte(share: float) -> int:
    return max(0, min(255, round(255 * share)))


@cache
def _bar(thick: int) -> Picture:
    surface = pygame.Surface((1, thick + 2), pygame.SRCALPHA)
    surface.fill((*_WHITE, 0))
    surface.fill(_WHITE, (0, 1, 1, thick))
    return Picture(*surface.size, lambda _: surface)


@contextmanager
def unseen_canvas(size: tuple[int, int]) -> Iterator[Canvas]:
    """A canvas of so many pixels, for clips and filmstrips. It needs no display."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    window = pygame.Window(size=size, hidden=True)
    canvas = Canvas(window, in_software=True)
    try:
        yield canvas
    finally:
        canvas.close()
