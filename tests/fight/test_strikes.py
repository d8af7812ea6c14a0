import pytest

from game.ai.reflexes import REACH
from game.fight import scoring
from game.fight.events import Blocked, Hit
from game.fight.frame import Footing
from game.fight.spacing import EDGE
from game.moves.move import Strike
from game.moves.starters import starter_moves
from tests.scenarios import (
    ATTACKS,
    at,
    facing_off,
    figure,
    knowing,
    lands,
    move,
    once,
    only,
    posing,
    run,
    striking,
)


@pytest.mark.parametrize("attack", ATTACKS)
def test_an_attack_in_range_hits_what_it_aims_at_once(attack):
    aimed_at = starter_moves()[attack].strikes[0].target
    for distance in (0.76, 0.9, REACH[attack]):
        (hit,) = lands(attack, distance)
        # A foot that rises through the chest meets the belly on its way.
        assert hit.part == aimed_at or (attack, hit.part) == ("flip kick", "belly")
    assert lands(attack, 1.8) == []


@pytest.mark.parametrize(
    ("attack", "answer", "delay"),
    [
        ("jab", "high block", 0), ("cross", "high block", 6), ("hook", "duck", 9),
        ("uppercut", "low block", 12),
        ("front kick", "low block", 12), ("high kick", "duck", 12), ("sweep", "jump", 13),
        ("sweep", "low block", 14), ("cross", "step near", 3),
    ],
)  # fmt: skip
def test_every_attack_has_an_answer(attack, answer, delay):
    assert [lands(attack, distance, answer, delay) for distance in (0.85, 1.05)] == [[], []]


@pytest.mark.parametrize(
    ("attack", "answer", "delay"),
    [
        ("front kick", "high block", 10), ("sweep", "high block", 14), ("hook", "low block", 10),
        ("front kick", "duck", 6), ("front kick", "jump", 6), ("hook", "step far", 3),
        ("jab", "guard", 0),
    ],
)  # fmt: skip
def test_every_defence_has_a_hole(attack, answer, delay):
    assert len(lands(attack, 1.0, answer, delay)) == 1


def test_a_block_stops_the_fist_short_of_the_head():
    fight = facing_off(1.0)
    events, nearest = fight.step(("cross", "high block")), 9.0
    for _ in range(30):
        events += run(fight, 1 / 60, (None, "high block"))
        attacker, defender = fight.frame().puppets
        nearest = min(nearest, defender.arena_spot("head")[0] - attacker.arena_spot("rear_hand")[0])
    assert (len(only(Blocked, events)), only(Hit, events)) == (1, [])
    assert nearest > 0.22


def test_the_high_kick_rises_clear_of_the_chest():
    fight = facing_off(1.0)
    fight.step(("high kick", None))
    while not only(Hit, fight.step((None, None))):
        x, y = fight.frame().puppets[0].arena_spot("rear_foot")
        assert y > 1.36 or x < 0.5 - 0.2


def test_a_held_block_wears_out():
    fight = facing_off(1.0, refereed=False)
    fight.corners[1].performer.shift(EDGE - 0.5)
    fight.corners[0].performer.shift(EDGE - 0.5)
    hits = only(Hit, run(fight, 12, ("cross", "high block")))
    assert hits
    assert all(hit.broke_guard for hit in hits)


def test_points_follow_speed_mass_and_wind_up():
    punch, kick = Strike("lead_hand", "head"), Strike("lead_foot", "head")
    assert scoring.force(punch, 6.0, 0.15) == pytest.approx(3.15)
    assert scoring.force(punch, 3.0, 0.15) == pytest.approx(3.15 / 2)
    assert scoring.force(kick, 6.0, 0.15) > 3.15 < scoring.force(punch, 6.0, 0.4)
    assert scoring.force(Strike("lead_hand", "head", wide=True), 6.0, 0.15) < 3.15
    assert scoring.force(punch, 1.9, 0.5) == 0


