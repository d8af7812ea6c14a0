"""Writes a stretch down as an ordinary move: its few telling poses, their times, and what it strikes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import degrees, dist

import numpy as np
from msgspec.structs import replace

from game.base.clock import TICK_SECONDS
from game.body.anatomy import ARMS, LEGS, LIMBS, POINTS, Limb, Part, Point, sideless
from game.body.pose import Pose
from game.copying.side_on import hidden_limbs, lead_side, poses_of, side_of
from game.copying.sighting import length
from game.copying.stretches import Stretch
from game.copying.strikes import Blow
from game.copying.takes import RATE
from game.moves.limits import FOLLOW_THROUGH_TICKS
from game.moves.move import Kind, Move, Pull, Strike, Waypoint, target_at
from game.moves.planning import plan
from game.moves.posing import airborne, as_written
from game.moves.stance import BOXER, BOXER_POSE, Stance, stance_pose

_MOST_POSES, _MORE_FOR_A_BLOW = 6, 2
_ALIKE = 0.16  # m that a point may stray from the line between two kept poses
_SLOWEST_POSE, _SLOWEST_STRIKE = 0.3, 0.1  # s: a slow showing makes a move of fighting speed
_SLOWEST_WIND_UP = {"hand": 0.25, "knee": 0.45, "foot": 0.5}  # s on the floor before the first blow
_SLOWEST_FLIGHT, _SLOWEST_RECOVERY, _SLOWEST_UNARMED = 0.6, 0.35, 0.7  # s. The last is for no attack
_HELD = 0.25  # s for which a photograph's pose is kept
_OWN_JOINT = 0.12  # m from where an elbow or knee would go by itself, beyond which it is placed
# m over the hips, from which each part is the target. A level punch is at 0.52, and is for the head.
_PUNCHED: tuple[tuple[float, Part], ...] = ((0.39, "head"), (0.2, "chest"), (-9.0, "belly"))
_KICKED: tuple[tuple[float, Part], ...] = (
    (0.42, "head"),
    (0.17, "chest"),
    (-0.3, "belly"),
    (-9.0, "lead_leg"),
)


class Writing:
    def __init__(self, stretch: Stretch) -> None:
        self.stretch, self.lead = stretch, lead_side(stretch)
        self._poses = dict(zip(stretch.span, poses_of(stretch, self.lead), strict=True))
        self._blows = {blow.lands: blow for blow in stretch.blows}
        self.frames = self._telling_frames()  # one for each waypoint

    def move(self, name: str | None = None) -> Move:
        waypoints = tuple(self._waypoints())
        if len(self.stretch.span) == 1 and not self._blows:
            waypoints += (Waypoint(_HELD),)
        move = Move(name="", kind=self._kind(), waypoints=waypoints)
        return in_lawful_time(replace(move, name=name or self._name(move)))

    def stance(self) -> Stance:
        """Its first pose, as far as the rules let a stance go."""
        points = self._points(self.frames[0], self._poses[self.frames[0]]._replace(spin=0.0), ())
        stance = stance_pose(
            {point: pull for point, pull in points.items() if not isinstance(pull, str | None)}
        )
        return {point: target_at(stance.spot(point)) for point in BOXER}

    def _telling_frames(self) -> list[int]:
        """Those of each blow, and then whichever the move would miss most, until it would miss little."""
        span, blows = self.stretch.span, self.stretch.blows
        places = np.array([[pose.shown(point) for point in POINTS] for pose in self._poses.values()])
        turning = np.array([[(pose.turn, pose.spin)] for pose in self._poses.values()]) / 2
        places = np.concatenate([places, turning], axis=1)
        kept = {span[0], span[-1], *(frame for blow in blows for frame in (blow.drawn, blow.lands))}
        kept |= {blow.peak for blow in blows if blow.peak > blow.lands + 1 and blow.limb == "foot"}
        in_flight = {frame for blow in blows for frame in range(blow.drawn + 1, blow.peak)}
        while len(kept) <= _MOST_POSES + _MORE_FOR_A_BLOW * max(self.stretch.flips, len(blows) - 1):
            misses = {
                frame: miss for frame, miss in self._misses(sorted(kept), places) if frame not in in_flight
            }
            if max(misses.values(), default=0.0) < _ALIKE:
                break
            kept.add(max(misses, key=misses.__getitem__))
        frames = sorted(kept)
        # A move sets out from the fighter's own stance, and the rules bring it back there.
        if len(frames) > 1 and frames[0] not in {
            frame for blow in blows for frame in (blow.drawn, blow.lands)
        }:
            del frames[0]
        return frames

    def _misses(self, kept: Sequence[int], places: np.ndarray) -> Iterator[tuple[int, float]]:
        first = self.stretch.span.start
        for start, end in pairwise(kept):
            own = places[start - first : end - first + 1]
            misses = length(own - np.linspace(own[0], own[-1], len(own))).max(axis=1)
            # Poses a single frame apart are the network's jitter.
            yield from zip(range(start + 2, end - 1), misses[2:-2], strict=True)

    def _waypoints(self) -> Iterator[Waypoint]:
        before = BOXER_POSE
        for frame, seconds in zip(self.frames, self._seconds(), strict=True):
            pose, blow = self._poses[frame], self._blows.get(frame)
            yield Waypoint(
                seconds,
                self._points(frame, pose, [self._limb(blow)] if blow else []),
                (self._strike(blow),) if blow else (),
                turn=None if pose.turn == before.turn else float(round(degrees(pose.turn))),
                spin=None if pose.spin == before.spin else float(round(degrees(pose.spin))),
            )
            before = pose

    def _seconds(self) -> list[float]:
        steps = np.diff(self.frames, prepend=self.stretch.span.start) / RATE
        seconds = np.clip(
            steps, 0.05, [_SLOWEST_STRIKE if each in self._blows else _SLOWEST_POSE for each in self.frames]
        )
        frames, blows = np.array(self.frames), self.stretch.blows
        aloft = np.array([airborne(self._poses[each]) for each in self.frames])
        parts = [(aloft, _SLOWEST_FLIGHT), (~aloft, _SLOWEST_UNARMED)]
        if blows:
            parts[1:] = [(~aloft & (frames < blows[0].lands), _SLOWEST_WIND_UP[blows[0].limb])]
            parts.append((~aloft & (frames > blows[-1].lands), _SLOWEST_RECOVERY))
        for part, slowest in parts:
            seconds[part] *= min(1.0, slowest / max(1e-9, seconds[part].sum()))
        return [float(each) for each in seconds]

    def _points(self, frame: int, pose: Pose, striking: Sequence[Limb]) -> dict[Point, Pull]:
        hidden = hidden_limbs(self.stretch, self.lead, frame)
        points: dict[Point, Pull] = {
            point: target_at(as_written(pose, point)) for point in ("pelvis", "head")
        }
        for limb in LIMBS:
            by_itself = pose.reaching(limb, pose.spot(limb.tip)).spot(limb.joint)
            shown = limb not in hidden and limb not in striking
            own_joint = shown and dist(by_itself, pose.spot(limb.joint)) > _OWN_JOINT
            if limb not in striking:
                points[limb.tip] = target_at(as_written(pose, limb.tip)) if shown else "stance"
            points[limb.joint] = target_at(as_written(pose, limb.joint)) if own_joint else "stance"
        return points

    def _limb(self, blow: Blow) -> Limb:
        return next(
            limb for limb in (ARMS if blow.limb == "hand" else LEGS) if side_of(limb, self.lead) == blow.side
        )

    def _strike(self, blow: Blow) -> Strike:
        limb, pose = self._limb(blow), self._poses[blow.peak]
        striker = limb.joint if blow.limb == "knee" else limb.tip
        # A leap adds to a blow's height, but a deep stance does not take from it.
        hips = pose.shown("pelvis")[1]
        height = pose.shown(striker)[1] - (min(hips, BOXER_POSE.y + 0.07) if hips > 0.6 else BOXER_POSE.y)
        return Strike(
            striker, next(part for least, part in (_KICKED if limb.is_leg else _PUNCHED) if height > least)
        )

    def _kind(self) -> Kind:
        """It defends if, on the spot, it puts an arm or a shin in the way."""
        if self._blows:
            return "attack"
        poses = [self._poses[frame] for frame in self.frames]
        if any(airborne(pose) or pose.spin for pose in poses) or abs(poses[-1].x) > 0.5:
            return "movement"
        guards = (
            pose.spot(limb.tip)[1] > (0.25 if limb.is_leg else pose.y + 0.1)
            and pose.spot(limb.joint)[0] > pose.x
            for pose in poses
            for limb in LIMBS
        )
        return "defence" if any(guards) or min(pose.y for pose in poses) < 0.6 else "movement"

    def _name(self, move: Move) -> str:
        poses = [self._poses[frame] for frame in self.frames]
        leaps, spins = any(map(airborne, poses)), any(pose.spin for pose in poses)
        if self.stretch.flips:
            return "My flip kick" if move.strikes else "My back flip" if poses[-1].turn > 0 else "My flip"
        if len(move.strikes) > 1:
            return "My combo"
        for strike in move.strikes:
            what = {"hand": "punch", "foot": "kick", "knee": "knee"}[sideless(strike.limb)]
            height = {"head": "high ", "lead_leg": "low "}.get(strike.target, "") * (what == "kick")
            return f"My {'spinning ' if spins else 'flying ' if leaps else height}{what}"
        if len(self.stretch.span) == 1:
            return "My pose"
        ducks = min(pose.y for pose in poses) < 0.6
        signs = {"spin": spins, "jump": leaps, "duck": ducks, "block": move.kind == "defence", "move": True}
        return f"My {next(word for word, shows in signs.items() if shows)}"


def in_lawful_time(move: Move) -> Move:
    """With the times that the rules would give it anyway, and without the entries that change nothing."""
    steps = {step.waypoint: step for step in plan(move, BOXER_POSE).steps}
    waypoints, placed = [], set[Point]()
    for index, waypoint in enumerate(move.waypoints):
        points = {
            point: pull for point, pull in waypoint.points.items() if pull != "stance" or point in placed
        }
        placed = placed - points.keys() | {point for point, pull in points.items() if pull != "stance"}
        step = steps.get(index)
        ticks = step.ticks - FOLLOW_THROUGH_TICKS * bool(step.strikes) if step else 0
        waypoints.append(
            replace(waypoint, points=points, seconds=round(ticks * TICK_SECONDS or waypoint.seconds, 3))
        )
    return replace(move, waypoints=tuple(waypoints))
