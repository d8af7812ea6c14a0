"""Seeded random moves: wild ones, greedy ones, and ones made of poses that a body can reach."""

from math import isfinite
from random import Random

from msgspec.structs import replace

from game.ai.puppeteer import Puppeteer
from game.ai.reflexes import toward_foes_lane
from game.base.clock import TICK_SECONDS
from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS, PARTS, POINTS, STRIKERS
from game.fight.events import Hit
from game.fight.setup import Setup
from game.lab.rehearsal import Rehearsal
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.match.bout import Bout, Seat
from game.moves.move import Grab, Move, Strike, Waypoint, target_at
from game.moves.repertoire import starter_repertoire
from game.moves.starters import starter_moves
from tests import scenarios


def _strikes(rng):
    limbs = rng.sample(STRIKERS, rng.choice((1, 1, 1, 2, 4)))
    return tuple(Strike(limb, rng.choice((*PARTS, "head", "head")), rng.random() < 0.2) for limb in limbs)


def wild_move(seed):
    rng = Random(seed)
    kind, span = rng.choice(("attack", "attack", "defence", "movement")), rng.choice((0.6, 1.0, 3.0))
    waypoints = []
    for number in range(rng.choice((1, 2, 3, 5, 10))):
        points = {
            point: None
            if rng.random() < 0.12
            else target_at(
                (rng.uniform(-span, span), rng.uniform(-0.2, 1.4 + span)), rng.choice((-1, 0, 0, 0, 1))
            )
            for point in rng.sample(POINTS, rng.randrange(7))
        }
        strikes = _strikes(rng) if kind == "attack" and (number == 0 or rng.random() < 0.5) else ()
        waypoints.append(Waypoint(rng.choice((0.001, 0.05, 0.15, 0.4, 1.2)), points, strikes))
    return Move(name=f"wild {seed}", kind=kind, waypoints=tuple(waypoints))


def acrobatic_move(seed):
    """A wild or a greedy move that also turns over, spins and grabs."""
    rng, move = Random(f"acrobatic {seed}"), (greedy_move if seed % 4 == 0 else wild_move)(seed)
    waypoints = []
    for waypoint in move.waypoints:
        turn, spin = (
            rng.choice((None, None, 90 * rng.randint(-8, 8), rng.uniform(-800, 800))) for _ in range(2)
        )
        free = [arm.tip for arm in ARMS if arm.tip not in {strike.limb for strike in waypoint.strikes}]
        grabs = move.kind == "attack" and free and rng.random() < 0.35
        grab = Grab(rng.choice(free), rng.choice(PARTS)) if grabs else None
        waypoints.append(replace(waypoint, turn=turn, spin=spin, grab=grab, release=rng.random() < 0.2))
    return replace(move, waypoints=tuple(waypoints))


def throwing_move(seed):
    """It takes hold as the starter does, and then does anything at all."""
    rng, (reach, grab, *_) = Random(f"throwing {seed}"), starter_moves()["throw"].waypoints
    grab = replace(grab, grab=Grab(rng.choice(ARMS).tip, rng.choice(PARTS)))
    return Move(
        name=f"throwing {seed}", kind="attack", waypoints=(reach, grab, *acrobatic_move(seed).waypoints)
    )


def greedy_move(seed):
    """As many strikes as it can fit, as fast as it can ask for them, creeping after its target."""
    rng = Random(seed)
    waypoints = []
    for number in range(rng.choice((1, 2, 4, 8))):
        pelvis = {"pelvis": target_at((0.2 * number + 0.1, 0.82))} if rng.random() < 0.5 else {}
        waypoints += [Waypoint(rng.choice((0.001, 0.1, 0.2)), pelvis), Waypoint(0.001, {}, _strikes(rng))]
    return Move(name=f"greedy {seed}", kind="attack", waypoints=tuple(waypoints))


def reachable_move(seed):
    """Each waypoint pulls points to where they are in a real pose with a foot on the floor."""
    rng = Random(seed)
    waypoints, x = [], 0.0
    for _ in range(rng.randint(1, 4)):
        x += rng.uniform(-0.15, 0.3)
        pose = starter_repertoire().stance._replace(
            x=x, y=rng.uniform(0.55, 0.85), lean=rng.uniform(-0.5, 0.7)
        )
        for arm in ARMS:
            upper = rng.uniform(-0.8, 2.4)
            pose = pose.bent(arm, (upper, upper + rng.uniform(0.1, 2.3)))
        for leg in LEGS:
            pose = pose.reaching(leg, (x + rng.uniform(-0.25, 0.3), ANKLE_HEIGHT))
        lifted, thigh = rng.choice(LEGS), rng.uniform(0.9, 1.9)
        raised = pose.bent(lifted, (thigh, thigh - rng.uniform(0.1, 1.9)))
        pose = raised if rng.random() < 0.5 and raised.spot(lifted.tip)[1] > 0.2 else pose
        points = {
            point: target_at(pose.spot(point))
            for point in POINTS[: rng.choice((6, 10)) if not waypoints else len(waypoints[0].points)]
        }
        waypoints.append(Waypoint(rng.uniform(0.08, 0.5), points))
    return Move(name=f"reachable {seed}", kind="movement", waypoints=tuple(waypoints))


def strain(move, distance=0.85):
    """What performing a move beside a dummy does to the body, and what it earns a second."""
    repertoire = rehearsed(move)
    gap = hips = points = aloft = longest_aloft = 0.0
    finite, settling = True, []
    for bout, events in Rehearsal(repertoire, MOVE_ID, distance, linger=18).play():
        figures = [scenarios.figure(bout.round, side) for side in (0, 1)]
        finite &= all(
            isfinite(value) for each in figures for spot in each.points().values() for value in spot
        )
        gap, hips = max(gap, *(each.joint_gap() for each in figures)), max(hips, figures[0].spot("pelvis")[1])
        off_the_floor = min(y for _, y in figures[0].points().values()) > 0.2
        aloft = aloft + TICK_SECONDS if off_the_floor else 0.0
        longest_aloft = max(longest_aloft, aloft)
        settling.append(scenarios.off_stance(bout.round))
        points += sum(event.points for event in events if isinstance(event, Hit))
    rate = points / (repertoire.routines[MOVE_ID].ticks * TICK_SECONDS)
    return {
        "finite": finite,
        "gap": gap,
        "hips": hips,
        "aloft": longest_aloft,
        "off stance": min(settling[-8:]),  # it may be turning round, after a foe that it has thrown
        "rate": rate,
    }


def _pest(view, rng):
    if view.foe_lane != view.lane:
        return "hook" if view.distance < 1.0 and rng.random() < 0.5 else toward_foes_lane(view, rng)
    return "forward" if view.distance > 1.0 else rng.choice(scenarios.ATTACKS)


def touched_within(move, seconds=30):
    """Whether starter attacks, thrown blindly, hit a fighter who does nothing but repeat a move."""
    driver = Puppeteer()
    driver.held = MOVE_ID
    bout = Bout((Seat(rehearsed(move), driver), scenarios.bot(_pest).seat(Random(0))), Setup(seconds))
    while not bout.round.over:
        if any(isinstance(event, Hit) and event.side == 1 for event in bout.step()):
            return True
    return False
