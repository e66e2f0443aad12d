import errno
import os
from pathlib import Path

import pytest

from game.stage import Stages
from tests.stage.maps import PNG, own_ids

FIRST_ARENA = Path(__file__).with_name("first-starter-arena.tmx").read_bytes()


@pytest.fixture
def starter(stages):
    stages.refresh()
    return stages.folder / "starter"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_repainting_only_the_starters_backdrop_lists_it(stages, starter):
    (starter / "starter" / "backdrop.png").write_bytes(PNG)
    assert own_ids(stages) == ["own/starter/starter"]
    assert (starter / "starter" / "backdrop.png").read_bytes() == PNG


@pytest.mark.parametrize("name", ["starter.tmx", "starter/cat.png"])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: os.truncate(file, 100)])
def test_a_deleted_or_half_written_file_of_the_starter_returns(stages, starter, name, spoil):
    whole = contents(starter)
    spoil(starter / name)
    assert (own_ids(stages), stages.problems, contents(starter)) == ([], [], whole)


def test_an_earlier_versions_starter_is_untouched_and_is_renewed(stages, starter):
    whole = contents(starter)
    (starter / "starter-arena.tmx").write_bytes(FIRST_ARENA)
    assert (own_ids(stages), stages.problems, contents(starter)) == ([], [], whole)


def test_a_repainted_starter_keeps_the_arena_that_it_came_with(stages, starter):
    (starter / "starter-arena.tmx").write_bytes(FIRST_ARENA)
    (starter / "starter" / "backdrop.png").write_bytes(PNG)
    assert own_ids(stages) == ["own/starter/starter"]
    assert (starter / "starter-arena.tmx").read_bytes() == FIRST_ARENA


def test_the_starter_is_finished_once_the_disk_has_room(tmp_path, starter, monkeypatch):
    stages, write, room = Stages(tmp_path / "full"), Path.write_bytes, [3]

    def fill_up(file, data):
        room[0] -= 1
        if room[0] < 0:
            write(file, data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(file, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        assert (own_ids(stages), stages.problems) == ([], [])
        assert len(contents(stages.folder)) == 3
    stages.refresh()
    assert sorted(contents(stages.folder).values()) == sorted(contents(starter).values())
