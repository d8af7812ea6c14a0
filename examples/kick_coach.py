"""A coach: kungfu spar Pip rusher --coach examples/kick_coach.py"""

KICKS = ("front kick", "high kick", "sweep")
last_move = None


def coach(view, rng):
    global last_move
    finished, last_move = last_move if view.my_move != last_move else None, view.my_move
    if finished in KICKS:
        return "praise"
    return rng.choice(KICKS) if view.distance < 1.3 and rng.random() < 0.005 else None
