import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from game.voice.gate import RATE
from game.voice.model import installed_folder
from tests.speech import said, samples_of, silence


@pytest.fixture
def with_model(model_folder, monkeypatch):
    monkeypatch.setenv("KUNGFU_VOICE_MODEL", str(model_folder))


def test_stereo_recordings_are_heard(kungfu, with_model, tmp_path):
    forms = {"a.wav": (44_100, "PCM_16"), "b.wav": (48_000, "PCM_24"), "c.wav": (48_000, "FLOAT")}
    for name, (rate, subtype) in forms.items():
        sound = soxr.resample(samples_of(said("kick two")) / 32768, RATE, rate)
        soundfile.write(tmp_path / name, np.column_stack([sound, 0 * sound]), rate, subtype)
    files = [tmp_path / name for name in forms]
    answer = kungfu("voice", "test", *files, "--phrases", "Kick 2!, jab,hadouken", "--json")
    assert len(answer["files"]) == len(forms)
    for file in answer["files"]:
        (heard,) = file["heard"]
        assert heard["phrase"] == "Kick 2!"
        assert heard["means"] is None
        assert heard["at"] > heard["spoken"][1]
    assert answer["unknown_words"] == ["hadouken"]


def test_what_each_phrase_means_is_reported(kungfu, with_model, tmp_path):
    soundfile.write(
        tmp_path / "a.wav", samples_of(said("don't sweep") + silence(1) + said("good")) / 32768, RATE
    )
    heard = kungfu("voice", "test", tmp_path / "a.wav", "--json")["files"][0]["heard"]
    assert [(each["phrase"], each["means"]) for each in heard] == [
        ("don't sweep", {"kind": "never", "move": "sweep"}),
        ("good", {"kind": "praise"}),
    ]


def test_a_file_that_is_no_recording_is_explained(kungfu, with_model, tmp_path):
    (tmp_path / "a.wav").write_text("hello")
    assert "not a WAV" in kungfu.fails("voice", "test", tmp_path / "a.wav")


def test_with_no_model_the_remedy_is_given(kungfu):
    assert "kungfu voice install" in kungfu.fails("voice", "test", "a.wav")


def test_the_doctor_finds_a_broken_model(home):
    installed_folder(home).mkdir(parents=True)
    command = [sys.executable, "main.py", "doctor", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert set(report) == {"display", "sound", "microphone", "model", "pads", "camera", "pose", "folders"}
    assert "broken" in report["model"]["detail"]
    assert report["folders"]["ok"]


def test_a_model_opens_from_a_home_with_a_space_and_an_accent(kungfu, model_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("KUNGFU_HOME", str(tmp_path / "José María"))
    soundfile.write(tmp_path / "hush.wav", [0.0] * 8000, 16000)
    kungfu("voice", "install", model_folder)
    assert "nothing" in kungfu("voice", "test", tmp_path / "hush.wav")
