"""What one clause means, from its tags. Advice has a file of its own, and all other kinds are here."""

from collections.abc import Mapping
from typing import Any

from game.talk.advice import advice_in
from game.talk.orders import Range, StandingOrder
from game.talk.shouts import TO_THE_GAME, Meaning, Shout
from game.talk.tags import Tags, fits, roles_of, values_of

_MOVE = "(<move>|<moves>)"
_NOT = "(<not>|<no>|<isn't>)"
_JUDGED = "(<deed>?(<good>|<bad>)<deed>?)+"
# "Jab, good" is two things, so a move that is judged comes last.
_VERDICT = f"<deed>?{_NOT}?<overly>?{_JUDGED}({_MOVE}|<enough>)?"
_TAKEN_BACK = "<forget><said>*|<undo><said>+"


def meanings_of(tags: Tags, padded: bool, steps: Mapping[Range, str], lasting: bool) -> tuple[Meaning, ...]:
    """None at all if it is no clause. `padded` is whether it holds small words besides filler."""
    roles = roles_of(tags)
    if "shout" in roles:
        return _shout(tags, padded)
    if "drill" in roles:
        cues: list[Any] = values_of(tags, "cue", "attack")
        return (Shout("drill", cue=cues[0]),) if fits("<drill><against>?(<cue>|<attack>)", tags) else ()
    if fits(_TAKEN_BACK, tags):
        return (StandingOrder("forget"),)
    if fits(f"({_TAKEN_BACK})<about>{_MOVE}", tags):
        return (StandingOrder("forget", tags[-1].value),)
    return _verdict(tags) if fits(_VERDICT, tags) else advice_in(tags, steps, lasting)


def _shout(tags: Tags, padded: bool) -> tuple[Meaning, ...]:
    """ "Wait for him" is no call to pause, so what is said to the game must be said exactly."""
    kind: Any = values_of(tags, "shout")[0]
    exact = kind in TO_THE_GAME or kind == "scold"
    shape = "<shout>" if exact or kind == "praise" else "<do>?<shout><do>?<deed>?"
    return (Shout(kind),) if fits(shape, tags) and not (padded and kind in TO_THE_GAME) else ()


def _verdict(tags: Tags) -> tuple[Meaning, ...]:
    roles = set(roles_of(tags))
    turned = not roles.isdisjoint(("not", "no", "isn't"))
    if {"good", "bad"} <= roles or ("overly" in roles and not turned):
        return ()
    moves = values_of(tags, "move", "moves")
    return (Shout("praise" if ("good" in roles) != turned else "scold", moves[0] if moves else None),)
