"""What a clause asks for: one move, range or aim, and what its "don't", "more" and "too much" come to.

The words may come in nearly any order. Whatever could be taken two ways is not taken at all.
"""

from collections.abc import Mapping
from typing import Any, Literal

from game.talk.orders import Range, StandingOrder
from game.talk.shouts import Meaning, Shout
from game.talk.situations import Situation, situation_in
from game.talk.tags import Tag, Tags, fits, roles_of, span_of, values_of

Stance = Literal["plain", "always", "more", "less", "never"]

_VERBS = ("do", "aim", "verb")
_ACTS = ("move", "moves", "range", "ranging", "part", "without")
_STANCES = ("not", "no", "stop", "banned", "more", "much", "less", "too", "overly", "enough")
_BESIDES = ("or", "let", "their", "good", "bad")
_AGAINST = ("never", "less")
_OTHER_RANGE: dict[Range, Range] = {"close": "far", "far": "close"}


def advice_in(tags: Tags, steps: Mapping[Range, str], lasting: bool) -> tuple[Meaning, ...]:
    """`steps` has the move that goes toward each range. With `lasting`, a suggestion is made an order."""
    verbs = {tag.role for tag in tags if tag.role in _VERBS}
    guessed = "strange" in roles_of(tags)
    tags = tuple(tag for tag in tags if tag.role not in (*_VERBS, "strange"))
    situation = situation_in(tags, lasting)
    rest = _plainly(situation)
    if situation.cues and not rest and "beware" in roles_of(tags):
        rest = (Tag("move", "block"),) if {"kicks", "punches"}.issuperset(situation.cues) else ()
    if "beware" in roles_of(tags) and "range" in roles_of(rest):
        return ()  # "don't let him get far away" is all about the range
    acts = [at for at, tag in enumerate(rest) if tag.role in _ACTS]
    if not acts or any(tag.role not in (*_ACTS, *_STANCES, *_BESIDES) for tag in rest):
        return ()
    placed = bool(situation.cues or situation.first)
    stance = _stance_of(rest, acts[0], lasting)
    # Words that we lack are passed over only where the rest is plainly an order.
    unsure = guessed and stance == "plain" and not (placed and not situation.passing) and "aim" not in verbs
    if not stance or unsure or not _agrees(rest, acts[0], stance):
        return ()
    clause = _Advice(rest, stance, situation, steps, lasting)
    if "without" in roles_of(rest):
        return clause.about_leaving_out()
    if values_of(rest, "range", "ranging") or "let" in roles_of(rest):
        return clause.about_range(bool(verbs))
    moves = values_of(rest, "move", "moves")
    if values_of(rest, "part") and not placed and {"kick", "punch"}.issuperset(moves):
        return clause.about_aim(bool(values_of(rest, "move") or verbs - {"do"}))
    return clause.about_moves(moves, bool(verbs - {"verb"}), guessed)


def _plainly(situation: Situation) -> Tags:
    """Its advice, less any "instead of jumping". "You never jump" is an order only after a "when"."""
    rest = situation.rest
    if span := span_of("<instead>(<move>|<moves>|<range>|<part>)", rest):
        rest = rest[: span[0]] + rest[span[1] :]
    if fits("<remark>.*<enough>", rest) and rest[0].value == "not":
        return (Tag("more"), *rest[1:])
    return tuple(Tag(tag.value) if tag.role == "remark" and situation.leads else tag for tag in rest)


def _stance_of(tags: Tags, act: int, lasting: bool) -> Stance | None:
    roles = [tag.role for tag in tags]
    found, before = set(roles), roles[:act]
    turns = [at for at, role in enumerate(roles) if role in ("not", "no", "stop")]
    if "enough" in found and found & {"not", "more"}:
        lacking = fits("(<not>|<more>)(<enough>.*|(<moves>|<range>)<enough>)|<more><move><enough>", tags)
        return "more" if lacking else None
    if turns and turns[-1] > act:
        return None  # it belongs to whatever comes next
    if "stop" in before and {"not", "no"} & set(before[: before.index("stop")]):
        return "more" if found.isdisjoint(("less", "too", "banned")) else None  # "don't stop"
    if turns:
        later = set(roles[turns[0] :])
        if "less" in found or before.count("stop") > 1 or "more" in before[: turns[0]]:
            return "less" if "less" in later and before[turns[0]] == "stop" else None
        return "less" if later & {"much", "too", "overly"} else "never"
    if "banned" in found:
        return "never" if roles.index("banned") > act else None
    if "enough" in found:
        return "never" if roles.index("enough") < act else None
    if found & {"less", "too", "overly"}:
        return None if "more" in found else "less"
    if lasting and fits("<moves>(<good>|<bad>)", tags):  # "sweeps are useless"
        return "more" if "good" in found else "never"
    return "more" if "more" in found else "always" if "much" in found else "plain"


