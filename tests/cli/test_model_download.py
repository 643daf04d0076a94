"""`models download` and `remove`. The weights are large, so most tests fetch only their end."""

import filecmp
import os
import shutil
import socket
import threading

import pytest

from rig import HUB_TOKEN
from rig.paths import MODELS
from rig.talk import SPEECH_MODELS, link_speech_models

from .helpers import of_type

REPOSITORY = "sentence-transformers/all-mpnet-base-v2"
PUBLISHED = MODELS / REPOSITORY.replace("/", "--")
WEIGHTS, VOCABULARY = "model.safetensors", "vocab.txt"
MEGABYTE = 1 << 20
DOWNLOAD = ("models", "download", "--no-speech")


@pytest.fixture
def folder(home):
    """Where the model goes. Pytest would keep it after the run."""
    folder = home / "models" / PUBLISHED.name
    yield folder
    shutil.rmtree(folder.parent, ignore_errors=True)


@pytest.fixture
def nearly_done(folder) -> int:
    """An earlier download stopped at this offset, 8 MB before the end."""
    folder.mkdir(parents=True)
    shutil.copy(PUBLISHED / VOCABULARY, folder)
    part = shutil.copy(PUBLISHED / WEIGHTS, folder / f"{WEIGHTS}.part")
    os.truncate(part, part.stat().st_size - 8 * MEGABYTE)
    return part.stat().st_size


def is_whole(folder, name):
    same = filecmp.cmp(folder / name, PUBLISHED / name, shallow=False)
    return same and not (folder / f"{name}.part").exists()


def fetched(hub):
    return [(one.path.rpartition("/")[2], one.headers["range"]) for one in hub.cdn.requests]


def test_size_and_licence_come_first_and_a_second_download_is_refused(cli, hub, folder):
    reached, release = threading.Event(), threading.Event()
    hub.cdn.hold = lambda _: reached.set() or not release.is_set()
    with cli.spawn(*DOWNLOAD) as first:
        try:
            assert reached.wait(30)
            assert "438 MB to download" in first.stdout.readline()
            assert f"{REPOSITORY} (Apache-2.0)" in first.stdout.readline()
            for command in ["download", "remove"]:
                second = cli("models", command)
                assert second.returncode == 1 and "already being downloaded" in second.stderr
        finally:
            release.set()
        assert first.wait(180) == 0 and "is ready" in first.stdout.read()
    assert fetched(hub) == [(VOCABULARY, "bytes=0-"), (WEIGHTS, "bytes=0-")]
    assert is_whole(folder, WEIGHTS) and is_whole(folder, VOCABULARY)


def test_a_broken_download_resumes_where_it_stopped(cli, hub, folder, nearly_done):
    hub.cdn.cut_at = nearly_done + 4 * MEGABYTE
    broken = cli(*DOWNLOAD)
    assert broken.returncode == 1 and "broke off" in broken.stderr
    kept = (folder / f"{WEIGHTS}.part").stat().st_size
    assert nearly_done < kept <= nearly_done + 4 * MEGABYTE and not (folder / WEIGHTS).exists()
    cli(*DOWNLOAD, check=True, timeout=180)
    assert fetched(hub) == [(WEIGHTS, f"bytes={nearly_done}-"), (WEIGHTS, f"bytes={kept}-")]
    assert is_whole(folder, WEIGHTS)


def test_a_server_that_ignores_the_range_starts_the_file_again(cli, hub, built_in, folder):
    os.truncate((folder / VOCABULARY).rename(folder / f"{VOCABULARY}.part"), 1000)
    hub.cdn.ignores_range = True
    cli(*DOWNLOAD, check=True)
    assert fetched(hub) == [(VOCABULARY, "bytes=1000-")] and is_whole(folder, VOCABULARY)


def test_a_corrupt_download_is_discarded(cli, hub, folder, nearly_done):
    hub.cdn.corrupts = True
    result = cli(*DOWNLOAD)
    assert result.returncode == 1
    assert f"{WEIGHTS} did not arrive as it was published" in result.stderr
    assert [file.name for file in folder.iterdir()] == [VOCABULARY]


def test_only_the_damaged_file_is_fetched_again_and_no_token_is_sent(cli, hub, built_in, folder):
    (folder / VOCABULARY).write_bytes((PUBLISHED / VOCABULARY).read_bytes()[::-1])
    cli(*DOWNLOAD, env={"HF_TOKEN": HUB_TOKEN}, check=True)
    assert fetched(hub) == [(VOCABULARY, "bytes=0-")] and is_whole(folder, VOCABULARY)
    assert hub.requests
    for request in hub.requests + hub.cdn.requests:
        assert "authorization" not in request.headers and HUB_TOKEN not in repr(request)


def test_the_speech_models_come_too_unless_left_out(cli, hub, home, built_in):
    voice = link_speech_models(home) / "rhasspy--piper-voices/en_US-john-medium.onnx"
    voice.unlink()
    cli(*DOWNLOAD, check=True)
    assert not fetched(hub)
    result = cli("models", "download", check=True, timeout=180)
    assert "openai/whisper-base (Apache-2.0)" in result.stdout
    [request] = hub.requests
    assert request.path.endswith(f"/en/en_US/john/medium/{voice.name}")
    assert filecmp.cmp(voice, MODELS / voice.relative_to(built_in), shallow=False)


def test_remove_leaves_what_else_is_in_the_folder(cli, home, built_in, folder):
    link_speech_models(home)
    (built_in / "mine.txt").write_text("Mine")
    for _ in range(2):
        assert str(built_in) in cli("models", "remove", check=True).stdout
    assert not folder.exists() and (built_in / "mine.txt").exists()
    assert not any((built_in / name).exists() for name in SPEECH_MODELS)
    assert "not downloaded yet" in cli("ask", "Hello").stderr


def test_a_copied_folder_works_with_the_hub_unreachable(cli, built_in, tmp_path):
    stick = built_in.rename(tmp_path / "USB stick")
    # Bound and never listening, so connections to it are refused.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        env = {"REACHY_PANEL_MODELS": str(stick), "HF_ENDPOINT": hub}
        events = cli("ask", "Look left", "--json", env=env, check=True).events
        assert "match their published checksums" in cli(*DOWNLOAD, env=env).stdout
    [ended] = of_type(events, "callEnded")
    assert (ended["tool"], ended["outcome"]) == ("move_head", "ok")
