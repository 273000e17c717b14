import http.server
import os
import threading
import wave

import pytest
from click.testing import CliRunner

from partybox.cli.voice import voice
from partybox.devices.voice import piper_models
from partybox.messages.errors import Problem

NAME = "en_GB-bruin-low"
FOLDER = "/rhasspy/piper-voices/resolve/main/en/en_GB/bruin/low"


@pytest.fixture
def run(tmp_path, piper):
    def command(*arguments):
        arguments = [*map(str, arguments), "--data-dir", str(tmp_path / "data")]
        return CliRunner().invoke(voice, arguments, catch_exceptions=False).stdout

    return command


@pytest.fixture
def hub(monkeypatch):
    """The files that a hub on this machine serves. One that ends in `…` breaks off before its end."""
    files = {f"{NAME}.onnx": "0", f"{NAME}.onnx.json": "{}", "MODEL_CARD": "* License: CC0\n"}

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            content = files.get(self.path.removeprefix(f"{FOLDER}/"))
            if content is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", len(content))
            self.end_headers()
            return self.wfile.write(content.removesuffix("…").encode())

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield files
        server.shutdown()


def test_a_fetched_voice_is_listed_with_its_licence(run, hub):
    assert f'piper_voice = "{NAME}"' in run("fetch", NAME)
    listed = run("list", "--set", "voice=piper", "--set", f"piper_voice={NAME}")
    assert listed.splitlines() == ["  pyttsx3 (built in)", f"* {NAME} (Piper, 0 MB, licence: CC0)"]


@pytest.mark.parametrize(
    ("model", "cause"),
    [(None, "no voice called"), ("0…", "cut short"), ("<html>", "doesn't speak"), ("0" * 101, "is over")],
    ids=["missing", "cut short", "not a model", "too large"],
)
def test_a_bad_download_never_replaces_a_voice_that_worked(run, hub, tmp_path, monkeypatch, model, cause):
    folder = tmp_path / "data/voices"
    folder.mkdir(parents=True)
    before = {folder / f"{NAME}.onnx": "0.0", folder / f"{NAME}.onnx.json": "{ }"}
    for path, content in before.items():
        path.write_text(content)
    monkeypatch.setitem(piper_models.LARGEST, ".onnx", 100)
    hub[f"{NAME}.onnx"] = model
    with pytest.raises(Problem, match=cause):
        run("fetch", NAME)
    assert {path: path.read_text() for path in folder.iterdir()} == before


def test_a_voice_is_on_the_disk_before_it_counts_as_installed_and_a_broken_off_try_is_cleared(
    run, hub, tmp_path, monkeypatch
):
    folder = tmp_path / "data/voices"
    (folder / f".{NAME}.partial").mkdir(parents=True)
    (folder / f".{NAME}.partial/{NAME}.onnx").write_text("What a power cut left")
    installed_when_synced = {}

    def fsync(descriptor):
        installed_when_synced[os.fstat(descriptor).st_ino] = NAME in piper_models.installed(folder.parent)

    monkeypatch.setattr(os, "fsync", fsync)
    run("fetch", NAME)
    assert [installed_when_synced[path.stat().st_ino] for path in (*folder.iterdir(), folder)] == [False] * 3 + [True]


@pytest.mark.parametrize("name", ["john", "../en_US-john-medium", "en_US-john-medium?x"])
def test_a_name_that_is_no_voices_is_refused(run, hub, name):
    with pytest.raises(Problem, match="such as en_US-john-medium"):
        run("fetch", name)


def test_a_voice_is_taken_from_a_folder_if_it_is_complete(run, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    with pytest.raises(Problem, match="no Piper voice at"):
        run("add", stick)
    (stick / "landlord.onnx").write_text("0")
    (stick / "._landlord.onnx").write_text("What macOS leaves on a stick")
    with pytest.raises(Problem, match=r"landlord\.onnx\.json is missing"):
        run("add", stick)
    (stick / "landlord.onnx.json").write_text("{}")
    run("add", stick)
    assert "landlord (Piper" in run("list")


def test_a_line_can_be_tried_aloud_or_into_a_file(run, tmp_path, monkeypatch):
    run("try", "Go.", "--out", tmp_path / "go.wav")
    with wave.open(str(tmp_path / "go.wav")) as file:
        assert 0.1 < file.getnframes() / file.getframerate() < 1
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    run("try", "Go.")
    assert any((tmp_path / "tape.raw").read_bytes())
