"""The learning fighter in a round: it decides, listens to its coach, and learns what follows."""

from collections import deque
from collections.abc import Sequence
from random import Random

from game.ai.driver import Advice, Driver, Suggestion, Suggestions, Verdict, timed_catch
from game.ai.floor_safety import misgivings
from game.ai.learner import heeding, praise_credit, reward
from game.ai.learner.brain import Brain
from game.ai.learner.instinct import knack_after
from game.ai.learner.perception import Perception, Situation
from game.ai.learner.policy import RECENT_ATTACKS, Moment, Policy, Weighing
from game.ai.learner.qtree import path_to
from game.ai.learner.remarks import Answered, Credited, Hurting, Obeyed, Ordered, Refused, Remark
from game.ai.learner.reward import HORIZON_TICKS, Decision
from game.ai.learner.timing import too_slow
from game.ai.pose_classifier import THREATS
from game.base.clock import TICK_SECONDS, to_ticks
from game.base.errors import GameError
from game.fight.events import Blocked, Event, Grabbed, Hit
from game.fight.round import Order
from game.fight.view import View
from game.moves.families import moves_called
from game.moves.repertoire import Repertoire
from game.talk.orders import FoeCue, StandingOrder

_HEEDED_TICKS = to_ticks(1.2)  # for which a suggestion waits
_EXAMPLE = 0.03  # of one praise, for each of a puppeteer's many choices: about two in a round
_BEST_CATCHING = 0.9  # of its flights
_RECALLED = 24  # decisions: a few seconds' worth, for verdicts that are slow to arrive
_STRIDES = {"close in": 3, "back off": 3}  # steps that one shout is good for


