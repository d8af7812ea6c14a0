"""Two to four on the mat, without a window."""

from argparse import Namespace
from collections.abc import Sequence

import numpy as np

from game.base.clock import TICKS_PER_SECOND
from game.base.errors import GameError
from game.cli.output import Answer
from game.cli.rounds import fight_all, moves_of, outcome_of, settle_options
from game.fight.best_of import by_team
from game.fight.setup import MOST_FIGHTERS, Setup, Terms
from game.match.bout import Result
from game.match.brawling import Brawling
from game.match.contestants import Contestant, named
from game.pet.store import Store


def brawl(options: Namespace, store: Store) -> Answer:
    """Fight two to four contestants, on sides, with no window. Nobody learns."""
    teams = [team for team, names in enumerate(options.sides) for _ in names]
    _check_counts(options, len(teams))
    options.rules = Setup(rules=options.rules, party=frozenset(options.party)).way_to_win
    settle_options(options, len(teams))
    contestants = [named(name, store) for names in options.sides for name in names]
    terms = tuple(map(Terms, teams, options.handicaps or [0] * len(teams)))
    setup = Setup(
        options.seconds, stage=options.stage, rules=options.rules, terms=terms, party=frozenset(options.party)
    )
    brawling = Brawling(contestants, setup, options.seed, options.tactics, bool(options.replay))
    log = _Log(contestants, teams, detailed=options.json)
    stopped = fight_all(brawling.rounds(options.rounds), options, log.add)
    document = {"simulated_seconds": log.ticks / TICKS_PER_SECOND, "seed": options.seed, "rounds": log.rounds}
    return Answer(log.summary(), document, stopped)


def _check_counts(options: Namespace, fighters: int) -> None:
    if len(options.sides) < 2:
        raise GameError(
            "A brawl needs two sides or more. Give --side once for each: --side Pip --side rusher."
        )
    if fighters > MOST_FIGHTERS:
        raise GameError(f"The mat holds {MOST_FIGHTERS} fighters, and these sides have {fighters}.")
    for flag, given, count, each in (
        ("--tactics", options.tactics, len(options.sides), "side"),
        ("--handicaps", options.handicaps, fighters, "fighter"),
    ):
        if given and len(given) != count:
            raise GameError(f"{flag} takes one for each {each}: {count} here, not {len(given)}.")


class _Log:
    """What is kept of the rounds. Unless each is to be printed, it does not grow."""

    def __init__(self, contestants: Sequence[Contestant], teams: Sequence[int], detailed: bool) -> None:
        self._contestants, self._teams, self._detailed = contestants, teams, detailed
        self._wins, self._points = np.zeros((2, max(teams) + 1))
        self.count = self.ticks = 0
        self.rounds: list[dict[str, object]] = []

    def add(self, result: Result) -> None:
        scores = by_team(result.scores, self._teams)
        self.count, self.ticks = self.count + 1, self.ticks + result.ticks
        self._points += scores
        if result.winner is not None:
            self._wins[result.winner] += 1
        if self._detailed:
            fighters = [
                {
                    "name": contestant.name, "side": self._teams[side], "score": result.scores[side],
                    "moves": moves_of(contestant, result, side), "feats": result.conduct[side].feats,
                }
                for side, contestant in enumerate(self._contestants)
            ]  # fmt: skip
            self.rounds.append({**outcome_of(result), "scores": scores, "fighters": fighters})

    def summary(self) -> list[str]:
        lines = []
        for team, (wins, points) in enumerate(
            zip(self._wins, self._points, strict=True) if self.count else ()
        ):
            names = [
                each.name for each, its in zip(self._contestants, self._teams, strict=True) if its == team
            ]
            lines.append(
                f"Side {team + 1}, {' & '.join(names)}, won {wins:.0f} of {self.count}, "
                f"with {points / self.count:.1f} points a round."
            )
        return lines
