from game.ai.driver import Suggestion
from game.ai.puppeteer import Puppeteer
from game.fight.events import Began
from game.fight.setup import Setup
from game.lab.rehearsal import Script
from game.match.bout import Bout, Seat
from game.moves.repertoire import starter_repertoire


def begun(presses, held=None, ticks=70):
    """The tick at which each move begins, for presses at some ticks."""
    driver = Puppeteer()
    bout = Bout(
        (Seat(starter_repertoire(), driver), Seat(starter_repertoire(), Script())), Setup(places=(-2, 2))
    )
    driver.held, moves = held, []
    for tick in range(ticks):
        if tick in presses:
            bout.advise(0, Suggestion(presses[tick]))
        moves += [(tick, event.name) for event in bout.step() if isinstance(event, Began)]
    return moves


def test_holding_a_direction_walks_without_a_pause():
    assert begun({}, held="forward", ticks=30) == [(0, "forward"), (12, "forward"), (24, "forward")]


def test_an_attack_cuts_into_walking_on_the_same_tick():
    assert begun({5: "jab"}, held="forward", ticks=20) == [(0, "forward"), (5, "jab")]


def test_a_press_just_before_a_move_ends_is_kept_and_an_early_one_is_not():
    length = starter_repertoire().routines["sweep"].ticks
    assert begun({0: "sweep", length - 8: "jab"}) == [(0, "sweep"), (length, "jab")]
    assert begun({0: "sweep", 5: "jab"}) == [(0, "sweep")]


def test_tapping_a_direction_is_no_faster_than_holding_it():
    assert [tick for tick, _ in begun(dict.fromkeys(range(0, 24, 3), "forward"), ticks=24)] == [0, 12]
