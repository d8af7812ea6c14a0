import re
from dataclasses import replace
from random import Random

from msgspec import structs

from game.ai.all_rivals import RIVALS
from game.ai.bots import Bot
from game.ai.masters.crane import Crane
from game.ai.masters.tiger import Tiger
from game.career.belt_exams import LADDER, WIDEN, Sitting, awards_belt
from game.match.live import LiveMatch
from game.moves.starters import starter_moves
from game.pet.fighter import newborn
from game.pet.look import BELTS
from game.pet.teaching import teach


def sat(fighter, number, script):
    sitting = Sitting(fighter, number)
    live = LiveMatch(replace(sitting.fixture(None, 1), seconds=12, best_of=1))
    live.seats[0].driver = script
    live.next_round()
    live.bout.play()
    live.finish_round()
    return sitting.settle(live)


def test_a_pass_earns_the_belt_once_and_something_to_wear():
    fighter = newborn("Pip")
    assert "lotus" in sat(fighter, 0, Tiger(Random(0)))[1]
    sat(fighter, 0, Tiger(Random(0)))
    assert (fighter.exams, fighter.look.belt) == (1, "yellow")


def test_a_loss_is_explained_by_what_happened():
    fighter = newborn("Pip")
    news = sat(fighter, 2, Bot("still", lambda view, rng: "guard", Random(0)))
    assert any(re.search(r"lost \d+ points to the (jab|front kick|cross)", line) for line in news)
    assert fighter.exams == 0


def test_winning_is_not_enough_for_an_upper_exam():
    fighter = newborn("Pip")
    fighter.exams = number = next(number for number, exam in enumerate(LADDER) if exam.own_moves)
    assert "of your own attacks" in sat(fighter, number, Crane(Random(0)))[1]
    assert fighter.exams == number


def test_a_straight_move_that_cannot_reach_the_next_lane_is_told_to_be_wide():
    def advice(examiner):
        fighter = newborn("Pip")
        for name in ("one", "two", "three"):
            teach(fighter, structs.replace(starter_moves()["cross"], name=name))
        number = [exam.examiner for exam in LADDER].index(examiner)
        closing_in = Bot("boxer", lambda view, rng: "forward" if view.distance > 1 else "jab", Random(0))
        return sat(fighter, number, closing_in)[1]

    assert advice("crane").endswith(WIDEN)
    assert advice("average").endswith("Call for it in reach, and praise it.")


def test_the_ladder_has_every_belt_in_order_and_every_rival():
    assert [exam.belt for number, exam in enumerate(LADDER) if awards_belt(number)] == list(BELTS[1:])
    assert {exam.examiner for exam in LADDER} == RIVALS.keys() - {"dummy"}
