import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.cup import standings
from game.engine.match import Match, Record
from game.engine.record import dump_record, load_record, parse_saved
from game.engine.rules import Move
from game.engine.setup import Player
from game.storage.folder import Saved, Storage
from game.storage.hall import Entry, Hall, Result
from game.storage.settings import Settings
from game.system import language

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
RECORD = load_record(SAMPLES / "record-1.json")
OTHER = load_record(SAMPLES / "record-1-minimal.json")
CUP = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes())
WIN = [Result(Player("billy", name="../Zoë"), won=True, splats=2)]

# A second copy of the game, which starts its work when it is sent a line.
COPY = """
import itertools, sys
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import Player, Setup
from game.storage.hall import Result
from game.storage.settings import Settings
from game.storage.folder import Storage
storage = Storage()
setup = Setup("classic", int(sys.argv[1]), (Player("billy", name="Al"), Player("annie")))
def save(moves): storage.autosave(Record(setup, (Move(0, "crank", setup.seed),) * moves))
print("ready", flush=True)
input()
"""


def check(record):
    Match(MODES[record.setup.mode].rules, record.setup, record.moves)


def check_cup(saved):
    standings(saved.cup, MODES)


LOADS = {
    "settings.json": lambda storage: storage.load_settings() == Settings(),
    "autosave.json": lambda storage: storage.load_autosave(check) is None,
    "cup.json": lambda storage: storage.load_cup(check_cup) is None,
    "hall.json": lambda storage: storage.load_hall() == Hall(),
}


def save_everything(storage):
    storage.save_settings(Settings(music=1))
    storage.autosave(RECORD)
    storage.autosave(CUP.record, CUP.cup)
    storage.keep_match(RECORD, WIN)
    storage.keep_portrait(CUP.cup, b"png")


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


def test_a_first_launch_has_defaults_and_nothing_to_say(home):
    storage = Storage(home / "new")
    assert all(load(storage) for load in LOADS.values())
    assert (storage.replays(), storage.notices) == ([], [])
    assert storage.stages.is_dir()


def test_everything_is_there_at_the_next_launch(home, monkeypatch):
    save_everything(Storage(home))
    monkeypatch.setenv("PIE_FACE_HOME", str(home))
    storage = Storage()
    assert storage.load_settings() == Settings(music=1)
    assert storage.load_autosave(check) == Saved(RECORD)
    assert storage.load_hall().entries == (Entry("../Zoë", "billy", 1, 2, 1),)
    assert list(map(storage.load_replay, storage.replays())) == [RECORD]
    assert [picture.read_bytes() for picture in (home / "pictures").iterdir()] == [b"png"]
    storage.clear_autosave(RECORD)
    assert storage.load_autosave(check) is None
    assert storage.notices == []


@pytest.mark.parametrize("name", LOADS)
@pytest.mark.parametrize("data", [b"", b'{"format": 1, "pla', bytes(99), b"[]", b'{"format": 9}'])
def test_a_bad_file_is_kept_aside_and_never_overwritten(home, name, data):
    for launch in (1, 2):
        (home / name).write_bytes(data + b" " * launch)
        storage = Storage(home)
        assert LOADS[name](storage)
        save_everything(storage)
        notice, _of_the_portrait = storage.notices
        assert str(home / name.replace(".", f".kept-{launch}.")) in notice
        assert ("newer" in notice.replace(str(home), "")) == (b"9}" in data)
    kept = [path.read_bytes() for path in sorted(home.glob("*.kept-*"))]
    assert kept == [data + b" ", data + b"  "]


@pytest.mark.parametrize("name", LOADS)
def test_a_file_that_a_newer_copy_writes_meanwhile_is_kept_aside(home, name):
    storage = Storage(home)
    assert LOADS[name](storage)
    (home / name).write_bytes(b'{"format": 9}')
    save_everything(storage)
    assert [path.read_bytes() for path in home.glob("*.kept-*")] == [b'{"format": 9}']


@pytest.mark.parametrize("name", LOADS)
def test_a_bad_file_that_cannot_be_moved_is_left_alone(home, name):
    (home / ".kept.lock").mkdir()
    (home / name).write_bytes(b"precious")
    storage = Storage(home)
    assert LOADS[name](storage)
    save_everything(storage)
    storage.clear_autosave(RECORD)
    assert (home / name).read_bytes() == b"precious"
    assert "left as it is" in storage.notices[0]


@pytest.mark.parametrize(
    "record", [Record(RECORD.setup, (Move(1, "spin"),)), Record(replace(RECORD.setup, mode="snap"))]
)
def test_a_save_that_cannot_be_played_is_kept_aside(home, record):
    (home / "autosave.json").write_bytes(dump_record(record))
    assert Storage(home).load_autosave(check) is None
    assert load_record(home / "autosave.kept-1.json") == record


def test_a_cup_is_continued_and_its_save_is_a_record_too(home):
    Storage(home).autosave(CUP.record, CUP.cup)
    assert Storage(home).load_cup(check_cup) == CUP
    assert load_record(home / "cup.json") == CUP.record


def test_a_cup_with_an_unfinished_round_is_kept_aside(home):
    Storage(home).autosave(CUP.record, CUP.cup.after(CUP.record))
    assert Storage(home).load_cup(check_cup) is None
    assert load_record(home / "cup.kept-1.json") == CUP.record


