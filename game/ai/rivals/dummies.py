"""What the training dummy can be set to do."""

from random import Random

from game.ai.bots import Script
from game.ai.reflexes import REACH, toward_foes_lane
from game.fight.view import View


def _always(move: str) -> Script:
    return lambda view, rng: move


def _now_and_then(*attacks: str) -> Script:
    """The freshest of them, since a stale blow sends nobody flying."""

    def choose(view: View, rng: Random) -> str:
        attack = max(attacks, key=view.freshness.__getitem__)
        if view.foe_lane != view.lane:
            return toward_foes_lane(view, rng)
        if view.distance > REACH[attack]:
            return "forward" if rng.random() < 0.3 else "guard"
        return attack if rng.random() < 0.1 else "guard"

    return choose


def _sidestepping(view: View, rng: Random) -> str:
    dodges = view.foe_lane == view.lane and view.distance < 1.5 and rng.random() < 0.2
    return ("step near" if view.lane else "step far") if dodges else "guard"


DUMMY_SETTINGS: dict[str, Script] = {
    "stands": _always("guard"),
    "blocks high": _always("high block"),
    "blocks low": _always("low block"),
    "ducks": _always("duck"),
    "sidesteps": _sidestepping,
    "punches": _now_and_then("cross"),
    "kicks": _now_and_then("front kick"),
    "sweeps": _now_and_then("sweep"),
    "throws": _now_and_then("throw"),
    "launches": _now_and_then("uppercut", "flip kick"),
}
