import re
from dataclasses import replace
from random import Random

import pytest

from game.ai.all_rivals import RIVALS
from game.ai.driver import Suggestion
from game.ai.learner.order_book import Held
from game.ai.learner.perception import FEATURES, with_cue
from game.ai.learner.reward import Decision
from game.career import tasks
from game.career.belt_exams import LADDER, Sitting, answer_to_drill, awards_belt, note_practice, readiness
from game.fight.best_of import Outcome
from game.match.live import LiveMatch
from game.moves.library import ENTRIES
from game.pet.fighter import newborn
from game.pet.look import BELTS
from game.pet.rating import Rating
from game.pet.teaching import teach, unteach
from tests.scenarios import bot


def did(move_id, scored=True, cue=None, called=False):
    return Decision(0, with_cue((0,) * len(FEATURES), cue), move_id, 0 if called else None, scored=scored)


def sat(fighter, number, decisions, won=True):
    """An exam that went as it is said to."""
    sitting = Sitting(fighter, number)
    live = LiveMatch(replace(sitting.fixture(None, 1), seconds=0.1, best_of=1, sudden_death=False))
    live.bout.play()
    live.finish_round()
    live.rounds, live.results = (
        [Outcome((1, 1), int(not won))],
        [replace(live.results[0], decisions=[decisions])],
    )
    return sitting.settle(live)


def test_a_pass_earns_the_belt_once():
    fighter, called = newborn("Pip"), [did("jab", called=True)] * 20
    assert "yellow belt" in sat(fighter, 0, called)[0]
    assert sat(fighter, 0, called) == ["Passed again."]
    assert (fighter.exams, fighter.look.belt, fighter.life.attempts) == (1, "yellow", 0)


def test_an_exam_needs_both_the_win_and_the_lesson():
    fighter = newborn("Pip")
    assert "Called blows: 0 of" in sat(fighter, 0, [did("jab")] * 20)[1]
    assert "Stamped" in sat(fighter, 0, [did("jab", called=True)] * 20, won=False)[1]
    assert (fighter.exams, fighter.life.attempts) == (0, 2)
    assert sat(fighter, 0, [])[0].startswith("Passed!")


def test_what_its_coach_asked_for_counts_toward_the_next_attempt_and_luck_does_not():
    fighter = newborn("Pip")
    fighter.exams, (task,) = 1, LADDER[1].tasks
    called, ordered, unasked = did("high kick", called=True), did("high kick"), did("high kick")
    ordered.obeyed, unasked.obeyed = [Held("more", "high kick")], [Held("never", "jump")]
    assert f"{task.need - 2} to go" in sat(fighter, 1, [called, ordered, unasked])[1]
    assert LADDER[0].tasks_left(fighter) == [*LADDER[0].tasks]
    assert "more than a win" in sat(fighter, 1, [unasked] * (task.need - 3))[0]
    assert sat(fighter, 1, [unasked] * (task.need - 2))[0].startswith("Passed!")
    assert fighter.life.stamps == {}


def test_of_three_moves_the_one_that_is_behind_is_to_be_called():
    fighter, task = newborn("Pip"), tasks.THREE_MOVES.times(6)
    knee, fist, mule = (
        teach(fighter, ENTRIES[each].move) for each in ("flying knee", "spinning fist", "mule kick")
    )
    rounds = [[did(knee)] * 5 + [did(fist)] * 2 + [did(mule)]]
    assert (task.tally(fighter, rounds), task.to_call(fighter, rounds)) == (5, mule)


def test_a_drill_suggests_an_answer_that_the_next_exam_counts():
    fighter = newborn("Pip")
    assert answer_to_drill(fighter, "jumps") == "uppercut"
    fighter.exams = [exam.examiner for exam in LADDER].index("monkey")
    assert answer_to_drill(fighter, "jumps") == "front kick"


