"""Rounds without a window."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from random import randrange

import numpy as np

from game.ai.explain.habits import habits_of, what_changed
from game.base.clock import TICKS_PER_SECOND
from game.base.errors import GameError
from game.base.files import write_atomically
from game.base.stopping import GRACE_SECONDS, StopRequest
from game.cli.output import Answer
from game.fight.round import ROUND_SECONDS, STRINGS_SECONDS
from game.formats.replay_1 import LONGEST_RECORDING_SECONDS, LONGEST_REPLAY_SECONDS, MOST_RECORDINGS
from game.match.bout import Result
from game.match.contestants import Contestant
from game.match.spar_workers import Lineup
from game.match.sparring import Sparring
from game.pet.store import Store
from game.replay.file import encode_replay
from game.replay.recording import Recording

_SAVE_SECONDS = 2.0  # the most that a hard kill costs, besides the round under way

_SLOWEST_PACE = 20  # times real time: a round that is slower still has a bot stuck in it


def spar(options: Namespace, store: Store) -> Answer:
    """Fight rounds with no window. Only A learns, and is saved."""
    from tqdm import tqdm  # slow to load, and the window has no use for it

    seed = randrange(2**32) if options.seed is None else options.seed
    options.seconds = options.seconds or (STRINGS_SECONDS if options.rules == "strings" else ROUND_SECONDS)
    names, recorded = (options.first, *options.opponents), bool(options.replay)
    lineup = Lineup(
        store.home, names, seed, options.seconds, options.coach, recorded, options.stage, options.rules
    )
    if options.replay:
        _check_recordable(options)
    sparring = lineup.sparring(store, learns=not options.no_learn)
    student = sparring.student
    learner = student.fighter if sparring.learns else None
    if options.jobs and learner:
        print("kungfu: --jobs needs --no-learn, since each round learns from the last. Using one process.")
    fought = (
        lineup.rounds_apart(options.rounds, options.jobs)
        if options.jobs and not learner
        else sparring.rounds(options.rounds)
    )
    if learner:
        store.check_saveable(learner)
    before = habits_of(learner.brain, student.repertoire) if learner else {}
    log, saved_at = _Log(sparring, detailed=options.json), time.monotonic()
    grace = GRACE_SECONDS + options.seconds / _SLOWEST_PACE
    with StopRequest(grace).noting() as stop, closing(fought):
        try:
            for result in tqdm(
                stop.until_asked(fought), total=options.rounds, unit="round", disable=None, leave=False
            ):
                log.add(result)
                if learner and time.monotonic() - saved_at > _SAVE_SECONDS:
                    store.save(learner)
                    saved_at = time.monotonic()
        finally:  # a bot that fails in round 90 does not undo the other 89
            if learner and log.count:
                store.save(learner)
            if log.recordings:
                write_atomically(options.replay, encode_replay(log.recordings))
    lines = list(log.summary())
    if learner:
        after = habits_of(learner.brain, student.repertoire)
        lines += what_changed(learner.name, before, after, student.repertoire)
    document = {"simulated_seconds": log.ticks / TICKS_PER_SECOND, "seed": seed, "rounds": log.rounds}
    return Answer(lines, document, stop.asked)


class _Log:
    """What is kept of the rounds. Unless each is to be printed or recorded, it does not grow."""

    def __init__(self, sparring: Sparring, detailed: bool) -> None:
        self._sparring, self._detailed = sparring, detailed
        self.count = self.ticks = 0
        self.rounds: list[dict[str, object]] = []
        self.recordings: list[Recording] = []
        self._totals = np.zeros((len(sparring.opponents), 4))  # rounds, wins, and points for and against

    def add(self, result: Result) -> None:
        mine, theirs = result.scores
        self._totals[self.count % len(self._totals)] += (1, result.winner == 0, mine, theirs)
        if self._detailed:
            self.rounds.append(
                _described(result, self._sparring.student, self._sparring.opponent(self.count))
            )
        if result.recording:
            self.recordings.append(result.recording)
        self.count, self.ticks = self.count + 1, self.ticks + result.ticks

    def summary(self) -> Iterator[str]:
        for opponent, (rounds, wins, mine, theirs) in zip(
            self._sparring.opponents, self._totals, strict=True
        ):
            if rounds:
                yield (
                    f"{self._sparring.student.name} won {wins:.0f} of {rounds:.0f} against {opponent.name}, "
                    f"on average {mine / rounds:.1f} to {theirs / rounds:.1f}."
                )


def _check_recordable(options: Namespace) -> None:
    """Before the first round, so that nothing is fought for a file that cannot be written."""
    too_long = (
        options.seconds > LONGEST_RECORDING_SECONDS
        or options.rounds * options.seconds > LONGEST_REPLAY_SECONDS
    )
    if too_long or options.rounds > MOST_RECORDINGS:
        raise GameError(
            f"A replay holds at most {MOST_RECORDINGS} rounds, {LONGEST_RECORDING_SECONDS} s in a round "
            f"and {LONGEST_REPLAY_SECONDS} s in all. Ask for fewer or shorter rounds."
        )


def _described(result: Result, student: Contestant, opponent: Contestant) -> dict[str, object]:
    moves = [
        {contestant.repertoire.routines[move_id].name: count for move_id, count in uses.most_common()}
        for contestant, uses in zip((student, opponent), result.uses, strict=True)
    ]
    return {
        "opponent": opponent.name, "scores": result.scores, "moves": moves, "winner": result.winner,
        "ending": result.ending, "seconds": round(result.ticks / TICKS_PER_SECOND, 2),
        "feats": [each.feats for each in result.conduct],
    }  # fmt: skip
