"""In every old file, the helping hand becomes three balloons."""

import json
from pathlib import Path

import pytest

from game.catalog import replay
from game.engine.record import dump_record, load_record, parse_record, parse_saved
from game.storage.formats import parse_people, parse_settings

SAMPLES = Path(__file__).parents[1] / "samples"
HAND, BALLOONS = {"helping_hand": True, "tap_twice": True}, {"balloons": 3, "tap_twice": True}
PLAYERS = [{"kid": "billy", "options": HAND}, {"kid": "annie", "options": {"helping_hand": False}}]


def encoded(data):
    return json.dumps(data).encode()


def old_fight(version):
    return {"format": version, "mode": "fight", "seed": 1, "players": PLAYERS, "moves": []}


def helps(players):
    return [player.options for player in players]


@pytest.mark.parametrize("version", [2, 3])
def test_in_a_record(version):
    record = parse_record(encoded(old_fight(version)))
    assert helps(record.setup.players) == [BALLOONS, {}]
    assert replay(record).view.terms.balloons == (3, 0)


def test_in_a_cup_with_its_rounds_and_its_newcomers():
    joined = {"round": 2, "player": {"kid": "kiki", "options": HAND}, "joined": True}
    cup = {"seed": 5, "players": PLAYERS, "records": [old_fight(3)], "changes": [joined]}
    saved = parse_saved(encoded(old_fight(3) | {"cup": cup}))
    for table in (saved.record.setup, saved.cup, saved.cup.records[0].setup):
        assert helps(table.players) == [BALLOONS, {}]
    assert saved.cup.changes[0].player.options == BALLOONS


def test_in_the_household_and_its_bots():
    bot = {"kid": "kiki", "bot": "easy", "options": HAND}
    people = [{"id": "a" * 16, "options": HAND}]
    household = parse_people(encoded({"format": 2, "people": people, "bots": [bot]})).household
    assert helps([*household.people, *household.bots]) == [BALLOONS, BALLOONS]


def test_in_the_family_of_old_settings():
    family = [{"player": player} for player in PLAYERS]
    assert helps(parse_settings(encoded({"format": 3, "family": family})).family) == [BALLOONS, {}]


def test_a_fight_of_format_4_is_written_as_it_was():
    record = load_record(SAMPLES / "record-4.json")
    view = replay(record).view
    assert (view.terms.balloons, view.drivers[0].has_stick) == ((3, 0), True)
    assert [arena.stage for arena in view.terms.arenas] == ["raft", "jelly"]
    stored = (SAMPLES / "record-4.json").read_bytes()
    assert dump_record(record) == stored.replace(b'"format": 4', b'"format": 5')
