"""What a fighter is like: its style, its favourite move and its mood, all read from how it has fought."""

from collections.abc import Mapping
from typing import Literal

from game.fight.conduct import Trait
from game.pet.fighter import Fighter
from game.pet.record import Record

Spirits = Literal["proud", "cheerful", "content", "glum", "rattled"]
Traits = Mapping[Trait, float]

_FEWEST_ATTACKS = 12  # before a style shows
_BUSY, _PATIENT = 1.2, 0.85  # attacks a second
KICKER_KICKS, BOXER_KICKS = 0.6, 0.3  # of its attacks are kicks
_COUNTERING, _SWEEPING = 0.3, 0.35  # of its attacks
_GUARDED, _SLIPPERY = 0.3, 0.3  # defences, and dodges, for each attack


def share_of(traits: Traits, trait: Trait) -> float:
    return traits.get(trait, 0) / max(1, traits.get("attacks", 0))


def style_in(traits: Traits) -> str:
    if traits.get("attacks", 0) < _FEWEST_ATTACKS:
        return "beginner"
    pace = traits["attacks"] / max(1, traits.get("seconds", 0))
    manners = {
        "slippery": share_of(traits, "dodges") > _SLIPPERY,
        "careful": share_of(traits, "defences") > _GUARDED,
        "relentless": pace > _BUSY,
        "patient": pace < _PATIENT,
        "steady": True,
    }
    kicks, counters = share_of(traits, "kicks"), share_of(traits, "counters") > _COUNTERING
    arts = {
        "sweeper": share_of(traits, "low") > _SWEEPING,
        "counter-kicker" if counters else "kicker": kicks >= KICKER_KICKS,
        "counter-puncher" if counters else "boxer": kicks <= BOXER_KICKS,
        "all-rounder": True,
    }
    return " ".join(next(word for word, fits in words.items() if fits) for words in (manners, arts))


def style_of(record: Record) -> str:
    return style_in(record.traits)


def favourite_move(fighter: Fighter) -> str | None:
    """The id of the attack that it has lately scored with most."""
    landed = {move_id: times for move_id, times in fighter.record.landed.items() if move_id in fighter.moves}
    return max(landed, key=landed.__getitem__, default=None)


def spirits_of(fighter: Fighter) -> Spirits:
    """Time plays no part: a fighter that is left alone stays just as it was."""
    form, warmth = fighter.record.form, fighter.warmth
    if warmth < -0.45:
        return "rattled"
    if form + warmth < -0.35:
        return "glum"
    return "proud" if form > 0.6 else "cheerful" if form + warmth > 0.3 else "content"
