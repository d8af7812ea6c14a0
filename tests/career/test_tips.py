from game.career.tips import TOPICS, Tips, taught_after, times_for
from game.fight.events import Blocked, Caught
from game.fight.frame import Footing
from tests.scenarios import facing_off, lands

CALM = facing_off().frame()
BLOCKED = Blocked(0, (0, 1), 1, 5.0)


def with_first(**fields):
    return CALM._replace(puppets=(CALM.puppets[0]._replace(**fields), CALM.puppets[1]))


FLYING = with_first(footing=Footing.FLYING)


def tips(taught=None, side=0, pulls=True):
    return Tips(side, [topic for topic in TOPICS if topic != "flip"], taught or {}, "flip kick", pulls)


def after(seat, frame=CALM, *events, seconds=0.1):
    seat.watch(frame, events, seconds)
    return seat.showing


def test_each_tip_comes_as_the_thing_happens_and_only_to_whom_it_happens():
    (throw,), (launch,) = lands("throw", 0.9), lands("uppercut", 0.9)
    for topic, side, frame, events in (
        ("strings", 0, with_first(strings=(1.0,) * 5), []),
        ("chi", 0, with_first(chi=1.0), []),
        ("catch", 0, FLYING, []),
        ("throw", 0, CALM, [BLOCKED] * 2),
        ("thrown", 1, CALM, [throw]),
        ("juggle", 0, CALM, [launch]),
        ("block", 1, CALM, lands("jab", 0.9) * 4),
    ):
        assert after(tips(side=side)) is None
        assert after(tips(side=side), frame, *events) == topic
        assert after(tips(side=1 - side), frame, *events) is None


def test_one_is_shown_at_a_time_and_once_in_a_match():
    seat = tips()
    assert after(seat, FLYING) == after(seat, with_first(chi=1.0), seconds=3) == "catch"
    assert after(seat, seconds=3) is after(seat, with_first(chi=1.0)) is None
    assert after(seat, FLYING, seconds=10) is None
    assert after(seat, with_first(chi=1.0)) == "chi"


def test_a_knack_is_told_in_a_few_matches_or_until_it_is_shown():
    def match(taught, *events):
        seat = tips(taught)
        shown = after(seat, FLYING)
        after(seat, CALM, *events, seconds=3)
        return shown, taught_after(taught, [seat])

    taught = {}
    for _ in range(times_for("catch")):
        shown, taught = match(taught)
        assert shown == "catch"
    assert match(taught) == (None, taught)
    assert match(match({}, Caught(0))[1])[0] is None


def test_one_that_was_cut_short_or_that_only_one_player_mastered_comes_again():
    hasty, quick, slow = tips(), tips(), tips(side=1)
    after(hasty, FLYING)
    hasty.put_away()
    assert taught_after({}, [hasty]) == {}
    after(quick, FLYING)
    after(quick, CALM, Caught(0))
    assert taught_after({}, [quick, slow]).get("catch", 0) < times_for("catch")


def test_a_coach_is_not_told_of_split_seconds():
    assert after(tips(pulls=False), FLYING) is None


def test_one_waits_a_moment_behind_another():
    for seconds, shown in ((1, "throw"), (9, None)):
        seat = tips()
        after(seat, FLYING)
        after(seat, CALM, BLOCKED, BLOCKED, seconds=4)
        after(seat, seconds=seconds)
        assert after(seat, seconds=1.5) == shown
