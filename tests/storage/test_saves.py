"""Unfinished matches and Cups: beside each other, and on a full disk."""

import os
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

from game.engine.history import Deeds
from game.engine.match import Record
from game.engine.record import Saved, load_record, parse_saved
from game.people.person import Person
from game.storage import disk
from game.storage.folder import RETRY_SECONDS, Storage
from tools.couch import with_id

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = load_record(SAMPLES / "record-1.json").with_players(with_id)
OTHER = load_record(SAMPLES / "record-1-minimal.json").with_players(with_id)
CUP = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes()).with_players(with_id)
WIN = {"melba": Deeds(Counter(match=1))}


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path)
    storage.household.enrol(Person.like(RECORD.setup.players[0]))
    storage.save()
    yield storage
    storage.close()


def anything(saved):
    pass


def held(home):
    """What the next launch would offer to continue."""
    storage = Storage(home)
    return storage.load_save(False, anything), storage.load_save(True, anything)


def booked(home):
    storage = Storage(home)
    return len(storage.archive.replays.newest_first()), storage.household.people[0].times("match")


def begun(moves):
    return Record(RECORD.setup, RECORD.moves[:moves])


def test_a_match_and_a_cup_are_kept_side_by_side_and_the_later_is_known_whatever_the_clock_said(
    tmp_path,
):
    storage = Storage(tmp_path)
    for turn, last in enumerate((CUP, Saved(RECORD), CUP)):
        storage.autosave(last.record, last.cup)
        storage.close()
        os.utime(tmp_path / ("cup.json" if last.cup else "autosave.json"), (4e9 - 1e9 * turn,) * 2)
        assert Storage(tmp_path).cup_was_played_last == (last is CUP)
    assert held(tmp_path) == (Saved(RECORD), CUP)


@pytest.mark.parametrize("pattern", ["people.json", "replays/*", "*"])
def test_what_found_no_room_is_written_once_there_is_some(tmp_path, storage, no_room_for, pattern):
    no_room_for(pattern)
    storage.keep_match(RECORD, WIN)
    storage.settings.music = 1
    storage.save()
    storage.autosave(OTHER)
    storage.update(RETRY_SECONDS)
    assert booked(tmp_path) != (1, 1)
    assert storage.load_save(False, anything) == Saved(OTHER)

    no_room_for(None)
    storage.update(RETRY_SECONDS)
    assert (booked(tmp_path), held(tmp_path)[0]) == ((1, 1), Saved(OTHER))
    assert Storage(tmp_path).settings.music == 1
    assert Storage(tmp_path).archive.unfiled(anything) == []


def test_a_save_stays_for_as_long_as_it_is_all_that_is_left_of_a_match(
    tmp_path, storage, no_room_for
):
    storage.autosave(RECORD)
    no_room_for("*-*.json")  # room for a save, but not for a replay or an unfiled match
    storage.keep_match(RECORD, WIN)
    storage.clear_autosave(RECORD)
    assert storage.load_save(False, anything) is None
    storage.autosave(OTHER)
    assert held(tmp_path)[0] == Saved(RECORD)
    no_room_for(None)
    storage.close()
    assert (booked(tmp_path), held(tmp_path)[0]) == ((1, 1), Saved(OTHER))


def test_a_batch_is_encoded_and_written_on_another_thread(tmp_path, monkeypatch):
    storage, drafted, writers = Storage(tmp_path), disk.drafted, set()

    def note(*args, **options):
        writers.add(threading.current_thread())
        return drafted(*args, **options)

    monkeypatch.setattr(disk, "drafted", note)
    storage.autosave_soon(RECORD)
    deadline = time.monotonic() + 10
    while not (tmp_path / "autosave.json").exists() and time.monotonic() < deadline:
        time.sleep(0.005)
    assert load_record(tmp_path / "autosave.json") == RECORD
    assert threading.current_thread() not in writers


@pytest.mark.parametrize("moves_meanwhile", [False, True])
def test_flushing_holds_up_no_save_and_undoes_none(tmp_path, monkeypatch, moves_meanwhile):
    storage, path, flushed = Storage(tmp_path), tmp_path / "autosave.json", []
    storage.settings.cup_played_last = False  # or the settings would be flushed too

    def slow_disk(descriptor):
        opened = os.fstat(descriptor)
        if not any(os.path.samestat(opened, file.stat()) for file in tmp_path.iterdir()):
            return  # an earlier test's
        flushed.append((opened, os.path.samestat(opened, path.stat())))
        if moves_meanwhile and len(flushed) == 1:
            frame = threading.Thread(target=storage.autosave, args=[begun(2)])
            frame.start()
            frame.join()

    monkeypatch.setattr(os, "fsync", slow_disk)
    storage.autosave(begun(1))
    storage.close()
    assert not any(was_the_autosave for _file, was_the_autosave in flushed)  # Windows would refuse
    assert os.path.samestat(flushed[-1][0], path.stat())
    assert load_record(path) == begun(1 + moves_meanwhile)
