"""What standing orders do to a fighter's chances."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.ai.learner.bearings import Bearings, place_in
from game.ai.learner.order_book import Held
from game.ai.learner.perception import FEATURE_NUMBER, Situation, cue_in
from game.ai.learner.shares import Chances, claim, curb
from game.moves.families import aim_of, moves_called
from game.moves.repertoire import Repertoire

_ANSWER = 0.95  # of the choices at its moment, that a "when" or an "after" claims
_MORE = 0.4  # of the choices of its own sort, for a "more"
_MOSTLY = 0.7  # that a "less" takes away, and that a range or an aim claims
_LEEWAY = 0.4  # m short that an ordered attack may fall. From further off it steps in instead
_STANDING_STILL = ("blocks", "is down")  # such a foe will not come any nearer, so there is no leeway
_CLOSE, _AWAY = 1.1, 1.35  # m: within a punch's reach, and at the end of a kick's
# Each term has the last word over those before it.
_RANK = {kind: rank for rank, kind in enumerate(("aim", "more", "range", "less", "after", "when", "never"))}
_ROOM_BEHIND, _WARNED = FEATURE_NUMBER["room_behind"], FEATURE_NUMBER["warned"]


class Bearing(NamedTuple):
    """An order that bears on one choice, and the moves that would follow it or, for a ban, break it."""

    held: Held
    moves: Collection[str]

    def followed_by(self, move_id: str) -> bool:
        return (move_id in self.moves) != (self.held.kind in ("never", "less"))


class Obedience:
    def __init__(self, repertoire: Repertoire, bearings: Bearings) -> None:
        self._repertoire, self._bearings = repertoire, bearings
        self._called: dict[str | None, list[str]] = {}

    def due(self, orders: list[Held], situation: Situation, last: str | None) -> list[Held]:
        """Those whose moment this is. `last` is the move that it has just finished."""
        cue = cue_in(situation)
        due = (
            held
            for held in orders
            if held.cue in (None, cue) and (held.first is None or last in self._moves(held.first))
        )
        return sorted(due, key=lambda held: _RANK[held.kind])

    def banned(self, due: list[Held]) -> set[str]:
        return {move_id for held in due if held.kind == "never" for move_id in self._moves(held.move)}

    def sway(self, chances: Chances, due: list[Held], situation: Situation) -> Iterator[Bearing]:
        """Changes the chances, which must already lack what is banned."""
        bearings = self._bearings
        for held in due:
            moves = self._moves(held.move)
            part, unfit = _MOSTLY, bearings.hopeless(situation)
            pool: Collection[str] | None = None
            if held.kind in ("less", "never"):
                curb(chances, [each for each in moves if each in chances], _MOSTLY)
                yield Bearing(held, moves)
                continue
            if held.kind == "range":
                moves, pool = self._keep_range(chances, held, situation), bearings.unguarded
            elif held.kind == "aim":
                pool = [*bearings.attacks]
                moves = [each for each in pool if aim_of(self._repertoire.routines[each]) == held.aim]
            elif held.kind == "more":
                part, pool = _MORE, bearings.sort_of(moves)
            else:
                part = _ANSWER
                if set(moves) <= unfit and held.cue not in _STANDING_STILL:
                    unfit = bearings.hopeless(situation, _LEEWAY)
                if moves and set(moves) <= unfit:
                    claim(chances, [each for each in bearings.closing(situation) if each in chances], _MOSTLY)
                unfit |= bearings.needless(situation) if held.cue else set()
            if moves := [each for each in moves if each in chances and each not in unfit]:
                claim(chances, moves, part, pool and [each for each in pool if each in chances])
                yield Bearing(held, moves)

    def _keep_range(self, chances: Chances, held: Held, situation: Situation) -> list[str]:
        """Curbs the steps that would spoil the range, and gives those that would mend it."""
        bearings, (distance, lanes_away) = self._bearings, place_in(situation)
        if held.range == "close":
            curb(chances, [each for each in bearings.retreats if each in chances], _MOSTLY)
            return bearings.closing(situation) if distance > _CLOSE or lanes_away else []
        if situation[_WARNED]:
            return []  # the referee will fine it if it keeps away any longer
        if distance < _AWAY + _LEEWAY:
            curb(chances, [each for each in bearings.advances if each in chances], _MOSTLY)
        return bearings.retreats if distance < _AWAY and situation[_ROOM_BEHIND] and not lanes_away else []

    def _moves(self, word: str | None) -> list[str]:
        if word not in self._called:
            self._called[word] = moves_called(word, self._repertoire)
        return self._called[word]
