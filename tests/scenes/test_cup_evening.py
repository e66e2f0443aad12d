"""Between a Cup's rounds, by real presses."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.cup import game_of, next_setup, standings
from game.engine.match import Record
from game.engine.record import Saved, parse_saved
from game.scenes.cup.champion import ChampionScene
from game.scenes.cup.cherries import CherriesScene
from game.scenes.cup.vote import VoteScene
from game.scenes.cup.voters import LEAVING_SECONDS
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from tests.engine.test_cup_scoring import PLAYERS, cup_after
from tools.couch import SPACE, on_their_keys


def open_cup(couch, cup):
    couch.set_table(on_their_keys(PLAYERS))
    couch.settings.lessons_seen = [*MODES, "together"]
    setup = next_setup(cup, MODES)
    resume(couch.services, Saved(Record(setup) if setup else cup.records[-1], cup))


@pytest.fixture
def vote(couch):
    open_cup(couch, cup_after(1))
    couch.choose("play")
    couch.wait(1)
    return couch.at(VoteScene)


def saved_cup(couch):
    return parse_saved((couch.services.storage.folder / "cup.json").read_bytes()).cup


def next_match(couch):
    return couch.reach(PlayScene).presenter.match.setup


def test_each_press_moves_a_vote_on_and_the_last_players_two_votes_win(couch, vote):
    billy, *_others, melba = couch.settings.keys[:4]
    couch.tap(billy, melba)
    couch.tap(melba)
    games = vote.ballot.games
    assert dict(saved_cup(couch).votes) == {"billy": games[0], "melba": games[1]}
    assert game_of(next_match(couch), MODES) == games[1]


def test_a_child_who_never_stops_pressing_does_not_hold_up_the_vote(couch, vote):
    couch.until(lambda: couch.scene is not vote, lambda: (couch.tap(SPACE), couch.wait(0.2)), 200)
    couch.at(PlayScene)


def test_a_pad_joins_with_a_press_and_a_key_leaves_with_a_hold(couch, vote):
    couch.push(couch.plug())
    couch.key(SPACE, down=True)
    couch.wait(LEAVING_SECONDS + 0.2)
    couch.key(SPACE, down=False)
    kids = {player.kid for player in next_match(couch).players}
    assert len(kids) == 4 and "billy" not in kids


def test_cherries_come_one_by_one_however_anyone_mashes_and_then_the_champion(couch):
    cup, totals = cup_after(3), []
    open_cup(couch, cup)
    scene = couch.reach(CherriesScene, lambda: couch.tap(SPACE))
    while couch.scene is scene:
        now = {kid: round(tower.points.target) for kid, tower in scene.towers.items()}
        totals += [now] * (now not in totals)
        couch.tap(SPACE)
    stages = (standings(cup, MODES, shown) for shown in range(len(totals)))
    assert totals == [{row.player.kid: row.points for row in rows} for rows in stages]
    assert len(totals) > 1
    assert totals[-1] == {row.player.kid: row.points for row in standings(cup, MODES)}
    couch.at(ChampionScene)


def test_a_cup_left_among_its_cherries_goes_on_from_there(couch):
    open_cup(couch, replace(cup_after(3), cherries_shown=1))
    scene = couch.at(CherriesScene)
    shown = {kid: round(tower.points.target) for kid, tower in scene.towers.items()}
    assert shown == {row.player.kid: row.points for row in standings(scene.cup, MODES, 1)}
