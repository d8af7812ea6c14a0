"""How the pieces in `wordings.py` fit together: the shape of each clause, and what it means.

A shape is a row of roles, written with `_` for a space. `first` and `other` are moves too, and so are
`defence` and `noun`. `attack` and `attacks` are cues. Filler may come before any piece but one marked `+`:
"no sweep" forbids it, and "no, now sweep" does not.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from game.talk.spelling import spelled_out

MOVE_ROLES = ("move", "verb", "noun", "defence")

_MOVE = "(do|) (the|) move (him|)"
_FIRST = "(do|) (the|) first (him|)"
# "They" is easily heard as "the".
_CUE = "(when (foe|the|their)|after foe) (about_to|) cue"
_AGAINST = "against (their|the|) attack"

# What to do, by the kind of order. Each may stand alone, or before or after a situation.
_ADVICE = {
    "never": f"not {_MOVE} (ever|), no +noun (ever|)",
    "less": f"""
        (do|) less (the|) move (him|), {_MOVE} less_often, not {_MOVE} so_much, not (do|) so_many move,
        (you_are|) {_MOVE} too_much, you_are do less move
        """,
    "more": f"(do|) more {_MOVE}, {_MOVE} more_often",
}
_SITUATIONS = f"{_CUE}, {_AGAINST}, after {_FIRST}"

_SHAPES = {
    "shout": "shout",
    "forget": "forget",
    # A bare "kicks" or "jumping" is the end of some sentence whose start was lost.
    "suggest": "verb (him|), do (the|) move (him|), the verb",
    "praise": "good +noun",
    "scold": "bad +noun",
    "drill": f"drill (their|the|) attack, drill {_AGAINST}",
    "range": "(more|always|) range",
    "other range": "not range",
    "aim": "(more|always|) aim (more_often|)",
    "when": f"""
        ({_CUE}|{_AGAINST}) (always|) ({_MOVE}|range), (always|) ({_MOVE}|range) ({_CUE}|{_AGAINST}),
        (always|) counter (their|the|) attack with (the|) move, {_CUE} {_MOVE} always,
        (always|) move their attack, (always|) defence (the|) attacks
        """,
    "more": f"always {_MOVE}",
    "after": f"""
        after {_FIRST} (always|) {_MOVE}, (always|) {_MOVE} after {_FIRST},
        (always|) follow (the|) first with (the|) move, always {_FIRST} then {_MOVE},
        {_FIRST} then {_MOVE} always, after {_FIRST} {_MOVE} always
        """,
    "in turn": f"{_FIRST} then {_MOVE}",
    "never both": f"(not {_MOVE}|no +noun) or (the|) other",
}


@dataclass(slots=True)
class Fork:
    """A place in the tree of all shapes: where each role leads, and the kind of clause that ends here."""

    onward: dict[str, "Fork"] = field(default_factory=dict)
    kind: str | None = None


def shapes() -> Iterator[tuple[str, list[str]]]:
    listed = [*_SHAPES.items(), *_ADVICE.items()]
    for kind, advice in _ADVICE.items():
        for situation in _SITUATIONS.split(","):
            listed += [(kind, f"{situation} {each}, {each} {situation}") for each in advice.split(",")]
    for kind, patterns in listed:
        for shape in spelled_out(patterns):
            yield kind, [role.replace("_", " ") for role in shape.split()]


def role_of(part: str) -> str:
    """The role of the pieces that can play this part of a shape."""
    return "move" if part in ("first", "other") else part.lstrip("+")


@cache
def all_clauses() -> Fork:
    root = Fork()
    for kind, roles in shapes():
        fork = root
        for role in roles:
            fork = fork.onward.setdefault(role, Fork())
        fork.kind = fork.kind or kind
    return root
