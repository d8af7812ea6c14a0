"""A fighter at home: it watches the pointer, practises, naps, and can be patted or picked up."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Literal

from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import Point, Spot
from game.body.pose import Pose, clamp
from game.career.manners import cheering, rejoice, wave, with_arms
from game.fight.events import Event
from game.fight.performer import State
from game.fight.solo import Solo
from game.fight.spacing import EDGE
from game.fight.states.moving import Moving
from game.fight.states.playing import Dangling, Posing
from game.fight.states.tumbling import Floored
from game.pet.character import spirits_of
from game.pet.fighter import Fighter

Doing = Literal["watching", "practising", "strolling", "napping", "patted", "glad", "carried"]
Plan = str | Pose | State  # a move by its id, a pose, or a part of a gesture

_NAP_AFTER = 25.0  # s of being ignored
_RESTLESS = (2.5, 6.0)  # s between one whim and the next
_BREATH_TICKS, _BOUNCE_TICKS = to_ticks(0.45), to_ticks(0.14)
_ROOM = (-0.7, 0.7)  # m between which it likes to stand: before the window, where it hides nothing
_HIGHEST = 2.35  # m that it can be lifted to


class Idler(Solo):
    def __init__(self, fighter: Fighter, rng: Random) -> None:
        self._fighter, self._rng = fighter, rng
        repertoire = fighter.repertoire()
        super().__init__(repertoire.stance, -0.2, "dojo")
        self._stance, self._routines = repertoire.stance, repertoire.routines
        # It practises what has been scoring, and a little of everything that stays in its lane.
        self._practice = {
            move_id: 0.3 + fighter.record.landed.get(move_id, 0.0)
            for move_id, routine in repertoire.routines.items()
            if not routine.casual
            and routine.ticks < to_ticks(3)
            and not any(step.lane or any(step.limb_lanes) for step in routine.steps)
        }
        self.doing: Doing = "watching"
        self.pointer: Spot | None = None  # in the arena
        self.held_by: Point | None = None
        self._plans: list[Plan] = []
        self._noticed_at, self._restless_at = 0.0, 1.5

    @property
    def _time(self) -> float:
        return self.tick * TICK_SECONDS

    def notice(self) -> None:
        """The player has stirred."""
        self._noticed_at = self._time
        if self.doing == "napping":
            self._begin("watching", [with_arms(self._stance, (2.8, 3.0), (3.0, 3.3))])

    def pat(self) -> None:
        self.notice()
        self._fighter.take_to_heart(True)
        low = self._stance.moved(0, self._stance.y - 0.13, 0.25)
        high = cheering(self._stance)
        self._begin("patted", [low, high, low, high, self._stance])

    def greet(self) -> None:
        self._begin("glad", wave(self._stance))

    def rejoice(self) -> None:
        self._begin("glad", rejoice(self._stance))

    def carry(self, point: Point | None) -> None:
        """By one string, at the pointer. None lets go."""
        self.notice()
        if self.held_by and not point:
            self.performer.enter(Floored())
        self.held_by = point
        self._begin("carried" if point else "watching", [])

    def _begin(self, doing: Doing, plans: Sequence[Plan]) -> None:
        self.doing, self._plans = doing, list(plans)
        self._restless_at = self._time + self._rng.uniform(*_RESTLESS)

    def step(self) -> list[Event]:
        if self.held_by and self.pointer:
            self._noticed_at = self._time
            spot = (clamp(self.pointer[0], -EDGE, EDGE), clamp(self.pointer[1], 0.2, _HIGHEST))
            self.performer.enter(Dangling(self.held_by, spot))
        elif self.performer.free:
            self._plans = self._plans or self._think()
            plan, ticks = self._plans.pop(0), _BOUNCE_TICKS if self.doing == "patted" else _BREATH_TICKS
            if isinstance(plan, str):
                plan = Moving(plan, self._routines[plan])
            self.performer.enter(Posing(plan, ticks) if isinstance(plan, Pose) else plan)
        return super().step()

    def _think(self) -> list[Plan]:
        x, rng = self.performer.x, self._rng
        if not _ROOM[0] <= x <= _ROOM[1]:
            self.doing = "strolling"
            self.performer.face(fmean(_ROOM))
            return ["forward"]
        if self._time - self._noticed_at > _NAP_AFTER:
            self.doing = "napping"
            dozing = self._stance.moved(0, 0.4, 0.62 + 0.07 * self._breath())
            return [with_arms(dozing, (0.3, 0.9), (0.1, 0.7))]
        if self._time > self._restless_at and self._practice:
            self.performer.face(fmean(_ROOM) + rng.uniform(-0.5, 1.0))
            moves = rng.choices(list(self._practice), list(self._practice.values()), k=rng.randint(1, 3))
            self._begin("practising", [])
            return [*moves] if rng.random() < 0.75 else ["forward"] * 2
        self.doing = "watching"
        return [self._watching()]

    def _breath(self) -> int:
        return self.tick // _BREATH_TICKS // 2 % 2

    def _watching(self) -> Pose:
        glum, height = spirits_of(self._fighter) in ("glum", "rattled"), 1.5
        if self.pointer:
            self.performer.face(self.pointer[0])
            height = self.pointer[1]
        lean = self._stance.lean + round(clamp(0.25 * (1.5 - height), -0.25, 0.3), 1) + 0.2 * glum
        pose = self._stance.moved(0, self._stance.y - 0.025 * self._breath(), lean)
        return with_arms(pose, (0.15, 0.3), (0.0, 0.15)) if glum else pose
