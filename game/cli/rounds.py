"""What `spar` and `brawl` share: their options, stopping between rounds, and the replay."""

from argparse import Namespace
from collections.abc import Callable, Generator
from contextlib import closing

from game.base.clock import TICKS_PER_SECOND
from game.base.errors import GameError
from game.base.files import write_atomically
from game.base.stopping import GRACE_SECONDS, Stopped, StopRequest
from game.fight.setup import ROUND_SECONDS, STRINGS_SECONDS
from game.formats.replay_1 import LONGEST_RECORDING_SECONDS, LONGEST_REPLAY_SECONDS, MOST_RECORDINGS
from game.match.bout import Result
from game.match.contestants import Contestant
from game.replay.file import encode_replay
from game.replay.recording import Recording

_SLOWEST_PACE = 20  # times real time: a round that is slower still has a bot stuck in it


def settle_options(options: Namespace, fighters: int = 2) -> None:
    """Fill in the seconds, if they were left out, and check that any replay will fit."""
    options.seconds = options.seconds or (STRINGS_SECONDS if options.rules == "strings" else ROUND_SECONDS)
    if options.replay:
        _check_recordable(options, fighters)


def _check_recordable(options: Namespace, fighters: int) -> None:
    """Before the first round, so that nothing is fought for a file that cannot be written."""
    in_all = LONGEST_REPLAY_SECONDS * 2 // fighters  # or the file could be too big to open
    too_long = options.seconds > LONGEST_RECORDING_SECONDS or options.rounds * options.seconds > in_all
    if too_long or options.rounds > MOST_RECORDINGS:
        raise GameError(
            f"A replay holds at most {MOST_RECORDINGS} rounds, {LONGEST_RECORDING_SECONDS} s in a round "
            f"and {in_all} s in all. Ask for fewer or shorter rounds."
        )


def fight_all(
    fought: Generator[Result],
    options: Namespace,
    note: Callable[[Result], None],
    keep: Callable[[], object] = tuple,
) -> Stopped | None:
    """Notes each round, and writes the replay. However it ends, `keep` is called. Says if it was stopped."""
    from tqdm import tqdm  # slow to load, and the window has no use for it

    recordings: list[Recording] = []
    grace = GRACE_SECONDS + options.seconds / _SLOWEST_PACE
    with StopRequest(grace).noting() as stop, closing(fought):
        try:
            for result in tqdm(
                stop.until_asked(fought), total=options.rounds, unit="round", disable=None, leave=False
            ):
                recordings += filter(None, [result.recording])
                note(result)
        finally:  # a bot that fails in round 90 does not undo the other 89
            keep()
            if recordings:
                write_atomically(options.replay, encode_replay(recordings))
    return stop.asked


def moves_of(contestant: Contestant, result: Result, side: int) -> dict[str, int]:
    """Those begun, by name."""
    routines = contestant.repertoire.routines
    return {routines[move_id].name: count for move_id, count in result.uses[side].most_common()}


def outcome_of(result: Result) -> dict[str, object]:
    seconds = round(result.ticks / TICKS_PER_SECOND, 2)
    return {"winner": result.winner, "ending": result.ending, "seconds": seconds}
