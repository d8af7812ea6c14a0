"""An order to offer in place of a sentence that was refused, made from whatever pieces that holds."""

from typing import Any

from game.talk.orders import StandingOrder
from game.talk.phrasebook import Piece
from game.talk.pieces import MOVES

_OPENERS = {"when", "foe", "against"}
_FOR_A_PART = {"head": "punch", "body": "punch", "legs": "kick"}


def nearest_order(pieces: list[list[Piece]]) -> StandingOrder:
    found = _longest_pieces(pieces)
    move, cue = found.get("move"), found.get("cue") or found.get("attack")
    against = bool(found.keys() & {"not", "no", "stop", "banned"})
    if move and against:
        return StandingOrder("never", move, cue)
    if move and found.keys() & {"less", "too"}:
        return StandingOrder("less", move, cue)
    if move and not cue and "when" not in found:
        return StandingOrder("more", move)
    if not (move or cue or against):
        if "part" in found:
            return StandingOrder("aim", aim=found["part"])
        if reach := found.get("range") or found.get("ranging"):
            return StandingOrder("range", range=reach)
        if "aim" in found:
            return StandingOrder("more", "punch")
    answer = "block" if cue in (None, "kicks", "punches") else "punch"
    return StandingOrder("when", move or _FOR_A_PART.get(found.get("part", ""), answer), cue or "kicks")


def _longest_pieces(pieces: list[list[Piece]]) -> dict[str, Any]:
    """The first value of each role. A word is a cue only after a "when" or a "he"."""
    found: dict[str, str] = {}
    at = 0
    while here := next((each for each in pieces[at:] if each), None):
        cues = [piece for piece in here if piece.role == "cue"]
        if cues and found.keys() & _OPENERS and "cue" not in found:
            here = cues
        else:
            here = [piece for piece in here if piece.role != "cue"] or [Piece("", "", cues[0].end)]
        at = max(piece.end for piece in here)
        roles = {"move" if each.role in MOVES else each.role: each.value for each in here if each.end == at}
        found = roles | found
    return found
