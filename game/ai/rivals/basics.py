"""The five basic rivals. Each is a bot like any that a player could write."""

from random import Random

from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import BLOCK_FOR, DANGER, fresh_attack, toward_foes_lane
from game.fight.view import View


def dummy(view: View, rng: Random) -> str:
    return "guard"


def random(view: View, rng: Random) -> str:
    return rng.choice(view.moves)


def rusher(view: View, rng: Random) -> str:
    """Closes in and never stops swinging."""
    if view.foe_lane != view.lane:
        beside = abs(view.foe_lane - view.lane) == 1 and rng.random() < 0.6
        hook = fresh_attack(view, rng, {"hook": 1}) if beside else None
        return hook or (toward_foes_lane(view, rng) if view.distance < 1.6 else "forward")
    if view.distance > 1.1:
        return "front kick" if view.distance < 1.33 and rng.random() < 0.35 else "forward"
    liking = {"jab": 5, "cross": 2, "uppercut": 1, "front kick": 3}
    return fresh_attack(view, rng, liking) or "forward"


def turtle(view: View, rng: Random) -> str:
    """Blocks what it sees coming, and hits back at whatever is left open."""
    seen = read(view)
    if view.foe_lane != view.lane:
        hook = fresh_attack(view, rng, {"hook": 1}) if abs(view.foe_lane - view.lane) == 1 else None
        return hook or (toward_foes_lane(view, rng) if view.distance > 1.4 or view.warned else "guard")
    if view.distance < DANGER and seen in BLOCK_FOR:
        return BLOCK_FOR[seen]
    if view.distance > 1.33:
        return "forward" if view.warned or rng.random() < 0.6 else "guard"
    if seen is Seen.DOWN:
        return "guard"
    if seen is not Seen.STANDING or view.warned or rng.random() < 0.6:
        low = seen in (Seen.BLOCKING_HIGH, Seen.DUCKING, Seen.AIRBORNE)
        liking = {"front kick": 1.0} if low else {"jab": 6.0, "cross": 2.0, "front kick": 2.0}
        return fresh_attack(view, rng, liking) or "forward"
    return "high block" if view.distance < 1.15 else "guard"


def spacer(view: View, rng: Random) -> str:
    """Stays at the end of its legs, where fists cannot reach."""
    if view.foe_lane != view.lane:
        return toward_foes_lane(view, rng) if view.distance < 2.0 else "forward"
    if view.distance > 1.36:
        return "forward"
    if read(view) is Seen.DOWN:
        return "back" if view.distance < 1.2 else "guard"
    if view.distance < 1.1 and view.room_behind > 0.7 and rng.random() < 0.6:
        return "back"
    return fresh_attack(view, rng, {"front kick": 3, "sweep": 2, "jab": 3, "high kick": 1}) or "guard"
