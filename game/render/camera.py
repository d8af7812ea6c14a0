"""From metres and lanes to pixels."""

from dataclasses import dataclass

from game.anatomy import Spot

SCREEN = (1280, 720)
_SHRINK = 0.075  # of a fighter's size for each lane further away
_LANE_RISE = 0.235  # m up the screen for each lane further away


@dataclass(frozen=True)
class Camera:
    """The default shows the whole arena, wall to wall."""

    pixels_per_metre: float = 214.0
    origin: Spot = (640.0, 590.0)  # the pixel at the middle of the middle lane's floor
    mirrored: bool = False  # seen from the other side

    def scale(self, depth: float) -> float:
        """Pixels to a metre in a lane."""
        return self.pixels_per_metre * (1 - _SHRINK * self._beyond(depth))

    def project(self, x: float, y: float, depth: float = 1.0) -> Spot:
        scale = self.scale(depth)
        floor = self.origin[1] - _LANE_RISE * self.pixels_per_metre * self._beyond(depth)
        return self.origin[0] + (-x if self.mirrored else x) * scale, floor - y * scale

    def unproject(self, pixel: Spot, depth: float = 1.0) -> Spot:
        scale, (middle, floor) = self.scale(depth), self.project(0, 0, depth)
        return (pixel[0] - middle) / (-scale if self.mirrored else scale), (floor - pixel[1]) / scale

    def _beyond(self, depth: float) -> float:
        return 1 - depth if self.mirrored else depth - 1
