import errno
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.history import Deeds
from game.engine.look import Look
from game.engine.match import Record
from game.engine.record import Saved, dump_record, load_record, parse_saved
from game.engine.rules import Move
from game.people.person import Person
from game.scenes.navigation.unfinished import unfinished
from game.storage import disk, files
from game.storage.folder import RETRY_SECONDS, Storage
from game.system import language
from tools.couch import with_id

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
RECORD = load_record(SAMPLES / "record-1.json").with_players(with_id)
BEGUN = Saved(Record(RECORD.setup, RECORD.moves[:3]))
CUP = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes()).with_players(with_id)
WIN = {"melba": Deeds(Counter(win=1))}

# The game in another process, which starts its work when it is sent a line.
COPY = """
import itertools, sys
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import Player, Setup
from game.storage.folder import Storage
storage = Storage()
setup = Setup("classic", int(sys.argv[1]), (Player("billy", name="Al"), Player("annie")))
def save(moves): storage.autosave(Record(setup, (Move(0, "crank", setup.seed),) * moves))
print("ready", flush=True)
input()
"""

HOLDS = {  # whether each file has what `save_everything` put there
    "settings.json": lambda storage: storage.settings.music == 1,
    "people.json": lambda storage: [p.times("win") for p in storage.household.people] == [1],
    "autosave.json": lambda storage: unfinished(storage, cup=False) == BEGUN,
    "cup.json": lambda storage: unfinished(storage, cup=True) == CUP,
}


def save_everything(storage):
    storage.settings.music = 1
    storage.household.people = [Person.like(RECORD.setup.players[0])]
    storage.household.counted = []
    storage.keep_match(RECORD, WIN)
    storage.autosave(BEGUN.record)
    storage.autosave(CUP.record, CUP.cup)
    storage.save()
    storage.close()


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "Müller 家族 [1] {a}"
    folder.mkdir()
    return folder


