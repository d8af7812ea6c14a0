"""Rounds without a window."""

import time
from argparse import Namespace
from collections.abc import Iterator

import numpy as np

from game.ai.explain.habits import habits_of, what_changed
from game.base.clock import TICKS_PER_SECOND
from game.cli.output import Answer
from game.cli.rounds import fight_all, moves_of, outcome_of, settle_options
from game.match.bout import Result
from game.match.contestants import Contestant
from game.match.spar_workers import Lineup
from game.match.sparring import Sparring
from game.pet.store import Store

_SAVE_SECONDS = 2.0  # the most that a hard kill costs, besides the round under way


def spar(options: Namespace, store: Store) -> Answer:
    """Fight rounds with no window. Only A learns, and is saved."""
    settle_options(options)
    names, recorded = (options.first, *options.opponents), bool(options.replay)
    lineup = Lineup(
        store.home,
        names,
        options.seed,
        options.seconds,
        options.coach,
        recorded,
        options.stage,
        options.rules,
    )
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

    def save() -> None:
        nonlocal saved_at
        if learner and log.count:
            store.save(learner)
        saved_at = time.monotonic()

    def note(result: Result) -> None:
        log.add(result)
        if time.monotonic() - saved_at > _SAVE_SECONDS:
            save()

    stopped = fight_all(fought, options, note, save)
    lines = list(log.summary())
    if learner:
        after = habits_of(learner.brain, student.repertoire)
        lines += what_changed(learner.name, before, after, student.repertoire)
    document = {"simulated_seconds": log.ticks / TICKS_PER_SECOND, "seed": options.seed, "rounds": log.rounds}
    return Answer(lines, document, stopped)


class _Log:
    """What is kept of the rounds. Unless each is to be printed, it does not grow."""

    def __init__(self, sparring: Sparring, detailed: bool) -> None:
        self._sparring, self._detailed = sparring, detailed
        self.count = self.ticks = 0
        self.rounds: list[dict[str, object]] = []
        self._totals = np.zeros((len(sparring.opponents), 4))  # rounds, wins, and points for and against

    def add(self, result: Result) -> None:
        mine, theirs = result.scores
        self._totals[self.count % len(self._totals)] += (1, result.winner == 0, mine, theirs)
        if self._detailed:
            self.rounds.append(
                _described(result, self._sparring.student, self._sparring.opponent(self.count))
            )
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


def _described(result: Result, student: Contestant, opponent: Contestant) -> dict[str, object]:
    return {
        "opponent": opponent.name,
        "scores": result.scores,
        "moves": [moves_of(student, result, 0), moves_of(opponent, result, 1)],
        **outcome_of(result),
        "feats": [each.feats for each in result.conduct],
    }
