"""A fighter's best few seconds. They are kept in its own file, so they go wherever it goes."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from game.base.errors import GameError
from game.drama.highlights import Highlight, highlights
from game.pet.fighter import Fighter
from game.pet.life import Moment
from game.replay.file import decode_replay, encode_replay
from game.replay.recording import Recording, excerpt

KEPT = 6
_CANDIDATES = 6  # of a match, by either fighter


def keep_best(fighter: Fighter, recordings: Sequence[Recording], side: int, day: date) -> None:
    """Of a duel: its one best moment, if that earns a place. Each move has only one picture."""
    kept = fighter.life.moments

    def to_beat(pick: Highlight) -> float:
        rivals = [each for each in kept if each.move == pick.moves[-1]] or kept[KEPT - 1 :]
        return max((each.worth for each in rivals), default=0.0)

    picks = [each for each in highlights(recordings, _CANDIDATES) if each.side == side and each.moves[-1]]
    if best := max((each for each in picks if each.worth > to_beat(each)), key=_worth, default=None):
        clip = excerpt(recordings[best.round], best.first_tick, best.last_tick)
        clip.sides = tuple(replace(each, own=seat == side) for seat, each in enumerate(clip.sides))
        moment = Moment(best.moves[-1], clip.sides[1 - side].name, day, best.worth, encode_replay([clip]))
        others = (each for each in kept if each.move != moment.move)
        fighter.life.moments = sorted((moment, *others), key=_worth, reverse=True)[:KEPT]


def film_of(moment: Moment) -> tuple[Recording, Highlight]:
    """It raises if the film is damaged."""
    try:
        clip = decode_replay(moment.replay).recordings[0]
        picks = [each for each in highlights([clip], _CANDIDATES) if clip.sides[each.side].own]
    except GameError as error:
        raise GameError(f"The picture of the {moment.move} cannot be shown: {error}") from error
    if not picks:
        raise GameError(f"The picture of the {moment.move} is blank.")
    return clip, max(picks, key=_worth)._replace(first_tick=0, last_tick=clip.ticks)


def _worth(moment: Moment | Highlight) -> float:
    return moment.worth
