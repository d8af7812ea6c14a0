"""A bot: kungfu spar examples/counter_puncher.py rusher"""


def choose(view, rng):
    if view.foe_lane != view.lane:
        return rng.choice(["guard", "step near" if view.foe_lane < view.lane else "step far"])
    _, foot_height = view.foe["rear_foot"]
    if foot_height > 0.15 and view.distance < 1.5:
        return "low block"
    if view.distance < 1.1:
        return rng.choice(["jab", "jab", "cross"])
    return rng.choice(["front kick", "sweep"]) if view.distance < 1.5 else "forward"
