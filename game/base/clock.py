"""The game's time: everything below the window counts in ticks."""

# One tick a drawn frame, so a press begins on the next physics step and motion never judders.
TICKS_PER_SECOND = 60
TICK_SECONDS = 1 / TICKS_PER_SECOND


def to_ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
