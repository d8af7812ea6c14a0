"""A word in the corner, between rounds: what hurt, what worked, and orders that might help."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from game.base.grammar import counted, how_often
from game.body.anatomy import ZONE_OF
from game.career.belt_exams import next_exam
from game.career.hints import blows_taken
from game.career.weaknesses import cue_of
from game.fight.events import Hit
from game.match.live import LiveMatch
from game.pet.fighter import Fighter
from game.replay.recording import Recording
from game.talk.orders import StandingOrder

_CHOICES = 3
_A_PATTERN = 3  # times in a round


class Corner(NamedTuple):
    hurt: str
    worked: str
    orders: list[StandingOrder]  # the most to the point first. None is held already


def corner_talk(live: LiveMatch, side: int) -> Corner:
    """Of the round of a duel that has just ended."""
    recording, contestant = live.recordings[-1], live.fixture.entries[side].contestant
    hurt, worked = _costliest(recording, side), _costliest(recording, 1 - side)
    orders: list[StandingOrder] = []
    if fighter := contestant.fighter:
        repertoire, foe = fighter.repertoire(), live.fixture.entries[1 - side].contestant
        held = [each.as_order(repertoire) for each in fighter.brain.orders.held]
        exam = next_exam(fighter)
        asked = exam.tasks_left(fighter) if exam and exam.character is foe.character else ()
        ideas = [
            *(order for task in asked for order in task.orders_for(fighter)[:1]),
            *_ideas(recording, side, fighter, hurt, worked),
        ]
        known = (each for each in ideas if each.move is None or repertoire.id_of(each.move))
        orders = [each for each in dict.fromkeys(known) if each not in held][:_CHOICES]
    return Corner(
        f"Their {_tally(*hurt)}" if hurt else "Nothing touched it!",
        f"Its {_tally(*worked)}" if worked else "It landed nothing.",
        orders,
    )


Blows = tuple[str, list[Hit]]  # of one move, with its name


def _costliest(recording: Recording, victim: int) -> Blows | None:
    by_move: dict[str, list[Hit]] = defaultdict(list)
    for name, _, _, hit in blows_taken(recording, victim):
        by_move[name].append(hit)
    return max(by_move.items(), key=lambda each: sum(hit.points for hit in each[1]), default=None)


def _tally(name: str, hits: list[Hit]) -> str:
    points = counted(round(sum(hit.points for hit in hits)), "point")
    return f"{name} landed {how_often(len(hits))}, for {points}."


def _ideas(
    recording: Recording, side: int, fighter: Fighter, hurt: Blows | None, worked: Blows | None
) -> Iterator[StandingOrder]:
    if hurt:
        yield _answer_to(max(hurt[1], key=lambda hit: (not hit.juggle, hit.points)))
    if sum(block.side == side for _, block in recording.blocks) >= _A_PATTERN:
        yield StandingOrder("when", "throw", "blocks")
    if worked:
        yield StandingOrder("more", worked[0])
    attacks = {move.name for move in fighter.moves.values() if move.kind == "attack"}
    wasted = Counter(each.name for _, each in recording.began if each.side == side and each.name in attacks)
    wasted.subtract(recording.move_at(side, tick) for tick, hit in recording.hits if hit.side == side)
    for name in nlargest(1, wasted, wasted.__getitem__):
        if wasted[name] >= _A_PATTERN and not (worked and worked[0] == name):
            yield StandingOrder("less", name)
    if not worked:
        yield StandingOrder("range", range="close")


def _answer_to(hit: Hit) -> StandingOrder:
    """A punch has landed before it can be seen, so the only answer to one is not to be there."""
    match cue_of(hit):
        case "grabs":
            return StandingOrder("when", "jab", "grabs")
        case "kicks":
            return StandingOrder(
                "when", "high block" if ZONE_OF[hit.part] == "head" else "low block", "kicks"
            )
    return StandingOrder("when", "front kick", "gets close")
