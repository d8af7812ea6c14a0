"""Party rules, which bend the physics for everybody, and handicaps, which bend it for one seat."""

from collections.abc import Collection
from random import Random
from typing import Literal

from game.ragdoll.world import Physics

PartyRule = Literal["low gravity", "ice", "bouncy walls", "one string", "endless chi"]
Party = frozenset[PartyRule]
PARTY_RULES: dict[PartyRule, str] = {
    "low gravity": "Everybody floats, and a small blow sends them sailing.",
    "ice": "It is easy to start, and hard to stop.",
    "bouncy walls": "Whoever you send flying comes back at you.",
    "one string": "Only the head hangs from a string. Do not lose it.",
    "endless chi": "Every signature move is charged.",
}
HANDICAPS = {-2: "Paper", -1: "Light", 0: "Even", 1: "Strong", 2: "Mighty"}
_LOW_GRAVITY = 0.35  # of the usual. Any less, and a flight outlasts the time that one may be helpless
_MIGHT = 1.3  # for each step of a handicap: times the points dealt, and the same less of those taken


def might_of(handicap: int) -> float:
    return _MIGHT**handicap


def physics_of(party: Collection[PartyRule]) -> Physics:
    weight = _LOW_GRAVITY if "low gravity" in party else 1.0
    return Physics(weight, icy="ice" in party, springy="bouncy walls" in party)


def surprise(rng: Random) -> Party:
    """One rule or two: more at once, and nobody can tell what did what."""
    return frozenset(rng.sample(list(PARTY_RULES), rng.choice((1, 2))))
