from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.driver import Suggestion, Verdict
from game.ai.learner.brain import Brain
from game.ai.learner.perception import SHAPES, with_cue
from game.ai.learner.policy import Moment, Policy
from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Answered, Credited, Hurting, Obeyed, Ordered, Refused
from game.ai.learner.reward import Decision
from game.ai.learner.timing import too_slow
from game.ai.pose_classifier import Seen
from game.base.errors import GameError
from game.fight.setup import Setup
from game.formats.fighter_3 import MOST_ORDERS
from game.lab.rehearsal import Script
from game.match.bout import Bout, Seat
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES
from game.pet.teaching import teach, unteach
from game.talk.orders import FAMILIES, FOE_CUES, StandingOrder
from tests.ai.learner.test_learning import situation
from tests.scenarios import BACK_KICK, facing_off, instincts_only, student, twin
from tests.tactics import tell

MOVES = starter_repertoire()
POLICY = Policy(MOVES)
KICKS = ("front kick", "high kick", "sweep", "flip kick")


def veteran(*sentences):
    """So sure of its jab that no fixed term would move it."""
    pupil = student()
    for number in range(400):
        for move_id, outcome in (("jab", 12), ("high kick", 2), ("duck", -9)):
            pupil.fighter.brain.learn(Decision(0, situation(distance=number % 30), move_id, outcome=outcome))
    return tell(pupil, *sentences)


def chances(pupil, cue=None, last=None, **place):
    return POLICY.weigh(pupil.fighter.brain, with_cue(situation(**place), cue), Moment(last=last)).chances


def held(pupil):
    return [each.as_order(pupil.repertoire) for each in pupil.fighter.brain.orders.held]


def test_a_when_order_holds_at_its_cue_and_nowhere_else():
    told = veteran("when he kicks, duck")
    assert chances(told, "kicks")["duck"] > 0.9
    assert chances(told, "punches") == chances(told) == chances(veteran())


def test_among_a_family_the_tree_still_chooses():
    odds = chances(veteran("when he blocks, kick"), "blocks")
    assert sum(odds[each] for each in KICKS) > 0.9
    assert max(KICKS, key=odds.get) == "high kick"


def test_an_after_order_follows_its_first_move():
    told = veteran("after the cross, sweep")
    assert chances(told, last="cross")["sweep"] > 0.9 > 0.01 > chances(told, last="hook")["sweep"]


def test_it_steps_in_for_an_answer_that_could_not_land():
    odds = chances(veteran("when he blocks, throw"), "blocks", distance=29)
    assert odds["forward"] > 0.6 and odds["throw"] < 0.01


@pytest.mark.parametrize(
    ("sentence", "moves", "place", "least", "most"),
    [
        ("never jab", ["jab"], {}, 0, 0),
        ("less jab", ["jab"], {}, 0.1, 0.4),
        ("more kicks", KICKS, {}, 0.3, 0.6),
        ("more kicks", KICKS, {"distance": 29}, 0, 0.01),
        ("go for the legs", ["sweep"], {}, 0.5, 0.8),
        ("keep away", ["back"], {"room_behind": 5}, 0.6, 0.8),
        ("keep away", ["back"], {"room_behind": 5, "warned": 1}, 0, 0.01),
        ("stay close", ["forward"], {"distance": 15}, 0.6, 1),
    ],
)
def test_each_kind_of_order_moves_the_odds(sentence, moves, place, least, most):
    odds = chances(veteran(sentence), **place)
    assert least <= sum(odds[each] for each in moves) <= most


@pytest.mark.parametrize(
    ("old", "new", "stays"),
    [
        ("when he kicks, jump", "when he kicks, duck", False),
        ("when he kicks, jump", "when he punches, duck", True),
        ("when he kicks, jump", "never jump", False),
        ("no kicks", "when he blocks, sweep", False),
        ("never sweep", "more kicks", True),
        ("more kicks", "less kicks", False),
        ("stay close", "keep away", False),
        ("after the jab, cross", "after the jab, hook", False),
    ],
)
def test_a_new_order_replaces_only_what_it_contradicts(old, new, stays):
    assert held(tell(student(), old, new)) == held(tell(student(), old)) * stays + held(tell(student(), new))


