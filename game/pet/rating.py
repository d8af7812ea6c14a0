"""One number for how good a fighter is. 400 more is ten times the odds of winning a round."""

from functools import cache
from math import comb, log2
from typing import TYPE_CHECKING

from game.formats import fighter_4
from game.formats.fighter_4 import HIGHEST_RATING

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Rating = fighter_4.Rating

NEWBORN = Rating(500.0, 200.0)
ANCHOR_DOUBT = 1.0  # of a built-in rival, whose rating is measured once and never moves
_LUCK = 123.0  # of a round, for each side. It gives the familiar scale of chess ratings
_DRIFT = 14.0  # by which a round may really change a fighter, so that its rating never sets hard
_GAIN = 60.0  # for each doubling of its rounds, to guess at one that was saved before ratings
# A lead is likelier to hold the larger it is beside the score. A few points each steady a quiet round.
_LEAD_POWER, _STEADYING = 3.0, 15.0


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # nothing is rated at start-up

    return BradleyTerryFull(beta=_LUCK, tau=_DRIFT, gamma=lambda *_: 1.0)


def standing_of(record: fighter_4.Record) -> Rating:
    rounds = record.wins + record.losses + record.draws
    return record.rating or Rating(NEWBORN.level + _GAIN * log2(1 + min(rounds, 100)), NEWBORN.doubt)


def rating_of(record: fighter_4.Record) -> int:
    return round(standing_of(record).level)


def chance_against(record: fighter_4.Record, level: float) -> float:
    """Of winning one round."""
    return float(1 / (1 + 10 ** ((level - standing_of(record).level) / 400)))


def chance_in_a_match(each_round: float, best_of: int) -> float:
    winning = range(best_of // 2 + 1, best_of + 1)
    return sum(comb(best_of, won) * each_round**won * (1 - each_round) ** (best_of - won) for won in winning)


def share_won(score: float, foe_score: float) -> float:
    """Of such rounds. A bare win says nothing once a fighter always wins, and the score still does."""
    mine, theirs = ((max(0.0, each) + _STEADYING) ** _LEAD_POWER for each in (score, foe_score))
    return float(mine / (mine + theirs))


def rated(mine: Rating, foes: Rating, share: float, weight: float = 1.0) -> Rating:
    """After a round that is so much a win, and for the rest a loss. `weight` is 1 for a whole round."""
    model = _model()
    won, lost = (
        model.rate([[model.rating(each.level, each.doubt)] for each in (mine, foes)], ranks)[0][0]
        for ranks in ([0.0, 1.0], [1.0, 0.0])
    )
    level = mine.level + weight * (share * won.mu + (1 - share) * lost.mu - mine.level)
    doubt = mine.doubt + weight * (won.sigma - mine.doubt)
    return Rating(round(min(max(level, 0), HIGHEST_RATING), 1), round(min(max(doubt, 1), NEWBORN.doubt), 1))
