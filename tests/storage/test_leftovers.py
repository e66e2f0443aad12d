"""Copies of the single file, each a real process with a folder of its own."""

import subprocess
import sys
from contextlib import contextmanager

from game.system.paths import ASSETS

SCRIPT = """
import sys
from game.storage.leftovers import clear_leftovers
sys._MEIPASS = sys.argv[1]
clear_leftovers()
print(flush=True)
sys.stdin.read()
"""


def unpack(folder):
    (folder / "assets").mkdir(parents=True)
    (folder / "assets" / "art.zip").write_text("art")
    return folder


@contextmanager
def running_until_killed(folder):
    command, pipe = [sys.executable, "-c", SCRIPT, str(unpack(folder))], subprocess.PIPE
    with subprocess.Popen(command, cwd=ASSETS.parent, stdin=pipe, stdout=pipe) as copy:
        assert copy.stdout.readline()
        yield
        copy.kill()


def kill_a_copy(folder):
    with running_until_killed(folder):
        return folder


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_killed_copys_folder_goes_and_a_running_ones_stays(tmp_path):
    with running_until_killed(tmp_path / "_MEIrunning"):
        kill_a_copy(tmp_path / "_MEIkilled")
        with running_until_killed(tmp_path / "_MEInew"):
            assert names_in(tmp_path) == ["_MEInew", "_MEIrunning"]


def test_nothing_is_removed_that_is_not_signed_or_is_only_linked_to(tmp_path):
    temp = tmp_path / "temp"
    unpack(temp / "_MEIanother-program")
    (unpack(temp / "_MEIjust-starting") / "pie-face.claim").touch()
    elsewhere = kill_a_copy(tmp_path / "_MEIelsewhere")
    (kill_a_copy(temp / "_MEIkilled") / "link").symlink_to(elsewhere, target_is_directory=True)
    (temp / "_MEIlink").symlink_to(elsewhere, target_is_directory=True)
    kill_a_copy(temp / "_MEInew")
    assert names_in(temp) == ["_MEIanother-program", "_MEIjust-starting", "_MEIlink", "_MEInew"]
    assert names_in(elsewhere / "assets") == ["art.zip"]


def test_an_app_that_unpacks_nothing_is_not_written_to(tmp_path):
    assert names_in(kill_a_copy(tmp_path / "Frameworks")) == ["assets"]
