import json
from dataclasses import replace

import pytest

from game.catalog import MODES, replay
from game.engine.awards import hand_out, total_feats
from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.record import parse_record
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.classic.calls import CALL_VERBS
from game.modes.sprinkles import SPRINKLE_STAR
from game.storage.formats import dump_settings, parse_settings
from tools.couch import ENTER, SPACE, person_for

MODE = MODES["classic"]
THREE = tuple(map(Player, KIDS[:3]))
CALLS = {"calls": True}


def dealt(trigger, spin=3, house=CALLS, players=THREE):
    return Setup("classic", 0, players, house, deal={"spins": (spin,) * 4, "triggers": (trigger,)})


def calls_in(match):
    return [(move.seat, move.verb) for move in match.record.moves if move.verb in CALL_VERBS]


def when_wanted(couch):
    couch.until(lambda: couch.presenter.flow.phase is FlowState.CHOOSING)


@pytest.mark.parametrize(
    ("trigger", "clicks", "sprinkles"), [(3, 3, (0, 4, 0)), (9, 3, (0, 0, 1)), (1, 1, (0, 5, 0))]
)
def test_a_right_call_earns_more_for_the_less_likely_outcome(trigger, clicks, sprinkles):
    calls = Move(1, "safe"), Move(1, "splat"), Move(2, "safe")
    turn = Move(0, "spin"), *calls, Move(0, "declare", clicks), *[Move(0, "crank")] * clicks
    view = Match(MODE.rules, dealt(trigger), turn).view
    assert (view.sprinkles, view.calls) == (sprinkles, (None,) * 3)


def test_calls_close_with_the_first_click():
    match = Match(MODE.rules, dealt(9), (Move(0, "spin"), Move(0, "declare", 3)))
    assert match.to_move == [0, 1, 2]
    match.play(Move(0, "crank"))
    assert match.to_move == [0]


@pytest.mark.parametrize("seed", range(5))
def test_bots_call_every_turn_and_play_the_very_same_match(seed):
    setup = Setup("classic", seed, tuple(map(Player, KIDS, Level)))
    plain, called = play_out(MODE, setup), play_out(MODE, replace(setup, house=CALLS))
    assert tuple(m for m in called.record.moves if m.verb not in CALL_VERBS) == plain.record.moves
    assert called.standing == plain.standing
    assert len(calls_in(called)) == 2 * plain.standing.turns


def test_sprinkles_bring_an_award():
    turn = Move(1, "splat"), Move(0, "spin"), Move(0, "declare", 3), *[Move(0, "crank")] * 3
    award = hand_out(
        total_feats([Match(MODE.rules, dealt(3), turn).record], MODES), MODE.stats.award_titles
    )["annie"]
    assert (award.title, award.figure) == (SPRINKLE_STAR, 4)


def test_a_right_guess_in_chain_reaction_earns_more_among_more_faces():
    chain, house = MODES["chain"], {"hecklers": True}
    setup = Setup("chain", 0, tuple(map(Player, KIDS[:4])), house, deal={"triggers": (1, 2, 3, 9)})
    match = Match(chain.rules, setup, [Move(seat, "crank") for seat in range(4)])
    for victim in (1, 2):
        match.play(Move(victim - 1, "guess", victim))
        for seat in match.view.standing:
            match.play(Move(seat, "crank"))
    assert [feats[SPRINKLE_STAR.feat] for feats in chain.stats.feats(match)] == [3, 2, 0, 0]


@pytest.mark.parametrize(("house", "to_move"), [({}, [0]), ({"calls": True}, [0, 1])])
def test_a_record_has_calls_only_with_the_key(house, to_move):
    players = [{"kid": "billy"}, {"kid": "annie"}]
    data = {"format": 1, "mode": "classic", "seed": 1, "players": players, "moves": []}
    assert replay(parse_record(json.dumps(data | {"house": house}).encode())).to_move == to_move


@pytest.mark.parametrize(("house", "calls"), [({}, True), ({"calls": False}, False)])
def test_settings_have_calls_unless_they_were_switched_off(house, calls):
    old = parse_settings(json.dumps({"format": 2, "house": house}).encode()).settings
    assert (
        old.house == parse_settings(dump_settings(old)).settings.house == (CALLS if calls else {})
    )


def test_one_button_calls_splat_and_then_safe_even_while_the_wheel_spins(couch):
    match = couch.start(dealt(9)).match
    when_wanted(couch)
    couch.tap(SPACE)
    couch.tap(ENTER)
    when_wanted(couch)
    assert calls_in(match) == [(1, "splat")]
    couch.tap(ENTER)
    assert match.view.calls == (None, "safe", None)


@pytest.mark.parametrize(("keys", "calls"), [((0, 1, 1), [1, 2]), ((0, 0, 1), [2])])
def test_a_shared_key_calls_for_all_who_wait_and_never_in_its_own_turn(couch, keys, calls):
    family = [person_for(player, key=key) for player, key in zip(THREE, keys, strict=True)]
    match = couch.start(dealt(9), family).match
    when_wanted(couch)
    couch.tap(ENTER, SPACE)
    when_wanted(couch)
    assert calls_in(match) == [(seat, "splat") for seat in calls]
    assert match.view.spin == 3


@pytest.mark.parametrize(("pause", "diver", "call"), [(0.1, None, "safe"), (1, 1, "splat")])
def test_changing_a_call_is_not_taken_for_a_dive(couch, pause, diver, call):
    match = couch.start(dealt(9, house={"dive": True, "calls": True})).match
    for key in (SPACE, ENTER, SPACE):
        when_wanted(couch)
        couch.tap(key)
    couch.wait(pause)
    couch.tap(ENTER)
    assert (match.view.diver, match.view.calls[1]) == (diver, call)


def test_calls_do_not_slow_a_bots_turn(couch):
    players = (Player("billy", Level.EASY), *THREE[1:], Player("melba", Level.HARD))

    def turn_ends_at(house):
        presenter = couch.start(dealt(9, house=house, players=players))
        couch.until(lambda: presenter.show.view.turns)
        return presenter.context.time

    assert turn_ends_at(CALLS) == turn_ends_at({})
