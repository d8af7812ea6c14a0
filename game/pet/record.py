"""How a fighter's rounds have gone."""

from collections.abc import Mapping
from heapq import nlargest
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.fight.conduct import Conduct, Trait

Whole = Annotated[int, Meta(ge=0, le=10**12)]
Key = TypeVar("Key")
Faded = Annotated[float, Meta(ge=0, le=1e9)]
_FADING = 0.92  # of a count is left after each round
_FORM_SHIFT = 0.3  # of the way to the latest result
_SEQUENCES = 8
_CURVE_POINTS = 200  # when the curve is this long, its stretches are joined in pairs


class Stretch(Struct, array_like=True):
    """Some rounds in a row."""

    rounds: Annotated[int, Meta(ge=1, le=10**12)]
    wins: Whole
    margin: Annotated[float, Meta(ge=-1e15, le=1e15)]  # points for, less points against


class Record(Struct, forbid_unknown_fields=True):
    wins: Whole = 0
    losses: Whole = 0
    draws: Whole = 0
    uses: dict[str, Whole] = {}  # by move id
    curve: Annotated[list[Stretch], Meta(max_length=_CURVE_POINTS)] = []
    # These fade, so that they tell of the last dozen rounds or so.
    form: Annotated[float, Meta(ge=-1, le=1)] = 0.0  # 1 after only wins, -1 after only losses
    traits: dict[Trait, Faded] = {}
    landed: dict[str, Faded] = {}  # by move id
    sequences: Annotated[list[tuple[str, str, Faded]], Meta(max_length=_SEQUENCES)] = []  # the best first

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    def add(self, score: float, foe_score: float, uses: Mapping[str, int]) -> None:
        won = score > foe_score
        self.wins += won
        self.losses += score < foe_score
        self.draws += score == foe_score
        self.form = round(self.form + _FORM_SHIFT * (won - (score < foe_score) - self.form), 3)
        for move_id, count in uses.items():
            self.uses[move_id] = self.uses.get(move_id, 0) + count
        self.curve.append(Stretch(1, int(won), round(score - foe_score, 1)))
        if len(self.curve) > 2 and self.curve[-2].rounds < self.curve[0].rounds:
            self.curve[-2:] = [_joined(*self.curve[-2:])]
        if len(self.curve) >= _CURVE_POINTS:
            self.curve = [_joined(*self.curve[at : at + 2]) for at in range(0, len(self.curve), 2)]

    def note(self, conduct: Conduct, seconds: float) -> None:
        self.traits = _faded(self.traits, {**conduct.traits, "seconds": seconds})
        self.landed = _faded(self.landed, conduct.landed)
        pairs = _faded({(first, second): times for first, second, times in self.sequences}, conduct.sequences)
        self.sequences = [(*pair, pairs[pair]) for pair in nlargest(_SEQUENCES, pairs, key=pairs.__getitem__)]

    def forget_move(self, move_id: str) -> None:
        self.uses.pop(move_id, None)
        self.landed.pop(move_id, None)
        self.sequences = [each for each in self.sequences if move_id not in each]


def _faded(old: Mapping[Key, float], new: Mapping[Key, float]) -> dict[Key, float]:
    return {key: round(_FADING * old.get(key, 0) + new.get(key, 0), 2) for key in {**old, **new}}


def _joined(*stretches: Stretch) -> Stretch:
    rounds, wins = sum(each.rounds for each in stretches), sum(each.wins for each in stretches)
    return Stretch(rounds, wins, round(sum(each.margin for each in stretches), 1))
