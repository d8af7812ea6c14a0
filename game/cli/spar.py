"""Rounds without a window."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import randrange
from statistics import fmean
from threading import Event

from game.ai.explain.habits import habits_of, what_changed
from game.base.clock import TICKS_PER_SECOND
from game.base.errors import GameError
from game.base.files import write_output
from game.cli.output import Answer
from game.formats.replay_1 import LONGEST_RECORDING_SECONDS, LONGEST_REPLAY_SECONDS, MOST_RECORDINGS
from game.match.bout import Result
from game.match.contestants import Contestant
from game.match.spar_workers import Lineup
from game.match.sparring import Sparring
from game.pet.store import Store
from game.replay.file import encode_replay

_SAVE_EVERY = 200  # rounds: about a minute's work


def spar(options: Namespace, store: Store) -> Answer:
    """Fight rounds with no window. Only A learns, and is saved."""
    from tqdm import tqdm  # slow to load, and the window has no use for it

    seed = randrange(2**32) if options.seed is None else options.seed
    names, recorded = (options.first, *options.opponents), bool(options.replay)
    lineup = Lineup(store.home, names, seed, options.seconds, options.coach, recorded, options.stage)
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
    before = habits_of(learner.brain, student.repertoire) if learner else {}
    results: list[Result] = []
    with _noting_ctrl_c() as interrupted, closing(fought):
        try:
            for result in tqdm(fought, total=options.rounds, unit="round", disable=None, leave=False):
                results.append(result)
                if interrupted.is_set():
                    break
                if learner and len(results) % _SAVE_EVERY == 0 and len(results) < options.rounds:
                    store.save(learner)
        finally:  # a bot that fails in round 90 does not undo the other 89
            if learner and results:
                store.save(learner)
    if options.replay and results:
        write_output(
            options.replay, encode_replay(result.recording for result in results if result.recording)
        )
    rounds = [_described(result, student, sparring.opponent(number)) for number, result in enumerate(results)]
    lines = list(_summary(sparring, results))
    if learner:
        lines += what_changed(
            learner.name, before, habits_of(learner.brain, student.repertoire), student.repertoire
        )
    seconds = sum(result.ticks for result in results) / TICKS_PER_SECOND
    return Answer(lines, {"simulated_seconds": seconds, "seed": seed, "rounds": rounds}, interrupted.is_set())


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
    if options.replay.is_dir() or not options.replay.parent.is_dir():
        raise GameError(f"Cannot write {options.replay}: it is a folder, or is in one that does not exist.")


@contextmanager
def _noting_ctrl_c() -> Iterator[Event]:
    """The first Ctrl-C stops after the round, so that a brain is never saved half changed."""
    interrupted = Event()

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)


def _described(result: Result, student: Contestant, opponent: Contestant) -> dict[str, object]:
    moves = [
        {contestant.repertoire.routines[move_id].name: count for move_id, count in uses.most_common()}
        for contestant, uses in zip((student, opponent), result.uses, strict=True)
    ]
    return {"opponent": opponent.name, "scores": result.scores, "moves": moves}


def _summary(sparring: Sparring, results: list[Result]) -> Iterator[str]:
    for turn, opponent in enumerate(sparring.opponents[: len(results)]):
        scores = [result.scores for result in results[turn :: len(sparring.opponents)]]
        wins = sum(mine > theirs for mine, theirs in scores)
        mine, theirs = (fmean(side) for side in zip(*scores, strict=True))
        tally = f"{wins} of {len(scores)} against {opponent.name}"
        yield f"{sparring.student.name} won {tally}, on average {mine:.1f} to {theirs:.1f}."