def _agrees(tags: Tags, act: int, stance: Stance) -> bool:
    roles = roles_of(tags)
    # "Jumping is bad, don't do it" holds together, but "jab, good" is two things.
    agreeing = "bad" if stance in _AGAINST else "good" if stance != "plain" else ""
    judged = [at for at, role in enumerate(roles) if role in ("good", "bad")]
    return all(at > act and roles[at] == agreeing for at in judged) and (
        "overly" not in roles or "range" in roles
    )


class _Advice:
    def __init__(
        self, tags: Tags, stance: Stance, situation: Situation, steps: Mapping[Range, str], lasting: bool
    ) -> None:
        self._tags, self._stance, self._situation = tags, stance, situation
        self._steps, self._lasting = steps, lasting
        self._placed = bool(situation.cues or situation.first)
        self._ranges = {step: reach for reach, step in steps.items()}

    def about_leaving_out(self) -> tuple[Meaning, ...]:
        """As in "don't get hit", and "keep your feet on the ground"."""
        (move, *others) = values_of(self._tags, *_ACTS)
        against = self._stance in _AGAINST
        if others or against != (move == "block"):
            return ()
        return self._orders("always" if against else "never", [move])

    def about_range(self, has_a_verb: bool) -> tuple[Meaning, ...]:
        # "Don't let him get away" is about the range, though it names a step.
        stepped = {self._ranges.get(move) for move in values_of(self._tags, "move", "moves")}
        ranges: set[Any] = {*values_of(self._tags, "range", "ranging"), *stepped}
        whole = self._lasting or has_a_verb or self._stance != "plain"
        if len(ranges) != 1 or None in ranges or values_of(self._tags, "part"):
            return ()
        if not whole and "ranging" not in roles_of(self._tags):
            return ()
        reach: Range = ranges.pop()
        reach = _OTHER_RANGE[reach] if self._stance in _AGAINST else reach
        if not self._placed:
            return (StandingOrder("range", range=reach),)
        return self._orders("plain", [self._steps[reach]]) if reach in self._steps else ()

    def about_aim(self, has_a_verb: bool) -> tuple[Meaning, ...]:
        parts: list[Any] = values_of(self._tags, "part")
        whole = has_a_verb or self._lasting or self._stance != "plain"
        if self._stance in _AGAINST or not whole or len(parts) > 1:
            return ()
        return (StandingOrder("aim", aim=parts[0]),)

    def about_moves(self, moves: list[str], has_a_verb: bool, guessed: bool) -> tuple[Meaning, ...]:
        roles = roles_of(self._tags)
        listed = self._stance in _AGAINST and roles.count("or") == len(moves) - 1
        if not moves or ((len(moves) > 1 or "or" in roles) and not listed):
            return ()
        situation = self._situation
        if self._stance != "plain" or (self._placed and (self._lasting or not situation.passing)):
            return self._orders(self._stance, moves)
        (move,) = moves
        if move in self._ranges and "part" in roles:
            return ()  # "go after her legs" is no step
        if self._lasting and move in self._ranges:
            return (StandingOrder("range", range=self._ranges[move]),)
        if self._lasting and (has_a_verb or move == "guard") and not guessed:
            return self._orders("more", moves)
        # A bare "kicks" or "jumping" is the end of some sentence whose start was lost.
        if guessed or not fits(f"(<move>{'|<moves>' * has_a_verb})(<their>?<part>)?", self._tags):
            return ()
        return tuple(Shout("suggest", each) for each in (situation.first, move) if each)

    def _orders(self, stance: Stance, moves: list[str]) -> tuple[Meaning, ...]:
        cues: tuple[Any, ...] = self._situation.cues or (None,)
        first = self._situation.first
        kind: Any = stance
        if stance in ("plain", "always"):
            kind = "after" if first else "when" if self._placed else "more"
        return tuple(StandingOrder(kind, move, cue, first) for cue in cues for move in moves)
