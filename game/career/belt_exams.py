"""The ladder of exams from white belt to black. The fighter decides, and the player may only coach."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.career.hints import hints_from, kept_lanes_apart
from game.fight.stages import Stage
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.moves.starters import STARTER_NAMES
from game.pet.character import BOXER_KICKS, KICKER_KICKS, share_of
from game.pet.fighter import Fighter
from game.pet.look import Belt, headgear_for

OWN_HITS = 5  # in a match, to count as scoring with a move of one's own
WIDEN = "Its foe kept to another lane: make that strike Wide in the builder."
Style = Literal["boxer", "kicker"]


class Exam(NamedTuple):
    examiner: str  # a rival
    belt: Belt  # that it leads toward. The last exam of a belt awards it
    own_moves: int = 0  # how many different moves of the player's making must score
    style: Style | None = None
    flawless: bool = False  # no round may be lost
    stage: Stage = "courtyard"

    @property
    def demands(self) -> list[str]:
        own = (
            "a move of your own making"
            if self.own_moves == 1
            else f"each of {self.own_moves} moves of your own making"
        )
        return [
            f"Beat {self.examiner.title()}{' without losing a round' if self.flawless else ''}.",
            *[f"Land {own} {OWN_HITS} times."] * bool(self.own_moves),
            *([_STYLES[self.style][0]] if self.style else []),
        ]


# What is asked, and the least and most of its attacks that may be kicks.
_STYLES: dict[Style, tuple[str, float, float]] = {
    "boxer": (f"Fight as a boxer: at least {1 - BOXER_KICKS:.0%} punches.", 0.0, BOXER_KICKS),
    "kicker": (f"Fight as a kicker: at least {KICKER_KICKS:.0%} kicks.", KICKER_KICKS, 1.0),
}
LADDER = (
    Exam("random", "yellow", stage="dojo"),
    Exam("novice", "orange", stage="dojo"),
    Exam("rusher", "orange"),
    Exam("spacer", "green", stage="bamboo grove"),
    Exam("turtle", "green", style="kicker", stage="bamboo grove"),
    Exam("average", "blue", own_moves=1),
    Exam("expert", "purple", own_moves=1),
    Exam("monkey", "purple", style="boxer", stage="bamboo grove"),
    Exam("shadow", "brown", own_moves=2, stage="dojo"),
    Exam("crane", "brown", own_moves=3, stage="bamboo grove"),
    Exam("tiger", "black", own_moves=1, flawless=True, stage="falling floor"),
)


def awards_belt(number: int) -> bool:
    return number + 1 == len(LADDER) or LADDER[number + 1].belt != LADDER[number].belt


class Sitting(Stakes):
    """One attempt at an exam."""

    allows_rematch = False

    def __init__(self, fighter: Fighter, number: int) -> None:
        self._fighter, self._number, self.exam = fighter, number, LADDER[number]

    def fixture(self, home: Path | None, seed: int) -> Fixture:
        entries = (
            Entry(of_fighter(self._fighter), "coach", learns=True),
            Entry(of_rival(self.exam.examiner, home)),
        )
        return Fixture(entries, seed, stage=self.exam.stage)

    def settle(self, live: LiveMatch) -> list[str]:
        fighter, exam = self._fighter, self.exam
        if faults := list(self._faults(live)):
            won = live.winner == 0
            return ["But the exam asks for more." if won else "Not this time.", *faults[:3]]
        if self._number != fighter.exams:
            return ["Passed again."]
        fighter.exams += 1
        if not awards_belt(self._number):
            return [f"Passed! One more for the {exam.belt} belt."]
        fighter.look = replace(fighter.look, belt=exam.belt)
        return [
            f"Passed! {fighter.name} has earned the {exam.belt} belt.",
            f"It can now wear the {headgear_for(exam.belt)[-1]}, and its music has a new layer.",
        ]

    def own_hits(self, live: LiveMatch) -> dict[str, int]:
        """By name, for each attack of the player's making."""
        conducts = live.conduct_of(0)
        return {
            move.name: sum(conduct.landed[move_id] for conduct in conducts)
            for move_id, move in self._fighter.moves.items()
            if move_id not in STARTER_NAMES and move.kind == "attack"
        }

    def progress(self, live: LiveMatch) -> str:
        own = self.own_hits(live) if self.exam.own_moves else {}
        counts = [
            f"{name} {min(OWN_HITS, own[name])}/{OWN_HITS}"
            for name in nlargest(self.exam.own_moves, own, key=own.__getitem__)
        ]
        return "  ·  ".join(counts + ([f"Kicks {_kicks_in(live):.0%}"] if self.exam.style else []))

    def _faults(self, live: LiveMatch) -> Iterator[str]:
        exam, own = self.exam, self.own_hits(live)
        if len(own) < exam.own_moves:
            yield f"It needs {exam.own_moves - len(own)} more of your own attacks. Build one under Moves."
        elif sum(times >= OWN_HITS for times in own.values()) < exam.own_moves:
            name = min(nlargest(exam.own_moves, own, key=own.__getitem__), key=own.__getitem__)
            yield f"It landed {name} {own[name]} times of {OWN_HITS}. {self._remedy_for(name, live)}"
        if exam.style:
            kicks = _kicks_in(live)
            _, least, most = _STYLES[exam.style]
            if not least <= kicks <= most:
                yield (
                    f"{kicks:.0%} of its attacks were kicks. "
                    f"Praise its {'kicks' if kicks < least else 'punches'}, and scold the rest."
                )
        if live.winner != 0 or (exam.flawless and live.wins[1]):
            yield from hints_from(live.recordings)

    def _remedy_for(self, name: str, live: LiveMatch) -> str:
        move = next(move for move in self._fighter.moves.values() if move.name == name)
        if kept_lanes_apart(live.recordings) and not any(strike.wide for strike in move.strikes):
            return WIDEN
        return "Call for it in reach, and praise it."


def _kicks_in(live: LiveMatch) -> float:
    return share_of(sum((conduct.traits for conduct in live.conduct_of(0)), Counter()), "kicks")
