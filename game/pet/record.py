"""How a fighter's rounds have gone."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

Whole = Annotated[int, Meta(ge=0, le=10**12)]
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

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    def add(self, score: float, foe_score: float, uses: Mapping[str, int]) -> None:
        won = score > foe_score
        self.wins += won
        self.losses += score < foe_score
        self.draws += score == foe_score
        for move_id, count in uses.items():
            self.uses[move_id] = self.uses.get(move_id, 0) + count
        self.curve.append(Stretch(1, int(won), round(score - foe_score, 1)))
        if len(self.curve) > 2 and self.curve[-2].rounds < self.curve[0].rounds:
            self.curve[-2:] = [_joined(*self.curve[-2:])]
        if len(self.curve) >= _CURVE_POINTS:
            self.curve = [_joined(*self.curve[at : at + 2]) for at in range(0, len(self.curve), 2)]


def _joined(*stretches: Stretch) -> Stretch:
    rounds, wins = sum(each.rounds for each in stretches), sum(each.wins for each in stretches)
    return Stretch(rounds, wins, round(sum(each.margin for each in stretches), 1))
