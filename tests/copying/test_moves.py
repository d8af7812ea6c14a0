"""The geometry, from tracked points to a move. No model is needed."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.base.errors import GameError
from game.copying.copies import stretches_of
from game.copying.sighting import ANKLE, KNEE, TOE, Glimpse, Sighting
from game.copying.takes import takes_in
from game.copying.writing import Writing
from game.lab.demonstration import landing_at_all
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID, finished
from game.moves.file import move_file_content, parse_move
from game.moves.library import ENTRIES
from game.moves.move import Strike
from game.moves.rulings import Rule
from game.moves.stance import stance_pose
from game.moves.starters import starter_moves
from tests.copying.performers import copies_of, filmed, one_after_another

ATTACKS = ("jab", "cross", "front kick", "high kick", "sweep", "flying kick", "mule kick", "flying knee")
views = st.fixed_dictionaries(
    {
        "yaw": st.integers(-20, 200),
        "rate": st.sampled_from([15, 24, 30, 40]),
        "quarter_turns": st.integers(0, 3),
        "seed": st.integers(0, 99),
    }
)


def written(sightings):
    return Writing(stretches_of(sightings)[0]).move()


def blows_of(move):
    return [(strike.limb, strike.target) for strike in move.strikes]


@settings(max_examples=15)
@given(st.sampled_from(ATTACKS[:-1]), views)
@example("mule kick", {"rate": 15})
def test_an_attack_keeps_its_limb_and_target_from_any_side_at_any_rate_and_any_way_up(name, view):
    move = written(filmed(name, **view))
    assert blows_of(move) == blows_of(starter_moves().get(name) or ENTRIES[name].move)
    assert len(move.waypoints) <= 7
    assert parse_move(move_file_content(move)) == move


@settings(max_examples=15)
@given(
    st.sampled_from([None, "forward", "jump", "duck", "high block", "low block", "back flip", "limbo"]), views
)
def test_what_strikes_nothing_is_never_an_attack(name, view):
    assert not any(stretch.blows for stretch in stretches_of(filmed(name, **view)))


@pytest.mark.parametrize("name", ATTACKS)
def test_a_copy_lands_on_the_dummy_and_is_within_reach_and_speed(name):
    (copy,) = copies_of(filmed(name, yaw=70))
    repertoire = rehearsed(copy.move)
    assert finished(landing_at_all(repertoire))
    assert not {each.rule for each in repertoire.routines[MOVE_ID].rulings} & {
        Rule.TOO_FAST,
        Rule.OUT_OF_REACH,
    }
    assert len(copy.clip.pose_times) == len(copy.move.waypoints)


def test_blocks_defend_and_leaps_move():
    kinds = {name: written(filmed(name)).kind for name in ("high block", "duck", "jump")}
    assert kinds == {"high block": "defence", "duck": "defence", "jump": "movement"}


@pytest.mark.parametrize("yaw", [0, 180])
def test_jumps_spins_and_flips_are_kept(yaw):
    jump, tornado, flip = (written(filmed(name, yaw=yaw)) for name in ("jump", "tornado kick", "back flip"))
    assert max(each.points["pelvis"].y for each in jump.waypoints) > 1.1
    assert [each.spin for each in tornado.waypoints if each.spin][-1] == 360
    turns = [each.turn for each in flip.waypoints if each.turn]
    assert turns == sorted(turns) and turns[-1] == 360


def test_two_quick_blows_make_one_move_and_a_long_film_offers_each_of_its_moves():
    assert len(written(filmed("dancing feet")).strikes) == 2
    film = one_after_another(filmed("jab"), filmed("high kick"), filmed("duck"))
    assert [copy.move.name for copy in copies_of(film, 10)] == ["My punch", "My high kick", "My duck"]
    assert copies_of(film)[0].move.name == "My high kick"


@pytest.mark.parametrize(
    ("other", "jolt"),
    [
        ({}, 0.3),
        ({"aside": 0.3}, 0.003),
        ({"metres": 5.0}, 0.003),
        ({"colours": [(250, 250, 250)] * 3}, 0.04),
    ],
    ids=["a cut", "somebody beside them", "somebody behind them", "a cut to somebody in the same place"],
)
def test_two_bodies_are_never_one_take(other, jolt):
    first, second = filmed("high kick")[:28], filmed("high kick", **other)[28:]
    second[0] = second[0]._replace(change=jolt)
    assert [len(take) for take in takes_in(first + second)] == [len(first), len(second)]


def test_a_dropped_frame_and_a_lost_one_do_not_part_a_kick():
    film = filmed("high kick")
    film[28], film[31] = film[28]._replace(change=0.05), film[31]._replace(person=None)
    assert blows_of(written(film)) == [("rear_foot", "head")]


def changed(film, frames, **changes):
    def person(each):
        return each._replace(**{name: change(getattr(each, name).copy()) for name, change in changes.items()})

    return [each._replace(person=person(each.person)) if n in frames else each for n, each in enumerate(film)]


def test_legs_that_the_network_swaps_are_swapped_back():
    def swapped(points):
        points[KNEE:] = points[KNEE:, ::-1].copy()
        return points

    film = changed(filmed("high kick"), range(33, 37), spots=swapped, shape=swapped)
    assert blows_of(written(film)) == [("rear_foot", "head")]


def test_legs_that_are_out_of_the_picture_are_not_copied():
    def unseen(seen):
        seen[[KNEE, ANKLE, TOE]] = 0.1
        return seen

    assert not written(changed(filmed("front kick"), range(999), seen=unseen)).strikes
    punch = written(changed(filmed("cross"), range(999), seen=unseen))
    assert punch.strikes and not any("foot" in point for each in punch.waypoints for point in each.points)


def test_a_photograph_gives_one_pose_and_a_stance():
    (kick,) = copies_of(filmed("high kick")[35:36])
    assert [each.strikes for each in kick.move.waypoints] == [(Strike(kick.move.strikes[0].limb, "head"),)]
    (crouch,) = copies_of(filmed("duck")[26:27])
    assert crouch.move.kind == "defence"
    assert stance_pose(crouch.stance).y < 0.72


@pytest.mark.parametrize(("light", "words"), [(0.5, "whole body"), (0.02, "too dark")])
def test_nobody_is_no_move(light, words):
    with pytest.raises(GameError, match=f"Nobody can be seen.*{words}"):
        copies_of([Sighting(time / 30, None, 1.5, light) for time in range(40)])


@settings(max_examples=12)
@given(st.integers(0, 9999), st.integers(1, 40), st.sampled_from([0.0, 0.02, 0.2]))
def test_whatever_the_network_says_gives_a_lawful_move_or_a_message(seed, count, wildness):
    rng, model = np.random.default_rng(seed), filmed(None)[0]
    spots = rng.random((9, 2, 2)) * bool(seed % 5) + np.cumsum(
        rng.normal(0, wildness, (count, 9, 2, 2)), axis=0
    )
    shapes = np.concatenate([2 * spots, rng.normal(0, wildness, (count, 9, 2, 1))], axis=-1)
    glimpse = Glimpse(np.full((3, 3), np.nan), np.nan)
    people = (
        model.person._replace(spots=a, shape=b, glimpse=glimpse) for a, b in zip(spots, shapes, strict=True)
    )
    for stretch in stretches_of([model._replace(time=n / 30, person=each) for n, each in enumerate(people)]):
        move = Writing(stretch).move()
        assert parse_move(move_file_content(move)) == move
