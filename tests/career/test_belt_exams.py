import re
from dataclasses import replace
from random import Random

import pytest

from game.ai.all_rivals import RIVALS
from game.ai.driver import Suggestion
from game.ai.learner.perception import FEATURES, with_cue
from game.ai.learner.reward import Decision
from game.career import tasks
from game.career.belt_exams import LADDER, Sitting, awards_belt, note_practice, readiness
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


def test_a_pass_earns_the_belt_once_and_something_to_wear():
    fighter, called = newborn("Pip"), [did("jab", called=True)] * 20
    assert "lotus" in sat(fighter, 0, called)[1]
    assert sat(fighter, 0, called) == ["Passed again."]
    assert (fighter.exams, fighter.look.belt, fighter.life.attempts) == (1, "yellow", 0)


def test_an_exam_needs_both_the_win_and_the_lesson():
    fighter = newborn("Pip")
    assert "Called blows: 0 of" in sat(fighter, 0, [did("jab")] * 20)[1]
    assert "stamped" in sat(fighter, 0, [did("jab", called=True)] * 20, won=False)[1]
    assert (fighter.exams, fighter.life.attempts) == (0, 2)
    assert sat(fighter, 0, [])[0].startswith("Passed!")


def test_a_real_call_that_lands_is_counted_as_the_round_goes():
    sitting = Sitting(newborn("Pip"), 0)
    fixture = sitting.fixture(None, 1)
    walker = replace(fixture.entries[1], contestant=bot(lambda view, rng: "forward"))
    live = LiveMatch(replace(fixture, entries=(fixture.entries[0], walker), seconds=8))
    live.seats[0].coach = lambda view: (
        Suggestion("cross") if view.distance < 1.1 and not view.my_move else None
    )
    live.bout.play()
    assert 0 < sitting.counts(live)[0] <= live.bout.conduct[0].landed["cross"]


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
    ]  # fmt: skip
    expected = [
        (tasks.CALLS, 1), (tasks.LOW_BLOWS, 1), (tasks.PUNCHES, 2), (tasks.GUARD_THROWS, 1),
        (tasks.OWN_MOVE, 4), (tasks.ONE_TWOS, 1), (tasks.JUMPS_MET, 1), (tasks.THREE_MOVES, 1),
        (tasks.WIDE_BLOWS, 1), (tasks.OWN_MOVE._replace(called=False), 3),
    ]  # fmt: skip
    assert [(task, task.tally(fighter, [deeds])) for task, _ in expected] == expected
    assert tasks.HEAD_KICKS.shown(fighter, [deeds])["high kick"] == 1


def test_it_is_ready_once_it_has_the_move_has_shown_the_lesson_and_is_strong_enough():
    fighter = newborn("Pip")
    fighter.exams = 2
    unteach(fighter, "sweep")
    assert "needs an attack on the legs" in readiness(fighter).words
    tail = teach(fighter, ENTRIES["dragon tail"].move)
    assert "practise" in readiness(fighter).words
    note_practice(fighter, [[did(tail)]])
    assert "about 2 low blows" in readiness(fighter).words
    note_practice(fighter, [[did(tail)] * 20])
    assert "too strong" in readiness(fighter).words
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


def test_the_ladder_has_every_belt_in_order_and_every_rival():
    assert [exam.belt for number, exam in enumerate(LADDER) if awards_belt(number)] == list(BELTS[1:])
    assert {exam.examiner for exam in LADDER} == RIVALS.keys() - {"dummy"}
    assert len({exam.tasks[0] for exam in LADDER}) == len({exam.character.signature for exam in LADDER}) == 11
