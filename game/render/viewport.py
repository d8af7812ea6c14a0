"""Where the page is in the window, and the way from its units to pixels.

The page, 1280x720 units, is always whole. A window of another shape shows more around it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame._sdl2 import video
from pygame.typing import RectLike

from game.body.anatomy import Spot
from game.render.picture import ANCHORS, Anchor

PAGE = pygame.Rect(0, 0, 1280, 720)

# pygame takes only whole coordinates, so a graphics card is given them in parts of a pixel.
_PARTS_OF_A_PIXEL = 16
_ONE_PIXEL, _ONE_PIXEL_AREA = pygame.Surface((1, 1)), pygame.Rect(0, 0, 1, 1)


class Viewport:
    def __init__(self, window: pygame.Window, in_software: bool) -> None:
        self._window = window
        self._renderer = video.Renderer(window, accelerated=0 if in_software else -1)
        self.software = _is_software(self._renderer)
        self._parts = 1 if self.software else _PARTS_OF_A_PIXEL
        self._in_view: pygame.Surface | None = None
        self._asked = False  # whether SDL may have drawing in hand that it has not done
        self.begin()

    def begin(self, dock: Anchor = "center") -> None:
        """Start a frame, at whatever size the window now has. It must be drawn all over."""
        renderer = self._renderer
        renderer.scale = (1, 1)
        renderer.set_viewport(None)
        self.size = width, height = renderer.get_viewport().size  # in pixels
        self.scale = max(0.01, min(width / PAGE.width, height / PAGE.height))  # pixels to a unit
        self._view = pygame.Rect(0, 0, width, height)
        self._put_page(dock)

    def _put_page(self, dock: Anchor) -> None:
        (width, height), scale, (across, down) = self.size, self.scale, ANCHORS[dock]
        left, top = round((width - PAGE.width * scale) * across), round((height - PAGE.height * scale) * down)
        self._dock, self._page_corner = dock, (left, top)
        self.bounds = pygame.FRect(-left / scale, -top / scale, width / scale, height / scale)  # in units
        self._look_through(self._view)

    @contextmanager
    def docked(self, dock: Anchor) -> Iterator[None]:
        """For a while, move the page against an edge of the window. The mouse does not follow."""
        outer = self._dock
        self._put_page(dock)
        try:
            yield
        finally:
            self._put_page(outer)

    def way_to(self, dock: Anchor) -> Spot:
        """How far the page would move if it were docked there."""
        (across, down), (left, top, width, height) = ANCHORS[dock], self.bounds
        return left + (width - PAGE.width) * across, top + (height - PAGE.height) * down

    def bled(self, area: RectLike) -> pygame.FRect:
        """An area that reaches an edge of the page, carried on to that edge of the window."""
        area, bounds = pygame.FRect(area), self.bounds
        left, top = bounds.left if area.left <= 0 else area.left, bounds.top if area.top <= 0 else area.top
        right = bounds.right if area.right >= PAGE.right else area.right
        bottom = bounds.bottom if area.bottom >= PAGE.bottom else area.bottom
        return pygame.FRect(left, top, right - left, bottom - top)

    def to_units(self, spot: Spot) -> Spot:
        """From where the mouse is. On a dense display, the window is not measured in pixels."""
        density = self.size[0] / self._window.size[0] / self.scale
        return self.bounds.left + spot[0] * density, self.bounds.top + spot[1] * density

    def to_window(self, spot: Spot) -> Spot:
        density = self.size[0] / self._window.size[0] / self.scale
        return (spot[0] - self.bounds.left) / density, (spot[1] - self.bounds.top) / density

    @contextmanager
    def clipped(self, area: RectLike) -> Iterator[None]:
        outer = self._view
        self._look_through(self._whole_pixels(area).move(outer.topleft).clip(outer))
        try:
            yield
        finally:
            self._look_through(outer)

    @property
    def shown(self) -> pygame.FRect:
        """As much of `bounds` as is not clipped away."""
        scale, (width, height) = self.scale, self._view.size
        return pygame.FRect(-self._left / scale, -self._top / scale, width / scale, height / scale)

    def _look_through(self, view: pygame.Rect) -> None:
        """pygame has no clip for a renderer. A viewport clips, but moves the origin too."""
        self._view = view
        self._in_view = None
        self._left, self._top = self._page_corner[0] - view.left, self._page_corner[1] - view.top
        self._renderer.scale = (1, 1)
        self._renderer.set_viewport(view)
        self._renderer.scale = (1 / self._parts, 1 / self._parts)

    def _whole_pixels(self, area: RectLike) -> pygame.Rect:
        """Each edge is rounded by itself, so that areas which touch leave no seam."""
        area, scale = pygame.FRect(area), self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        width, height = round(area.right * scale) - left, round(area.bottom * scale) - top
        return pygame.Rect(self._left + left, self._top + top, width, height)

    def _in_parts(self, spots: Sequence[Spot]) -> list[Spot]:
        scale, left, top = self.scale * self._parts, self._left * self._parts, self._top * self._parts
        return [(left + x * scale, top + y * scale) for x, y in spots]

    def _pixels(self) -> pygame.Surface:
        """In software: those that can be drawn on, once SDL has finished what it was asked first."""
        if self._asked:
            self._renderer.to_surface(_ONE_PIXEL, _ONE_PIXEL_AREA)
            self._asked = False
        if self._in_view is None:
            whole = self._window.get_surface()  # which may just have shrunk
            self._in_view = whole.subsurface(self._view.clip(whole.get_rect()).clamp(whole.get_rect()))
        return self._in_view


def _is_software(renderer: video.Renderer) -> bool:
    """pygame does not say which renderer SDL chose, but only software refuses a blend of our own."""
    adding = (pygame.BLENDFACTOR_ONE, pygame.BLENDFACTOR_ONE, pygame.BLENDOPERATION_ADD)
    try:
        renderer.draw_blend_mode = renderer.compose_custom_blend_mode(adding, adding)
    except RuntimeError:
        return True
    return False
