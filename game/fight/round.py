"""One timed round. It has no randomness: the same orders always give the same fight."""

from collections import deque
from dataclasses import dataclass

from game.base.clock import TICK_SECONDS, to_ticks
from game.fight import blows
from game.fight.contact import Contact, Swing
from game.fight.corner import GUARD_STRENGTH, Corner, Volley
from game.fight.events import Began, Blocked, Event, Hit, Swung
from game.fight.falling_floor import Ground
from game.fight.frame import Footing, Frame
from game.fight.framing import portray
from game.fight.performer import Performer
from game.fight.referee import ENGAGING_DISTANCE, GLANCE_TICKS, Referee
from game.fight.spacing import keep_apart
from game.fight.stages import Stage
from game.fight.states.moving import Moving
from game.fight.view import MOMENT_TICKS, REACTION_TICKS, SLOWEST_REACTION_TICKS, Glimpse, Terrain, View
from game.moves.repertoire import Repertoire
from game.ragdoll.world import SUBSTEPS, WALL, World

Order = str | None  # the id of a move to begin, whoever or whatever gives it

ROUND_SECONDS = 30.0
_SUDDEN_DEATH_TICKS = to_ticks(15.0)  # at most, or two who never attack would stand for ever
_RISEN_TICKS = to_ticks(0.15)  # of safety after getting up, unless it attacks


@dataclass(frozen=True)
class Setup:
    seconds: float = ROUND_SECONDS
    places: tuple[float, float] = (-1.0, 1.0)  # m from the middle of the arena
    lanes: tuple[int, int] = (1, 1)
    refereed: bool = True
    sudden_death: bool = False  # a tie at the bell goes on until someone scores
    stage: Stage = "courtyard"


