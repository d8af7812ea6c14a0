"""The learning fighter in a round: it decides, listens to its coach, and learns what follows."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.ai.driver import Advice, Driver, Suggestion, Suggestions, Verdict, timed_catch
from game.ai.floor_safety import misgivings
from game.ai.learner import praise_credit, reward, taste
from game.ai.learner.brain import Brain
from game.ai.learner.perception import Perception, Situation
from game.ai.learner.policy import RECENT_ATTACKS, Moment, Policy, Weighing
from game.ai.learner.qtree import INBORN_DEPTH, path_to
from game.ai.learner.reward import HORIZON_TICKS, Decision
from game.ai.pose_classifier import THREATS
from game.base.clock import TICK_SECONDS, to_ticks
from game.fight.events import Blocked, Event, Grabbed, Hit
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import Repertoire

_HEEDED_TICKS = to_ticks(1.2)  # for which a suggestion waits
# It declines only what it has often tried here and found both losing and far from its best.
_SEASONED_TRIES = 12
_PLAINLY_WORSE = 1.0  # standard deviations of the local returns
_STUBBORNNESS = 0.7  # the chance that it then declines
# Of one praise: for a suggestion that it followed, and for each of a puppeteer's many choices.
_HINT, _EXAMPLE = 0.6, 0.1
_BEST_CATCHING, _KNACK = 0.9, 1000  # of its flights, and the decisions by which it manages half that
_WARY = 2.0  # m
_RECALLED = 24  # decisions: a few seconds' worth, for verdicts that are slow to arrive


@dataclass(frozen=True, slots=True)
class Credited:
    """A verdict went mostly to this move, or to none if the fighter had done nothing."""

    praise: bool
    move_id: str | None


@dataclass(frozen=True, slots=True)
class Answered:
    move_id: str
    followed: bool


Remark = Credited | Answered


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
        self._perception = Perception()
        self._waiting: list[Decision] = []  # for their horizons to pass
        self.decisions: list[Decision] = []  # of this round
        self._thrown: deque[str] = deque(maxlen=RECENT_ATTACKS)
        self._suggestions = Suggestions(_HEEDED_TICKS)

    def choose(self, view: View) -> Order:
        tick = to_ticks(view.time)
        if view.my_move and self._perception.shape(view) not in THREATS:
            return None
        situation, weighing = self._weigh(view, tick)
        chances, suggested = weighing.chances, self._heed(weighing, tick)
        decision = Decision(
            tick, situation, suggested or self._rng.choices(list(chances), list(chances.values()))[0], chances
        )
        self._decide(decision)
        # Strolling within reach, it thinks again if it sees an attack coming, as a player would.
        unthreatened = (
            self._perception.shape(view) not in THREATS
            and view.distance < _WARY
            and view.lane == view.foe_lane
        )
        self.impatient = unthreatened and self.repertoire.routines[decision.move_id].casual
        if suggested:
            decision.called = True
            self._judge(decision, True, _HINT, chances)
        return decision.move_id

    def catch(self, view: View) -> Order:
        """It gets the knack with age. A defence that its coach calls for is tried at once."""
        if any(map(self._suggestions.next_is, self._defences)):
            return self._suggestions.take(to_ticks(view.time))
        visits = self.brain.tree.visits
        skill = _BEST_CATCHING * visits / (visits + _KNACK)
        return timed_catch(view, self._rng, skill, next(iter(self._defences), None))

    def watch(self, view: View, move_id: str) -> None:
        """The player chose. It learns what comes of that, and takes it a little as an example."""
        tick = to_ticks(view.time)
        situation, weighing = self._weigh(view, tick)
        decision = Decision(tick, situation, move_id, weighing.chances)
        self._decide(decision)
        self._judge(decision, True, _EXAMPLE, decision.chances)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Hit | Blocked) and event.side != self._side:
                self._perception.feel(tick * TICK_SECONDS, isinstance(event, Blocked))
            self._grabbed_at = tick if isinstance(event, Grabbed) else self._grabbed_at
            # A throw is as good as scored once the hand has hold.
            reward.credit(
                self._waiting,
                self._side,
                self._grabbed_at if isinstance(event, Hit) and event.thrown else tick,
                event,
            )

    def advise(self, advice: Advice, tick: int) -> None:
        if isinstance(advice, Suggestion):
            self._suggestions.add(advice, tick)
        else:
            self._take_verdict(advice, tick)

    def judge_afterwards(self, situation: Situation, move_id: str, praised: bool) -> None:
        """A verdict on one choice, as when a coach stops a replay at it."""
        chances = self._policy.weigh(path_to(self.brain.tree, situation), situation).chances
        self._judge(Decision(0, situation, move_id), praised, 1.0, chances)

    def end_round(self, tick: int) -> None:
        self._settle(len(self._waiting))
        if self.learns:
            self.brain.reflect()

    def _weigh(self, view: View, tick: int) -> tuple[Situation, Weighing]:
        self._settle(sum(tick - decision.tick > HORIZON_TICKS for decision in self._waiting))
        situation = self._perception.situation(view)
        stale = {self._attack_ids[name]: share for name, share in view.worth.items() if share != 1}
        moment = Moment(
            stale, self._thrown, self._perception.lull(view), self.learns, misgivings(view, self.repertoire)
        )
        self.weighing = self._policy.weigh(path_to(self.brain.tree, situation), situation, moment)
        return situation, self.weighing

    def _decide(self, decision: Decision) -> None:
        self._waiting.append(decision)
        self.decisions.append(decision)
        if self.repertoire.routines[decision.move_id].strikes:
            self._thrown.append(decision.move_id)

    def _settle(self, count: int) -> None:
        if self.learns:
            for decision in self._waiting[:count]:
                self.brain.learn(decision)
        del self._waiting[:count]

    def _heed(self, weighing: Weighing, tick: int) -> str | None:
        move_id = self._suggestions.take(tick)
        if move_id is None:
            return None
        followed = not (_plainly_bad(weighing, move_id) and self._rng.random() < _STUBBORNNESS)
        self.remarks.append(Answered(move_id, followed))
        return move_id if followed else None

    def _take_verdict(self, verdict: Verdict, tick: int) -> None:
        given = tick - to_ticks(verdict.seconds_ago * self.pace)
        shares = praise_credit.shares_of_credit(
            self.decisions[-_RECALLED:], given, self.repertoire, self.pace
        )
        for decision, share in shares:
            self._judge(
                decision, verdict.praise, share, praise_credit.blind_shares(decision, self.repertoire)
            )
        self.remarks.append(Credited(verdict.praise, shares[0][0].move_id if shares else None))

    def _judge(self, decision: Decision, praised: bool, amount: float, blind: dict[str, float]) -> None:
        if not self.learns:
            return
        path = path_to(self.brain.tree, decision.situation, grow=True)
        if praised:
            taste.note_praise(path, decision.move_id, amount, blind)
        else:
            taste.note_scolding(path, decision.move_id, amount)


def _plainly_bad(weighing: Weighing, move_id: str) -> bool:
    if len(weighing.path) <= INBORN_DEPTH:
        return False
    tried = weighing.path[INBORN_DEPTH].estimates.get(move_id)
    value = weighing.values[move_id]
    worse = max(weighing.values.values()) - value > _PLAINLY_WORSE * weighing.spread
    return tried is not None and tried.count >= _SEASONED_TRIES and value < 0 and worse