def test_the_part_struck_weighs_the_points():
    punches = [
        move("attack", posing(0.2), striking(0.1, "rear_hand", part), name=part)
        for part in ("head", "chest", "lead_arm")
    ]
    hits = [only(Hit, once(facing_off(0.95, repertoire=knowing(each)), each.name))[0] for each in punches]
    head, chest, arm = (hit.points / min(hit.speed, 8) for hit in hits)
    assert (head / chest, arm / chest) == pytest.approx((1.4, 0.4), abs=0.05)


def test_the_score_is_the_sum_of_the_hits():
    fight = facing_off(1.0, refereed=False)
    hits = only(Hit, run(fight, 4, ("jab", "front kick")))
    assert fight.scores == pytest.approx(
        [sum(hit.points for hit in hits if hit.side == side) for side in (0, 1)]
    )
    assert max(fight.scores) > 0


def test_pushing_and_leaning_score_nothing():
    lean = move("attack", striking(1.5, "lead_hand", "head"), name="lean")
    for order in ("forward", "lean"):
        fight = facing_off(0.9, repertoire=knowing(lean), refereed=False)
        run(fight, 5, (order, None))
        assert fight.scores == (0, 0)


def test_a_copy_under_another_name_goes_stale_too():
    copy = move("attack", posing(0.1), striking(0.1, "lead_hand", "head"), name="copy")
    fight = facing_off(0.95, repertoire=knowing(copy), refereed=False)
    freshness = []
    for order in ("jab", "copy", "jab", "front kick"):
        freshness += [hit.freshness for hit in only(Hit, once(fight, order))]
        run(fight, 0.2 if fight.view(0).distance > 1.05 else 0, ("forward", None))
    assert freshness == pytest.approx([1.0, 0.8, 0.6, 1.0])


def test_strikes_at_once_share_one_budget():
    strikes = [{"limb": limb, "target": "chest"} for limb in ("lead_hand", "rear_hand")]
    double = move("attack", posing(0.2), {"seconds": 0.1, "strikes": strikes}, name="double")
    single = move("attack", posing(0.2), {"seconds": 0.1, "strikes": strikes[1:]}, name="single")
    fights = {name: facing_off(0.9, repertoire=knowing(double, single)) for name in ("double", "single")}
    assert [len(only(Hit, once(fight, name))) for name, fight in fights.items()] == [2, 1]
    assert fights["double"].scores[0] <= 1.15 * fights["single"].scores[0]


def test_a_hit_interrupts_and_a_hard_one_floors():
    fight = facing_off(1.0)
    assert [hit.side for hit in only(Hit, once(fight, "jab", "cross"))] == [0]
    fight = facing_off(1.0)
    once(fight, "high kick", seconds=0.6)
    assert fight.corners[1].performer.footing is Footing.FLYING
    while fight.corners[1].performer.footing is not Footing.DOWN:
        run(fight, 1 / 60)
    assert min(figure(fight, 1).spot(point)[1] for point in ("head", "pelvis")) < 0.3


def test_a_floored_fighter_cannot_be_hit():
    fight = facing_off(1.0)
    fight.step(("sweep", None))
    assert len(only(Hit, run(fight, 1.8, ("sweep", None)))) == 1


def test_a_limb_reaches_into_the_next_lane():
    reach = move("attack", posing(0.2, rear_hand=at(0.2, 1.3, 1)), striking(0.1, "rear_hand", "head"))
    hits = [only(Hit, once(facing_off(1.0, (1, lane), knowing(reach)), "trial")) for lane in (0, 1, 2)]
    assert list(map(len, hits)) == [0, 0, 1]


def test_a_wide_strike_sweeps_only_the_neighbouring_lanes():
    assert [len(only(Hit, once(facing_off(1.0, (0, lane)), "hook"))) for lane in (0, 1, 2)] == [1, 1, 0]
