"""A whole Cup through the real screens: its pace, and what mashing or a kill can do to it."""

import random
import shutil
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import pytest

from game.engine.cup import Cup
from game.engine.match import Record
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.unfinished import all_unfinished
from game.storage.folder import Storage
from tools.couch import SPACE, Couch
from tools.evening_pace import two_evenings

pytestmark = pytest.mark.long

SCREENS = VoteScene, LessonScene, PlayScene, CrowningScene, PortraitScene
ROUNDS = 3


@dataclass
class Kill:
    """What was on the disk, and what only the running game knew."""

    home: Path
    screen: type
    cup: Cup
    record: Record | None


def mash(couch, players):
    """Yields after each press of all the keys, until a portrait is stored."""
    random.seed(players)
    couch.settings.mode, couch.settings.cup_length = "cup", ROUNDS
    while not couch.services.storage.archive.pictures.newest_first():
        couch.tap(*couch.settings.keys[:players])
        couch.wait(0.2)
        yield couch.scene


def kills_of_an_evening(folder, players):
    """As each screen comes up, and six seconds later, when a vote has just closed."""
    kills, last, presses = [], None, 0
    with closing(Couch(folder / "home")) as couch:
        for scene in mash(couch, players):
            last, presses = scene, presses + 1 if scene is last else 0
            if isinstance(scene, VoteScene):
                keeper = scene._keeper
            is_owed = not couch.services.storage.archive.pictures.newest_first()
            if isinstance(scene, SCREENS) and is_owed and presses in (0, 28):
                home = folder / str(len(kills))
                shutil.copytree(folder / "home", home, ignore=shutil.ignore_patterns("*.tmp"))
                record = scene.presenter.match.record if isinstance(scene, PlayScene) else None
                kills.append(Kill(home, type(scene), keeper.cup, record))
    return kills


@pytest.mark.parametrize("players", [4, *(pytest.param(n, marks=pytest.mark.soak) for n in (2, 8))])
def test_a_kill_on_any_screen_continues_there(tmp_path, players):
    kills = kills_of_an_evening(tmp_path, players)
    assert {kill.screen for kill in kills} == set(SCREENS)
    for kill in kills:
        (saved,) = all_unfinished(Storage(kill.home))
        assert saved.cup == kill.cup
        with closing(Couch(kill.home)) as couch:
            couch.tap(SPACE)
            if kill.screen is VoteScene and kill.cup.vote_over:
                assert isinstance(couch.scene, LessonScene | PlayScene)
            else:
                couch.at(CrowningScene if kill.screen is PortraitScene else kill.screen)
            if kill.record:
                match, moves = couch.presenter.match, kill.record.moves
                kept = len(match.record.moves)
                assert match.record == Record(kill.record.setup, moves[:kept])
                assert kept == len(moves) or couch.presenter.mode.real_time  # saved in batches
            counted = {person.times("match") for person in couch.household.at_table}
            assert counted == {len(kill.cup.records)}


def test_mashing_sees_every_result_and_drops_no_cup(couch):
    scenes = list(dict.fromkeys(mash(couch, 4)))
    votes = [scene for scene in scenes if isinstance(scene, VoteScene)]
    assert [vote.time > 6 for vote in votes[1:]] == [True] * ROUNDS
    crowning, portrait = scenes[-2:]
    assert (type(crowning), type(portrait)) == (CrowningScene, PortraitScene)
    assert crowning.time > 7


def test_an_evening_is_mostly_play():
    first, second = two_evenings(0)
    assert first.rounds[0].first_try <= 35
    assert second.rounds[0].first_try <= 10
    assert mean(each.gap(lambda played: played.first_try) for each in (first, second)) <= 15
    assert second.seconds - second.rounds[-1].last_move <= 30
    assert second.live >= 0.45 * second.seconds
