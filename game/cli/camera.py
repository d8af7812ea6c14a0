"""The commands that need the camera extra."""

import json
from argparse import Namespace
from math import inf

from msgspec.structs import replace

from game.base.errors import GameError
from game.base.files import write_atomically
from game.base.names import storable_name
from game.body.anatomy import spoken
from game.camera.model import NO_EXTRA, chosen_bundle, has_extra, installed_bundle
from game.cli.output import Answer, progress, see_through
from game.moves.file import move_file_content
from game.pet.store import Store


def install(options: Namespace, store: Store) -> Answer:
    """Download the pose model, or take one from a file."""
    from game.camera.installing import POSE_MODEL, Installation

    if options.source is None:
        print(f"Downloading {POSE_MODEL.megabytes:g} MB from {POSE_MODEL.url}")
    see_through(Installation(store.home, options.source or POSE_MODEL))
    lines = [f"The pose model is installed as {installed_bundle(store.home)}."]
    lines += ["KUNGFU_POSE_MODEL is set, and is used in its place."] * bool(chosen_bundle())
    return Answer(lines + [NO_EXTRA] * (not has_extra()))


def copy(options: Namespace, store: Store) -> Answer:
    """Write the best move that a person makes in a film or a photograph, as a move file."""
    from game.camera.watching import watch_file

    start, end = options.start or 0.0, inf if options.end is None else options.end
    if end <= start:
        raise GameError("--to must be later than --from.")
    name = None if options.name is None else storable_name(options.name, "move")
    worker = watch_file(store.home, options.film, 1, start, end, clips=False)
    try:
        with progress() as show_share:
            for news in worker.news(wait=True):
                if isinstance(news, float):
                    show_share(news, "Watching")
                else:
                    best = news.best
    finally:
        worker.cancel()
    move, times = replace(best.move, name=name or best.move.name), best.clip.times
    content = move_file_content(move)
    write_atomically(options.file, content)
    what = " and ".join(f"{spoken(each.limb)} to the {spoken(each.target)}" for each in move.strikes)
    when = f" from {times[0]:.1f} to {times[-1]:.1f} s" * (len(times) > 1)
    line = f"Copied {move.name} ({what or move.kind}){when}, and wrote {options.file}."
    return Answer(
        [line], {"move": json.loads(content), "from": round(times[0], 2), "to": round(times[-1], 2)}
    )
