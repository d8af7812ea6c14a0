import pytest

from game.copying.copies import Shot
from game.copying.session import Session, advice_on
from game.copying.sighting import WRIST
from game.copying.writing import Writing
from tests.copying.performers import filmed, one_after_another, standing


def hands_up(film):
    for each in film:
        each.person.spots[WRIST, :, 1] = 0.8
    return film


def played(*films):
    session, phases, moves = Session(), [], []
    for sighting in one_after_another(*films):
        session.see(Shot(sighting))
        if stretch := session.finished_move():
            moves.append(Writing(stretch).move().name)
        phases += [session.phase] * (phases[-1:] != [session.phase])
    return session, phases, moves


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ({}, ""),
        ({"metres": 1.5}, "Step back, until all of you shows."),
        ({"metres": 1.8, "floor": -0.1}, "Step back. I can't see your feet."),
        ({"floor": -0.05}, "I can't see your feet. Tilt the camera down."),
        ({"aside": 0.7}, "Come to the middle."),
        ({"metres": 9, "floor": 0.3}, "Come closer."),
    ],
)
def test_it_says_what_to_mend(view, words):
    assert advice_on(filmed(None, **view)[0]) == words


def test_it_waits_for_light():
    session, phases, _ = played([each._replace(light=0.05) for each in standing(5)])
    assert (phases, session.advice) == (["framing"], "It's too dark. Turn a light on.")


def test_it_counts_down_takes_one_move_and_goes_again_for_raised_hands():
    before = standing(1), filmed("jab"), standing(1.5)  # during the count, so it is only a warming up
    _, phases, moves = played(
        *before,
        filmed("high kick"),
        filmed("jab"),
        hands_up(standing(1)),
        standing(3),
        filmed("cross"),
        standing(1),
    )
    assert phases == ["framing", "counting", "watching", "resting", "counting", "watching", "resting"]
    assert moves == ["My high kick", "My punch"]


def test_somebody_who_walks_away_is_counted_in_afresh():
    _, phases, moves = played(standing(4), [each._replace(person=None) for each in standing(2)], standing(1))
    assert (phases, moves) == (["framing", "counting", "watching", "framing", "counting"], [])


@pytest.mark.parametrize(("yaw", "facing"), [(0, 1), (90, 1), (180, -1)])
def test_the_live_pose_kicks_as_the_person_does(yaw, facing):
    session, *_ = played(filmed("high kick", yaw=yaw)[:36])
    session.mirror()
    assert max(session.pose.spot(foot)[1] for foot in ("lead_foot", "rear_foot")) > 1.2
    assert session.facing == facing
