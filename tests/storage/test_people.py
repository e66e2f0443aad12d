"""people.json: nothing is lost, and nothing counts twice."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.document import FormatError
from game.engine.look import Look
from game.engine.record import dump_record, parse_record
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from game.scenes.unfinished import all_unfinished, book
from game.storage.folder import Storage
from game.storage.people import MAX_PEOPLE
from game.storage.people_file import dump_people, parse_people
from game.storage.settings import Crank, Member

SAMPLES = Path(__file__).parents[1] / "samples"
GRAN = Player("billy", name="Gran", look=Look("grandparent", 6, "bun"), person="a" * 16)
TOT = Player("annie", hat="crown", person="b" * 16)


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_people([Member(GRAN), Member(TOT)])
    yield storage
    storage.close()


def played(mode="chain", seed=1):
    return play_out(MODES[mode], Setup(mode, seed, (GRAN, TOT))).record


def matches(folder):
    return [person.counts["match"] for person in Storage(folder).people.load().people]


def test_the_sample_opens_whole():
    household = parse_people((SAMPLES / "people-1.json").read_bytes())
    gran, tot = household.people
    assert gran.player.look == Look(
        "grandparent", 6, "bun", "grey", glasses="reading", photo="c" * 16
    )
    assert (gran.crank, gran.scan, gran.birthday, gran.player.head_start) == (
        Crank.HOLD,
        True,
        "02-29",
        1,
    )
    assert (gran.counts["win:fight"], gran.bests, gran.pied) == (2, {"fight": 9}, {tot.id: 4})
    assert (tot.player.hat, tot.counts, household.counted) == ("crown", Counter(), ("d" * 16,))
    assert parse_people(dump_people(household)) == household


def test_the_first_releases_family_and_hall_become_people(tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    shutil.copy(SAMPLES / "hall-1.json", tmp_path / "hall.json")
    storage = Storage(tmp_path)
    household, hall = storage.people.load(), storage.load_hall()
    for entry in hall.entries:
        counts = household.find(Player(entry.kid, name=entry.name)).counts
        assert [counts[key] for key in ("win", "splat", "match")] == [
            entry.wins,
            entry.splats,
            entry.matches,
        ]
    member = storage.load_settings().family[0]
    person = household.find(member.player)
    assert (person.player, person.crank, person.scan) == (member.player, member.crank, member.scan)
    assert len(household.people) == len({member.player.name, *(e.name for e in hall.entries)})


def test_whoever_did_not_fit_gets_their_tally_back_with_their_name(tmp_path):
    names = [{"name": f"P{n}", "wins": 100 - n} for n in range(60)]
    (tmp_path / "hall.json").write_text(json.dumps({"format": 1, "players": names}))
    storage, late = Storage(tmp_path), Member(Player("kiki", name="p59", person="e" * 16))
    storage.keep_people([late])
    people = storage.people.load().people
    assert len(people) == MAX_PEOPLE and not storage.people.load().find(late.player)
    storage.remove_person(people[0])
    storage.keep_people([late])
    assert storage.people.load().find(late.player).counts["win"] == 41
    assert storage.load_hall().entry_of("P0") is None


def test_a_match_counts_once_in_any_copy_of_the_game(storage):
    for copy in (storage, Storage(storage.folder)):
        book(copy, played())
    book(storage, played(seed=2))
    assert matches(storage.folder) == [2, 2]


def test_a_match_that_met_a_full_disk_is_counted_at_the_next_launch(storage, no_room_for):
    before = (storage.folder / "people.json").read_bytes()
    no_room_for("people.json")
    book(storage, played())
    assert (storage.folder / "people.json").read_bytes() == before
    no_room_for(None)
    all_unfinished(Storage(storage.folder))
    assert matches(storage.folder) == [1, 1]


def test_a_change_waits_out_a_full_disk_and_loses_no_other_copys(storage, no_room_for):
    no_room_for("people.json")
    storage.keep_people([Member(replace(TOT, name="Tot"))])
    assert storage.people.load().find(TOT).player.name == "Tot"
    no_room_for(None)
    book(Storage(storage.folder), played())
    storage.close()
    tot = Storage(storage.folder).people.load().find(TOT)
    assert (tot.player.name, tot.counts["match"]) == ("Tot", 1)


@pytest.mark.parametrize("mode", ["fight", "cannon", "showdown"])
def test_who_pies_whom_adds_up_to_the_splats(storage, mode):
    book(storage, played(mode))
    gran, tot = storage.people.load().people
    thrown = gran.pied.get(tot.id, 0), tot.pied.get(gran.id, 0)
    assert any(thrown) and thrown == (tot.counts["splat"], gran.counts["splat"])


def test_someone_removed_takes_their_cut_out_along_and_does_not_come_back(storage):
    photo = storage.people.add_face(b"png")
    storage.keep_people([Member(replace(GRAN, look=Look(photo=photo)))])
    assert list(storage.people.faces()) == [photo]
    storage.remove_person(storage.people.load().find(GRAN))
    book(storage, played())
    assert storage.people.faces() == {} and matches(storage.folder) == [1]


def test_a_damaged_file_is_kept_aside_and_so_are_the_cut_outs(storage):
    photo = storage.people.add_face(b"png")
    (storage.folder / "people.json").write_text('{"format": 1, "people": [')
    storage.keep_people([Member(TOT)])
    assert (storage.folder / "people.kept-1.json").exists() and "people.json" in storage.notices[0]
    assert list(storage.people.faces()) == [photo]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ({"look": {"photo": "../../secret"}}, "look.photo must be 16 digits"),
        ({"look": {"hair": "mullet"}}, "look.hair must be one of"),
        ({"look": {"skin": True}}, "look.skin must be one of"),
        ({"hat": "fez"}, "hat must be one of"),
        ({"person": None}, '"person" that nobody else has'),
    ],
)
def test_a_bad_person_is_refused_with_the_cause(player, cause):
    people = [{"player": {"kid": "kiki", "person": "a" * 16} | player}]
    with pytest.raises(FormatError, match=cause):
        parse_people(json.dumps({"format": 1, "people": people}).encode())


@pytest.mark.parametrize("mode", ["classic", "contest"])
def test_a_record_keeps_a_look_which_changes_no_move_and_no_format(mode):
    record, plain = played(mode), Setup(mode, 1, (Player("billy"), Player("annie")))
    data = dump_record(record)
    assert parse_record(data).setup.players == (GRAN, TOT) and json.loads(data)["format"] == 1
    assert record.moves == play_out(MODES[mode], plain).record.moves


def test_a_history_goes_with_its_person_and_not_with_their_old_name(storage):
    book(storage, played())
    storage.keep_people([Member(replace(GRAN, name="Nana"))])
    storage.keep_people([Member(Player("kiki", name="Gran", person="c" * 16))])
    assert matches(storage.folder) == [1, 1, 0]
