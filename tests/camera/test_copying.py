"""The command line, with the real networks looking at a drawn figure."""

import json
import os
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.base.errors import GameError
from game.camera import limits, model
from game.camera.watching import watch_camera
from tests.copying.performers import drawn, filmed

KICK = filmed("high kick", yaw=30, rate=15)[9:23]


def write_film(path, images, rate=15):
    import cv2

    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), rate, images[0].size)
    for image in images:
        writer.write(np.array(image)[..., ::-1])
    writer.release()
    return path


def as_a_phone_saves_it(path, sightings):
    """On its side, with a note in its track's header that says so."""
    content = bytearray(
        write_film(path, [drawn(each).rotate(90, expand=True) for each in sightings]).read_bytes()
    )
    matrix = content.index(b"tkhd") + 44
    content[matrix : matrix + 20] = struct.pack(">5i", 0, 65536, 0, -65536, 0)
    path.write_bytes(content)
    return path


def test_a_phones_film_becomes_a_move_that_lands(kungfu, pose_model, tmp_path):
    film = as_a_phone_saves_it(tmp_path / "kick.mp4", KICK).rename(tmp_path / "Zoë's 100%d kick.MOV")
    copied = kungfu("move", "copy", film, tmp_path / "out.json", "--name", "Mine", "--json")
    assert copied["move"] == json.loads((tmp_path / "out.json").read_text())
    assert copied["move"]["name"] == "Mine"
    assert [each for pose in copied["move"]["waypoints"] for each in pose.get("strikes", [])] == [
        {"limb": "rear_foot", "target": "head"}
    ]


def test_pictures_come_upright_at_most_forty_a_second_and_only_from_the_part_asked_for(pose_model, tmp_path):
    from game.camera.pictures import Film, photograph

    image = drawn(KICK[0], 90)
    times = [time for time, _ in Film(write_film(tmp_path / "fast.mp4", [image] * 360, 120), 1.5, 2.5)]
    assert 28 <= len(times) <= 41 and times[0] >= 1.5 and times[-1] <= 2.5
    ((_, picture),) = Film(as_a_phone_saves_it(tmp_path / "side.mp4", KICK[:1]))
    note = Image.Exif()
    note[0x0112] = 6
    drawn(KICK[0]).rotate(90, expand=True).save(tmp_path / "side.jpg", exif=note)
    for upright in (picture, photograph(tmp_path / "side.jpg")):
        assert np.abs(upright - np.array(drawn(KICK[0]), float)).mean() < 4


def test_a_photograph_that_lies_on_its_side_gives_its_pose(kungfu, pose_model, tmp_path):
    drawn(filmed(None, yaw=40)[0]).rotate(-90, expand=True).save(tmp_path / "me.png")
    move = kungfu("move", "copy", tmp_path / "me.png", tmp_path / "out.json", "--json")["move"]
    points = move["waypoints"][0]["points"]
    assert move["kind"] == "defence" and points["head"]["y"] > 1.4 and points["lead_foot"]["y"] < 0.1


def test_an_empty_room_writes_nothing(kungfu, pose_model, tmp_path):
    film = write_film(tmp_path / "room.mp4", [drawn(KICK[0]._replace(person=None))] * 6)
    assert "Nobody can be seen in room.mp4" in kungfu.fails("move", "copy", film, tmp_path / "out.json")
    assert not (tmp_path / "out.json").exists()


def test_damaged_and_overlong_footage_is_explained(pose_model, tmp_path):
    from game.camera.pictures import Film, photograph

    noise = [Image.effect_noise((64, 48), 60).convert("RGB") for _ in range(130)]
    noise[0].save(tmp_path / "cut.jpg")
    for path in (
        write_film(tmp_path / "cut.mp4", noise),
        write_film(tmp_path / "cut.avi", noise),
        tmp_path / "cut.jpg",
    ):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    slow = write_film(tmp_path / "long.mp4", noise, 1)
    for reading, words in (
        (lambda: list(Film(tmp_path / "cut.mp4")), "is damaged"),
        (lambda: list(Film(tmp_path / "cut.avi")), "breaks off after"),
        (lambda: photograph(tmp_path / "cut.jpg"), "damaged picture"),
        (lambda: next(iter(Film(slow))), "the limit is 120 s"),
        (lambda: list(Film(slow, 500)), "only 130.0 s long"),
    ):
        with pytest.raises(GameError, match=words):
            reading()
    assert len(list(Film(slow, 100))) == 30


