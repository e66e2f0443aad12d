"""Between a Cup's rounds, by real presses."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.cup import entries, goals, lids, next_setup, standings
from game.engine.match import Record
from game.engine.record import Saved, parse_saved
from game.engine.simulate import play_out
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.cup.vote_menu import VoteMenuScene
from game.scenes.cup.voters import LEAVING_SECONDS
from game.scenes.match.encore import EncoreScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from game.scenes.results.exposed import ExposedScene
from game.system.language import LANGUAGES
from tests.engine.test_cup_scoring import PLAYERS, cup_after
from tools.canvases import transcribed
from tools.couch import ESCAPE, SPACE, on_their_keys


def open_cup(couch, cup, record=None, scan=False):
    first, *others = on_their_keys(PLAYERS)
    couch.set_table([replace(first, scan=scan), *others])
    couch.settings.lessons_seen = [*MODES, "together"]
    setup = next_setup(cup, MODES)
    resume(couch.services, Saved(record or (Record(setup) if setup else cup.records[-1]), cup))


@pytest.fixture
def vote(couch):
    open_cup(couch, cup_after(1))
    couch.wait(1)
    return couch.at(VoteScene)


@pytest.fixture
def just_played(couch):
    """The first round has been played to its end on screen."""
    whole = cup_after(1).records[0]
    open_cup(couch, cup_after(0), Record(whole.setup, whole.moves[:-4]))
    captions, presenter = set(), couch.presenter

    def play():
        couch.tap(*couch.settings.keys[:4])
        captions.add(presenter.context.caption.text)

    scene = couch.reach(VoteScene, play)
    assert "Once more, slowly!" not in captions
    couch.wait(1)
    return scene


def saved_cup(couch):
    return parse_saved((couch.services.storage.folder / "cup.json").read_bytes()).cup


def next_match(couch):
    return couch.reach(PlayScene).presenter.match.setup


def splats(scene):
    return sum(kid.cream.splats for kid in scene.cast.values())


def test_each_press_moves_a_vote_on_and_the_last_players_two_votes_win(couch, vote):
    billy, *_others, melba = couch.settings.keys[:4]
    couch.tap(billy, melba)
    couch.tap(melba)
    games = vote.ballot.games
    assert dict(saved_cup(couch).votes) == {"billy": games[0], "melba": games[1]}
    assert entries(MODES)[games[1]].is_played_in(next_match(couch))


@pytest.mark.parametrize("mashers", [0, 1, 4])
def test_it_lasts_about_seven_seconds_whoever_presses(couch, vote, mashers):
    couch.reach(PlayScene, lambda: (couch.tap(*couch.settings.keys[:mashers]), couch.wait(0.2)))
    assert 6.5 < vote.time < 7.5


@pytest.mark.parametrize(("voters", "seconds"), [(4, 4), (3, 7)])
def test_the_first_vote_has_no_result_and_ends_soon_after_all_have_voted(couch, voters, seconds):
    open_cup(couch, cup_after(0))
    couch.wait(1.3)
    vote = couch.at(VoteScene)
    couch.tap(*couch.settings.keys[:voters])
    couch.reach(PlayScene)
    assert round(vote.time) == seconds


def test_the_points_count_up_and_the_winner_is_named(couch, vote):
    couch.wait(1)
    assert "Billy" in vote.caption.text
    shown = {kid: (block.points.value, block.gain) for kid, block in vote.result.row.items()}
    rows = standings(cup_after(1), MODES)
    assert shown == {row.player.kid: (row.points, row.gained) for row in rows}


def test_both_goals_are_in_sight(couch, vote, drawn):
    labels = {goal.label for goal in goals(cup_after(1), MODES)}
    assert len(labels & {name for name, _at in drawn(couch)}) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_every_goal_fits(couch, vote, language):
    couch.settings.language = language
    couch.services.apply_settings()
    cut_short = []
    for label in {aim.label for mode in MODES.values() for aim in mode.cup_terms.aims}:
        vote.result.goals = [replace(goal, label=label) for goal in vote.result.goals]
        with transcribed() as written:
            couch.picture()
        cut_short += [block.lines for block, _area in written if not block.fits]
    assert cut_short == []


def test_faces_are_wiped_and_the_room_keeps_the_mess(couch, vote):
    assert splats(vote)
    couch.wait(2)
    assert not splats(vote)
    open_cup(couch, cup_after(2))
    assert couch.at(VoteScene).board.room.splats > vote.board.room.splats > 0


def test_a_cup_continued_after_its_vote_starts_the_round_with_clean_faces(couch):
    open_cup(couch, replace(cup_after(1), vote_over=True))
    assert [kid.cream.splats for kid in couch.presenter.context.kids] == [0] * 4


def test_a_continued_vote_has_the_votes_so_far(couch, vote):
    couch.tap(SPACE)
    open_cup(couch, saved_cup(couch))
    assert couch.at(VoteScene).ballot.votes == {"billy": vote.ballot.games[0]}


def test_a_pad_joins_with_a_press_and_a_key_leaves_with_a_late_hold(couch, vote):
    couch.push(couch.plug())
    couch.wait(4)
    couch.hold(SPACE, LEAVING_SECONDS + 0.2)
    kids = {player.kid for player in next_match(couch).players}
    assert len(kids) == 4 and "billy" not in kids


def test_a_switch_is_waited_for_and_can_sit_out_through_the_menu(couch):
    open_cup(couch, cup_after(1), scan=True)
    couch.wait(12)
    couch.hold(SPACE, LEAVING_SECONDS + 0.2)
    menu = couch.at(VoteMenuScene).menu
    couch.until(lambda: menu.focus == "quit")
    couch.tap(SPACE)
    assert "billy" not in {player.kid for player in next_match(couch).players}


@pytest.mark.parametrize(("item", "screen"), [("replay", EncoreScene), ("eye", ExposedScene)])
def test_a_look_back_is_there_for_the_asking_and_stops_the_clock(couch, just_played, item, screen):
    couch.tap(ESCAPE)
    couch.wait(10)
    couch.choose(item)
    couch.at(screen)
    couch.wait(3)
    couch.reach(VoteScene, lambda: (couch.tap(SPACE), couch.wait(0.2)))
    couch.wait(2)
    assert couch.scene is just_played and not splats(just_played)


def test_before_the_final_points_turn_into_lids_even_as_somebody_joins(couch):
    open_cup(couch, cup_after(3))
    couch.wait(3.2)
    couch.push(couch.plug())
    couch.wait(3)
    scene = couch.at(VoteScene)
    shown = {kid: len(block.lids) for kid, block in scene.result.row.items()}
    assert shown == lids(saved_cup(couch), MODES)
    assert (len(shown), len(scene.ballot.games)) == (5, 2)


def test_the_final_leads_straight_to_the_crowning_and_the_highlights_to_the_portrait(couch):
    cup = replace(cup_after(3).with_vote("melba", "rush_final"), vote_over=True)
    setup = next_setup(cup, MODES)
    open_cup(couch, cup, play_out(MODES[setup.mode], setup).record)
    play = couch.at(PlayScene)
    couch.until(lambda: couch.scene is not play)
    couch.at(CrowningScene)
    portrait = couch.reach(PortraitScene)
    couch.choose("camera")
    couch.skip_highlights()
    assert couch.scene is portrait
