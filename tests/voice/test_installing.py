import hashlib
import shutil
import threading
import time
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from game.base.errors import GameError
from game.base.installing import Download
from game.voice.installing import Installation
from game.voice.model import installed_folder
from game.voice.recogniser import SpeechModel


@pytest.fixture(scope="module")
def archive(model_folder, tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "model.zip"
    with zipfile.ZipFile(path, "w") as written:
        for file in model_folder.rglob("*"):
            written.write(file, Path("a model") / file.relative_to(model_folder))
    return path


@contextmanager
def serving(content, sent=None, checksum=None, stalls=False):
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content[:sent])
            if stalls:
                finished.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/model.zip"
        try:
            yield Download(url, checksum or hashlib.sha256(content).hexdigest(), len(content) / 1e6)
        finally:
            finished.set()
            server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def install(home, source, until=lambda installation: installation.done):
    installation = Installation(home, source)
    while not until(installation):
        time.sleep(0.01)
        installation.poll()
    return installation


def test_a_download_is_checked_and_installed(home, archive):
    with serving(archive.read_bytes()) as download:
        install(home, download)
    assert SpeechModel(installed_folder(home)).knows("jab")
    assert list(home.iterdir()) == [installed_folder(home)]


@pytest.mark.parametrize(
    ("fault", "message"), [({"sent": 100_000}, "cut"), ({"checksum": "0" * 64}, "checksum")]
)
def test_a_bad_download_is_explained_and_leaves_the_old_model(home, fault, message):
    installed_folder(home).mkdir(parents=True)
    with serving(bytes(500_000), **fault) as download, pytest.raises(GameError, match=message):
        install(home, download)
    assert list(home.iterdir()) == [installed_folder(home)]


def test_a_download_shows_its_progress_and_cancels_cleanly(home):
    with serving(bytes(2_000_000), sent=1_000_000, stalls=True) as download:
        installation = install(home, download, until=lambda each: each.share > 0.4)
        assert installation.share <= 0.5
        installation.cancel()
    assert list(home.iterdir()) == []


def test_a_folder_is_copied(home, model_folder):
    install(home, model_folder)
    assert (installed_folder(home) / "am" / "final.mdl").is_file()


def test_a_model_that_crashes_the_recogniser_is_refused(home, model_folder, tmp_path):
    copy = shutil.copytree(model_folder, tmp_path / "cut short")
    graph = copy / "graph" / "HCLr.fst"
    graph.write_bytes(graph.read_bytes()[:5000])
    with pytest.raises(GameError, match="working Vosk"):
        install(home, copy)
    assert list(home.iterdir()) == []


def test_some_other_file_is_refused(home, tmp_path):
    (tmp_path / "notes.zip").write_text("hello")
    with pytest.raises(GameError, match="not a zip"):
        install(home, tmp_path / "notes.zip")
