from random import Random

import pytest

from game.ai.all_rivals import RIVALS
from game.ai.driver import Suggestion, Verdict
from game.ai.explain.habits import habits_of, what_changed
from game.ai.explain.inspection import Inspection
from game.ai.explain.labels import trail_of
from game.ai.learner import growth
from game.ai.learner.brain import Brain
from game.ai.learner.perception import Perception
from game.ai.learner.praise_credit import shares_of_credit
from game.ai.learner.pupil import Pupil
from game.ai.learner.qtree import Lesson, path_to
from game.ai.learner.remarks import Answered
from game.ai.learner.reward import Decision
from game.ai.learner.taste import Overall, likings, note_praise, note_scolding, tastes
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.moves.repertoire import starter_repertoire
from tests.ai.learner.test_learning import situation, taught
from tests.scenarios import facing_off, student, train, trial, win_rate
from tests.strangers import STRANGERS

VIEW = facing_off(1.0).view(0)
HERE = Perception().situation(VIEW)

NOTHING_ELSE = Overall({}, {})


def seasoned():
    brain = Brain()
    for _ in range(40):
        brain.learn(Decision(0, HERE, "jab", outcome=5))
        brain.learn(Decision(0, HERE, "sweep", outcome=-5))
    return brain


def followed(brain, move):
    pupil = Pupil(brain, starter_repertoire(), Random(0), learns=False)
    answers = []
    for _ in range(40):
        pupil.advise(Suggestion(move), 0)
        chosen = pupil.choose(VIEW)
        answers.append(pupil.remarks.pop() == Answered(move, True) and chosen == move)
    return sum(answers) / len(answers)


def test_the_young_follow_and_the_seasoned_decline_only_what_is_plainly_bad():
    assert followed(Brain(), "sweep") == followed(seasoned(), "cross") == 1
    assert 0 < followed(seasoned(), "sweep") < 0.6


def test_sparring_does_not_wear_praise_away():
    brain = Brain()
    path = path_to(brain.tree, HERE, grow=True)
    note_praise(path, "sweep", 5, {"sweep": 0.1, "jab": 0.9})
    liked = tastes(path, NOTHING_ELSE)
    for _ in range(500):
        brain.learn(Decision(0, HERE, "sweep", outcome=-1))
    assert tastes(path, NOTHING_ELSE) == liked
    assert liked["sweep"] > 0.5 and "jab" not in liked


def test_praise_for_everything_says_nothing():
    path, blind = path_to(Brain().tree, HERE, grow=True), {"sweep": 0.2, "jab": 0.8}
    for move in ["sweep", "jab", "jab", "jab", "jab"] * 20:
        note_praise(path, move, 1, blind)
    assert sum(tastes(path, NOTHING_ELSE).values()) == pytest.approx(0, abs=1e-9)


def test_a_strike_learned_in_one_lane_is_not_trusted_across_lanes():
    brain = Brain()
    for _ in range(60):
        brain.learn(Decision(0, situation(), "front kick", outcome=8, strike=8))
    look = Inspection(brain, starter_repertoire())
    look.look_at(situation(lane_offset=3))
    assert look.weighing.values["front kick"] == pytest.approx(0)
    assert look.weighing.chances["front kick"] < 0.01
    assert look.sureness == "Has never been here"


def test_a_lesson_says_what_really_changed():
    repertoire = starter_repertoire()
    before, after = habits_of(Brain(), repertoire), habits_of(seasoned(), repertoire)
    assert "At arm's length, Pip now prefers jab" in " ".join(
        what_changed("Pip", before, after, repertoire, most=5)
    )
    assert what_changed("Pip", after, after, repertoire) == ["Pip kept to its habits."]


def test_the_tree_can_be_browsed_in_words_and_forgotten():
    brain = taught(lambda seen, move: 4 if (seen["foe_rear_foot_row"] > 3) == (move == "jab") else -4)
    look = Inspection(brain, starter_repertoire())
    look.browse(())
    for _ in range(4):
        look.browse(look.branches()[0])
    assert trail_of(look.way)[1:3] == ["At arm's length", "In the same lane"]
    assert "back foot" in trail_of(look.way)[4]
    assert max(look.weighing.chances, key=look.weighing.chances.get) == "low block"
    look.judge("duck", praise=True)
    remembered = len(brain.saved().memory.moves)
    look.forget()
    assert (look.visits, brain.tree.praise["duck"].given) == (0, 0)
    assert len(brain.saved().memory.moves) < remembered


