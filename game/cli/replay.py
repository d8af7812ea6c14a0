"""The command on replays."""

from argparse import Namespace

from game.base.clock import TICK_SECONDS, to_ticks
from game.base.errors import GameError
from game.cli.output import Answer, progress
from game.pet.store import Store
from game.replay.file import read_replay
from game.replay.recording import Recording
from game.settings import SettingsFile

_USUAL_CLIP_SECONDS = 6.0


def replay(options: Namespace, store: Store) -> Answer:
    """Play a replay, or write a clip of it."""
    recordings = read_replay(options.file, store.tell).recordings
    if options.gif is None:
        if (options.round, options.start, options.end) != (None, None, None):
            raise GameError("--round, --from and --to choose a clip, so they need --gif.")
        from game.app import App
        from game.scenes.common.routes import ToTitle, ToViewer

        App(store, ToViewer(options.file, ToTitle())).run()
        return Answer()
    from game.render.clips import writing_clip

    if (options.round or 1) > len(recordings):
        raise GameError(f"There is no round {options.round}: this replay has {len(recordings)}.")
    chosen = options.round or (options.start, options.end) != (None, None)
    recording = recordings[(options.round or 1) - 1] if chosen else max(recordings, key=_best_points)
    first, last = _stretch(recording, options.start, options.end)
    with progress() as show_share:
        settings = SettingsFile(store.home, store.tell).settings
        for share in writing_clip(recording, first, last, options.gif, settings):
            show_share(share)
    times = f"from {first * TICK_SECONDS:.1f} to {last * TICK_SECONDS:.1f} s"
    return Answer([f"{options.gif} shows round {recordings.index(recording) + 1}, {times}."])


def _best_points(recording: Recording) -> float:
    return max((hit.points for _, hit in recording.hits), default=0.0)


def _stretch(recording: Recording, start: float | None, end: float | None) -> tuple[int, int]:
    """In ticks. With no times given, it leads up to the best strike."""
    usual = to_ticks(_USUAL_CLIP_SECONDS)
    if start is not None:
        first = to_ticks(start)
    elif end is not None:
        first = max(0, min(recording.ticks, to_ticks(end)) - usual)
    else:
        best = recording.best_strike()
        first = max(0, min(recording.ticks - usual, (best[0] if best else 0) - usual * 2 // 3))
    last = min(recording.ticks, first + usual if end is None else to_ticks(end))
    if first >= last:
        raise GameError(
            f"--from must come before --to, within the round's {recording.ticks * TICK_SECONDS:g} s."
        )
    return first, last
