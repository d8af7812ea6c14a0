"""A replay, format 3: its fighters may have a build and colours of their own."""

from typing import Annotated

from msgspec import Meta

from game.formats import fighter_4, replay_1, replay_2


class Billed(replay_1.Billed):
    look: fighter_4.Look


class Recording(replay_2.Recording, omit_defaults=True):
    sides: Annotated[tuple[Billed, ...], Meta(min_length=2, max_length=replay_2.MOST_FIGHTERS)]


class Replay(replay_2.Replay):
    reels: Annotated[list[Recording], Meta(min_length=1, max_length=replay_1.MOST_RECORDINGS)]  # type: ignore[assignment]
