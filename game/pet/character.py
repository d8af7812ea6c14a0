"""What a fighter is like: its style, its favourite move and its mood, all read from how it has fought."""

from typing import Literal

from game.pet.fighter import Fighter
from game.pet.record import Record
from game.pet.style import style_in

Spirits = Literal["proud", "cheerful", "content", "glum", "rattled"]
_RATTLED = -0.45  # warmth: five scoldings in a row
_PROUD = 0.6  # form: three wins in a row
_GLUM, _CHEERFUL = -0.35, 0.3  # the two added up


def style_of(record: Record) -> str:
    return record.style or style_in(record.traits)


def favourite_move(fighter: Fighter) -> str | None:
    """The id of the attack that it has lately scored with most."""
    landed = {move_id: times for move_id, times in fighter.record.landed.items() if move_id in fighter.moves}
    return max(landed, key=landed.__getitem__, default=None)


def spirits_of(fighter: Fighter) -> Spirits:
    """Time plays no part: a fighter that is left alone stays just as it was."""
    form, warmth = fighter.record.form, fighter.warmth
    if warmth < _RATTLED:
        return "rattled"
    if form + warmth < _GLUM:
        return "glum"
    return "proud" if form > _PROUD else "cheerful" if form + warmth > _CHEERFUL else "content"
