"""One round. It has no randomness: the same orders always give the same fight."""

from collections import deque
from dataclasses import dataclass
from typing import Literal

from game.base.clock import TICK_SECONDS, to_ticks
from game.fight import throws
from game.fight.best_of import winner_of
from game.fight.contact import Swing
from game.fight.corner import GUARD_STRENGTH, Corner, Volley
from game.fight.events import Began, Charged, Event, Swung
from game.fight.exchange import after_hit, exchange_blows
from game.fight.falling_floor import Ground
from game.fight.frame import Footing, Frame
from game.fight.framing import portray
from game.fight.fraying import WHOLE
from game.fight.performer import Performer
from game.fight.referee import ENGAGING_DISTANCE, GLANCE_TICKS, Referee
from game.fight.spacing import keep_apart
from game.fight.stages import Stage
from game.fight.states.flying import Flying
from game.fight.states.moving import Moving
from game.fight.view import MOMENT_TICKS, REACTION_TICKS, SLOWEST_REACTION_TICKS, Glimpse, Terrain, View
from game.moves.repertoire import Repertoire
from game.ragdoll.world import SUBSTEPS, WALL, World

Order = str | None  # the id of a move to begin, whoever or whatever gives it

WayToWin = Literal["timed", "strings"]
Ending = Literal["bell", "strings"]

ROUND_SECONDS = 30.0
STRINGS_SECONDS = 60.0  # after which a round whose strings still hold goes to points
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
    rules: WayToWin = "timed"


