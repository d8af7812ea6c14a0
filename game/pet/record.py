"""How a fighter's rounds have gone."""

from collections.abc import Mapping
from heapq import nlargest
from typing import NamedTuple, TypeVar

from game.fight.conduct import Conduct
from game.formats import fighter_2, fighter_4
from game.formats.fighter_2 import MOST_SEQUENCES, MOST_STRETCHES
from game.formats.fighter_4 import MOST_RATINGS, MOST_RIVALS
from game.pet.rating import Rating, rated, share_won, standing_of
from game.pet.style import settled

Stretch = fighter_2.Stretch
Meetings = fighter_4.Meetings
Flooring = fighter_4.Flooring
Key = TypeVar("Key")
_FADING = 0.92  # of a count is left after each round
_FORM_SHIFT = 0.3  # of the way to the latest result
_LOSING = -0.25  # form: as after one round lost, and none won


class Foe(NamedTuple):
    """As a record knows it."""

    key: str  # a built-in rival's, or a fighter's name
    rating: Rating | None


class Record(fighter_4.Record):
    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    def add(self, score: float, foe_score: float, uses: Mapping[str, int], victory: bool | None) -> None:
        """`victory` is None for a draw."""
        won, lost = victory is True, victory is False
        self.rating = standing_of(self)  # so that a round which is not rated cannot change the first guess
        self.wins += won
        self.losses += lost
        self.draws += victory is None
        self.form = round(self.form + _FORM_SHIFT * (won - lost - self.form), 3)
        for move_id, count in uses.items():
            self.uses[move_id] = self.uses.get(move_id, 0) + count
        self.curve.append(Stretch(1, int(won), round(score - foe_score, 1)))
        if len(self.curve) > 2 and self.curve[-2].rounds < self.curve[0].rounds:
            self.curve[-2:] = [_joined(*self.curve[-2:])]
        if len(self.curve) >= MOST_STRETCHES:  # they are joined in pairs
            self.curve = [_joined(*self.curve[at : at + 2]) for at in range(0, len(self.curve), 2)]

    def is_losing_to(self, key: str) -> bool:
        return key in self.rivals and self.rivals[key].form < _LOSING

    def meet(self, key: str, victory: bool | None) -> None:
        won, lost, met = victory is True, victory is False, self.rivals.pop(key, Meetings())
        form = round(met.form + _FORM_SHIFT * (won - lost - met.form), 3)
        self.rivals[key] = Meetings(met.wins + won, met.losses + lost, met.draws + (victory is None), form)
        self.rivals = dict([*self.rivals.items()][-MOST_RIVALS:])

    def rate(self, foe: Rating, score: float, foe_score: float, weight: float) -> None:
        """Before the round is added."""
        before = standing_of(self)
        self.rating = rated(before, foe, share_won(score, foe_score), weight)
        history = self.ratings or [(self.rounds, round(before.level, 1))]
        # The latest always stands last. Those before it are thinned evenly, so that all its life fits.
        if len(history) > 2 and history[-1][0] - history[-2][0] < history[1][0] - history[0][0]:
            history = history[:-1]
        self.ratings = [
            *(history[::2] if len(history) >= MOST_RATINGS else history),
            (self.rounds + 1, self.rating.level),
        ]

    def note(self, conduct: Conduct, seconds: float) -> None:
        self.traits = _faded(self.traits, {**conduct.traits, "seconds": seconds})
        self.style = settled(self.style, self.traits)
        self.landed = _faded(self.landed, conduct.landed)
        pairs = _faded({(first, second): times for first, second, times in self.sequences}, conduct.sequences)
        self.sequences = [(*pair, pairs[pair]) for pair in nlargest(MOST_SEQUENCES, pairs, pairs.__getitem__)]

    def forget_move(self, move_id: str) -> None:
        self.uses.pop(move_id, None)
        self.landed.pop(move_id, None)
        self.sequences = [each for each in self.sequences if move_id not in each]


def _faded(old: Mapping[Key, float], new: Mapping[Key, float]) -> dict[Key, float]:
    return {key: round(_FADING * old.get(key, 0) + new.get(key, 0), 2) for key in {**old, **new}}


def _joined(*stretches: Stretch) -> Stretch:
    rounds, wins = sum(each.rounds for each in stretches), sum(each.wins for each in stretches)
    return Stretch(rounds, wins, round(sum(each.margin for each in stretches), 1))
