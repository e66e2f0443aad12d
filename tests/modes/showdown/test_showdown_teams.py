"""Sides that the players pick."""

import pytest

from game.engine.cup import Cup, next_setup
from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.engine.teams import TEAM
from game.input.seating import Party
from game.modes.showdown import MODE
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import picker_scene, start_match
from game.scenes.picker.teams import TeamsScene
from game.scenes.results.podium import PodiumScene
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, person_for


def picked(on_the_left, count=8):
    return tuple(TEAM.set(Player(KIDS[seat]), 1 + (seat >= on_the_left)) for seat in range(count))


def begin(couch, family):
    couch.set_table(family)
    couch.settings.mode = "showdown"
    couch.settings.lessons_seen, couch.settings.speed = ["showdown"], 2
    party = Party.resuming([person.snapshot() for person in family], couch.household)
    couch.app.stack.cut_to(picker_scene(couch.services, party))
    start_match(couch.services, party)
    couch.wait(1)


def sides(couch):
    match = couch.reach(PlayScene).presenter.match
    return [{match.setup.players[seat].kid for seat in side} for side in match.view.sides]


def test_picked_teams_last_through_a_rematch_and_until_next_time(couch):
    begin(couch, [person_for(Player(kid), key=key) for key, kid in enumerate(KIDS[:4])])
    couch.at(TeamsScene)
    couch.tap(ENTER)
    teams = [{"billy", "annie", "jerry"}, {"melba"}]
    assert sides(couch) == teams
    stored = Storage(couch.services.storage.folder).household.at_table
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    couch.choose("again")
    assert sides(couch) == teams
    begin(couch, stored)
    assert sides(couch) == teams


def test_two_on_one_key_can_part_and_join_up(couch):
    begin(couch, [person_for(Player(kid), key=max(0, at - 1)) for at, kid in enumerate(KIDS[:4])])
    couch.tap(SPACE)
    assert sides(couch) == [{"jerry"}, {"billy", "annie", "melba"}]


def test_two_players_are_not_asked(couch):
    begin(couch, [person_for(Player(kid), key=key) for key, kid in enumerate(KIDS[:2])])
    couch.at(PlayScene)


@pytest.mark.parametrize("on_the_left", range(1, 8))
def test_sides_of_any_size_that_press_alike_stay_level(on_the_left):
    match = Match(MODE.rules, Setup("showdown", 1, picked(on_the_left)))
    assert len(match.view.sides[0]) == on_the_left
    for move in (*(Move(seat, "push") for seat in range(8)), TICK) * 20:
        match.play(move)
    assert match.view.position == 0


@pytest.mark.parametrize("on_the_left", [1, 5, 6])
def test_a_large_side_has_room_on_its_own_half(couch, on_the_left):
    show = couch.start(Setup("showdown", 1, picked(on_the_left))).show
    assert [plunger.foot.x < 960 for _seat, plunger in sorted(show.plungers.items())] == [
        seat < on_the_left for seat in range(8)
    ]


def test_a_cup_keeps_to_the_halves_of_the_table():
    setup = next_setup(Cup(1, picked(1, 4), games=("showdown",)), {"showdown": MODE})
    assert Match(MODE.rules, setup).view.sides == ((0, 1), (2, 3))
