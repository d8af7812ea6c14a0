"""What keeps beating a fighter, as the drills that would help, from what its recordings show."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.base.clock import to_ticks
from game.base.errors import GameError
from game.career.drills import Drill
from game.career.hints import A_STRIKE, blows_taken
from game.fight.events import Hit
from game.match.live import LiveMatch
from game.moves.families import family_of_limb
from game.moves.move import Move
from game.moves.starters import starter_moves
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.replay.archive import Archive
from game.replay.file import read_label, read_replay
from game.replay.recording import Recording
from game.talk.orders import FoeCue

_LATELY = 4  # matches
_UNSEEN_TICKS = to_ticks(0.3)  # a blow that lands so soon has landed before it can be seen and answered

MovesOf = Callable[[str], Iterable[Move]]  # by a foe's name


class Weakness(NamedTuple):
    drill: Drill
    points: float  # that it has cost
    why: str


def after_a_loss(live: LiveMatch) -> Weakness | None:
    """The drill that would have helped most, if the first seat's fighter was learning and has lost."""
    if 0 not in live.learners() or live.winner != 1:
        return None
    moves = live.fixture.entries[1].contestant.moves.values()
    return next(iter(_weaknesses(((each, 0) for each in live.recordings), lambda _: moves)), None)


def lately(fighter: Fighter, store: Store) -> list[Weakness]:
    """Over its last few recorded duels, the worst first."""

    def moves_of(name: str) -> Iterable[Move]:
        with suppress(GameError):
            if store.has(name):
                return store.open(name).moves.values()
        return starter_moves().values()

    rounds = [
        (recording, side)
        for recordings in islice(_duels_of(fighter, Archive(store.home)), _LATELY)
        for recording in recordings
        for side, billed in enumerate(recording.sides)
        if billed.own and billed.name == fighter.name and len(recording.sides) == 2
    ]
    return _weaknesses(rounds, moves_of)


def _duels_of(fighter: Fighter, archive: Archive) -> Iterator[list[Recording]]:
    for path in archive.listed(archive.recent):
        with suppress(GameError):  # the list of replays is the place to hear of a damaged one
            if read_label(path).is_a_duel_of(fighter.name):
                yield read_replay(path).recordings


def _weaknesses(rounds: Iterable[tuple[Recording, int]], moves_of: MovesOf) -> list[Weakness]:
    costs: dict[str, float] = {}
    blows: dict[str, tuple[Drill, bool]] = {}  # by the move's name, with whether it was too quick to see
    blocked = 0
    for recording, side in rounds:
        known = {move.name: move for move in moves_of(recording.sides[1 - side].name)}
        for name, began, tick, hit in blows_taken(recording, side):
            costs[name] = costs.get(name, 0.0) + hit.points
            blows.setdefault(name, (Drill(cue_of(hit), known.get(name)), tick - began <= _UNSEEN_TICKS))
        blocked += sum(block.side == side for _, block in recording.blocks)
    found = [
        Weakness(Drill("gets close"), costs[name], f"The {name} is too quick to see. It took {lost}.")
        if unseen
        else Weakness(drill, costs[name], f"The {name} took {lost}.")
        for name, (drill, unseen) in blows.items()
        for lost in [f"{costs[name]:.0f} points"]
    ]
    if blocked > 1:
        why = f"{blocked} of its strikes were blocked."
        found.append(Weakness(Drill("blocks"), A_STRIKE * blocked, why))
    worst: dict[str, Weakness] = {}
    for weakness in sorted(found, key=lambda each: -each.points):
        worst.setdefault(weakness.drill.title, weakness)
    return [each for each in worst.values() if each.points >= A_STRIKE]


def cue_of(hit: Hit) -> FoeCue:
    return "grabs" if hit.thrown else "kicks" if family_of_limb(hit.striker) == "kick" else "punches"
