"""How a person's balloons follow from their results, and how they are stored."""

import json

import pytest

from game.engine.history import Deeds
from game.engine.rules import Standing
from game.people.fair_play import BETWEEN, LAST, WON, results_of
from game.people.person import Person
from game.storage.folder import Storage

RESULTS = {"L": LAST, "-": BETWEEN, "W": WON}


def after(results, youngest=False):
    person = Person(youngest=youngest)
    for mark in results:
        person.add(Deeds(results={"fight": RESULTS[mark]}), {})
    return person


@pytest.mark.parametrize(
    ("results", "adult", "youngest"),
    [
        ("", 0, 2),
        ("LL", 1, 3),
        ("LLL", 1, 3),
        ("L-L", 0, 2),
        ("LWLW", 0, 2),
        ("WW", 0, 1),
        ("L" * 10 + "WW", 2, 2),
        ("W" * 10 + "LL", 1, 1),
    ],
)
def test_two_alike_in_a_row_move_one_between_none_and_three(results, adult, youngest):
    assert after(results).balloons_in("fight") == adult
    assert after(results, youngest=True).balloons_in("fight") == youngest


def test_each_game_has_its_own_and_the_youngest_can_be_named_late():
    person = after("LL")
    person.youngest = True
    assert (person.balloons_in("fight"), person.balloons_in("rush")) == (3, 2)


def test_all_who_share_a_place_share_its_result_and_a_draw_has_none():
    def results(*scores):
        return results_of(Standing.by_score(scores, 1, True))

    assert results(5, 1, 3, 1) == {0: WON, 1: LAST, 2: BETWEEN, 3: LAST}
    assert results(2, 2) == results(7) == {}


@pytest.mark.parametrize("version", [2, 3])
def test_the_youngest_of_old_settings_starts_with_two_and_fair_play_is_on(tmp_path, version):
    family = [
        {"player": {"kid": "billy", "name": "Tot"}, "youngest": True},
        {"player": {"kid": "annie", "name": "Gran", "options": {"helping_hand": True}}},
        {"player": {"kid": "jerry", "name": "Dad"}},
    ]
    (tmp_path / "settings.json").write_text(json.dumps({"format": version, "family": family}))
    Storage(tmp_path).close()
    storage = Storage(tmp_path)
    assert [person.balloons_in("fight") for person in storage.household.at_table] == [2, 3, 0]
    assert storage.settings.fair_play


@pytest.mark.parametrize("bad", [{"gained": 9}, {"latest": "last"}, 3])
def test_a_bad_entry_costs_only_the_balloons(tmp_path, bad):
    person = {"name": "Tot", "youngest": True, "balloons": {"fight": bad}}
    (tmp_path / "people.json").write_text(json.dumps({"format": 3, "people": [person]}))
    (tot,) = Storage(tmp_path).household.people
    assert (tot.name, tot.balloons_in("fight")) == ("Tot", 2)
