"""From metres and lanes to pixels."""

from dataclasses import dataclass

from game.body.anatomy import Spot

FURTHEST_PAN = 130  # pixels either way: enough to show a wall, with a little over for a shake
_SHRINK = 0.075  # of a fighter's size for each lane further away
_LANE_RISE = 0.215  # m up the screen for each lane further away


@dataclass(frozen=True)
class Camera:
    """The default is as close as it can be while two fighters at opposite walls both show."""

    pixels_per_metre: float = 232.0
    origin: Spot = (640.0, 590.0)  # the pixel at the middle of the middle lane's floor
    mirrored: bool = False  # seen from the other side

    def scale(self, depth: float) -> float:
        """Pixels to a metre in a lane."""
        return self.pixels_per_metre * (1 - _SHRINK * (1 - depth if self.mirrored else depth - 1))

    def plane(self, depth: float) -> tuple[float, float, float, float]:
        """A lane's middle and floor in pixels, and its pixels to a metre across and up."""
        scale, beyond = self.scale(depth), 1 - depth if self.mirrored else depth - 1
        floor = self.origin[1] - _LANE_RISE * self.pixels_per_metre * beyond
        return self.origin[0], floor, -scale if self.mirrored else scale, scale

    def project(self, x: float, y: float, depth: float = 1.0) -> Spot:
        middle, floor, across, up = self.plane(depth)
        return middle + x * across, floor - y * up

    def unproject(self, pixel: Spot, depth: float = 1.0) -> Spot:
        middle, floor, across, up = self.plane(depth)
        return (pixel[0] - middle) / across, (floor - pixel[1]) / up

    def panned(self, pixels: float) -> "Camera":
        return Camera(self.pixels_per_metre, (self.origin[0] - round(pixels), self.origin[1]), self.mirrored)