class Pupil(Driver):
    def __init__(self, brain: Brain, repertoire: Repertoire, rng: Random, learns: bool = True) -> None:
        self.brain, self.repertoire, self.learns = brain, repertoire, learns
        self.remarks: deque[Remark] = deque(maxlen=8)  # for the screen to take
        self.weighing: Weighing | None = None  # behind its latest decision
        self.pace = 1.0  # seconds of fight to one of the coach's
        self._rng = rng
        self._policy = Policy(repertoire)
        self._attack_ids = {
            each.name: move_id for move_id, each in repertoire.routines.items() if each.strikes
        }
        self._defences = [move_id for move_id, each in repertoire.routines.items() if each.kind == "defence"]
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self._side, self._grabbed_at, self.impatient = side, 0, False
        self._perception, self._hailed = Perception(), False
        self._waiting: list[Decision] = []  # for their horizons to pass
        self.decisions: list[Decision] = []  # of this round
        self._thrown: deque[str] = deque(maxlen=RECENT_ATTACKS)
        self._suggestions = Suggestions(_HEEDED_TICKS)
        # Looking while busy slows sparring, and only a coach gives it a reason to.
        self.watchful = self.watchful or bool(self.brain.lessons or self.brain.orders.held)
        self._complained: list[StandingOrder] = []  # of each order once a round

    def choose(self, view: View) -> Order:
        tick, threatened = to_ticks(view.time), self._perception.shape(view) in THREATS
        news = self._perception.cues.look(view, threatened)
        # Only a coach teaches it to break off a step: at a call, or at a cue that it has an answer to.
        if view.my_move and not (self._hailed or self._has_answer(news)):
            return None
        situation, weighing = self._weigh(view, tick)
        chances, suggested = weighing.chances, self._heed(situation, weighing, tick)
        move_id = suggested or self._rng.choices(list(chances), list(chances.values()))[0]
        decision = self._decide(tick, situation, move_id)
        self._hailed, self.impatient = False, self.watchful and self.repertoire.routines[move_id].casual
        if suggested:
            decision.called_at = self._suggestions.called_at
        else:
            self._count_orders(decision, weighing)
        return move_id

    def glance(self, view: View) -> None:
        self._perception.cues.look(view)

    def catch(self, view: View) -> Order:
        """It gets the knack with age. A defence that its coach calls for is tried at once."""
        if any(map(self._suggestions.next_is, self._defences)):
            return self._suggestions.take(to_ticks(view.time))
        skill = _BEST_CATCHING * knack_after(self.brain.tree.visits)
        return timed_catch(view, self._rng, skill, next(iter(self._defences), None))

    def watch(self, view: View, move_id: str) -> None:
        """The player chose. It learns what comes of that, and takes it a little as an example."""
        tick = to_ticks(view.time)
        self._perception.cues.look(view)
        situation, _ = self._weigh(view, tick)
        self._judge(self._decide(tick, situation, move_id), True, _EXAMPLE)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Hit | Blocked):
                self._feel(tick, event)
            self._grabbed_at = tick if isinstance(event, Grabbed) else self._grabbed_at
            # A throw is as good as scored once the hand has hold.
            reward.credit(
                self._waiting,
                self._side,
                self._grabbed_at if isinstance(event, Hit) and event.thrown else tick,
                event,
            )

    def advise(self, advice: Advice, tick: int) -> None:
        self.watchful = True
        if isinstance(advice, Suggestion):
            if not (advice.in_turn and self._suggestions):
                self._hailed = self.impatient = True
            self._suggestions.add(advice, tick)
            for _ in range(_STRIDES.get(advice.move_id, 1) - 1):
                self._suggestions.add(Suggestion(advice.move_id, in_turn=True), tick)
        elif isinstance(advice, Verdict):
            self._take_verdict(advice, tick)
        else:
            self._take_order(advice)

    def judge_afterwards(self, situation: Situation, move_id: str, praised: bool) -> Credited:
        """A verdict on one choice, as when a coach stops a replay at it."""
        return Credited(praised, move_id, self._judge(Decision(0, situation, move_id), praised, 1.0))

    def end_round(self, tick: int) -> None:
        self._settle(len(self._waiting))
        if self.learns:
            self.brain.reflect()

    def _weigh(self, view: View, tick: int) -> tuple[Situation, Weighing]:
        self._settle(sum(tick - decision.tick > HORIZON_TICKS for decision in self._waiting))
        situation = self._perception.situation(view)
        stale = {self._attack_ids[name]: share for name, share in view.worth.items() if share != 1}
        lull, doubts = self._perception.lull(view), misgivings(view, self.repertoire)
        latest = self.decisions[-1] if self.decisions else None
        last = latest.move_id if latest and not latest.hurt else None
        self.weighing = self._policy.weigh(
            self.brain, situation, Moment(stale, self._thrown, lull, self._curious(), doubts, last)
        )
        return situation, self.weighing

    def _curious(self) -> bool:
        return self.learns

    def _has_answer(self, cue: FoeCue | None) -> bool:
        told = cue is not None and any(held.cue == cue for held in self.brain.orders.held)
        return told or any(liking > 0 for liking in self.brain.likings_at(cue).values())

    def _decide(self, tick: int, situation: Situation, move_id: str) -> Decision:
        decision = Decision(tick, situation, move_id)
        self._waiting.append(decision)
        self.decisions.append(decision)
        routine = self.repertoire.routines[move_id]
        if routine.strikes:
            self._thrown.append(move_id)
        if not routine.casual:
            self._perception.cues.answered()
        return decision

    def _feel(self, tick: int, blow: Hit | Blocked) -> None:
        mine, blocked = blow.side == self._side, isinstance(blow, Blocked)
        if not mine:
            self._perception.feel(tick * TICK_SECONDS, blocked)
        elif isinstance(blow, Hit) and blow.floors:
            self._perception.cues.floored_at = tick * TICK_SECONDS
        for latest in self.decisions[-1:]:
            latest.scored |= mine != blocked
            latest.hurt |= not (mine or blocked)

    def _count_orders(self, decision: Decision, weighing: Weighing) -> None:
        for bearing in weighing.orders:
            held, followed = bearing.held, bearing.followed_by(decision.move_id)
            held.chances += self.learns
            if followed:
                decision.obeyed.append(held)
            if followed and held.kind in ("when", "after"):
                self._perception.cues.answered()
                self.remarks.append(Obeyed(held.as_order(self.repertoire)))

    def _settle(self, count: int) -> None:
        for decision in self._waiting[:count] if self.learns else ():
            self.brain.learn(decision)
            for held in decision.obeyed:
                held.note(decision.won, decision.lost, decision.hurt)
                if held.hurts and (order := held.as_order(self.repertoire)) not in self._complained:
                    self._complained.append(order)
                    self.remarks.append(Hurting(order))
        del self._waiting[:count]

    def _heed(self, situation: Situation, weighing: Weighing, tick: int) -> str | None:
        if (word := self._suggestions.take(tick)) is None:
            return None
        deeds = (
            each.move_id for each in reversed(self.decisions) if each.move_id in self._policy.bearings.deeds
        )
        moves = heeding.moves_meant(
            word, next(deeds, None), situation, self.repertoire, self._policy.bearings
        )
        if not moves:
            return None
        move_id = heeding.pick(moves, weighing, self._rng)
        followed = not heeding.declines(weighing, move_id, self._rng)
        self.remarks.append(Answered(move_id, followed))
        return move_id if followed else None

    def _take_order(self, order: StandingOrder) -> None:
        try:
            replaced = self.brain.orders.give(order, self.repertoire)
        except GameError as error:
            self.remarks.append(Refused(order, str(error)))
        else:
            self.remarks.append(Ordered(order, tuple(replaced), too_slow(order, self.repertoire)))

    def _take_verdict(self, verdict: Verdict, tick: int) -> None:
        given, lately = tick - to_ticks(verdict.seconds_ago * self.pace), self.decisions[-_RECALLED:]
        meant = moves_called(verdict.move, self.repertoire)
        named = [each for each in lately if each.move_id in meant]
        shares = praise_credit.shares_of_credit(
            named if verdict.move else lately, given, verdict.praise, self.brain, self.repertoire, self.pace
        ) or [(each, 1.0) for each in named[-1:]]
        cues = [self._judge(decision, verdict.praise, share) for decision, share in shares]
        self.remarks.append(
            Credited(verdict.praise, shares[0][0].move_id, cues[0])
            if shares
            else Credited(verdict.praise, None)
        )

    def _cue_answered(self, decision: Decision) -> FoeCue | None:
        routine = self.repertoire.routines[decision.move_id]
        return praise_credit.cue_answered(decision, routine, self._perception.cues.sightings, self.brain)

    def _judge(self, decision: Decision, praised: bool, amount: float) -> FoeCue | None:
        """Gives the cue that the lesson went to."""
        cue = self._cue_answered(decision)
        if not self.learns:
            return cue
        path = path_to(self.brain.tree, decision.situation, grow=True)
        blind = praise_credit.blind_shares(self.brain, self.repertoire, cue)
        return self.brain.judge(path, cue, decision.move_id, praised, amount, blind)
