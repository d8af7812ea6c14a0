import pytest

from game.ai.reflexes import REACH
from game.career.hints import hints_from
from game.fight.events import Fell
from game.fight.report_card import starter_cards
from tests.scenarios import ATTACKS, bot, trial


def pressing(attack):
    return bot(lambda view, rng: attack if view.distance < REACH[attack] - 0.1 else "forward")


def holding(move):
    return bot(lambda view, rng: move)


def hints(first, second):
    return hints_from([result.recording for result in trial(first, second, 1, 0, seconds=7, recorded=True)])


def test_a_loss_to_throws_is_not_answered_with_a_block():
    hint = hints(holding("high block"), pressing("throw"))[0]
    assert hint.endswith("to the throw. No block stops a throw. Teach it to strike first.")


def test_strikes_that_are_blocked_are_answered_with_a_throw():
    assert any("Call for a throw" in hint for hint in hints(pressing("jab"), holding("high block")))


@pytest.mark.parametrize("attack", [name for name in ATTACKS if name != "throw"])
def test_a_defence_that_is_recommended_really_stops_the_attack(attack):
    (hint,) = (each for each in hints(holding("guard"), pressing(attack)) if f"to the {attack}." in each)
    answers = (
        hint.removesuffix(".").partition("Teach it a ")[2].replace("lane step", "step far").split(" or a ")
    )
    assert all(attack in starter_cards()[answer].stops for answer in answers)


def test_one_fall_is_told_as_once():
    (result,) = trial(holding("guard"), holding("guard"), 1, 0, seconds=0.1, recorded=True)
    result.recording.falls = [(1, Fell(0, 8.0))]
    assert hints_from([result.recording])[0].startswith("It fell through the floor once.")