def test_a_film_stands_in_for_the_camera_and_its_end_is_an_unplugging(
    pose_model, home, tmp_path, monkeypatch
):
    monkeypatch.setenv("KUNGFU_CAMERA", str(write_film(tmp_path / "room.mp4", [drawn(KICK[0])] * 5)))
    shots = []
    with pytest.raises(GameError, match="camera has stopped"):
        shots.extend(watch_camera(home).news(wait=True))
    assert shots[0].sighting.person and shots[0].picture
    assert list(tmp_path.rglob("*")) == [tmp_path / "room.mp4"]


def test_a_camera_that_will_not_start_is_explained(pose_model, tmp_path, monkeypatch):
    from game.camera.pictures import why_no_camera

    assert "No camera was found" in why_no_camera(tmp_path / "video0")
    assert "privacy settings" in why_no_camera(None)
    (tmp_path / "video0").touch()
    assert "busy" in why_no_camera(tmp_path / "video0")
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "not allowed" in why_no_camera(tmp_path / "video0")


def test_what_cannot_be_copied_is_refused_before_any_work(kungfu, tmp_path, monkeypatch):
    film, out = tmp_path / "kick.mp4", tmp_path / "out.json"
    film.write_bytes(b"\0\0\0\x18ftypmp42" + bytes(2000))
    (tmp_path / "empty.mov").touch()
    jab = Path(__file__).parents[1] / "samples" / "move-1.json"
    for arguments, words in (
        ((tmp_path / "gone.mp4", out), "Cannot read"),
        ((tmp_path, out), "it is a folder"),
        ((tmp_path / "empty.mov", out), "is empty"),
        ((jab, out), "is a move, not a film"),
        ((film, film), "this command reads that file"),
        ((tmp_path / "empty.mov", film), "it holds a film"),
        ((film, out, "--from", 3, "--to", 2), "later than --from"),
        ((film, out, "--name", " "), "needs a name"),
    ):
        assert words in kungfu.fails("move", "copy", *arguments)
    monkeypatch.setattr(model, "find_spec", lambda _: None)
    assert "camera extra is not installed" in kungfu.fails("move", "copy", film, out)
    monkeypatch.setattr(model, "find_spec", lambda _: True)
    assert "kungfu camera install" in kungfu.fails("move", "copy", film, out)
    monkeypatch.setenv("KUNGFU_POSE_MODEL", str(tmp_path))
    assert "KUNGFU_POSE_MODEL names" in kungfu.fails("move", "copy", film, out)
    monkeypatch.setattr(limits, "LARGEST_FILE", 0.001)
    assert "too big" in kungfu.fails("move", "copy", film, out)
    assert not out.exists()


def test_a_film_whose_last_frames_have_no_time_is_not_damaged(pose_model, tmp_path, monkeypatch):
    """As with H.264 in an AVI, which OpenCV can read but not write."""
    import cv2

    from game.camera.pictures import Film

    class Untimed:
        def __init__(self, *arguments, real=cv2.VideoCapture):
            self._film = real(*arguments)

        def __getattr__(self, name):
            return getattr(self._film, name)

        def get(self, what):
            ending = what == cv2.CAP_PROP_POS_MSEC and self._film.get(cv2.CAP_PROP_POS_FRAMES) > 43
            return 0.0 if ending else self._film.get(what)

    monkeypatch.setattr(cv2, "VideoCapture", Untimed)
    assert len(list(Film(write_film(tmp_path / "old.avi", [drawn(KICK[0], 90)] * 45)))) == 43
