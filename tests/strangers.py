"""Bots that no fighter trains against, and scripted coaches. All are stand-ins, not people."""

from game.ai.driver import Suggestion, Verdict
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import REACH, answer_to, fresh_attack, signature_in_reach, toward_foes_lane
from game.moves.starters import STARTER_NAMES
from tests.scenarios import ATTACKS, bot


def one_move(attack):
    def choose(view, rng):
        if view.foe_lane != view.lane:
            return toward_foes_lane(view, rng)
        return attack if view.distance <= REACH[attack] else "forward"

    return choose


def runner(view, rng):
    if view.score <= view.foe_score and view.foe_lane == view.lane and view.distance < 1.1:
        return "jab"
    if view.room_behind < 0.7 and view.foe_lane == view.lane:
        return "step near" if view.lane else "step far"
    return "back" if view.room_behind >= 0.7 else "forward"


def lane_hider(view, rng):
    if view.foe_lane == view.lane:
        return rng.choice([["step far"], ["step near", "step far"], ["step near"]][view.lane])
    if view.lane == 1:
        return "step near" if view.foe_lane == 2 else "step far"
    return (
        "hook"
        if abs(view.foe_lane - view.lane) == 1 and view.distance < 1.1 and rng.random() < 0.3
        else "guard"
    )


def wall_camper(view, rng):
    if view.room_behind > 0.5:
        return "back"
    if view.foe_lane != view.lane or view.distance > 1.35:
        return "guard"
    return rng.choice(["front kick", "sweep"]) if view.distance > 1.1 else "jab"


def always_block(view, rng):
    return rng.choice(["high block", "low block"])


STRANGERS = {
    **{f"only {attack}": bot(one_move(attack)) for attack in ATTACKS},
    "runner": bot(runner),
    "lane-hider": bot(lane_hider),
    "wall-camper": bot(wall_camper),
    "always-block": bot(always_block),
}


def _in_lane(choose):
    return lambda view, rng: choose(view, rng) if view.foe_lane == view.lane else toward_foes_lane(view, rng)


def counter_puncher(view, rng):
    """Blocks what it sees coming, and makes a miss pay."""
    seen = read(view)
    if answer := answer_to(seen, view):
        return answer
    if seen is Seen.RECOVERING or view.distance < 1.12:
        return fresh_attack(view, rng, {"jab": 4, "cross": 2, "front kick": 1}) or "forward"
    return "forward" if view.distance > 1.6 or view.warned or rng.random() < 0.5 else "low block"


def long_legs(view, rng):
    """Kicks whoever walks in, from a little further than a kick reaches."""
    if view.distance > 1.55:
        return "forward"
    if view.distance > 1.15:
        return max(("front kick", "sweep"), key=lambda name: view.worth[name] + 0.2 * rng.random())
    return signature_in_reach(view) or fresh_attack(view, rng, {"jab": 3, "cross": 2, "front kick": 1})


def whirlwind(view, rng):
    """Never stops attacking, and never with a stale move."""
    liking = {"jab": 5, "cross": 3, "hook": 1, "front kick": 3, "sweep": 1, "uppercut": 1}
    return signature_in_reach(view) or fresh_attack(view, rng, liking) or "forward"


def grappler(view, rng):
    """Walks in behind its guard, to throw."""
    seen = read(view)
    if answer := answer_to(seen, view):
        return answer
    if view.distance > REACH["throw"]:
        return "forward" if view.distance > 1.5 or rng.random() < 0.7 else "low block"
    return fresh_attack(view, rng, {"throw": 3, "jab": 2 * (seen is Seen.STANDING) + 0.1, "cross": 1})


def crab(view, rng):
    """Hooks from the next lane, and steps in to jab when the hook has gone stale."""
    beside = abs(view.foe_lane - view.lane) == 1
    if beside and view.distance <= REACH["hook"] and view.worth["hook"] > 0.6:
        return "hook"
    if view.foe_lane != view.lane:
        return "forward" if beside and view.distance > REACH["hook"] else toward_foes_lane(view, rng)
    if view.distance < 1.4 and view.worth["hook"] > 0.8 and rng.random() < 0.4:
        return "step near" if view.lane else "step far"
    return fresh_attack(view, rng, {"jab": 4, "cross": 2, "front kick": 3}) or "forward"


# Each has a plan that works on a fighter who only follows its instincts.
HARD_STRANGERS = {
    "counter-puncher": bot(_in_lane(counter_puncher)),
    "long legs": bot(_in_lane(long_legs)),
    "whirlwind": bot(_in_lane(whirlwind)),
    "grappler": bot(_in_lane(grappler)),
    "crab": bot(crab),
}


class LateCoach:
    """Judges each move 0.3 to 1.2 s after it begins. `judge` gives True, False or None."""

    def __init__(self, judge, rng, most=10**9):
        self.judge, self.rng, self.left, self.given = judge, rng, most, 0
        self._move, self._due, self._time = None, [], 0.0

    def __call__(self, view):
        if view.time < self._time:
            self._due = []
        self._time = view.time
        if view.my_move and view.my_move != self._move:
            self._due.append(
                (view.time + self.rng.uniform(0.3, 1.2), view.my_move, view.score, view.foe_score)
            )
            self._due.sort()
        self._move = view.my_move
        if not self._due or self._due[0][0] > view.time or self.given >= self.left:
            return None
        _, move, score, foe_score = self._due.pop(0)
        verdict = self.judge(move, view.score - score, view.foe_score - foe_score)
        self.given += verdict is not None
        return None if verdict is None else Verdict(verdict)


class GoodCoach:
    """Late, sparse and wrong one time in ten. It praises hits, scolds mistakes and calls kicks."""

    def __init__(self, rng):
        self._rng, self._next_call, self._time = rng, 0.0, 0.0
        self._verdicts = LateCoach(self._judge, rng)

    def _judge(self, move, gained, lost):
        if move not in ATTACKS or self._rng.random() > 0.4:
            return None
        return (gained > lost) != (self._rng.random() < 0.1)

    def __call__(self, view):
        self._next_call = self._next_call if view.time >= self._time else 0.0
        self._time = view.time
        if verdict := self._verdicts(view):
            return verdict
        if view.time < self._next_call:
            return None
        self._next_call = view.time + self._rng.uniform(1.5, 3.5)
        if self._rng.random() < 0.1:
            return Suggestion(self._rng.choice(STARTER_NAMES))
        if view.foe_lane != view.lane or view.distance > 1.7:
            return None
        calls = ("jab", "cross") if view.distance < 1.05 else ("front kick", "sweep")
        return Suggestion(max(calls, key=view.freshness.get))


def _player(liking, patience):
    """A stand-in for someone on the strings: it closes in, and then picks by habit."""

    def choose(view, rng):
        if rng.random() < patience:
            return "guard"
        if view.foe_lane != view.lane:
            return toward_foes_lane(view, rng)
        return "forward" if view.distance > 1.25 else rng.choices(list(liking), list(liking.values()))[0]

    return choose


PLAYERS = {
    "boxer": _player({"jab": 6, "cross": 3, "hook": 1, "high block": 1}, 0.1),
    "kicker": _player({"front kick": 4, "sweep": 3, "high kick": 1, "back": 2}, 0.3),
    "dodger": _player({"duck": 3, "jump": 2, "low block": 2, "uppercut": 2, "step far": 1}, 0.0),
}
