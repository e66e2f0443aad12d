"""Balloons of help come and go by themselves, from the lobby to the record."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.cup import ballot, next_setup
from game.engine.match import Record
from game.engine.record import Saved, load_record
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.people.fair_play import BALLOONS, LAST, WON, Balloons
from game.scenes.cup.vote import VoteScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.storage.folder import Storage
from tests.engine.test_cup_scoring import PLAYERS, cup_after
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys, with_id

OURS = "showdown", "chicken", "cannon", "fight", "rush"
TWO = tuple(with_id(Player(kid)) for kid in KIDS[:2])


def family(players=TWO, **ways):
    """The last of them is the youngest, and has those ways."""
    *others, last = on_their_keys(players)
    return [*others, replace(last, youngest=True, **ways)]


def start(couch, game="showdown", **ways):
    couch.start(Setup(game, 1, TWO), family(**ways))


def balloons(couch):
    return {player.kid: BALLOONS.of(player) for player in couch.presenter.match.setup.players}


def news(couch, drawn):
    names = [name for name, _at in drawn(couch)]
    return [name for name in names if name[0] in "+-"] if "Fair play" in names else []


def stored(couch):
    return [person.balloons for person in Storage(couch.services.storage.folder).household.at_table]


def win(couch, key):
    """A Showdown, by being the only one to press."""
    couch.reach(PodiumScene, lambda: (couch.tap(key), couch.wait(0.1)))


def win_and_play_again(couch, key):
    win(couch, key)
    couch.reach(PlayScene, lambda: (couch.idle(1), couch.tap(key)))


def open_picker(couch, game, answer):
    """For the first time, with two new people. `answer` has the keys that claim the dummy."""
    couch.settings.mode, couch.settings.lessons_seen = game, [game]
    couch.until(
        lambda: isinstance(couch.scene, LobbyScene) and couch.scene.start.question,
        lambda: (couch.tap(SPACE), couch.tap(ENTER), couch.wait(1)),
    )
    couch.wait(2)
    couch.tap(*answer)
    couch.reach(PickerScene)


def play_from_picker(couch):
    couch.reach(PlayScene, lambda: (couch.wait(1), couch.tap(SPACE)))


def test_whoever_says_that_they_are_youngest_is_seen_to_get_two(couch, drawn):
    open_picker(couch, "chicken", [ENTER])
    play_from_picker(couch)
    assert balloons(couch) == {"billy": 0, "annie": 2}
    assert news(couch, drawn) == ["+2"]


def test_a_table_where_nobody_is_little_gets_none(couch, drawn):
    open_picker(couch, "chicken", [])
    play_from_picker(couch)
    assert (balloons(couch), news(couch, drawn)) == ({"billy": 0, "annie": 0}, [])


@pytest.mark.parametrize("game", OURS)
def test_each_of_our_games_shows_them_and_has_them_in_its_record(couch, drawn, game):
    start(couch, game)
    couch.wait(5.5)  # past the news, and any close-up
    assert [name for name, _at in drawn(couch)].count("rush/shared/balloons_2") == 1
    saved = load_record(couch.services.storage.folder / "autosave.json")
    assert [player.options for player in saved.setup.players] == [{}, {"balloons": 2}]


@pytest.mark.parametrize("game", ["classic", "contest", "chain"])
def test_a_table_game_gives_no_help_and_moves_no_balloon(couch, drawn, game):
    start(couch, game)
    setup = couch.presenter.match.setup
    assert ([player.options for player in setup.players], news(couch, drawn)) == ([{}, {}], [])
    resume(couch.services, Saved(play_out(MODES[game], setup).record))
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    assert stored(couch) == [{}, {}]


@pytest.mark.long
def test_two_losses_bring_one_and_two_wins_take_it_away_again(couch, drawn):
    start(couch)
    seen = []
    for winner in (SPACE, SPACE, ENTER, ENTER):
        win_and_play_again(couch, winner)
        seen.append((*balloons(couch).values(), news(couch, drawn)))
    assert seen == [(0, 2, []), (0, 3, ["+1"]), (0, 3, []), (1, 2, ["+1", "-1"])]


def test_a_result_is_stored_at_once_and_only_for_its_own_game(couch):
    start(couch, balloons={"showdown": Balloons(latest=LAST, shown=2)})
    win(couch, SPACE)
    assert stored(couch) == [
        {"showdown": Balloons(latest=WON)},
        {"showdown": Balloons(gained=1, shown=2)},
    ]


def test_mashing_skips_no_news_and_play_waits_for_it(couch, drawn):
    start(couch, "fight")
    for _press in range(17):
        couch.tap(SPACE, ENTER)
        couch.wait(0.09)
    assert news(couch, drawn) == ["+2"]
    assert not couch.presenter.match.steps


def test_again_from_the_pause_menu_keeps_them_and_tells_no_old_news(couch, drawn):
    start(couch)
    first = couch.presenter
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.choose("again")
    assert couch.reach(PlayScene).presenter is not first
    assert (balloons(couch)["annie"], news(couch, drawn)) == (2, [])


def test_a_match_under_way_keeps_the_numbers_that_it_began_with(couch, drawn):
    whole = play_out(MODES["chicken"], Setup("chicken", 1, TWO)).record
    couch.set_table(family())
    resume(couch.services, Saved(Record(whole.setup, whole.moves[:3])))
    assert (balloons(couch)["annie"], news(couch, drawn)) == (0, [])


@pytest.mark.parametrize("number", [0, 3])
def test_a_number_can_be_fixed_and_then_no_result_moves_it(couch, drawn, number):
    open_picker(couch, "showdown", [SPACE])
    couch.choose("helps")
    for _step in range(number + 1):  # from Auto
        couch.choose("balloon")
    couch.choose("done")
    couch.choose("showdown")
    play_from_picker(couch)
    assert (balloons(couch)["billy"], news(couch, drawn)) == (number, [])
    win(couch, SPACE)
    assert stored(couch) == [{}, {"showdown": Balloons(latest=LAST)}]


def test_options_turn_it_all_off(couch, drawn):
    couch.choose("options")
    couch.choose("balloon")
    couch.choose("done")
    assert not Storage(couch.services.storage.folder).settings.fair_play
    fixed, youngest = family()
    couch.start(Setup("showdown", 1, TWO), [replace(fixed, options={"balloons": 3}), youngest])
    assert (balloons(couch), news(couch, drawn)) == ({"billy": 0, "annie": 0}, [])
    win(couch, SPACE)
    assert stored(couch) == [{}, {}]


@pytest.mark.long
def test_a_bot_gets_none_by_losing(couch):
    players = TWO[0], Player("annie", Level.EASY)
    couch.start(Setup("showdown", 1, players))
    for _match in range(2):
        win_and_play_again(couch, SPACE)
    assert balloons(couch) == {"billy": 0, "annie": 0}


def open_cup(couch, rounds, game, **ways):
    players = tuple(map(with_id, PLAYERS))
    cup = cup_after(rounds, players=players)
    cup = replace(cup, games=(game,)) if rounds < cup.length else cup
    cup = replace(cup, votes=(("melba", next(g for g in ballot(cup, MODES).games if game in g)),))
    couch.set_table(family(players, **ways))
    couch.settings.lessons_seen = [*MODES, "knockout"]
    resume(couch.services, Saved(Record(next_setup(cup, MODES)), cup))


def test_a_cups_rounds_count_and_the_next_has_the_new_number(couch, drawn):
    open_cup(couch, 0, "showdown", balloons={"showdown": Balloons(latest=LAST, shown=2)})
    sides = couch.reach(PlayScene).presenter.match.view.sides
    assert balloons(couch)["melba"] == 2
    rivals = [couch.settings.keys[seat] for side in sides if 3 not in side for seat in side]
    couch.reach(VoteScene, lambda: (couch.tap(*rivals), couch.wait(0.1)))
    couch.reach(PlayScene)
    assert (balloons(couch)["melba"], news(couch, drawn)) == (3, ["+1"])


@pytest.mark.parametrize("game", ["fight", "rush"])
def test_a_final_has_them(couch, game):
    open_cup(couch, 3, game)
    match = couch.reach(PlayScene).presenter.match
    assert (match.setup.mode, match.setup.house["final"]) == (game, True)
    assert match.view.terms.balloons == (0, 0, 0, 2)
