"""Unfinished matches and Cups: beside each other, in two copies of the game, and on a full disk."""

import os
import shutil
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.match import Record
from game.engine.record import load_record, parse_saved
from game.engine.setup import Player
from game.storage import disk
from game.storage.folder import RETRY_SECONDS, Saved, Storage
from game.storage.hall import Result
from game.storage.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = load_record(SAMPLES / "record-1.json")
OTHER = load_record(SAMPLES / "record-1-minimal.json")
CUP = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes())
OTHER_CUP = Saved(CUP.record, replace(CUP.cup, seed=6))
WIN = [Result(Player("billy", name="Al"), won=True, splats=2)]


def anything(saved):
    pass


def held(home):
    """What the next launch would offer to continue."""
    storage = Storage(home)
    return storage.load_autosave(anything), storage.load_cup(anything)


def booked(home):
    storage = Storage(home)
    return len(storage.replays()), sum(entry.matches for entry in storage.load_hall().entries)


def begun(moves):
    return Record(RECORD.setup, RECORD.moves[:moves])


def test_a_match_and_a_cup_are_kept_side_by_side_and_the_later_is_known(tmp_path):
    storage = Storage(tmp_path)
    for last in (CUP, Saved(RECORD), CUP):
        storage.autosave(last.record, last.cup)
        time.sleep(0.02)
        assert Storage(tmp_path).cup_was_played_last == (last is CUP)
    assert held(tmp_path) == (Saved(RECORD), CUP)


@pytest.mark.parametrize("looked", [True, False])
def test_a_cup_in_the_autosave_of_the_first_release_survives_a_match(tmp_path, looked):
    shutil.copy(SAMPLES / "autosave-cup-1.json", tmp_path / "autosave.json")
    storage = Storage(tmp_path)
    if looked:
        assert (storage.load_cup(anything), storage.load_autosave(anything)) == (CUP, None)
    storage.autosave(RECORD)
    assert held(tmp_path) == (Saved(RECORD), CUP)


def test_such_a_cup_waits_for_a_newer_one_to_end(tmp_path):
    storage = Storage(tmp_path)
    storage.autosave(OTHER_CUP.record, OTHER_CUP.cup)
    shutil.copy(SAMPLES / "autosave-cup-1.json", tmp_path / "autosave.json")
    assert held(tmp_path) == (None, OTHER_CUP)
    storage.keep_portrait(OTHER_CUP.cup, b"png")
    assert held(tmp_path) == (None, CUP)


def test_two_copies_that_play_different_matches_lose_neither(tmp_path):
    first, second = Storage(tmp_path), Storage(tmp_path)
    for moves in (1, 2):
        first.autosave(begun(moves))
        second.autosave(OTHER)
    assert len(list(tmp_path.glob("*.json"))) == 2
    second.clear_autosave(OTHER)
    assert held(tmp_path) == (Saved(begun(2)), None)


def test_a_copy_that_has_fallen_behind_rewinds_nothing_and_says_so(tmp_path):
    first, second = Storage(tmp_path), Storage(tmp_path)
    first.autosave(begun(1))
    second.autosave(begun(5))
    for moves in (2, 3):
        first.autosave(begun(moves))
    assert held(tmp_path)[0] == Saved(begun(5))
    assert ["Another window" in notice for notice in first.notices] == [True]
    first.autosave(begun(6))
    assert held(tmp_path)[0] == Saved(begun(6))


@pytest.mark.parametrize("pattern", ["hall.json", "replays/*", "*"])
def test_what_found_no_room_is_written_once_there_is_some(tmp_path, no_room_for, pattern):
    storage = Storage(tmp_path)
    no_room_for(pattern)
    storage.keep_match(RECORD, WIN)
    storage.save_settings(Settings(music=1))
    storage.autosave(OTHER)
    storage.update(RETRY_SECONDS)
    assert booked(tmp_path) != (1, 1)
    assert storage.load_autosave(anything) == Saved(OTHER)

    no_room_for(None)
    storage.update(RETRY_SECONDS)
    assert (booked(tmp_path), held(tmp_path)[0]) == ((1, 1), Saved(OTHER))
    assert Storage(tmp_path).load_settings().music == 1
    assert Storage(tmp_path).unfiled_matches(anything) == []


def test_a_save_stays_for_as_long_as_it_is_all_that_is_left_of_a_match(tmp_path, no_room_for):
    storage = Storage(tmp_path)
    storage.autosave(RECORD)
    no_room_for("*-*.json")  # room for a save, but not for a replay or an unfiled match
    storage.keep_match(RECORD, WIN)
    storage.clear_autosave(RECORD)
    assert storage.load_autosave(anything) is None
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


def test_a_cup_that_cannot_be_moved_out_of_the_autosave_can_still_be_continued(tmp_path):
    shutil.copy(SAMPLES / "autosave-cup-1.json", tmp_path / "autosave.json")
    (tmp_path / ".autosave.lock").mkdir()
    assert held(tmp_path) == (None, CUP)


def test_flushing_does_not_change_what_was_played_last(tmp_path):
    first, second = Storage(tmp_path), Storage(tmp_path)
    for storage, saved in ((first, CUP), (second, Saved(RECORD)), (second, CUP)):
        storage.autosave(saved.record, saved.cup)
        time.sleep(0.02)
    first.close()
    assert Storage(tmp_path).cup_was_played_last
