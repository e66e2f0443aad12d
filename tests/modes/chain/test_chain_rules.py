from itertools import permutations

import pytest

from game.engine.feats import Feat
from game.engine.match import Match
from game.engine.rules import Move, RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.thrower import Loading
from game.modes.chain import MODE
from game.modes.chain.rules import Cranked, Resolved


def deal(*triggers, seats=3, head_start=0, **house):
    players = (Player("billy", options={"head_start": head_start}), *map(Player, KIDS[1:seats]))
    return Match(MODE.rules, Setup("chain", 1, players, {**house}, deal={"triggers": triggers}))


def play_rounds(match, count=1):
    for _ in range(count):
        for seat in match.view.waiting:
            match.play(Move(seat, "crank"))
    return match.steps[-1].events[-1]


def test_everybody_turns_one_click_a_round():
    match = deal(5, 5, 5)
    match.play(Move(1, "crank"))
    assert match.to_move == [0, 2]
    play_rounds(match)
    assert (match.view.clicks, match.to_move, match.view.risk(0)) == ((1, 1, 1), [0, 1, 2], 1 / 11)


def test_each_toy_has_its_own_trigger_and_whoever_is_hit_is_out():
    match = deal(3, 2, 4)
    assert play_rounds(match, 2).hit == (1,)
    assert (match.standing.scores, match.to_move) == ((1, 0, 1), [0, 2])


def test_the_last_player_standing_wins():
    match = deal(2, 1, 3, 1, seats=4)
    play_rounds(match, 2)
    assert (match.standing.places, match.to_move) == (((2,), (0,), (1, 3)), [])


def test_nothing_shows_a_hit_until_all_have_cranked():
    doomed, safe = (deal(trigger, 5, 5).play(Move(0, "crank")) for trigger in (1, 9))
    assert doomed == safe
    assert doomed.events == (Cranked(0),)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_round_is_cranked_in_any_order(order):
    match = deal(1, 2, 2)
    for seat in order:
        match.play(Move(seat, "crank"))
    assert match.view.standing == (1, 2)


def test_a_dawdlers_click_is_made_for_them_after_a_few_seconds():
    match = deal()
    match.play(Move(1, "crank"))
    deadline = match.deadline
    assert deadline.moves == (Move(0, "crank"), Move(2, "crank"))
    assert 2 <= deadline.seconds <= 6


def test_when_all_who_are_left_are_hit_they_reload_in_seat_order_and_play_on():
    match = deal(2, 1, 2, 2, 1)
    assert play_rounds(match, 2) == Resolved((0, 2), reloaded=True, topping=0)
    assert (match.view.standing, match.view.risk(0)) == ((0, 2), 1 / 12)
    play_rounds(match)
    assert match.standing.winners == (0,)
    assert [feats[Feat.SPLAT] for feats in MODE.stats.feats(match)] == [1, 1, 2]
    assert match.disclose() == (
        Loading(2, (0, 0), owner=0),
        Loading(1, (1,), owner=1),
        Loading(2, (2, 2), owner=2),
        Loading(2, (0,), near_miss=0, owner=0),
        Loading(1, (2,), owner=2),
    )


def test_a_step_of_head_start_is_two_free_clicks():
    match = deal(1, 9, 9, head_start=1)
    assert match.view.risk(0) == 0
    assert [play_rounds(match).hit for _ in range(3)] == [(), (), (0,)]


def heckled_match():
    match = deal(1, 3, 4, hecklers=True)
    play_rounds(match)
    match.play(Move(0, "topping", 2))
    match.play(Move(0, "guess", 1))
    return match


def test_a_heckler_picks_the_topping_and_a_right_guess_is_counted():
    match = heckled_match()
    assert play_rounds(match, 2) == Resolved((1,), reloaded=False, topping=2, guessed=(0,))
    assert match.view.right_guesses == (1, 0, 0)


def test_a_heckler_may_change_their_mind_once_a_round():
    match = heckled_match()
    assert not match.moves(0)
    play_rounds(match)
    match.play(Move(0, "guess", 2))
    assert play_rounds(match).guessed == ()


def test_a_heckler_never_holds_up_a_round_or_changes_the_odds():
    silent, heckled = deal(1, 3, 4, hecklers=True), heckled_match()
    play_rounds(silent, 3)
    play_rounds(heckled, 2)
    assert silent.disclose() == heckled.disclose()


def test_only_somebody_standing_can_be_guessed():
    match = deal(1, 3, 4, hecklers=True)
    play_rounds(match)
    with pytest.raises(RuleError, match="needs one of 1, 2, not 0"):
        match.play(Move(0, "guess", 0))


def test_a_bot_that_is_out_guesses_once_and_then_waits():
    match = deal(1, 3, 4, hecklers=True)
    play_rounds(match)
    assert match.play(match.ask(MODE.bot, Level.EASY, 0)).move.verb == "guess"
    assert match.ask(MODE.bot, Level.EASY, 0) is None
