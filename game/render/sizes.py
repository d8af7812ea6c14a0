"""Art that the camera zooms is kept in a few sizes, since SDL shrinks a picture well only by a little."""

from math import floor, log2

_STEPS = 2  # to each halving
_SMALLEST = 5  # steps down


def size_for(zoom: float) -> float:
    """The least share of its full size at which art that is shown at `zoom` need not be enlarged."""
    steps = floor(-_STEPS * log2(zoom))
    return 1.0 if steps <= 0 else float(2 ** (-min(steps, _SMALLEST) / _STEPS))
