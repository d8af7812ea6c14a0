"""Fights between fighters who do anything, each glance at them with what they were really doing."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from random import Random
from warnings import catch_warnings

import numpy as np
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from game.ai.cue_reader import READINGS, Vector, glance
from game.base.clock import to_ticks
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.round import Round
from game.fight.setup import Setup
from game.fight.view import REACTION_TICKS
from game.moves.move import Grab, Move
from game.moves.posing import airborne
from game.moves.repertoire import Repertoire
from game.moves.stance import BOXER, PRESETS
from game.moves.starters import STARTER_NAMES, starter_moves
from game.talk.orders import FoeCue
from scripts.cue_school import made_up

_ROUNDS, _SECONDS = 260, 12.0
_HIDDEN = (64, 32)
_COMING_TICKS = to_ticks(0.55)  # before a blow, that are part of it
_KEPT = 0.6  # of the ticks, since neighbours are much alike


def deed_of(performer: Performer) -> FoeCue | None:
    """Everyone knows the starters by their wind-ups. Any other move counts only once its sign is plain."""
    routine, step = performer.state.routine, performer.state.step
    if performer.footing is Footing.DOWN or (performer.footing and performer.figure.spot("pelvis")[1] < 0.4):
        return "is down"
    if routine is None or step is None:
        return None
    well_known = routine.name in STARTER_NAMES
    if step.guards and not step.strikes:
        return "blocks" if well_known or performer.progress > 0.8 or step is not routine.steps[0] else None
    aloft = airborne(performer.pose) and performer.pose.y > 0.92
    ticks = performer.ticks_left - step.ticks
    for each in dropwhile(lambda each: each is not step, routine.steps):
        ticks += each.ticks
        if not each.strikes or ticks > _COMING_TICKS:
            continue
        if isinstance(strike := each.strikes[0], Grab):
            return "grabs"
        kicks = strike.limb.endswith(("foot", "knee"))
        raised = (
            kicks
            and not aloft
            and performer.pose.shown(strike.limb)[1] > 0.25 + 0.4 * ("knee" in strike.limb)
        )
        if strike.limb != "head" and (each is step or raised or (well_known and not aloft)):
            return "kicks" if kicks else "punches"
    if aloft:
        return "jumps"
    return "backs off" if routine.kind == "movement" and routine.travel < -0.1 else None


def _repertoire(examples: Sequence[Move], rng: Random) -> Repertoire:
    starters = starter_moves()
    moves = [
        *(starters[name] for name in ("guard", "forward", "back")),
        *rng.sample([*starters.values()], 4),
        *(
            made_up.varied(move, rng)
            for move in rng.sample([*starters.values()], 2) + rng.sample(examples, 3)
        ),
        rng.choice(examples),
        *(made_up.invented(rng) for _ in range(7)),
    ]
    stance = rng.choice((BOXER, rng.choice([*PRESETS.values()]), made_up.stance(rng), made_up.stance(rng)))
    return Repertoire({str(number): move for number, move in enumerate(moves)}, stance)


def _watch(examples: Sequence[Move], rng: Random) -> Iterator[tuple[Vector, int]]:
    repertoires = [_repertoire(examples, rng) for _ in range(2)]
    fight = Round(
        repertoires,
        Setup(_SECONDS, (-0.55, 0.55), (1, rng.choice((1, 1, 0))), refereed=False, rules="strings"),
    )
    if rng.random() < 0.2:
        fight.corners[0].performer.limp = frozenset(rng.sample(("lead_hand", "rear_hand", "lead_foot"), 2))
    deeds: deque[list[FoeCue | None]] = deque([[None, None]], REACTION_TICKS + 1)
    while not fight.over:
        apart = abs(fight.corners[0].performer.x - fight.corners[1].performer.x)
        orders = [
            ("1" if apart > 1.6 and rng.random() < 0.7 else rng.choice([*corner.repertoire.routines]))
            if corner.performer.free
            else None
            for corner in fight.corners
        ]
        fight.step(orders)
        deeds.append([deed_of(corner.performer) for corner in fight.corners])
        for side in (0, 1) if rng.random() < _KEPT else ():
            yield glance(fight.view(side)), READINGS.index(deeds[0][1 - side])


def school(examples: Sequence[Move], seed: int = 0) -> list[Vector]:
    """An eye's layers, from the starter moves, these others, and made-up ones."""
    rng = Random(seed)
    glances, readings = zip(*(each for _ in range(_ROUNDS) for each in _watch(examples, rng)), strict=True)
    scaler = StandardScaler()
    network = MLPClassifier(_HIDDEN, alpha=0.02, batch_size=512, max_iter=30, random_state=seed)
    with catch_warnings(action="ignore"):  # that it has not converged, which is meant
        network.fit(scaler.fit_transform(np.array(glances, np.float32)), readings)
    layers = [each for layer in zip(network.coefs_, network.intercepts_, strict=True) for each in layer]
    # The scaling is folded into the first layer.
    layers[0] = layers[0] / scaler.scale_[:, None]
    layers[1] = layers[1] - scaler.mean_ @ layers[0]
    return layers