class Round:
    def __init__(self, repertoires: tuple[Repertoire, Repertoire], setup: Setup) -> None:
        self.world = World()
        toward = 1 if setup.places[0] <= setup.places[1] else -1
        seats = zip(repertoires, setup.places, (toward, -toward), strict=True)
        first, second = (
            Corner(side, moves, Performer(self.world, moves.stance, x, facing, setup.lanes[side]))
            for side, (moves, x, facing) in enumerate(seats)
        )
        self.corners = (first, second)
        self._pairings = ((first, second), (second, first))
        first.performer.target, second.performer.target = second.performer, first.performer
        self._referee = Referee()
        self._ground = Ground() if setup.stage == "falling floor" else None
        self.tick = 0
        self.setup = setup
        self.last_tick = self._bell = max(1, to_ticks(setup.seconds))
        self._frame: Frame | None = None
        remembered = SLOWEST_REACTION_TICKS + MOMENT_TICKS + 1
        self._past = deque([(self.world.snapshot, setup.lanes)] * remembered, remembered)  # newest first

    @property
    def over(self) -> bool:
        return self.tick >= self.last_tick

    @property
    def scores(self) -> tuple[float, float]:
        return self.corners[0].score, self.corners[1].score

    def step(self, orders: tuple[Order, Order]) -> list[Event]:
        """One tick. Each phase finishes for both fighters before the next begins."""
        events: list[Event] = []
        first, second = self.corners
        if first.performer.free or second.performer.free or orders != (None, None):
            self._take_orders(orders, events)
        for corner, foe in self._pairings:
            corner.performer.advance()
            state = corner.performer.state
            if isinstance(state, Moving) and state.set_out:
                self._arm(corner, state, foe, events)
            elif corner.volley and corner.volley.step is not state.step:
                corner.volley = None
        keep_apart(first.performer, second.performer)
        for _ in range(SUBSTEPS):
            if (first.volley or second.volley) and not self.over:
                self._exchange_blows(events)
            self.world.step()
        self.tick += 1
        self.world.look()
        self._past.appendleft((self.world.snapshot, (first.performer.lane, second.performer.lane)))
        if self._ground and not self.over:
            events += self._ground.bear(self.corners, self.tick)
        if self.tick % GLANCE_TICKS == 0 and self.setup.refereed and not self.over:
            calls = [self._referee.glance(corner, foe) for corner, foe in self._pairings]
            events += filter(None, calls)
        if self.setup.sudden_death and self._bell <= self.tick <= self.last_tick:
            self.last_tick = self._bell + _SUDDEN_DEATH_TICKS if first.score == second.score else self.tick
        return events

    def _take_orders(self, orders: tuple[Order, Order], events: list[Event]) -> None:
        places = (self.corners[1].performer.x, self.corners[0].performer.x)
        for corner, order, foe_x in zip(self.corners, orders, places, strict=True):
            performer = corner.performer
            if not (performer.free or (order and performer.interruptible)):
                continue
            corner.staggers = 0
            if performer.footing is Footing.RISING:
                corner.safe_until = self.tick + _RISEN_TICKS
            performer.face(foe_x)
            if order:
                routine = corner.repertoire.routines[order]
                performer.enter(Moving(order, routine))
                if routine.strikes:
                    corner.safe_until = 0
                events.append(Began(corner.side, order, routine.name))

    def _arm(self, corner: Corner, move: Moving, foe: Corner, events: list[Event]) -> None:
        performer, other = corner.performer, foe.performer
        assert move.step is not None
        move.set_out = False
        swings = [Swing(performer, move.step, strike) for strike in move.step.strikes]
        corner.volley = Volley(move, move.step, swings, corner.recent_strikes)
        events += (Swung(corner.side, swing.strike.limb) for swing in swings)
        # The lane as it was last seen counts too: being dodged is not avoiding the fight.
        lanes = (other.lane, self._past[REACTION_TICKS][1][foe.side])
        in_line = any(swing.covers(performer, lane) for swing in swings for lane in lanes)
        if in_line and abs(performer.x - other.x) < ENGAGING_DISTANCE:
            self._referee.saw_attack(corner.side)

    def _exchange_blows(self, events: list[Event]) -> None:
        contacts = [
            (corner, foe, corner.volley, swing, contact)
            for corner, foe in self._pairings
            if corner.volley and foe.performer.footing < Footing.DOWN and self.tick >= foe.safe_until
            for swing in corner.volley.swings
            if (contact := swing.sweep(corner.performer, foe.performer))
        ]
        landed: list[tuple[Corner, Hit | Blocked, Contact]] = []
        for corner, foe, volley, swing, contact in contacts:
            if blow := blows.judge(corner, foe, volley, swing, contact, self.tick):
                landed.append((foe, blow, contact))
        for foe, blow, contact in landed:
            blows.suffer(foe, blow, contact)
            events.append(blow)
            if foe.performer.footing:
                foe.volley = None

    def view(self, side: int, late: int = REACTION_TICKS) -> View:
        """A driver may ask to see the other fighter later than the usual ticks, never sooner."""
        corner, foe = self._pairings[side]
        me, other = corner.performer, foe.performer
        x, foe_x = me.x, other.x
        late = max(late, REACTION_TICKS)
        snapshot, lanes = self._past[late]
        return View(
            self.tick * TICK_SECONDS,
            (self.last_tick - self.tick) * TICK_SECONDS,
            corner.score,
            foe.score,
            abs(foe_x - x),
            WALL + me.facing * x,
            WALL + other.facing * foe_x,
            me.lane,
            lanes[foe.side],
            None if me.free or me.state.routine is None else me.state.routine.name,
            self._referee.has_warned(side),
            corner.repertoire,
            corner.recent_strikes,
            Glimpse(self.world.snapshot, me.marionette.row),
            Glimpse(snapshot, other.marionette.row),
            Glimpse(self._past[late + MOMENT_TICKS][0], other.marionette.row),
            Terrain(self._ground.floor, x, me.facing, me.lane) if self._ground else None,
        )

    def frame(self) -> Frame:
        if self._frame is None or self._frame.tick != self.tick:
            puppets = tuple(
                portray(each.performer, each.guard_left(self.tick) / GUARD_STRENGTH) for each in self.corners
            )
            left = max(0, self.last_tick - self.tick) * TICK_SECONDS
            warned = tuple(self._referee.has_warned(corner.side) for corner in self.corners)
            overtime, ground = self.last_tick > self._bell, self._ground.floor.wear() if self._ground else ()
            self._frame = Frame(self.tick, left, self.scores, puppets, warned, overtime, ground)
        return self._frame
