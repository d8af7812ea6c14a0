import pytest

from game.ai.driver import Suggestion, Verdict
from game.ai.explain.summary import maxims_of
from game.career.drills import USUAL_ANSWERS, Drill, DrillMatch
from game.career.weaknesses import after_a_loss
from game.match.contestants import of_fighter
from game.match.live import Entry, Fixture, LiveMatch
from game.pet.fighter import newborn
from game.talk.orders import FOE_CUES, StandingOrder
from tests.scenarios import BACK_KICK, student, train
from tests.strangers import STRANGERS


@pytest.mark.parametrize(
    "drill", [*map(Drill, FOE_CUES), Drill("kicks", BACK_KICK)], ids=lambda each: each.title
)
def test_the_dummy_feeds_the_cue_so_that_it_can_be_answered(drill):
    match = DrillMatch(newborn("Pip"), [drill], 0)
    match.advise(0, StandingOrder("when", USUAL_ANSWERS[drill.cue], drill.cue))
    assert sum(attempt.right for attempt in match.run(14)) >= 2


def test_a_called_move_waits_for_the_cue_and_praise_makes_it_the_answer():
    pip = newborn("Pip")
    match = DrillMatch(pip, [Drill("jumps")], 0)
    assert match.progress("jumps").answer is None
    match.advise(0, Suggestion("hook"))
    for attempt in match.run(45):
        if attempt.move_id == "hook":
            match.advise(0, Verdict(True))
        if match.progress("jumps").chance < 0.5:
            match.advise(0, Suggestion("hook"))
    assert match.attempts[0][:2] == ("jumps", "hook")
    assert match.progress("jumps").chance > 0.6
    assert ("When they jump, hook.", "praised") in [
        each[:2] for each in maxims_of(pip.brain, pip.repertoire())
    ]
    assert pip.record.rounds == 0


@pytest.mark.parametrize(
    ("foe", "title"), [("only sweep", "Against the sweep"), ("only jab", "When they get close")]
)
def test_a_loss_offers_the_drill_that_would_have_helped(foe, title):
    pip = newborn("Pip")
    for order in (StandingOrder("never", family) for family in ("kick", "punch", "block", "throw")):
        pip.brain.orders.give(order, pip.repertoire())
    live = LiveMatch(Fixture((Entry(of_fighter(pip), "coach", True), Entry(STRANGERS[foe])), 0, 20, 1))
    while not live.round_over:
        live.step()
    live.finish_round()
    assert after_a_loss(live).drill.title == title


def test_a_dozen_orders_do_not_crowd_out_what_it_found_out():
    pupil = student()
    pip = pupil.fighter
    assert maxims_of(pip.brain, pip.repertoire()) == []
    train(pupil, ["rusher"], 6, 0)
    for cue in FOE_CUES:
        pip.brain.orders.give(StandingOrder("less", "jump", cue), pip.repertoire())
    sources = [each.source for each in maxims_of(pip.brain, pip.repertoire())]
    assert len(sources) == 6
    assert set(sources) == {"told", "found out"}


def test_praise_in_a_drill_is_never_for_what_the_dummy_did_to_take_its_place():
    match = DrillMatch(fighter := newborn("Pip"), [Drill("gets close")], 0)
    match.advise(0, Suggestion("front kick"))
    for _ in match.run(12):
        match.advise(0, Verdict(True))
        match.advise(0, Suggestion("front kick"))
    assert set(fighter.brain.lessons) == {"gets close"}
