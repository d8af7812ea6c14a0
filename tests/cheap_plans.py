"""Ways to win without thinking, and a search for more. Each bot sees what any mind does, and no sooner."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.body.anatomy import PARTS, POINTS, STRIKERS
from game.match.contestants import of_bot
from game.moves.move import Move, Strike, Target, target_at
from game.moves.starters import starter_moves
from tests.inventions import acrobatic_move, greedy_move, throwing_move
from tests.scenarios import ATTACKS, at, move, posing, striking, trial
from tests.strangers import STRANGERS


class Plan(NamedTuple):
    """Walk in, and press."""

    moves: tuple[Move, ...]  # in turn
    within: float  # m
    lanes_apart: int = 0

    def bot(self):
        def choose(view, rng):
            apart, toward = (
                abs(view.foe_lane - view.lane),
                "step near" if view.foe_lane < view.lane else "step far",
            )
            if rng.random() < 0.1:
                return "guard"
            if apart > self.lanes_apart:
                return rng.choice(("guard", toward))
            if apart < self.lanes_apart and view.distance < 1.9:
                return "step near" if view.lane == 2 or (view.lane and rng.random() < 0.5) else "step far"
            if view.distance >= self.within:
                return "forward"
            turns.append(turns.pop(0))
            return turns[-1]

        turns = [each.name for each in self.moves]
        return of_bot("plan", choose, starter_moves() | {each.name: each for each in self.moves})


def _punch(hand, part, x, **points):
    return (
        posing(0.05, pelvis=at(x - 0.2, 0.82), head=at(x, 1.5), **points),
        striking(0.1, hand, part, pelvis=at(x, 0.8), head=at(x + 0.3, 1.45)),
    )


def _snap(name, part, hips):
    lift = posing(0.05, pelvis=at(0.11, hips), lead_foot=at(0.35, 0.22))
    return move("attack", lift, striking(0.08, "lead_foot", part, pelvis=at(0.3, hips)), name=name)


FLURRY = move(
    "attack", *_punch("lead_hand", "head", 0.36), *_punch("rear_hand", "chest", 0.66),
    *_punch("lead_hand", "chest", 0.9, lead_hand=at(1.0, 1.2)),
    *_punch("rear_hand", "head", 1.15, rear_hand=at(1.2, 1.3)), name="flurry",
)  # fmt: skip
POKES = (
    move("attack", *_punch("lead_hand", "head", 0.36, lead_hand=at(0.42, 1.38)), name="lance"),
    _snap("snap", "belly", 0.85),
    _snap("shin", "lead_leg", 0.76),
)


def _counter(name, limb, part, high):
    """A long guard, and then a blow."""
    hands = {"lead_hand": at(0.3, 1.62 if high else 0.96), "rear_hand": at(0.3, 1.5 if high else 0.85)}
    guarding = posing(0.1, pelvis=at(-0.06, 0.78), **hands) | {"guard": [*hands]}
    held = {"seconds": 0.25, "guard": [*hands]}
    return move("attack", guarding, held, striking(0.08, limb, part, pelvis=at(0.16, 0.82)), name=name)


COUNTERS = (
    _counter("high counter", "rear_hand", "head", True),
    _counter("low counter", "lead_foot", "belly", False),
    _counter("chest counter", "lead_hand", "chest", True),
    _counter("shin counter", "rear_foot", "lead_leg", False),
)
LYING_KICK = move(
    "attack",
    posing(
        0.3, pelvis=at(-0.1, 0.16), head=at(-0.66, 0.57), lead_foot=at(0.7, 0.11), rear_foot=at(0.65, 0.06)
    ),
    posing(0.35, lead_foot=at(0.25, 0.06)),
    striking(0.14, "lead_foot", "belly", pelvis=at(0.15, 0.3)),
    name="lying kick",
)
SLOW_FLIP = move(
    "attack", posing(0.4, pelvis=at(0.3, 0.6)), posing(0.22, pelvis=at(0.12, 0.62)),
    striking(0.2, "lead_foot", "chest", pelvis=at(0.08, 1.2)) | {"turn": 60},
    posing(0.38, pelvis=at(-0.6, 1.5)), name="slow flip",
)  # fmt: skip
KNOWN = {
    "slow flips begun in the next lane": Plan((SLOW_FLIP,), 1.24, 1).bot,
    "kicks from the floor": Plan((LYING_KICK,), 1.4).bot,
    "four blows from behind a guard": Plan(COUNTERS, 1.1).bot,
    "a flurry of four punches": Plan((FLURRY,), 1.7).bot,
    "three fast pokes in turn": Plan(POKES, 1.45).bot,
    "hooks from the next lane": Plan((starter_moves()["hook"],), 1.14, 1).bot,
    "kicks with its back to the wall": lambda: STRANGERS["wall-camper"],
    "only throws": Plan((starter_moves()["throw"],), 1.3).bot,
    "only flip kicks": Plan((starter_moves()["flip kick"],), 1.35).bot,
}


def _changed(waypoint, rng):
    points = dict(waypoint.points)
    match rng.randrange(6):
        case 0:
            return replace(waypoint, seconds=min(1.0, waypoint.seconds * rng.choice((0.3, 0.7, 1.5))) + 0.001)
        case 1:
            strike = Strike(rng.choice(STRIKERS), rng.choice(PARTS[:3] + PARTS[5:]), rng.random() < 0.3)
            return replace(waypoint, strikes=(strike,), grab=None)
        case 2:
            return replace(waypoint, guard=tuple(point for point in points if rng.random() < 0.7))
        case 3:
            return replace(
                waypoint, **{rng.choice(("turn", "spin")): rng.choice((None, -360, -90, 60, 180, 360))}
            )
    point = rng.choice(("pelvis", "pelvis", *POINTS[:6]))
    old = points[point] if isinstance(points.get(point), Target) else Target(0.2, rng.uniform(0.5, 1.5))
    lane = rng.choice((-1, 0, 1)) if rng.random() < 0.2 else old.lane
    points[point] = target_at((old.x + rng.gauss(0, 0.25), old.y + rng.gauss(0, 0.25)), lane)
    return replace(waypoint, points=points)


def mutated(plan, others, rng):
    waypoints = list(plan.moves[0].waypoints)
    for _ in range(rng.randint(1, 3)):
        number, kind = rng.randrange(len(waypoints)), rng.random()
        if kind < 0.15:
            waypoints[number:number] = rng.choice(others).moves[0].waypoints[:3]
        elif kind < 0.3 and sum(bool(each.reaches) for each in waypoints) > bool(waypoints[number].reaches):
            del waypoints[number]
        else:
            waypoints[number] = _changed(waypoints[number], rng)
    apart = 1 - plan.lanes_apart if rng.random() < 0.05 else plan.lanes_apart
    found = Move(
        name="found",
        kind="attack",
        waypoints=tuple(waypoints[:16])
        if any(each.reaches for each in waypoints[:16])
        else plan.moves[0].waypoints,
    )
    return Plan((found,), plan.within + rng.gauss(0, 0.12), apart)


def margin_of(plan, rounds, seed):
    return fmean(each.scores[0] - each.scores[1] for each in trial(plan.bot(), "expert", rounds, seed))


def hunt(seed, generations, brood=12):
    """Breeds one-button plans against `expert`. The best are tried afresh, so luck does not last."""
    rng = Random(seed)
    makers = (greedy_move, throwing_move, lambda number: acrobatic_move(4 * number))
    moves = [FLURRY, *POKES, *(starter_moves()[name] for name in ATTACKS)]
    moves += [make(100 * seed + number) for make in makers for number in range(3)]
    plans = [Plan((replace(each, name="found"),), rng.uniform(1.2, 1.7)) for each in moves]
    for generation in range(generations):
        best = sorted(plans, key=lambda plan: -margin_of(plan, 2, 1000 * seed + generation))[:3]
        plans = best + [mutated(rng.choice(best), plans, rng) for _ in range(brood - len(best))]
    return max(best, key=lambda plan: margin_of(plan, 6, seed))