@pytest.fixture
def run_copies(home):
    copies = []

    def run(work, count=1):
        started = [
            subprocess.Popen(
                [sys.executable, "-c", COPY + work, str(number)],
                cwd=ROOT,
                env=os.environ | {"PIE_FACE_HOME": str(home)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
            for number in range(count)
        ]
        copies.extend(started)
        for copy in started:
            assert copy.stdout.readline().strip() == b"ready"
        for copy in started:
            copy.stdin.write(b"\n")
        return started

    yield run
    for copy in copies:
        with copy:
            copy.kill()


@pytest.fixture
def lock(monkeypatch):
    """As Windows does while a virus scanner has a file: for so many tries, it cannot be opened."""
    monkeypatch.setattr(disk, "_BUSY_SECONDS", 0.05)
    read_bytes, tries_left = files.read_bytes, Counter()

    def read(path):
        tries_left[path] -= 1
        if tries_left[path] >= 0:
            raise PermissionError(errno.EACCES, "Permission denied")
        return read_bytes(path)

    monkeypatch.setattr(files, "read_bytes", read)
    return tries_left.__setitem__


def test_a_first_launch_has_defaults_and_nothing_to_say(home):
    storage = Storage(home / "new")
    assert not any(holds(storage) for holds in HOLDS.values())
    assert (storage.archive.replays.newest_first(), storage.notices) == ([], [])
    assert storage.stages.is_dir()


def test_everything_is_there_at_the_next_launch(home, monkeypatch):
    save_everything(Storage(home))
    monkeypatch.setenv("PIE_FACE_HOME", str(home))
    storage = Storage()
    assert all(holds(storage) for holds in HOLDS.values())
    assert list(map(load_record, storage.archive.replays.newest_first())) == [RECORD]
    storage.clear_autosave(RECORD)
    assert (unfinished(Storage(), cup=False), list(home.rglob("autosave*"))) == (None, [])
    assert storage.notices == []


@pytest.mark.parametrize("name", HOLDS)
@pytest.mark.parametrize("data", [b"", b'{"format": 1, "pla', bytes(99), b"[]", b'{"format": 9}'])
@pytest.mark.parametrize("has_good_copy", [False, True])
def test_a_bad_file_is_kept_aside_and_its_good_copy_takes_over(home, name, data, has_good_copy):
    if has_good_copy:
        save_everything(Storage(home))
    for launch in (1, 2):
        (home / name).write_bytes(data + b" " * launch)
        storage = Storage(home)
        assert HOLDS[name](storage) == HOLDS[name](Storage(home)) == (has_good_copy or launch == 2)
        save_everything(storage)
        notice, *more = storage.notices
        assert str(home / name.replace(".", f".kept-{launch}.")) in notice
        assert ("newer" in notice.replace(str(home), "")) == (b"9}" in data)
        assert more == [f"The last good copy of {name} is used."] * (has_good_copy or launch == 2)
    kept = [path.read_bytes() for path in sorted(home.glob("*.kept-*"))]
    assert kept == [data + b" ", data + b"  "]


@pytest.mark.parametrize("name", HOLDS)
def test_a_file_that_was_only_ever_opened_has_a_good_copy_too(home, name):
    save_everything(Storage(home))
    shutil.rmtree(home / files.GOOD_COPIES)
    assert HOLDS[name](Storage(home))
    (home / name).write_bytes((home / name).read_bytes().replace(b'"', b"", 1))
    assert HOLDS[name](Storage(home))


def test_a_bad_value_is_named_once_and_the_file_is_kept_as_it_was(home):
    save_everything(Storage(home))
    edited = json.loads((home / "settings.json").read_bytes()) | {"music": 11, "bests": {"a": 4}}
    (home / "settings.json").write_text(json.dumps(edited))
    storage = Storage(home)
    assert (storage.settings.music, storage.settings.bests) == (6, {"a": 4})
    assert ["music must be" in notice for notice in storage.notices] == [True]
    assert json.loads((home / "settings.kept-1.json").read_bytes()) == edited
    assert (Storage(home).settings, Storage(home).notices) == (storage.settings, [])


@pytest.mark.parametrize("name", HOLDS)
def test_a_file_that_is_locked_for_a_moment_opens_without_a_word(home, lock, name):
    save_everything(Storage(home))
    shutil.rmtree(home / files.GOOD_COPIES)
    lock(home / name, 3)
    storage = Storage(home)
    assert HOLDS[name](storage) and storage.notices == []


@pytest.mark.parametrize("name", HOLDS)
def test_a_file_that_is_locked_for_longer_is_left_alone_until_it_is_free(home, lock, name):
    save_everything(Storage(home))
    lock(home / name, 10**9)
    storage = Storage(home)
    assert HOLDS[name](storage) and "left as it is" in storage.notices[0]
    lock(home / name, 0)
    storage.settings.voice, storage.household.people[0].name = 3, "Zo"
    assert storage.unsaved() == [] == list(home.glob("*.kept-*"))
    storage.close()


@pytest.mark.parametrize("name", HOLDS)
@pytest.mark.parametrize("trouble", ["locked", "bad, with no room to keep it"])
def test_a_file_that_could_not_be_used_or_kept_is_never_overwritten(
    home, lock, no_room_for, name, trouble
):
    (home / name).write_bytes(b"precious")
    lock(home / name, 10**9) if trouble == "locked" else no_room_for("*.kept-*")
    storage = Storage(home)
    assert not HOLDS[name](storage)
    lock(home / name, 0)
    save_everything(storage)
    storage.update(RETRY_SECONDS)
    assert storage.unsaved()
    storage.clear_autosave(RECORD)
    assert (home / name).read_bytes() == b"precious"
    assert "left as it is" in storage.notices[0]


@pytest.mark.parametrize(
    "record", [Record(RECORD.setup, (Move(1, "spin"),)), Record(replace(RECORD.setup, mode="snap"))]
)
def test_a_save_that_cannot_be_played_is_kept_aside(home, record):
    (home / "autosave.json").write_bytes(dump_record(record))
    assert unfinished(Storage(home), cup=False) is None
    assert load_record(home / "autosave.kept-1.json") == record


def test_a_cup_is_continued_and_its_save_is_a_record_too(home):
    Storage(home).autosave(CUP.record, CUP.cup)
    assert unfinished(Storage(home), cup=True) == CUP
    assert load_record(home / "cup.json") == CUP.record


def test_a_cup_with_an_unfinished_round_is_kept_aside(home):
    Storage(home).autosave(CUP.record, CUP.cup.after(CUP.record))
    assert unfinished(Storage(home), cup=True) is None
    assert load_record(home / "cup.kept-1.json") == CUP.record


@pytest.mark.parametrize(
    ("code", "data", "cause"),
    [
        ("en", '"music": 11', "(music must be a whole number from 0 to 10, not 11)"),
        ("de", '"music": []', "(music muss eine ganze Zahl von 0 bis 10 sein, nicht [])"),
        ("es", '"music": 1 "voice": 2', "línea 1, columna 26: falta una coma"),
        ("fr", '"musik": 1', 'le fichier contient la clé inconnue "musik"'),
    ],
)
def test_the_cause_of_a_bad_file_is_given_in_the_players_language(home, code, data, cause):
    (home / "settings.json").write_text(f'{{"format": 1, {data}}}')
    storage = Storage(home)
    language.set_language(code)
    assert cause in storage.notices[0]


def test_a_save_resaved_in_notepad_loads_and_is_left_as_it_is(home):
    data = dump_record(BEGUN.record).decode().replace("\n", "\r\n").encode("utf-16")
    (home / "autosave.json").write_bytes(data)
    assert unfinished(Storage(home), cup=False) == BEGUN
    assert (home / "autosave.json").read_bytes() == data


def test_a_new_match_replaces_an_unfinished_one_whole(home):
    storage = Storage(home)
    storage.autosave(RECORD)
    storage.autosave(BEGUN.record)
    assert unfinished(Storage(home), cup=False) == BEGUN


def test_replays_never_share_a_name_and_come_newest_first_whatever_the_clock_said(home):
    storage, folder = Storage(home), home / "replays"
    folder.mkdir()
    kept = [folder / "2099-01-01_100000_1_chain.json"]  # from an earlier release
    kept[0].touch()
    for _match in range(5):
        storage.keep_replay(Record(replace(RECORD.setup, mode="../..")))
        kept += set(folder.iterdir()) - set(kept)
    for age, path in enumerate(kept):
        os.utime(path, (4e9 - 10 * age,) * 2)
    (folder / "._finder.json").touch()
    assert storage.archive.replays.newest_first() == kept[::-1] and len(kept) == 6


def test_an_unwritable_folder_is_mentioned_once(home):
    (home / "file").touch()
    storage = Storage(home / "file")
    storage.tidy()
    save_everything(storage)
    assert ["cannot save" in notice for notice in storage.notices] == [True]
    storage.notices.clear()
    save_everything(storage)
    storage.clear_autosave(RECORD)
    assert storage.notices == []


def test_a_folder_deleted_in_mid_match_comes_back(home):
    storage = Storage(home)
    save_everything(storage)
    shutil.rmtree(home)
    save_everything(storage)
    assert all(holds(Storage(home)) for holds in HOLDS.values())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_keeps_the_last_good_save(home, run_copies):
    (copy,) = run_copies(
        "import resource\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
        "for moves in (3, 500, 501): save(moves)\n"
        "storage.close()\n"
        "print(len(storage.notices))"
    )
    assert copy.stdout.read() == b"1\n"
    assert len(load_record(home / "autosave.json").moves) == 3
    assert not list(home.glob(".*.tmp"))


def test_a_kill_in_mid_save_loses_no_saved_move(home, run_copies):
    for delay in range(8):
        (copy,) = run_copies(
            "for moves in itertools.count(3000): save(moves); print(moves, flush=True)"
        )
        reported = copy.stdout.readline()
        time.sleep(delay / 3000)
        copy.kill()
        saved = int((reported + copy.stdout.read()).split()[-1])
        assert len(load_record(home / "autosave.json").moves) - saved in (0, 1)


def test_what_a_kill_left_without_an_owner_is_swept_away_and_nothing_else(home):
    storage = Storage(home)
    worn, _ownerless, mentioned = (storage.photos.add_face(b"png") for _face in range(3))
    storage.household.enrol(Person(look=Look(photo=worn)))
    storage.save()
    (home / "people.kept-1.json").write_text(f'{{"photo": "{mentioned}', "utf-16")
    litter = [".autosave.json.1.tmp", ".wall12345678/wall.png", "stages/.12345678/draft/wall.png"]
    own = ["faces/Gran.png", "stages/.abcdefgh/notes.txt", "stages/photo/wall.png"]
    for name in (*litter, *own):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    Storage(home).tidy()
    assert [name for name in (*litter, *own) if (home / name).exists()] == own
    assert set(storage.photos.faces()) == {worn, mentioned, "Gran"}


def test_no_cut_out_is_swept_while_the_people_cannot_be_read(home, lock):
    storage = Storage(home)
    storage.household.enrol(Person(look=Look(photo=storage.photos.add_face(b"png"))))
    storage.save()
    shutil.rmtree(home / files.GOOD_COPIES)
    lock(home / "people.json", 10**9)
    Storage(home).tidy()
    assert len(storage.photos.faces()) == 1