def test_a_full_tree_sheds_twigs_and_stays_bounded(monkeypatch):
    monkeypatch.setattr(growth, "MOST_NODES", 13)
    brain = taught(
        lambda seen, move: (
            9 * ((seen["lead"] > 3) + (seen["room_behind"] > 3) * (move == "jab") - (seen["time_left"] > 3))
        ),
        4000,
    )
    assert 11 <= brain.nodes <= 13


def test_the_stand_ins_react_as_late_as_people_and_rank_in_order():
    assert [RIVALS[name].driver(Random(0)).reaction_ticks for name in ("novice", "average", "expert")] == [
        24,
        18,
        12,
    ]
    assert win_rate(trial(of_rival("expert"), "novice", 3, 0)) == 1


@pytest.mark.parametrize("stranger", ["lane-hider", "always-block", "runner"])
def test_habits_from_a_rusher_do_not_leave_it_swinging_at_air(stranger):
    pupil = student()
    train(pupil, ["rusher"], 3, seed=0)
    assert all(result.scores[0] > 10 for result in trial(pupil, STRANGERS[stranger], 2, seed=0))


def test_praise_that_is_slow_to_arrive_goes_to_what_was_done_when_it_was_spoken():
    pupil = student()
    bout = Sparring(pupil, [of_rival("dummy")], 0).bout(0)
    for move_id in ("sweep", "high kick"):
        bout.advise(0, Suggestion(move_id, in_turn=True))
    for _ in range(100):
        bout.step()
    bout.advise(0, Verdict(True, seconds_ago=1.0))
    praise = pupil.fighter.brain.tree.praise
    assert praise["sweep"].given - praise["high kick"].given == pytest.approx(1)


@pytest.mark.parametrize(("called", "credited"), [(False, "hook"), (True, "sweep")])
def test_prompt_praise_goes_to_the_move_that_was_called_for(called, credited):
    decisions = [Decision(0, HERE, "hook"), Decision(40, HERE, "sweep", called_at=35 if called else None)]
    assert shares_of_credit(decisions, 70, True, Brain(), starter_repertoire())[0][0].move_id == credited


@pytest.mark.parametrize(("ticks_ago", "credited"), [(10, False), (20, True), (90, True), (105, False)])
def test_praise_cannot_be_for_a_move_too_new_to_have_been_seen_or_long_over(ticks_ago, credited):
    assert (
        bool(shares_of_credit([Decision(0, HERE, "sweep")], ticks_ago, True, Brain(), starter_repertoire()))
        == credited
    )


def test_scolding_for_everything_says_little():
    fussy, pointed = Lesson(), Lesson()
    note_scolding([pointed], "jab", 5)
    for move in ("jab", "cross", "hook", "sweep", "throw"):
        note_scolding([fussy], move, 5)
    assert likings(pointed, NOTHING_ELSE)["jab"] < -0.7 < -0.2 < likings(fussy, NOTHING_ELSE)["jab"] < 0


def test_a_move_that_is_praised_and_scolded_by_turns_needs_more_verdicts_to_make_a_lesson():
    steady, cheering = Brain(), Brain()
    for praised in (True, False) * 10:
        cheering.judge([], "gets close", "sweep", praised, 1.0, {})
    for brain in (steady, cheering):
        brain.judge([], "kicks", "sweep", True, 1.0, {})
        brain.judge([], "blocks", "jab", False, 1.0, {})
    assert steady.likings_at("kicks")["sweep"] > 0.2 and not cheering.likings_at("kicks")
    assert steady.likings_at("blocks") == cheering.likings_at("blocks") != {}
    for _ in range(9):
        cheering.judge([], "kicks", "sweep", True, 1.0, {})
    assert cheering.likings_at("kicks")["sweep"] > 0.6


def test_praise_that_strays_from_a_clear_lesson_teaches_nothing_but_a_second_lesson_takes():
    brain = Brain()

    def praise(cue, times):
        for _ in range(times):
            brain.judge([brain.tree], cue, "low block", True, 1.0, {})

    praise("kicks", 8)
    praise("jumps", 1)
    praise(None, 2)
    assert brain.likings_at("kicks")["low block"] > 0.8
    assert not brain.likings_at("jumps") and not brain.tastes_on([brain.tree])
    praise("punches", 8)
    assert brain.likings_at("punches")["low block"] > 0.8


@pytest.mark.parametrize(("praises", "slips", "least"), [(4, 1, 0.3), (24, 4, 0.8)])
def test_a_coachs_slips_do_not_undo_a_lesson_that_has_caught_on(praises, slips, least):
    brain = Brain()
    for number, praised in enumerate([True] * praises + [False] * slips):
        brain.judge([], "jumps", "uppercut", praised, 1.0, {"uppercut": min(0.6, 0.1 * number)})
    assert brain.likings_at("jumps")["uppercut"] > least