@pytest.mark.parametrize(
    ("code", "data", "cause"),
    [
        ("en", '"music": 11', "(music must be a whole number from 0 to 10, not 11)"),
        ("de", '"music": []', "(music muss eine ganze Zahl von 0 bis 10 sein, nicht eine Liste)"),
        ("es", '"music": 1 "voice": 2', "línea 1, columna 26: falta una coma"),
        ("fr", '"musik": 1', 'le fichier contient la clé inconnue "musik"'),
    ],
)
def test_the_cause_of_a_bad_file_is_given_in_the_players_language(home, code, data, cause):
    (home / "settings.json").write_text(f'{{"format": 1, {data}}}')
    storage = Storage(home)
    storage.load_settings()
    language.speak(code)
    assert cause in storage.notices[0]


def test_a_save_resaved_in_notepad_loads_and_is_left_as_it_is(home):
    data = dump_record(RECORD).decode().replace("\n", "\r\n").encode("utf-16")
    (home / "autosave.json").write_bytes(data)
    assert Storage(home).load_autosave(check) == Saved(RECORD)
    assert (home / "autosave.json").read_bytes() == data


def test_a_new_match_replaces_an_unfinished_one_whole(home):
    storage = Storage(home)
    storage.autosave(RECORD)
    storage.autosave(OTHER)
    assert Storage(home).load_autosave(check) == Saved(OTHER)


def test_finishing_a_match_does_not_clear_that_of_another_copy(home):
    first, second = Storage(home), Storage(home)
    first.autosave(RECORD)
    second.autosave(OTHER)
    first.clear_autosave(RECORD)
    assert Storage(home).load_autosave(check) == Saved(OTHER)


def test_replays_never_share_a_name_and_come_newest_first(home):
    storage = Storage(home)
    record = Record(replace(RECORD.setup, mode="../.."))
    for _match in range(5):
        storage.keep_replay(record)
    kept = sorted((home / "replays").iterdir())
    assert len(kept) == 5
    for age, path in enumerate(kept):
        os.utime(path, (1e9 - 10 * age,) * 2)
    (home / "replays" / "._finder.json").touch()
    assert storage.replays() == kept


def test_an_unwritable_folder_is_mentioned_once(home):
    (home / "file").touch()
    storage = Storage(home / "file")
    assert all(load(storage) for load in LOADS.values())
    save_everything(storage)
    assert ["cannot save" in notice for notice in storage.notices] == [True]
    storage.notices.clear()
    save_everything(storage)
    storage.clear_autosave(RECORD)
    assert (storage.notices, storage.replays()) == ([], [])


def test_a_folder_deleted_in_mid_match_comes_back(home):
    storage = Storage(home)
    storage.autosave(Record(RECORD.setup))
    shutil.rmtree(home)
    storage.autosave(RECORD)
    assert storage.load_autosave(check) == Saved(RECORD)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_keeps_the_last_good_save(home, run_copies):
    (copy,) = run_copies(
        "import resource\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
        "for moves in (3, 500, 501): save(moves)\n"
        "print(len(storage.notices))"
    )
    assert copy.stdout.read() == b"1\n"
    assert len(load_record(home / "autosave.json").moves) == 3
    assert not list(home.glob(".*.tmp"))


def test_a_kill_in_mid_save_loses_no_saved_move(home, run_copies):
    for delay in range(8):
        (home / "autosave.json").unlink(missing_ok=True)  # or it would not be rewound
        (copy,) = run_copies(
            "for moves in itertools.count(3000): save(moves); print(moves, flush=True)"
        )
        reported = copy.stdout.readline()
        time.sleep(delay / 3000)
        copy.kill()
        saved = int((reported + copy.stdout.read()).split()[-1])
        assert len(load_record(home / "autosave.json").moves) - saved in (0, 1)


def test_only_old_drafts_are_swept_away(home):
    old, fresh = home / ".autosave.json.1.tmp", home / ".autosave.json.2.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (1e9, 1e9))
    Storage(home)
    assert (old.exists(), fresh.exists()) == (False, True)


def test_two_copies_at_once_corrupt_nothing_and_count_each_match_once(home, run_copies):
    copies = run_copies(
        "for moves in range(10):\n"
        "    save(moves * 10)\n"
        "    storage.save_settings(Settings(music=setup.seed))\n"
        "    for seed in (moves, 100 + 100 * setup.seed + moves):\n"
        "        won = Record(Setup('chain', seed, setup.players))\n"
        "        storage.keep_match(won, [Result(setup.players[0], True, 2)])\n"
        "sys.exit(len(storage.notices))",
        count=2,
    )
    storage = Storage(home)
    while any(copy.poll() is None for copy in copies):
        if saved := storage.load_autosave(lambda record: None):
            assert {move.amount for move in saved.record.moves} <= {saved.record.setup.seed}
        storage.load_settings()
        time.sleep(0.005)
    assert [copy.returncode for copy in copies] == [0, 0]
    assert storage.load_hall().entries == (Entry("Al", "billy", 30, 60, 30),)
    assert (len(storage.replays()), storage.notices) == (30, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_bad_settings_keep_their_language_so_that_the_cause_can_be_read(home, encoding):
    (home / "settings.json").write_text('{"format": 1, "language": "fr", "music": ', encoding)
    assert Storage(home).load_settings() == Settings(language="fr")
