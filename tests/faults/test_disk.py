"""A full disk and a read-only one, mounted where only this test sees them."""

import errno
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from rig.api import Refused
from rig.paths import binary

from .panel import explained, serving
from .writes import WRITES


class Disk:
    """`enter` runs a program where the home folder is this disk. The test sees it at `path`."""

    def __init__(self, holder: int, home: Path):
        self.enter = ["nsenter", f"--target={holder}", "-U", "-m", "--preserve-credentials"]
        self.path = Path(f"/proc/{holder}/root{home}")
        self._home = home

    def fill(self) -> None:
        with pytest.raises(OSError) as full:
            (self.path / "filler").write_bytes(bytes(16 << 20))
        assert full.value.errno == errno.ENOSPC

    def free(self) -> None:
        (self.path / "filler").unlink()

    def remount(self, mode: str) -> None:
        subprocess.run([*self.enter, "mount", "-o", f"remount,bind,{mode}", self._home], check=True)


@pytest.fixture
def disk(home, settings) -> Iterator[Disk]:
    script = 'mount -t tmpfs -o size=8m tmpfs "$0" && echo mounted && cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, home]
    if not shutil.which("unshare"):
        pytest.skip("needs Linux's unshare")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("needs user and mount namespaces")
        disk = Disk(holder.pid, home)
        shutil.copy(settings, disk.path)
        yield disk


@pytest.fixture(params=WRITES)
def write(request, disk, source, tmp_path):
    return request.param(disk.path, source, tmp_path)


def fails_and_says_why(write, panel, old):
    try:
        write.make(panel, old, write.following(old, 1))
        # A turn goes on when it cannot be stored, under a warning.
        problem = panel("status")["problem"]
    except Refused as refused:
        problem = refused.problem
    assert explained(problem)["code"] in ("fileUnwritable", "historyUnavailable")


def lost_nothing_and_works(write, panel, old):
    assert write.read(panel) == old
    write.make(panel, old, new := write.following(old, 2))
    assert write.read(panel) == new
    assert not list(write.home.glob("*.damaged-*"))


def test_a_disk_that_fills_fails_the_write_until_there_is_room(write, disk, env):
    with serving(env, disk.enter) as panel:
        write.prepare(panel)
        old = write.read(panel)
        disk.fill()
        fails_and_says_why(write, panel, old)
        disk.free()
        lost_nothing_and_works(write, panel, old)


def test_a_read_only_folder_opens_and_fails_the_write(write, disk, env):
    with serving(env, disk.enter) as panel:
        write.prepare(panel)
        old = write.read(panel)
    disk.remount("ro")
    with serving(env, disk.enter) as panel:
        fails_and_says_why(write, panel, old)
        disk.remount("rw")
        lost_nothing_and_works(write, panel, old)


@pytest.mark.parametrize("is_killed", [True, False])
def test_history_can_be_read_in_a_read_only_folder(disk, env, is_killed):
    with serving(env, disk.enter) as panel:
        conversation = panel.turn("Hello")[0]["conversation"]
        events = panel("conversation", id=conversation)
        panel.process.kill()
    if not is_killed:
        # A program that ends in order takes the log into the file.
        privacy = [*disk.enter, binary("reachy-panel"), "privacy"]
        subprocess.run(privacy, env=env, check=True, capture_output=True)
    assert (disk.path / "history.sqlite-wal").exists() == is_killed
    disk.remount("ro")
    with serving(env, disk.enter) as panel:
        assert panel("conversation", id=conversation) == events


def test_starting_on_a_full_disk_takes_nothing_for_damaged(disk, env):
    with serving(env, disk.enter) as panel:
        conversation = panel.turn("Hello")[0]["conversation"]
    disk.fill()
    with serving(env, disk.enter) as panel:
        assert panel("profile", name="default")["ticked"]
        disk.free()
        assert [each["id"] for each in panel("conversations")] == [conversation]
    assert not list(disk.path.glob("*.damaged-*"))
