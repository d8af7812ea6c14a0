"""The one thing to do now, and why, in the fighter's own voice."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple
from zlib import crc32

from game.career.belt_exams import LADDER, Exam, awards_belt, next_exam, readiness
from game.career.doors import is_open
from game.career.wishes import review_wishes, words_for
from game.pet.fighter import Fighter
from game.pet.life import Wish
from game.talk.orders import FoeCue, StandingOrder
from game.talk.sentences import as_they_do, sentence_for

_WORTH_SPENDING = 10  # focus
_APPRENTICED = 20  # rounds with its elder, in which a pupil takes most of what it can be told
_PATIENCE = 2  # lessons in a row, after which it would rather try the exam
_OFFERED, _MOST_OFFERS = "offered", 40  # among what it has seen

Kind = Literal[
    "practise", "exam", "fast training", "order", "take back", "drill", "build", "wish", "elder",
    "league", "challenger", "pupil",
]  # fmt: skip


class Step(NamedTuple):
    kind: Kind
    label: str
    says: str
    rival: str | None = None  # a key, or the elder's name
    cue: FoeCue | None = None
    order: StandingOrder | None = None  # to give, or to take back
    wish: Wish | None = None


def next_step(fighter: Fighter, today: date) -> Step:
    exam = next_exam(fighter)
    steps = _toward(exam, fighter) if exam else _as_a_master(fighter, today)
    return next(step for step in steps if _offer(fighter, step) not in fighter.life.seen)


def take_step(fighter: Fighter, step: Step) -> None:
    """The player may have other ideas, so a step that can be turned down is not pressed."""
    life = fighter.life
    life.lessons += step.kind in ("practise", "fast training")
    if offer := _offer(fighter, step):
        offers = [each for each in life.seen if each.startswith(_OFFERED)]
        life.seen = [*(each for each in life.seen if each not in offers[:-_MOST_OFFERS]), offer]


def _offer(fighter: Fighter, step: Step) -> str | None:
    """Wishes lead once between two exams or seasons, and each order once between two attempts."""
    life, stage = fighter.life, f"{_OFFERED} {fighter.exams + len(fighter.life.places)}"
    if step.order:
        return f"{stage} {life.attempts} {crc32(step.says.encode()):x}"
    return f"{stage} wish" if step.wish else None


def move_wanted(fighter: Fighter) -> str:
    """What its exam or a wish asks of the list of its moves, if anything, and how to do that."""
    review_wishes(fighter)
    state, wishes = readiness(fighter), [each.kind for each in fighter.life.wishes if not each.met]
    how = "Try New attack, or the Library."
    if state and state.task and state.task.to_build(fighter):
        return f"It needs {state.task.lacking}. {how}"
    if "signature" in wishes:
        return "Its wish: choose an attack of your own, and press Signature."
    return next((f"Its wish: a {kind}. {how}" for kind in wishes if kind.startswith("new")), "")


def _wished(fighter: Fighter) -> Iterator[Step]:
    for wish in fighter.life.wishes:
        if not wish.met:
            yield Step("wish", "Grant its wish", words_for(wish), wish=wish)


def _toward(exam: Exam, fighter: Fighter) -> Iterator[Step]:
    """The most pressing first."""
    life, character, state = fighter.life, exam.character, readiness(fighter)
    assert state is not None
    name, key, task = character.name, character.key, state.task
    for order in _outdated(exam, fighter) if not life.practice or life.attempts else ():
        says = f'"{sentence_for(order)}" was for a lesson that I have shown. May I forget it?'
        yield Step("take back", "Take it back", says, key, order=order)
    if state.ready:
        again = f"I can do it this time. Let me try {name} again!"
        yield Step("exam", "Sit the exam", again if life.attempts else f"I am ready for {name}!", key)
    if not life.practice:
        for elder in life.elders[-1:]:
            met = fighter.record.rivals.get(elder.name)
            if not fighter.exams and (not met or met.wins + met.losses + met.draws < _APPRENTICED):
                says = f"{elder.name} tells me what it knows after every round that we spar."
                yield Step("elder", "Spar with its elder", says, elder.name)
        if life.wishes_met < fighter.exams:
            yield from _wished(fighter)
    if task and task.to_build(fighter):
        yield Step("build", "Make a move", f"For {name}'s exam I need {task.lacking}. Will you make one?")
    if task and task.cue and not task.told and f"drilled {task.cue}" not in life.seen:
        says = f"{name} wants to see what I do when they {as_they_do(task.cue)}. Can we drill it?"
        yield Step("drill", "Drill it", says, key, task.cue)
    if task and (task.told or life.practice or life.attempts) and is_open(fighter, "orders"):
        for order in task.orders_for(fighter):
            says = f'For {name} I must {task.in_its_words} Tell me: "{sentence_for(order)}"'
            yield Step("order", "Give the order", says, key, order=order)
    if life.lessons >= _PATIENCE and (not task or life.practice.get(task.label)):
        yield Step("exam", "Sit the exam", f"Enough practice! Let me show {name} what I can do.", key)
    if not task and life.practice and is_open(fighter, "fast training") and fighter.focus >= _WORTH_SPENDING:
        yield Step("fast training", "Fast training", f"{name} is still too strong. Let me train fast!", key)
    says = f"Only the win is left, and {name} is hard to beat. Coach me!"
    if task and task.label in life.practice:
        best, owed = life.practice[task.label], exam.owed(fighter, task)
        says = f"{task.label.capitalize()}: I managed {best}, and I need {owed}. Once more!"
    elif task and life.attempts:
        says = f"{task.label.capitalize()}: I still need {exam.owed(fighter, task)}. Can we practise?"
    elif task:
        holds = f"has my {exam.belt} belt" if awards_belt(fighter.exams) else "is my next examiner"
        says = f"{name} {holds}! To pass, I must {task.in_its_words}"
    yield Step("practise", f"Practise with {name}", says, key)


def _outdated(exam: Exam, fighter: Fighter) -> list[StandingOrder]:
    """Orders that it holds, of the sort that was for a lesson which it has since shown."""
    reached = (task for each in LADDER[: fighter.exams + 1] for task in each.tasks)
    stale = {order for task in reached for order in task.all_orders(fighter)}
    stale -= {order for task in exam.tasks_left(fighter) for order in task.all_orders(fighter)}
    # An answer to a cue is worth keeping unless it keeps getting hurt.
    costly = (each for each in fighter.brain.orders.held if each.kind != "when" or each.hurts)
    return [order for each in costly if (order := each.as_order(fighter.repertoire())) in stale]


def _as_a_master(fighter: Fighter, today: date) -> Iterator[Step]:
    life = fighter.life
    if life.season is None:
        yield Step("league", "Join the league", "A black belt is only the beginning. The league is waiting!")
    if life.challenger_beaten != today and life.challenger_met != today:
        yield Step("challenger", "Today's challenger", "Somebody new is at the gate today. Let them in!")
    if life.places and not life.pupils:
        yield Step("pupil", "Take a pupil", "I know so much now. I would like somebody to teach it to.")
    yield from _wished(fighter)
    yield Step("league", "To the league", "The others in the league are training. So must we!")
