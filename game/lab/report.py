"""Measures a move, and writes its report card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, takewhile
from math import degrees, dist, inf, remainder, tau
from statistics import fmean

from game.base.clock import TICK_SECONDS
from game.body.anatomy import LIMB_OF, LIMBS, Bone, Point, spoken
from game.body.pose import Pose
from game.fight.report_card import Card
from game.fight.scoring import SLOWEST_STRIKE
from game.lab.rehearsal import Rehearsal
from game.lab.survey import (
    DISTANCE_STEP,
    MOVE_ID,
    Landing,
    distances_for,
    finished,
    never_landing,
    points_of,
    surveying,
)
from game.moves.move import Grab, Move
from game.moves.planning import pulls_so_far, written_spot
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.routine import Routine
from game.moves.stance import BOXER, Stance
from game.ragdoll.figure import Figure

_SPARRING_DISTANCES = (0.85, 1.0)  # m: every starter attack lands from these
_FLIGHT_TICKS = 90  # after a move, in which the dummy comes to rest
_LEAD_TICKS = (9, 14, 20)  # before an attack would land, at which a defence is tried
_DODGING = 0.6  # m from its place in the stance: a head that has gone further than any wind-up takes it


@dataclass
class Alone:
    """A move performed with nobody in reach."""

    misses: list[float] = field(default_factory=list)  # m: the worst point at each waypoint
    angle_misses: list[float] = field(default_factory=list)  # rad: the worst bone at each tick
    speeds: dict[Point, float] = field(default_factory=dict)  # m/s at their peaks
    hip_height: float = 0.0
    joint_gap: float = 0.0
    turn: float = 0.0  # rad that its trunk has turned over by the end
    furthest_turn: float = 0.0


def rehearsed(move: Move, stance: Stance = BOXER) -> Repertoire:
    return Repertoire({MOVE_ID: move}, stance)


def perform_solo(move: Move, repertoire: Repertoire) -> Alone:
    routine = repertoire.routines[MOVE_ID]
    pulls = list(pulls_so_far(move.waypoints))
    rehearsal = Rehearsal(repertoire, MOVE_ID, inf)
    ends = accumulate((step.ticks for step in routine.steps), initial=rehearsal.first_tick)
    due = dict(zip(list(ends)[1:], routine.steps, strict=True))
    watched: list[Point] = [strike.limb for strike in move.strikes] or [limb.tip for limb in LIMBS]
    solo = Alone(speeds=dict.fromkeys(watched, 0.0))
    before: Figure | None = None
    trunk = repertoire.stance.bone_angles()[Bone.BELLY]
    for bout, _ in rehearsal.play():
        performer = bout.round.corners[0].performer
        figure = performer.figure
        striking = {strike.limb for strike in performer.state.step.strikes} if performer.state.step else set()
        for point in (point for point in watched if point in striking or not move.strikes):
            speed = dist(figure.spot(point), (before or figure).spot(point)) / TICK_SECONDS
            solo.speeds[point] = max(solo.speeds[point], speed)
        before = figure
        # Whole turns are forgotten as a move ends, so they are added up as they are made.
        solo.turn += remainder(figure.bone(Bone.BELLY)[2] - trunk, tau)
        solo.furthest_turn, trunk = max(solo.furthest_turn, solo.turn, key=abs), figure.bone(Bone.BELLY)[2]
        solo.hip_height = max(solo.hip_height, figure.spot("pelvis")[1])
        solo.joint_gap = max(solo.joint_gap, figure.joint_gap())
        angles = enumerate(performer.pose.bone_angles())
        solo.angle_misses.append(
            max(
                abs(remainder(figure.bone(bone)[2] - angle - performer.pose.turn, tau))
                for bone, angle in angles
            )
        )
        step = due.get(bout.round.tick)
        if step and step is performer.state.step and step.waypoint is not None:
            # A striking limb goes where it is aimed, not where it was last put.
            aimed = {LIMB_OF.get(strike.limb) for strike in step.strikes}
            origin = performer.marionette.bar_x
            misses = [
                dist(figure.spot(point), (origin + x, y))
                for point, target in pulls[step.waypoint].items()
                if target
                and LIMB_OF.get(point) not in aimed - {None}
                and not (point == "head" and None in aimed)
                for x, y in [written_spot(performer.pose, target)]
            ]
            solo.misses += [max(misses)] if misses else []
    return solo


def landings(repertoire: Repertoire, spacing: float = DISTANCE_STEP) -> list[Landing]:
    """Every distance from which the move hits a standing dummy, in the lane where it does best."""
    return finished(surveying(repertoire, distances_for(repertoire.routines[MOVE_ID], spacing)))


def stops(repertoire: Repertoire) -> Iterator[str]:
    """The starter attacks that the move answers, at every sparring distance, with some timing."""
    routine = repertoire.routines[MOVE_ID]
    if routine.casual or (routine.strikes and not _counters(routine, repertoire.stance)):
        return
    # A slow defence has to be begun early, so it is also tried with each of its poses on time.
    leads = sorted({*_LEAD_TICKS, *list(accumulate(step.ticks for step in routine.steps))[:6]})
    for name, attack in starter_repertoire().routines.items():
        if not attack.strikes:
            continue
        lands = _ticks_to_land(name)
        if any(
            all(_escapes(repertoire, name, distance, lead - lands) for distance in _SPARRING_DISTANCES)
            for lead in leads
        ):
            yield name


@cache
def _ticks_to_land(attack: str) -> int:
    return Rehearsal(starter_repertoire(), attack, _SPARRING_DISTANCES[-1]).hits()[0][0]


def _counters(routine: Routine, stance: Pose) -> bool:
    """Whether an attack blocks, or gets out of the way before it strikes."""
    first = takewhile(lambda step: not step.strikes, routine.steps)
    dodges = any(step.lane or dist(step.pose.shown("head"), stance.spot("head")) > _DODGING for step in first)
    return dodges or any(step.guards for step in routine.steps)


def _escapes(repertoire: Repertoire, attack: str, distance: float, delay: int) -> bool:
    ticks = Rehearsal(repertoire, MOVE_ID, distance, attack, delay).hits_by_tick()
    return not any(hit.side for hits in ticks for _, hit in hits)


def report(move: Move, stance: Stance = BOXER) -> Card:
    repertoire = rehearsed(move, stance)
    routine = repertoire.routines[MOVE_ID]
    solo, landed = perform_solo(move, repertoire), landings(repertoire)
    best = max(landed, key=points_of, default=None)
    stopped = tuple(stops(repertoire))
    lane = best[1][0][1].lane - 1 if best else 0
    height, knockback = (
        _flight_of_dummy(repertoire, best[0], lane) if best else (starter_repertoire().stance.y, 0.0)
    )
    warnings = [*routine.notes, *_failings(routine, solo, landed)]
    if move.kind == "defence" and not stopped and any(step.placed for step in routine.steps):
        warnings.append("stops none of the starter attacks")
    return Card(
        name=move.name,
        kind=move.kind,
        seconds=round(routine.ticks * TICK_SECONDS, 2),
        waypoint_error_cm=round(100 * fmean(solo.misses or [0.0]), 1),
        peak_speed=round(max(solo.speeds.values()), 1),
        peak_hip_height=round(solo.hip_height, 2),
        contact_seconds=round(best[1][0][0] * TICK_SECONDS, 2) if best else None,
        reach=(landed[0][0], landed[-1][0]) if landed else None,
        points=round(points_of(best), 1) if best else 0.0,
        warnings=tuple(dict.fromkeys(warnings)),
        best_distance=best[0] if best else None,
        lane=lane,
        travel=round(routine.travel, 2),
        stops=stopped,
        turn_degrees=round(
            degrees(solo.furthest_turn if abs(solo.turn) < 1 and routine.tilts else solo.turn)
        ),
        launch_height=round(height, 2),
        knockback=round(knockback, 2),
        thrown=bool(best and any(hit.thrown for _, hit in best[1])),
    )


def _flight_of_dummy(repertoire: Repertoire, distance: float, lane: int) -> tuple[float, float]:
    """Its highest hips, and the furthest that it is moved."""
    frames = Rehearsal(repertoire, MOVE_ID, distance, lane=lane, linger=_FLIGHT_TICKS).frames()
    dummies = [frame.puppets[1] for frame in frames]
    return max(each.spot("pelvis")[1] for each in dummies), max(
        abs(each.x - dummies[0].x) for each in dummies
    )


def _failings(routine: Routine, solo: Alone, landed: list[Landing]) -> Iterator[str]:
    for strike in never_landing(routine, landed):
        if solo.speeds[strike.limb] < SLOWEST_STRIKE * 1.2:
            yield f"the {spoken(strike.limb)} is too slow to score"
        elif isinstance(strike, Grab):
            yield f"the {spoken(strike.limb)} never gets hold of them and swings them"
        else:
            yield f"the {spoken(strike.limb)} never reaches the {spoken(strike.target)}"


def reporting(move: Move, stance: Stance) -> Iterator[Card]:
    """As a worker."""
    yield report(move, stance)