def test_a_real_call_that_lands_is_counted_as_the_round_goes():
    sitting = Sitting(newborn("Pip"), 0)
    fixture = sitting.fixture(None, 1)
    walker = replace(fixture.entries[1], contestant=bot(lambda view, rng: "forward"))
    live = LiveMatch(replace(fixture, entries=(fixture.entries[0], walker), seconds=8))
    live.seats[0].coach = lambda view: (
        Suggestion("cross") if view.distance < 1.1 and not view.my_move else None
    )
    live.bout.play()
    assert 0 < sum(sitting.counts(live).values()) <= live.bout.conduct[0].landed["cross"]


def test_a_loss_is_explained_by_what_happened():
    sitting = Sitting(newborn("Pip"), 2)
    live = LiveMatch(replace(sitting.fixture(None, 1), seconds=12, best_of=1))
    live.hand_over(0, bot(lambda view, rng: "guard").seat(Random(0)).driver)
    live.next_round()
    live.bout.play()
    live.finish_round()
    assert any(re.search(r"lost \d+ points to the", line) for line in sitting.settle(live))


def test_each_task_counts_only_its_own_thing():
    fighter = newborn("Pip")
    knee, fist, mule = (
        teach(fighter, ENTRIES[each].move) for each in ("flying knee", "spinning fist", "mule kick")
    )
    deeds = [
        did("jab"), did("forward"), did(knee), did("sweep", cue="jumps"), did(knee, called=True), did(fist),
        did("throw", cue="blocks"), did("throw"), did("high kick"), did("high kick", scored=False), did(mule),
        did("low block", cue="kicks"), did("low block", scored=False, cue="kicks"), did("high block"),
    ]  # fmt: skip
    expected = [
        (tasks.CALLS, 1), (tasks.LOW_BLOWS, 1), (tasks.KICKS_BLOCKED, 1), (tasks.GUARD_THROWS, 1),
        (tasks.OWN_MOVE, 4), (tasks.ONE_TWOS, 1), (tasks.JUMPS_MET, 1), (tasks.THREE_MOVES.times(3), 3),
        (tasks.WIDE_BLOWS, 1), (tasks.OWN_MOVE._replace(called=False), 3),
    ]  # fmt: skip
    assert [(task, task.tally(fighter, [deeds])) for task, _ in expected] == expected
    assert tasks.HEAD_KICKS.shown(fighter, [deeds])["high kick"] == 1


def test_it_is_ready_once_it_has_the_move_has_shown_the_lesson_and_is_strong_enough():
    fighter = newborn("Pip")
    fighter.exams = 2
    unteach(fighter, "sweep")
    assert "needs an attack on the legs" in readiness(fighter).why
    tail = teach(fighter, ENTRIES["dragon tail"].move)
    assert "Practise" in readiness(fighter).why
    note_practice(fighter, [[did(tail)]])
    assert "its best is 1" in readiness(fighter).why
    note_practice(fighter, [[did(tail)] * 20])
    note_practice(fighter, [[]])  # a short lesson takes nothing away
    assert "too strong" in readiness(fighter).why
    fighter.record.rating = Rating(1500, 50)
    assert readiness(fighter).ready


@pytest.mark.parametrize("exam", LADDER, ids=lambda exam: exam.examiner)
def test_the_orders_that_a_task_offers_can_be_given_and_are_then_not_offered_again(exam):
    fighter = newborn("Pip")
    for name in ("flying knee", "spinning fist", "mule kick"):
        teach(fighter, ENTRIES[name].move)
    for task in exam.tasks:
        for order in task.orders_for(fighter):
            fighter.brain.orders.give(order, fighter.repertoire())
    assert not any(task.orders_for(fighter) or task.to_build(fighter) for task in exam.tasks)


def test_the_ladder_has_every_belt_in_order_and_no_lesson_twice():
    assert [exam.belt for number, exam in enumerate(LADDER) if awards_belt(number)] == list(BELTS[1:])
    assert {exam.examiner for exam in LADDER} <= RIVALS.keys() - {"dummy"}
    assert (
        len({exam.tasks[0] for exam in LADDER})
        == len({exam.character.signature for exam in LADDER})
        == len(LADDER)
    )
