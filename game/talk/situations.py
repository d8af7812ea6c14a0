"""Finds the part of a clause that says when an order holds, wherever in the clause it stands."""

from typing import NamedTuple

from game.talk.tags import Tags, roles_of, span_of, values_of
from game.talk.wordings.moves import DEFENCES

_CUE = "<cue>(<or><foe>?<cue>)*<part>?"
_MOVE = "(<move>|<moves>)"
_CUES_OF_RANGES = {"close": "gets close", "far": "backs off"}


class Situation(NamedTuple):
    rest: Tags  # the clause without it
    cues: tuple[str, ...] = ()
    first: str | None = None
    leads: bool = False  # it comes before the advice
    passing: bool = False  # as in "he's kicking, block!", which when spoken may be only for now


def situation_in(tags: Tags, lasting: bool) -> Situation:
    against = "(<against>|<upon>)" if lasting else "<against>"
    for pattern, passing in (
        (f"(<when><foe>?|<after><foe>)(<much>|<overly>|<more>|<too>)?{_CUE}", False),
        (f"(<when>|<after>|{against}|<beware>)?<attack>|({against}|<beware>)<foe>?{_CUE}", False),
        (f"^<foe>(<much>|<overly>)?{_CUE}(<much>(?=.*<move>))?", True),
    ):
        if span := span_of(pattern, tags):
            start, end = span
            cues = tuple(values_of(tags[start:end], "cue", "attack"))
            return Situation(tags[:start] + tags[end:], cues, None, start == 0, passing)
    if (span := span_of(f"{_MOVE}<attacks>", tags)) and tags[span[0]].value in DEFENCES:
        return Situation(tags[: span[0] + 1] + tags[span[1] :], (tags[span[0] + 1].value,))
    if span := span_of("<after><overly>?<range>", tags):  # "when you are close"
        cue = _CUES_OF_RANGES[tags[span[1] - 1].value]
        return Situation(tags[: span[0]] + tags[span[1] :], (cue,), None, span[0] == 0)
    return _after_a_move(tags)


def _after_a_move(tags: Tags) -> Situation:
    if span := span_of(f"<set up>{_MOVE}{_MOVE}", tags):  # "set up the hook with a jab"
        start, end = span
        return Situation((*tags[:start], tags[start + 1], *tags[end:]), (), tags[end - 1].value)
    for pattern, passing in (
        (f"<after>{_MOVE}<lands>?<then>?|<when>{_MOVE}<lands>", False),
        (f"<follow>{_MOVE}(<then>|<followed>)?(?=.*{_MOVE})", False),
        (f"{_MOVE}(<followed>|<before>)(?=.*{_MOVE})", False),
        (f"{_MOVE}<then>?(?={_MOVE}<combo>)", False),
        (f"^<much>?{_MOVE}<then>(?=.*{_MOVE})", True),
    ):
        if span := span_of(pattern, tags):
            start, end = span
            always = tuple(tag for tag in tags[start:end] if tag.role == "much")
            rest = tuple(tag for tag in tags[:start] + always + tags[end:] if tag.role != "combo")
            (first,) = values_of(tags[start:end], "move", "moves")
            return Situation(rest, (), first, "remark" not in roles_of(tags[:start]), passing)
    return Situation(tags)
