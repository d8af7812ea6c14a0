"""The standing orders that a fighter holds, and how each has worked out. They are no part of its tree."""

from dataclasses import replace

from msgspec import Struct

from game.base.errors import GameError
from game.formats.fighter_3 import MOST_ORDERS
from game.moves.families import moves_called
from game.moves.repertoire import Repertoire
from game.talk.orders import FAMILIES, Aim, FoeCue, Kind, Range, StandingOrder

_FAIR_TRIAL = 6  # times followed, before it judges an order
_HURTING = 0.6  # of those times, in which it must have been hit for its pains


class Held(Struct, omit_defaults=True):
    """An order, with its moves by id so that it outlives a change of name."""

    kind: Kind
    move: str | None = None
    cue: FoeCue | None = None
    first: str | None = None
    range: Range | None = None
    aim: Aim | None = None
    chances: int = 0  # decisions that it bore on
    followed: int = 0
    hurt: int = 0  # times that it was hit in the act
    won: float = 0.0  # points, in the moments after it was followed
    lost: float = 0.0

    def as_order(self, repertoire: Repertoire) -> StandingOrder:
        routines = repertoire.routines
        move, first = (routines[each].name if each in routines else each for each in (self.move, self.first))
        return StandingOrder(self.kind, move, self.cue, first, self.range, self.aim)

    def note(self, won: float, lost: float, hurt: bool) -> None:
        self.followed, self.hurt = self.followed + 1, self.hurt + hurt
        self.won, self.lost = round(self.won + won, 1), round(self.lost + lost, 1)

    @property
    def hurts(self) -> bool:
        """Only an order that makes it do something can be to blame."""
        doing = self.kind not in ("never", "less")
        return doing and self.followed >= _FAIR_TRIAL and self.hurt > _HURTING * self.followed


class OrderBook:
    def __init__(self, held: list[Held]) -> None:
        self.held = held  # the oldest first
        self._undone: tuple[Held | None, list[Held]] = (None, [])  # the newest order, and what it replaced

    def give(self, order: StandingOrder, repertoire: Repertoire) -> list[StandingOrder]:
        """Gives the orders that it replaced, or took back. Nothing changes if it is refused."""
        order = replace(order, move=_id_of(order.move, repertoire), first=_id_of(order.first, repertoire))
        new = Held(order.kind, order.move, order.cue, order.first, order.range, order.aim)
        if order.kind == "forget":
            gone = [each for each in self.held if _mentions(each, new)][-1:]
            if not gone:
                raise GameError("There is no such order to forget.")
            self.take_back(gone[0])
            newest, replaced = self._undone
            self.held += replaced if gone[0] is newest else []  # it may only have been misheard
            return [gone[0].as_order(repertoire)]
        # Told again, an order keeps its record and only becomes the newest.
        new = next((each for each in self.held if each.as_order(repertoire) == new.as_order(repertoire)), new)
        gone = [each for each in self.held if each is not new and _contradicts(new, each, repertoire)]
        kept = [each for each in self.held if not any(each is other for other in (new, *gone))]
        if len(kept) >= MOST_ORDERS:
            raise GameError(f"A fighter can keep {MOST_ORDERS} orders in mind. Take one back first.")
        self.held[:], self._undone = [*kept, new], (new, gone)
        return [each.as_order(repertoire) for each in gone]

    def take_back(self, held: Held) -> None:
        self.held[:] = [each for each in self.held if each is not held]

    def forget_move(self, move_id: str) -> None:
        self._undone = (None, [])
        self.held[:] = [each for each in self.held if move_id not in (each.move, each.first)]


def _id_of(name: str | None, repertoire: Repertoire) -> str | None:
    if name is None:
        return None
    if move_id := repertoire.id_of(name):
        return move_id
    if name in FAMILIES and moves_called(name, repertoire):
        return name
    raise GameError(f"This fighter knows no {name}.")


def _mentions(held: Held, wanted: Held) -> bool:
    return (not wanted.move or wanted.move in (held.move, held.first)) and wanted.cue in (None, held.cue)


def _contradicts(new: Held, old: Held, repertoire: Repertoire) -> bool:
    same_moment = (new.cue, new.first) == (old.cue, old.first)
    if new.kind == old.kind and new.kind in ("when", "after", "range", "aim"):
        return same_moment
    if new.move is None or old.move is None:
        return False
    if new.move == old.move and same_moment:
        return True
    ban, wish = (new, old) if new.kind == "never" else (old, new)
    if ban.kind != "never" or wish.kind in ("never", "less") or ((ban.cue or ban.first) and not same_moment):
        return False
    return set(moves_called(wish.move, repertoire)) <= set(moves_called(ban.move, repertoire))
