"""A user folder from an earlier release opens whole, and is taken in only once."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.look import Look
from game.engine.record import dump_record, load_record
from game.engine.setup import Player
from game.people.household import MAX_PEOPLE
from game.people.person import Crank, Person
from game.scenes.navigation.unfinished import all_unfinished
from game.storage.folder import Storage

SAMPLES = Path(__file__).parents[1] / "samples"


def lay_out(home, **samples):
    for name, sample in samples.items():
        shutil.copy(SAMPLES / f"{sample}.json", home / f"{name}.json")


def write(home, name, **keys):
    (home / f"{name}.json").write_text(json.dumps({"format": 1, **keys}))


def tallies(storage):
    return {
        p.name: [p.times(feat) for feat in ("win", "splat", "match")]
        for p in storage.household.people
    }


@pytest.mark.parametrize("full_disk_for", [None, "people.json", "settings.json"])
def test_the_first_releases_family_and_hall_become_people(tmp_path, no_room_for, full_disk_for):
    lay_out(tmp_path, settings="settings-1", hall="hall-1")
    no_room_for(full_disk_for)
    Storage(tmp_path).close()
    no_room_for(None)
    storage = Storage(tmp_path)
    assert tallies(storage) == {"Zoë": [3, 5, 8], "Дед": [1, 9, 8]}
    zoe, bot = storage.household.at_table
    assert (zoe.kid, zoe.crank, zoe.scan, zoe.key, bot.bot) == (
        "melba",
        Crank.HOLD,
        True,
        7,
        "easy",
    )
    assert zoe.options == {"head_start": 1, "crumbs": True, "beat": True}
    assert (storage.settings.music, storage.notices) == (3, [])
    assert {path.name for path in tmp_path.glob("**/*.json")} == {"settings.json", "people.json"}
    assert "family" not in (tmp_path / "settings.json").read_text("utf-8")


def test_the_settings_had_the_later_word_on_helps_and_the_people_on_names(tmp_path):
    lay_out(tmp_path, people="people-1")
    stale = {"kid": "kiki", "name": "Granny", "person": "a" * 16, "beat": True, "hat": "birthday"}
    write(tmp_path, "settings", family=[{"player": stale, "pad": "03/0", "youngest": True}])
    write(tmp_path, "hall", players=[{"name": "gran", "wins": 2, "splats": 7, "matches": 3}])
    storage = Storage(tmp_path)
    (gran,) = storage.household.at_table
    assert (gran.name, gran.hat, gran.birthday, gran.photo) == ("Gran", "", "02-29", "c" * 16)
    assert (gran.options, gran.pad, gran.youngest) == ({"beat": True}, "03/0", True)
    assert tallies(storage) == {"Gran": [2, 7, 3], "": [0, 0, 0]}


def test_whoever_did_not_fit_gets_their_tally_back_with_their_name_once(tmp_path):
    write(tmp_path, "hall", players=[{"name": f"P{n}", "wins": 100 - n} for n in range(60)])
    Storage(tmp_path)
    household = Storage(tmp_path).household
    assert len(household.people) == MAX_PEOPLE and not household.enrol(Person(name="p59"))
    for gone, wins in (("P0", 41), ("p59", 0)):
        household.remove(household.named(gone))
        household.enrol(late := Person(name="p59"))
        assert late.times("win") == wins


def test_a_save_with_no_ids_finds_its_people_even_after_a_rename(tmp_path):
    lay_out(tmp_path, settings="settings-1", hall="hall-1", autosave="autosave-cup-1")
    storage = Storage(tmp_path)
    storage.household.rename(zoe := storage.household.named("Zoë"), "Zo")
    storage.household.enrol(Person(name="Zoë"))
    (saved,) = all_unfinished(storage)
    assert (saved.cup.players[0].name, saved.cup.players[0].person) == ("Zo", zoe.id)
    storage.close()


def test_a_finished_match_that_was_counted_before_the_upgrade_does_not_count_again(tmp_path):
    lay_out(tmp_path, autosave="record-1")
    counted = [load_record(SAMPLES / "record-1.json").setup.id]
    write(tmp_path, "hall", players=[{"name": "Zoë", "matches": 1}], counted=counted)
    storage = Storage(tmp_path)
    storage.household.rename(storage.household.named("Zoë"), "Zo")
    all_unfinished(storage)
    assert tallies(storage) == {"Zo": [0, 0, 1]}
    storage.close()


def test_saves_that_were_left_waiting_come_back_in_turn(tmp_path):
    lay_out(
        tmp_path,
        autosave="autosave-cup-1",
        cup="cup-2",
        **{"autosave.waiting-1": "record-1-minimal"},
    )
    storage = Storage(tmp_path)
    first = {bool(saved.cup): saved for saved in all_unfinished(storage)}
    assert (first[False].record.setup.seed, first[True].cup.length) == (7, 3)
    storage.keep_portrait(first[True].cup, b"png")
    assert {saved.cup.length for saved in all_unfinished(storage) if saved.cup} == {5}
    storage.close()


def test_the_pictures_that_may_show_a_photo_are_found(tmp_path):
    lay_out(tmp_path, people="people-1")
    record = load_record(SAMPLES / "record-1.json")
    gran = Player("melba", look=Look(photo="c" * 16), person="a" * 16)
    hers = replace(record, setup=replace(record.setup, players=(gran, record.setup.players[1])))
    files = [
        ("pictures/2026-01-01_100000_1_portrait.png", b""),
        (f"faces/{'c' * 16}.png", b""),
        (f"replays/2026-01-02_100000_{hers.setup.id}_classic.json", dump_record(hers)),
        (f"replays/2026-01-02_100000_{record.setup.id}_classic.json", dump_record(record)),
        (f"pictures/2026-01-02_100000_{record.setup.id}-3_classic_kiki.gif", b""),
        (f"pictures/2026-01-02_100000_{hers.setup.id}-3_classic_kiki.gif", b""),
        ("pictures/2026-01-02_100000_2_portrait.png", b""),
    ]
    for minute, (name, data) in enumerate(files):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        os.utime(path, (1e9 + 60 * minute,) * 2)
    Storage(tmp_path)
    storage = Storage(tmp_path)
    gran, tot = storage.household.people
    assert storage.pictures_of(gran) == [tmp_path / name for name, _data in files[:-3:-1]]
    assert storage.pictures_of(tot) == []
