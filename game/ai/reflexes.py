"""Small habits that scripted minds share. They know only the starter moves."""

from collections.abc import Mapping
from random import Random

from game.ai.pose_classifier import Seen
from game.fight.view import View

# m between pelvises at which each starter attack still lands well on a standing fighter.
REACH = {
    "jab": 1.1, "cross": 1.16, "hook": 1.14, "uppercut": 1.08, "front kick": 1.33, "high kick": 1.12,
    "sweep": 1.38, "throw": 1.15, "flip kick": 1.22,
}  # fmt: skip
DANGER = 1.65  # m within which a wind-up is worth answering
_HESITATION = 0.4  # the chance of waiting before following into another lane
BLOCK_FOR = {Seen.STRIKING_HIGH: "high block", Seen.STRIKING_LOW: "low block"}


def toward_foes_lane(view: View, rng: Random) -> str:
    """With a hesitation now and then, or two who follow each other would swap lanes for ever."""
    if rng.random() < _HESITATION:
        return "guard"
    return "step near" if view.foe_lane < view.lane else "step far"


def fresh_attack(view: View, rng: Random, liking: Mapping[str, float]) -> str | None:
    """One of some attacks that can reach from here, the more it would score the likelier."""
    names = [name for name in liking if view.distance <= REACH[name]]
    weights = [liking[name] * view.worth[name] ** 2 for name in names]
    return rng.choices(names, weights)[0] if names else None


def signature_in_reach(view: View) -> str | None:
    """Its signature, if its chi is full and the move can land from here."""
    name = view.signature
    in_reach = name in REACH and view.distance <= REACH[name] and view.lane == view.foe_lane
    return name if view.chi == 1 and in_reach else None


def answer_to(seen: Seen, view: View) -> str | None:
    """A block beats a strike, and a strike beats a throw."""
    if seen is Seen.GRABBING:
        return "jab" if view.distance <= REACH["jab"] else None
    return BLOCK_FOR.get(seen) if view.distance < DANGER else None