def test_forgetting_takes_back_the_newest_and_a_full_book_loses_nothing():
    pupil = tell(student(), "never jump", "more kicks", "forget that")
    assert held(pupil) == [StandingOrder("never", "jump")]
    sentences = [f"after {name}, jab" for name in STARTER_NAMES] + [f"when he {cue}, jab" for cue in FOE_CUES]
    with pytest.raises(GameError, match="Take one back"):
        tell(pupil, *sentences)
    assert len(held(pupil)) == MOST_ORDERS and held(pupil)[0].move == "jump"


def test_forgetting_a_misheard_order_brings_back_what_it_replaced():
    pupil = tell(student(), "when he kicks, block", "when he kicks, jump", "forget that")
    assert held(pupil) == [StandingOrder("when", "block", "kicks")]
    assert held(tell(pupil, "forget that")) == []


def test_orders_are_saved_and_follow_their_moves():
    pupil = student()
    move_id = teach(pupil.fighter, BACK_KICK)
    tell(pupil, "when he jumps, back kick", "never hook")
    teach(pupil.fighter, type(BACK_KICK)(name="Mule", kind="attack", waypoints=BACK_KICK.waypoints), move_id)
    assert held(twin(pupil)) == [StandingOrder("when", "Mule", "jumps"), StandingOrder("never", "hook")]
    unteach(pupil.fighter, move_id)
    assert held(twin(pupil)) == [StandingOrder("never", "hook")]


_WORDS = st.sampled_from((*STARTER_NAMES, *FAMILIES))
_CUES = st.sampled_from(FOE_CUES)
_ORDERS = st.one_of(
    st.builds(StandingOrder, st.just("when"), _WORDS, _CUES),
    st.builds(StandingOrder, st.just("after"), _WORDS, first=_WORDS),
    st.builds(StandingOrder, st.sampled_from(("never", "more", "less")), _WORDS, st.none() | _CUES),
    st.builds(StandingOrder, st.just("range"), range=st.sampled_from(("close", "far"))),
    st.builds(StandingOrder, st.just("aim"), aim=st.sampled_from(("head", "body", "legs"))),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(_ORDERS, max_size=MOST_ORDERS), _CUES, st.integers(0, 31), st.integers(0, 4))
def test_any_orders_leave_chances_that_add_up_and_keep_every_ban(orders, cue, distance, lanes):
    pupil = student()
    for order in orders:
        pupil.fighter.brain.orders.give(order, MOVES)
    odds = chances(twin(pupil), cue, "jab", distance=distance, lane_offset=lanes)
    assert sum(odds.values()) == pytest.approx(1) and min(odds.values()) >= 0
    banned = [each.move for each in held(pupil) if each.kind == "never" and each.cue in (None, cue)]
    assert not any(odds.get(name) for name in banned)


def test_told_never_to_do_anything_it_still_chooses():
    odds = chances(tell(student(), *(f"never {name}" for name in STARTER_NAMES)))
    assert sum(odds.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("cue", "move", "slow"),
    [
        ("kicks", "low block", False), ("kicks", "block", False), ("punches", "high block", True),
        ("jumps", "uppercut", False), ("jumps", "high kick", True), ("blocks", "flip kick", False),
    ],
)  # fmt: skip
def test_it_knows_an_answer_that_cannot_come_in_time(cue, move, slow):
    assert too_slow(StandingOrder("when", move, cue), MOVES) == slow


def fed(brain, move, times, coach=None):
    """It strolls until the foe has begun the move. Gives all that it says."""
    remarks = []
    for seed in range(times):
        pupil = Pupil(brain, MOVES, Random(seed))
        bout = Bout(
            [Seat(MOVES, pupil), Seat(MOVES, Script([(0, move)]))], Setup(2, (-0.55, 0.55), refereed=False)
        )
        for tick in range(100):
            for advice in ({0: [Suggestion("forward")], 12: [Suggestion("guard")]} | (coach or {})).get(
                tick, []
            ):
                bout.advise(0, advice)
            bout.step()
        bout.finish()
        remarks += pupil.remarks
    return remarks


