"""One round. It has no randomness: the same orders always give the same fight."""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from game.base.clock import TICK_SECONDS, to_ticks
from game.fight import ganging, throws
from game.fight.best_of import Scores, by_team, winner_of
from game.fight.bowling import bowl
from game.fight.contact import Swing
from game.fight.corner import Corner, Volley
from game.fight.events import Began, Charged, Event, Swung
from game.fight.exchange import after_hit, exchange_blows
from game.fight.falling_floor import Ground
from game.fight.frame import Footing, Frame
from game.fight.framing import portray_corner
from game.fight.fraying import string_up
from game.fight.party import might_of, physics_of
from game.fight.performer import Performer, State
from game.fight.referee import ENGAGING_DISTANCE, GLANCE_TICKS, Referee
from game.fight.setup import Setup, Terms, teams_of
from game.fight.skidding import skid
from game.fight.spacing import keep_apart, make_elbow_room
from game.fight.spares import bring_on
from game.fight.states.flying import Flying
from game.fight.states.moving import Moving
from game.fight.targets import LANE_METRES, foes_of, nearest
from game.fight.view import (
    MOMENT_TICKS,
    REACTION_TICKS,
    SLOWEST_REACTION_TICKS,
    Glimpse,
    Marker,
    Other,
    Terrain,
    View,
)
from game.moves.repertoire import Repertoire
from game.ragdoll.world import SUBSTEPS, WALL, World

Order = str | None  # the id of a move to begin, whoever or whatever gives it
Ending = Literal["bell", "strings"]

_SUDDEN_DEATH_TICKS = to_ticks(15.0)  # at most, or two who never attack would stand for ever
_RISEN_TICKS = to_ticks(0.15)  # of safety after getting up, unless it attacks