class Round:
    def __init__(self, repertoires: tuple[Repertoire, Repertoire], setup: Setup) -> None:
        self.world = World()
        toward = 1 if setup.places[0] <= setup.places[1] else -1
        strings = WHOLE if setup.rules == "strings" else ()
        seats = zip(repertoires, setup.places, (toward, -toward), strict=True)
        first, second = (
            Corner(
                side,
                moves,
                Performer(self.world, moves.stance, x, facing, setup.lanes[side], side),
                strings=strings,
            )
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
        self.ending: Ending = "bell"
        self.unspent_ticks = 0  # on the clock as the last string snapped
        self._frame: Frame | None = None
        remembered = SLOWEST_REACTION_TICKS + MOMENT_TICKS + 1
        # Each tick's snapshot, lanes and spins, the newest first.
        self._past = deque([(self.world.snapshot, setup.lanes, (0.0, 0.0))] * remembered, remembered)

    @property
    def over(self) -> bool:
        return self.tick >= self.last_tick

    @property
    def scores(self) -> tuple[float, float]:
        return self.corners[0].score, self.corners[1].score

    @property
    def winner(self) -> int | None:
        return winner_of(self.scores, [corner.side for corner in self.corners if corner.cut_down])

    def step(self, orders: tuple[Order, Order]) -> list[Event]:
        """One tick. Each phase finishes for both fighters before the next begins."""
        events: list[Event] = []
        first, second = self.corners
        one, other = first.performer, second.performer
        if one.free or other.free or orders != (None, None):
            self._take_orders(orders, events)
        for corner, foe in self._pairings:
            corner.performer.advance()
            state = corner.performer.state
            if isinstance(state, Moving) and state.set_out:
                self._arm(corner, state, foe, events)
            elif corner.volley and corner.volley.step is not state.step:
                corner.volley = None
        if first.hold or second.hold:
            self._carry(events)
        if one.news or other.news:
            events += one.news + other.news
            one.news, other.news = [], []
        keep_apart(one, other)
        for _ in range(SUBSTEPS):
            if (first.volley or second.volley) and not self.over:
                events += exchange_blows(self._pairings, self.tick)
            self.world.step()
        self.tick += 1
        self.world.look()
        self._past.appendleft(
            (self.world.snapshot, (one.lane, other.lane), (one.marionette.spin, other.marionette.spin))
        )
        if self._ground and not self.over:
            events += self._ground.bear(self.corners, self.tick)
        if self.tick % GLANCE_TICKS == 0 and self.setup.refereed and not self.over:
            calls = [self._referee.glance(corner, foe) for corner, foe in self._pairings]
            events += filter(None, calls)
        if events or self.setup.sudden_death:
            self._move_the_bell()
        return events

    def _move_the_bell(self) -> None:
        """The last string brings it forward, and a tie in sudden death puts it off."""
        first, second = self.corners
        if self.ending == "strings":
            return
        if first.cut_down or second.cut_down:
            self.ending, self.unspent_ticks, self.last_tick = "strings", self.last_tick - self.tick, self.tick
        elif self.setup.sudden_death and self._bell <= self.tick <= self.last_tick:
            self.last_tick = self._bell + _SUDDEN_DEATH_TICKS if first.score == second.score else self.tick

    def _take_orders(self, orders: tuple[Order, Order], events: list[Event]) -> None:
        places = (self.corners[1].performer.x, self.corners[0].performer.x)
        for corner, order, foe_x in zip(self.corners, orders, places, strict=True):
            performer = corner.performer
            if order and isinstance(performer.state, Flying):
                if corner.repertoire.routines[order].kind == "defence":
                    performer.state.try_to_catch(performer)
                continue
            if not (performer.free or (order and performer.interruptible)):
                continue
            corner.staggers = 0
            if performer.footing in (Footing.RISING, Footing.CATCHING):
                corner.safe_until = self.tick + _RISEN_TICKS
            performer.face(foe_x)
            if order:
                routine = corner.repertoire.routines[order]
                charged = corner.chi == 1 and order == corner.repertoire.signature
                performer.enter(Moving(order, routine, charged, corner.recent_strikes))
                if routine.strikes:
                    corner.safe_until = 0
                events.append(Began(corner.side, order, routine.name))
                if charged:
                    corner.chi = 0.0
                    events.append(Charged(corner.side, order, routine.name))

    def _carry(self, events: list[Event]) -> None:
        for corner, foe in self._pairings:
            if corner.hold and (hit := throws.carry(corner, corner.hold, foe, not self.over)):
                events += after_hit(corner, foe, hit)

    def _arm(self, corner: Corner, move: Moving, foe: Corner, events: list[Event]) -> None:
        performer, other = corner.performer, foe.performer
        assert move.step is not None
        move.set_out = False
        swings = [Swing(performer, move.step, strike) for strike in move.step.strikes]
        corner.volley = Volley(move, move.step, swings, move.landed)
        events += (Swung(corner.side, swing.strike.limb) for swing in swings)
        # The lane as it was last seen counts too: being dodged is not avoiding the fight.
        lanes = (other.lane, self._past[REACTION_TICKS][1][foe.side])
        in_line = any(swing.covers(performer, lane) for swing in swings for lane in lanes)
        if in_line and abs(performer.x - other.x) < ENGAGING_DISTANCE:
            self._referee.saw_attack(corner.side)

    def view(self, side: int, late: int = REACTION_TICKS) -> View:
        """A driver may ask to see the other fighter later than the usual ticks, never sooner."""
        corner, foe = self._pairings[side]
        me, other = corner.performer, foe.performer
        x, foe_x = me.x, other.x
        late = max(late, REACTION_TICKS)
        snapshot, lanes, spins = self._past[late]
        before, _, spins_before = self._past[late + MOMENT_TICKS]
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
            Glimpse(self.world.snapshot, me.marionette.row, me.marionette.spin),
            Glimpse(snapshot, other.marionette.row, spins[foe.side]),
            Glimpse(before, other.marionette.row, spins_before[foe.side]),
            Terrain(self._ground.floor, x, me.facing, me.lane) if self._ground else None,
            corner.chi,
            foe.chi,
            corner.strings,
            foe.strings,
            me.state.catch_in if isinstance(me.state, Flying) else None,
            other.stance,
        )

    def frame(self) -> Frame:
        if self._frame is None or self._frame.tick != self.tick:
            puppets = tuple(
                portray(each.performer, each.guard_left(self.tick) / GUARD_STRENGTH, each.strings, each.chi)
                for each in self.corners
            )
            left = max(self.unspent_ticks, self.last_tick - self.tick) * TICK_SECONDS
            warned = tuple(self._referee.has_warned(corner.side) for corner in self.corners)
            overtime, ground = self.last_tick > self._bell, self._ground.floor.wear() if self._ground else ()
            self._frame = Frame(self.tick, left, self.scores, puppets, warned, overtime, ground)
        return self._frame
