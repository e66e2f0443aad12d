"""people.json: nothing is lost, and nothing counts twice."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.history import Deeds
from game.engine.look import Look
from game.engine.record import dump_record, load_record, parse_record
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from game.people.person import Crank, Person
from game.scenes.navigation.unfinished import all_unfinished, record_result
from game.storage.folder import Storage
from game.storage.formats import dump_people, parse_people

SAMPLES = Path(__file__).parents[1] / "samples"
GRAN = Player("billy", name="Gran", look=Look("grandparent", 6, "bun"), person="a" * 16)
TOT = Player("annie", hat="crown", person="b" * 16)


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path)
    storage.household.people = list(map(Person.like, (GRAN, TOT)))
    storage.save()
    yield storage
    storage.close()


def played(mode="chain", seed=1, players=(GRAN, TOT)):
    return play_out(MODES[mode], Setup(mode, seed, players)).record


def matches(folder):
    return [person.times("match") for person in Storage(folder).household.people]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_opens_whole(version):
    household = parse_people((SAMPLES / f"people-{version}.json").read_bytes()).household
    gran, tot = household.people
    assert gran.look == Look("grandparent", 6, "bun", "grey", glasses="reading", photo="c" * 16)
    assert (gran.id, gran.kid, gran.name, gran.birthday) == ("a" * 16, "kiki", "Gran", "02-29")
    assert (gran.crank, gran.scan, gran.options) == (Crank.HOLD, True, {"head_start": 1})
    assert (gran.times("win:fight"), gran.bests, gran.pied) == (2, {"fight": 9}, {tot.id: 4})
    assert (tot.hat, tot.counts, household.counted) == ("crown", {}, ["d" * 16])


def test_format_3_is_what_is_written():
    data = (SAMPLES / "people-3.json").read_bytes()
    household = parse_people(data).household
    assert [(p.name, p.bot, p.key) for p in household.at_table] == [
        ("Gran", None, 1),
        ("", "hard", None),
    ]
    assert dump_people(household) == data


def test_a_match_counts_once(storage):
    for seed in (1, 1, 2):
        record_result(storage, played(seed=seed))
    record_result(Storage(storage.folder), played())
    assert matches(storage.folder) == [2, 2]


def test_a_worse_score_leaves_a_best_as_it_is():
    person = Person()
    for score, best in ((7, 7), (3, 7), (9, 9)):
        person.add(Deeds(Counter(), {"fight": score}), {})
        assert person.bests == {"fight": best}


def test_a_match_that_met_a_full_disk_is_counted_at_the_next_launch(storage, no_room_for):
    before = (storage.folder / "people.json").read_bytes()
    no_room_for("people.json")
    record_result(storage, played())
    assert (storage.folder / "people.json").read_bytes() == before
    no_room_for(None)
    all_unfinished(Storage(storage.folder))
    assert matches(storage.folder) == [1, 1]


def test_a_change_waits_out_a_full_disk(storage, no_room_for):
    no_room_for("people.json")
    storage.household.people[1].name = "Tot"
    storage.save()
    no_room_for(None)
    storage.close()
    assert Storage(storage.folder).household.find(TOT).name == "Tot"


@pytest.mark.parametrize("mode", ["fight", "cannon", "showdown"])
def test_who_pies_whom_adds_up_to_the_splats(storage, mode):
    record_result(storage, played(mode))
    gran, tot = storage.household.people
    thrown = gran.pied.get(tot.id, 0), tot.pied.get(gran.id, 0)
    assert any(thrown) and thrown == (tot.times("splat"), gran.times("splat"))


def test_someone_removed_takes_their_cut_out_along_and_does_not_come_back(storage):
    gran = storage.household.find(GRAN)
    gran.look = Look(photo=storage.photos.add_face(b"png"))
    assert list(storage.photos.faces()) == [gran.photo]
    storage.remove_person(gran)
    record_result(storage, played())
    assert storage.photos.faces() == {} and matches(storage.folder) == [1]


@pytest.mark.parametrize("killed", [False, True])
def test_a_removed_name_leaves_every_file_and_no_replay_changes_its_result(
    storage, killed, no_room_for
):
    records = played(), played(seed=2, players=(replace(GRAN, person="", name="GRAN"), TOT))
    for record in records:
        record_result(storage, record)
    storage.autosave(replace(played(seed=3), moves=()))
    dates = [path.stat().st_mtime_ns for path in storage.archive.replays.newest_first()]
    no_room_for("replays/*" if killed else None)
    storage.remove_person(storage.household.find(GRAN))
    storage.close()
    no_room_for(None)
    later = Storage(storage.folder)
    later.tidy()
    later.close()

    files = [file for file in storage.folder.rglob("*") if file.is_file()]
    assert [file.name for file in files if b"gran" in file.read_bytes().lower()] == []
    replays = later.archive.replays.newest_first()
    assert [load_record(path).moves for path in replays[::-1]] == [r.moves for r in records]
    assert [load_record(path).setup.players[1] for path in replays] == [TOT, TOT]
    assert [path.stat().st_mtime_ns for path in replays] == dates


@pytest.mark.parametrize(
    ("change", "cause", "look"),
    [
        (
            {"look": {"photo": "../../secret", "skin": 6}},
            "look.photo must be 16 digits",
            Look(skin=6),
        ),
        ({"look": {"hair": "mullet", "skin": 6}}, "look.hair must be one of", Look(skin=6)),
        ({"look": {"skin": True}}, "look.skin must be a whole number", Look()),
        ({"hat": "fez"}, "hat must be one of", None),
        ({"kid": "bob"}, "kid must be one of", None),
        ({"id": "b" * 16}, "an id of its own", None),
        ({"id": 7}, "id must be 16 digits", None),
        ({"counts": {"win": 2, "cup": -1}}, "counts.cup must be", None),
    ],
)
def test_a_bad_value_costs_a_person_nothing_else(change, cause, look):
    gran = {"name": "Gran", "id": "a" * 16, "counts": {"win": 2}} | change
    data, faults = json.dumps({"format": 2, "people": [{"id": "b" * 16}, gran]}).encode(), []
    other, gran = parse_people(data, faults.append).household.people
    assert (gran.name, gran.counts, gran.look) == ("Gran", {"win": 2}, look)
    assert other.id == "b" * 16 != gran.id
    assert [cause in str(fault) and "people[1]" in str(fault) for fault in faults] == [True]


@pytest.mark.parametrize("mode", ["classic", "contest"])
def test_a_record_keeps_a_look_which_changes_no_move(mode):
    record = played(mode)
    assert parse_record(dump_record(record)).setup.players == (GRAN, TOT)
    assert record.moves == played(mode, players=(Player("billy"), Player("annie"))).moves


def test_a_history_goes_with_its_person_and_not_with_their_old_name(storage):
    record_result(storage, played())
    storage.household.rename(storage.household.find(GRAN), "Nana")
    storage.household.enrol(Person(name="Gran"))
    storage.save()
    assert matches(storage.folder) == [1, 1, 0]