class Round:
    """For two to four. A `side` is a seat, and the `winner` is a team."""

    def __init__(self, repertoires: Sequence[Repertoire], setup: Setup) -> None:
        self.setup, self.world = setup, World(physics_of(setup.party))
        self._terms = setup.terms or (Terms(),) * len(repertoires)
        self._least_chi = float("endless chi" in setup.party)
        self.teams = teams_of(self._terms)
        self.corners = tuple(self._corner(side, moves) for side, moves in enumerate(repertoires))
        self._performers = tuple(corner.performer for corner in self.corners)
        for corner in self.corners:
            corner.performer.target = self._performers[corner.target]
        self.crowded = len(self.corners) > 2
        # Only then is there more to a tick than a duel has.
        self._lively = self.crowded or bool(setup.party) or any(terms.spares for terms in self._terms)
        self._referee = Referee(self.corners)
        self._ground = Ground() if setup.stage == "falling floor" else None
        self.tick = 0
        self.last_tick = self._bell = max(1, to_ticks(setup.seconds))
        self.ending: Ending = "bell"
        self.beaten: set[int] = set()  # the teams that were cut down while another still stood
        self.unspent_ticks = 0  # on the clock as the last string snapped
        self._frame: Frame | None = None
        remembered = SLOWEST_REACTION_TICKS + MOMENT_TICKS + 1
        # Each tick's snapshot, and each seat's lane, spin and state, the newest first.
        start = [(each.lane, 0.0, each.state) for each in self._performers]
        self._past = deque([(self.world.snapshot, start)] * remembered, remembered)

    def _corner(self, side: int, moves: Repertoire) -> Corner:
        marks, terms = self.setup.marks(self.teams), self._terms[side]
        x, lane = marks[side]
        target = min(
            (other for other, team in enumerate(self.teams) if team != self.teams[side]),
            key=lambda other: abs(marks[other][0] - x) + LANE_METRES * abs(marks[other][1] - lane),
        )
        facing = 1 if (x, side) < (marks[target][0], target) else -1
        performer = Performer(self.world, moves.stance, x, facing, lane, side)
        corner = Corner(
            side, moves, performer, self.teams[side], target, might_of(terms.handicap), terms.spares
        )
        corner.chi = self._least_chi
        string_up(corner, self.setup.strings_on(terms))
        if performer.limp:
            performer.stand()
        return corner

    @property
    def over(self) -> bool:
        return self.tick >= self.last_tick

    @property
    def scores(self) -> Scores:
        return tuple([corner.score for corner in self.corners])

    @property
    def team_scores(self) -> Scores:
        return by_team(self.scores, self.teams)

    @property
    def winner(self) -> int | None:
        return winner_of(self.team_scores, self.beaten)

    def step(self, orders: Sequence[Order]) -> list[Event]:
        """One tick. Each phase finishes for every fighter before the next begins."""
        events: list[Event] = []
        corners, performers = self.corners, self._performers
        self._take_orders(orders, events)
        busy = False
        for corner in corners:
            corner.performer.advance()
            state = corner.performer.state
            if isinstance(state, Moving) and state.set_out:
                self._arm(corner, state, events)
            elif corner.volley and corner.volley.step is not state.step:
                corner.volley = None
            if corner.volley or corner.hold or corner.performer.news:
                busy = True
        if busy:
            self._carry(events)
        if self._lively:
            self._liven(events)
        keep_apart(performers)
        for _ in range(SUBSTEPS):
            if busy and not self.over:
                events += exchange_blows(corners, self.tick)
            self.world.step()
        self.tick += 1
        self.world.look()
        self._past.appendleft(
            (self.world.snapshot, [(each.lane, each.marionette.spin, each.state) for each in performers])
        )
        if self._ground and not self.over:
            events += self._ground.bear(corners, self.tick)
        if self.tick % GLANCE_TICKS == 0 and self.setup.refereed and not self.over:
            events += filter(None, [self._referee.glance(each, corners[each.target]) for each in corners])
        if events and self.corners[0].strings:
            self._count_the_fallen()
        if self.setup.sudden_death and self.ending == "bell" and self._bell <= self.tick <= self.last_tick:
            self.last_tick = self._bell + _SUDDEN_DEATH_TICKS if self.winner is None else self.tick
        return events

    def _count_the_fallen(self) -> None:
        """Nobody goes on fighting one who is cut down, and the last team's last string brings the bell."""
        if self.ending == "strings" or not any(corner.cut_down for corner in self.corners):
            return
        for corner in self.corners:
            if corner.cut_down:
                self._referee.excuse(corner.side)
        standing = {corner.team for corner in self.corners if corner.spares or not corner.cut_down}
        if standing:
            self.beaten = set(self.teams) - standing
        if len(standing) <= 1:
            self.ending, self.unspent_ticks, self.last_tick = "strings", self.last_tick - self.tick, self.tick

    def _take_orders(self, orders: Sequence[Order], events: list[Event]) -> None:
        places = None
        for corner in self.corners:
            performer, order = corner.performer, orders[corner.side]
            if not (order or performer.free):
                continue
            places = places or [each.x for each in self._performers]
            if order and isinstance(performer.state, Flying):
                if corner.repertoire.routines[order].kind == "defence":
                    performer.state.try_to_catch(performer)
                continue
            if not performer.interruptible:
                continue
            corner.staggers = 0
            if performer.footing in (Footing.RISING, Footing.CATCHING):
                corner.safe_until = self.tick + _RISEN_TICKS
            if self.crowded and performer.footing:
                ganging.spare(corner, self.tick)
            performer.target = self._performers[corner.target]
            performer.face(places[corner.target])
            if order:
                routine = corner.repertoire.routines[order]
                charged = corner.chi == 1 and order == corner.repertoire.signature
                performer.enter(Moving(order, routine, charged, corner.recent_strikes))
                if routine.strikes:
                    corner.safe_until = 0
                events.append(Began(corner.side, order, routine.name))
                if charged:
                    corner.chi = self._least_chi
                    events.append(Charged(corner.side, order, routine.name))

    def _carry(self, events: list[Event]) -> None:
        """Whoever is held, and then the news of what has befallen each."""
        for corner in self.corners:
            if (hold := corner.hold) and (hit := throws.carry(corner, hold, not self.over)):
                events += after_hit(corner, hold.victim, hit, self.tick)
        for performer in self._performers:
            if performer.news:
                events += performer.news
                performer.news = []

    def _liven(self, events: list[Event]) -> None:
        """What only a crowd, party rules or spares bring."""
        corners, physics = self.corners, self.world.physics
        if physics.icy:
            for performer in self._performers:
                skid(performer)
        if self.crowded:
            make_elbow_room(self._performers)
        if self.over:
            return
        for credited, victim, hit in bowl(corners, self.tick) if self.crowded or physics.springy else ():
            victim.volley = None
            events += after_hit(credited, victim, hit, self.tick)
        for corner in corners if corners[0].strings else ():
            if corner.spares and corner.cut_down:
                strings = self.setup.strings_on(self._terms[corner.side])
                events += filter(None, [bring_on(corner, corners, strings)])
                corner.chi = self._least_chi
            if corners[corner.target].cut_down and (foe := nearest(corner, foes_of(corner, corners))):
                corner.target = foe.side

    def _arm(self, corner: Corner, move: Moving, events: list[Event]) -> None:
        performer = corner.performer
        assert move.step is not None
        move.set_out = False
        swings = [Swing(performer, move.step, strike) for strike in move.step.strikes]
        corner.volley = Volley(move, move.step, swings, move.landed)
        events += (Swung(corner.side, swing.strike.limb) for swing in swings)
        for foe in foes_of(corner, self.corners):
            # The lane as it was last seen counts too: being dodged is not avoiding the fight.
            lanes = (foe.performer.lane, self._past[REACTION_TICKS][1][foe.side][0])
            in_line = any(swing.covers(performer, lane) for swing in swings for lane in lanes)
            if abs(performer.x - foe.performer.x) < ENGAGING_DISTANCE:
                could_score = in_line * max(map(corner.volley.freshness, move.step.strikes))
                self._referee.see_attack(corner, foe, could_score)

    def view(self, side: int, late: int = REACTION_TICKS) -> View:
        """A driver may ask to see its target later than the usual ticks, never sooner."""
        corner = self.corners[side]
        foe = self.corners[corner.target]
        me, other = corner.performer, foe.performer
        x, foe_x = me.x, other.x
        late = max(late, REACTION_TICKS)
        snapshot, seen = self._past[late]
        before, seen_before = self._past[late + MOMENT_TICKS]
        foe_lane, foe_spin, _ = seen[foe.side]
        return View(
            self.tick * TICK_SECONDS,
            (self.last_tick - self.tick) * TICK_SECONDS,
            corner.score,
            foe.score,
            abs(foe_x - x),
            WALL + me.facing * x,
            WALL + other.facing * foe_x,
            me.lane,
            foe_lane,
            None if me.free or me.state.routine is None else me.state.routine.name,
            self._referee.has_warned(side),
            corner.repertoire,
            corner.recent_strikes,
            Glimpse(self.world.snapshot, me.marionette.row, me.marionette.spin),
            Glimpse(snapshot, other.marionette.row, foe_spin),
            Glimpse(before, other.marionette.row, seen_before[foe.side][1]),
            Terrain(self._ground.floor, x, me.facing, me.lane) if self._ground else None,
            corner.chi,
            foe.chi,
            corner.strings,
            foe.strings,
            me.state.catch_in if isinstance(me.state, Flying) else None,
            other.stance,
            self._others(corner, seen) if self.crowded else (),
        )

    def _others(self, corner: Corner, seen: Sequence[tuple[int, float, State]]) -> tuple[Other, ...]:
        me = corner.performer
        return tuple([
            Other(abs(way := each.performer.x - me.x), lane, each.team == corner.team, way * me.facing >= 0)
            for each, (lane, _, _) in zip(self.corners, seen, strict=True)
            if each is not corner and not each.cut_down
        ])  # fmt: skip

    def survey(self, team: int) -> list[Marker]:
        """Everybody who still hangs from a string."""
        markers = []
        for corner, seen in zip(self.corners, self._past[REACTION_TICKS][1], strict=True):
            performer, strings = corner.performer, corner.strings or (1.0,)
            lane, _, state = (performer.lane_ahead, 0.0, performer.state) if corner.team == team else seen
            if strings[-1]:
                floored, left = state.footing > Footing.STAGGERED, sum(strings) / len(strings)
                markers.append(
                    Marker(corner.side, corner.team, performer.x, lane, corner.target, floored, left)
                )
        return markers

    def frame(self) -> Frame:
        if self._frame is None or self._frame.tick != self.tick:
            puppets = tuple([portray_corner(each, self.tick) for each in self.corners])
            left = max(self.unspent_ticks, self.last_tick - self.tick) * TICK_SECONDS
            warned = tuple(self._referee.has_warned(corner.side) for corner in self.corners)
            overtime, ground = self.last_tick > self._bell, self._ground.floor.wear() if self._ground else ()
            self._frame = Frame(
                self.tick,
                left,
                self.scores,
                puppets,
                warned,
                overtime,
                ground,
                WALL,
                self.teams,
                self.setup.party,
            )
        return self._frame
