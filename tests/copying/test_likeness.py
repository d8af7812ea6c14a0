import numpy as np
from msgspec.structs import replace

from game.copying.dressing import dressed_like
from game.copying.glimpses import glimpse
from game.copying.likeness import Likeness, likeness_of
from game.match.contestants import of_fighter
from game.pet.fighter import newborn
from game.pet.look import BUILDS, Look, told_apart
from game.pet.save_file import decode_fighter, encode_fighter
from game.replay.file import decode_replay, encode_replay
from tests.copying.performers import RED_AND_BLUE, drawn, filmed
from tests.scenarios import trial

MINE = dressed_like(Likeness(*RED_AND_BLUE, 0.9), Look("jade", "bare"))


def glimpsed(sighting, stretched=1):
    pixels, room = (
        np.array(drawn(each)).repeat(stretched, 1) for each in (sighting, sighting._replace(person=None))
    )
    spots = (sighting.person.spots * (1, -1) + (0, 1)) * len(pixels) * (stretched, 1)
    seen = glimpse(pixels, (pixels != room).any(axis=-1), spots)
    return sighting._replace(person=sighting.person._replace(glimpse=seen))


def test_frames_merge_into_one_likeness_that_a_bad_frame_cannot_spoil():
    film = [glimpsed(each) for each in filmed("jab", yaw=60)[18:33:3]]
    likeness = likeness_of([*film, glimpsed(filmed(None, colours=[(0, 255, 0)] * 3)[0])])
    assert np.abs(np.array(likeness[:3]) - RED_AND_BLUE).max() < 35
    assert likeness_of([glimpsed(filmed(None, yaw=60)[0], stretched=2)]).girth > 1.4 * likeness.girth


def test_a_likeness_dresses_a_marionette_and_what_never_showed_is_left_alone():
    assert (MINE.silk, MINE.build, MINE.headgear) == ("crimson", "stout", "topknot")
    assert np.argmax(MINE.jacket_dye) == 0 and np.argmax(MINE.trouser_dye) == 2 and max(MINE.hair) < 90
    assert dressed_like(likeness_of([]), Look("jade")) == Look("jade")


def test_a_double_changes_its_clothes_and_keeps_its_build_and_hair():
    first, second = told_apart(MINE, MINE)
    assert first == MINE
    assert (second.jacket_dye, second.build, second.hair) == (None, MINE.build, MINE.hair)


def test_it_is_kept_in_saves_and_replays_and_fights_as_any_other():
    plain, mine = newborn("Pip"), newborn("Pip")
    for build in BUILDS:
        mine.look = replace(MINE, build=build)
        assert decode_fighter(encode_fighter(mine)).look == mine.look
    (one,), (other,) = (
        trial(of_fighter(each), "rusher", 1, 0, seconds=3, recorded=True) for each in (plain, mine)
    )
    assert one.recording.frames == other.recording.frames
    assert decode_replay(encode_replay([other.recording])).recordings[0].sides[0].look == mine.look