def test_in_a_fight_it_follows_an_order_keeps_count_and_says_when_it_hurts():
    brain, order = Brain(), StandingOrder("when", "duck", "kicks")
    brain.orders.give(order, MOVES)
    remarks = fed(brain, "front kick", 10)
    kept = brain.orders.held[0]
    assert 7 <= remarks.count(Obeyed(order)) == kept.followed <= kept.chances
    assert kept.lost > 0 and Hurting(order) in remarks


def test_an_order_in_a_fight_is_answered():
    pupil = Pupil(Brain(), MOVES, Random(0))
    orders = [
        StandingOrder("never", "jump"),
        StandingOrder("more", "jump"),
        StandingOrder("more", "moonwalk"),
    ]
    for order in orders:
        pupil.advise(order, 0)
    assert [*pupil.remarks] == [
        Ordered(orders[0]),
        Ordered(orders[1], (orders[0],)),
        Refused(orders[2], "This fighter knows no moonwalk."),
    ]


def test_praise_for_a_block_against_a_kick_is_about_kicks():
    pupil = student()
    coach = {15: [Suggestion("low block")], 62: [Verdict(True)]}
    remarks = fed(pupil.fighter.brain, "front kick", 10, coach)
    assert remarks.count(Credited(True, "low block", "kicks")) >= 8
    pupil = twin(pupil)
    taught = [chances(pupil, cue)["low block"] for cue in ("kicks", "blocks")]
    pupil.fighter.brain.forget_lesson("kicks")
    assert taught[0] > 0.6 > chances(pupil, "kicks")["low block"] == taught[1]


def test_praise_that_names_a_move_goes_to_it():
    coach = {
        15: [Suggestion("sweep")],
        16: [Suggestion("jab", in_turn=True)],
        95: [Verdict(True, move="kick")],
    }
    credited = [each for each in fed(Brain(), "guard", 1, coach) if isinstance(each, Credited)]
    assert [each.move_id for each in credited] == ["sweep"]


@pytest.mark.parametrize(
    ("word", "distance", "moves"),
    [
        ("kick", 1.0, KICKS), ("block", 1.0, ("high block", "low block")), ("back off", 1.0, ("back",)),
        ("close in", 2.0, ("forward",)), ("attack", 2.5, ("forward",)),
        ("attack", 1.3, ("front kick", "sweep", "flip kick")),
    ],
)  # fmt: skip
def test_for_a_shout_it_picks_the_move(word, distance, moves):
    pupil = Pupil(Brain(), MOVES, Random(0))
    pupil.advise(Suggestion(word), 0)
    chosen = pupil.choose(facing_off(distance).view(0))
    assert chosen in moves and [*pupil.remarks] == [Answered(chosen, True)]


def test_an_ordered_block_is_raised_however_late_but_not_for_a_blow_that_it_has_stopped():
    told = veteran("when he kicks, low block")
    coming, over, stopped = map(SHAPES.index, (Seen.STRIKING_LOW, Seen.RECOVERING, Seen.REBUFFED))
    assert all(chances(told, "kicks", foe_shape=shape)["low block"] > 0.9 for shape in (coming, over))
    assert chances(told, "kicks", foe_shape=stopped) == chances(veteran(), "kicks", foe_shape=stopped)


def test_it_steps_in_for_a_praised_answer_that_could_not_land():
    pupil = veteran()
    for _ in range(10):
        pupil.fighter.brain.judge([], "blocks", "throw", True, 1.0, {})
    near, far = (chances(pupil, "blocks", distance=distance) for distance in (6, 29))
    assert near["throw"] > 0.6 and far["forward"] > 0.6 and far["throw"] < 0.01


def test_reflexes_come_with_age():
    place = {"foe_shape": SHAPES.index(Seen.STRIKING_LOW)}
    assert (
        chances(student(), **place)["low block"] < 0.2 < 0.9 < chances(instincts_only(), **place)["low block"]
    )


@pytest.mark.parametrize("sentence", ["stay close", "keep away", "more punches", "go for the legs"])
def test_an_order_that_always_holds_never_costs_a_block(sentence):
    place = {"foe_shape": SHAPES.index(Seen.STRIKING_LOW), "distance": 13, "room_behind": 5}
    assert chances(tell(instincts_only(), sentence), **place)["low block"] > 0.9
