"""From metres and lanes to the page."""

from dataclasses import dataclass

from game.body.anatomy import Spot

LANE_RISE = 0.215  # m up the screen for each lane further away
_SHRINK = 0.075  # of a fighter's size for each lane further away


def nearness(depth: float) -> float:
    """The size of things in a lane, against the middle lane's."""
    return 1 - _SHRINK * (depth - 1)


@dataclass(frozen=True)
class Camera:
    pixels_per_metre: float = 232.0  # in the middle lane, in a 1280x720 window
    origin: Spot = (640.0, 590.0)  # where the middle lane's floor is shown, straight ahead of the camera
    mirrored: bool = False  # seen from the other side
    focus: float = 0.0  # m along the stage at which it stands. The lanes converge on this place

    def scale(self, depth: float) -> float:
        """Pixels to a metre in a lane."""
        return self.pixels_per_metre * nearness(2 - depth if self.mirrored else depth)

    def plane(self, depth: float) -> tuple[float, float, float, float]:
        """A lane's middle and floor in pixels, and its pixels to a metre across and up."""
        beyond = 1 - depth if self.mirrored else depth - 1
        scale = self.pixels_per_metre * (1 - _SHRINK * beyond)
        across = -scale if self.mirrored else scale
        floor = self.origin[1] - LANE_RISE * self.pixels_per_metre * beyond
        return self.origin[0] - self.focus * across, floor, across, scale

    def project(self, x: float, y: float, depth: float = 1.0) -> Spot:
        middle, floor, across, up = self.plane(depth)
        return middle + x * across, floor - y * up

    def unproject(self, pixel: Spot, depth: float = 1.0) -> Spot:
        middle, floor, across, up = self.plane(depth)
        return (pixel[0] - middle) / across, (floor - pixel[1]) / up
