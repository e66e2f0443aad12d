import json

import pytest

from game.catalog import MODES, replay
from game.cli import main
from game.engine.feats import Feat
from game.engine.match import Match
from game.engine.record import dump_record, parse_record
from game.engine.rules import Move, RuleError
from game.engine.setup import Level, Player, Setup
from game.engine.simulate import simulate
from game.modes.contest.together.options import TRACK

PIE = (*("blueberry", "apple", "cherry", "peach") * 3, "sock")
MODE = MODES["contest"]
TOGETHER = {"together": True}
PAIR = (Player("billy"), Player("annie"))
BLUEBERRIES, APPLES, CHERRY, SOCK = (0, 4, 8), (1, 5, 9), 2, 12


def picked(*slots, house=TOGETHER):
    match = Match(MODE.rules, Setup("contest", 0, PAIR, house, deal={"pie": PIE}))
    for slot in slots:
        match.play(Move(match.view.seat, "pick", slot))
    return match


@pytest.mark.parametrize(
    ("slots", "steps"),
    [
        ((CHERRY,), 0),
        ((CHERRY, CHERRY), 1),
        ((APPLES[0], APPLES[0]), 0),
        ((SOCK,), 1),
        ((SOCK, SOCK), 2),
        ((BLUEBERRIES[0], CHERRY, SOCK, BLUEBERRIES[0]), 2),  # a lost slice has been shown
    ],
)
def test_the_sock_steps_for_itself_and_for_a_wrong_slice_that_was_shown(slots, steps):
    view = picked(*slots).view
    assert view.track - view.steps_left == steps


def test_a_full_mouth_leaves_the_order_and_the_last_one_wins_for_all():
    match = picked(0, CHERRY, 4, 1, 8, 5)
    assert (match.to_move, match.standing.scores, match.standing.over) == ([1], (3, 2), False)
    match.play(Move(1, "pick", 9))
    assert match.standing.winners == (0, 1)


def test_when_the_sock_arrives_nobody_wins_and_everybody_is_pied():
    match = picked(SOCK, SOCK, SOCK, house=TRACK.set({}, "short"))
    assert (match.standing.over, match.standing.winners, match.to_move) == (True, (), [])
    assert [feats[Feat.SPLAT] for feats in MODE.stats.feats(match)] == [1, 1]


@pytest.mark.parametrize(("track", "share"), [("long", 0.9), ("medium", 0.6), ("short", 0.3)])
def test_normal_bots_win_as_often_as_each_track_promises(track, share):
    tally = simulate(MODE, [Level.NORMAL] * 3, 200, 1, TRACK.set({}, track))
    assert tally.wins[0] / tally.games == pytest.approx(share, abs=0.1)


@pytest.mark.parametrize("version", [1, 2])
def test_a_record_needs_only_the_switch(version):
    players = [{"kid": "billy"}, {"kid": "annie"}]
    data = {"format": version, "mode": "contest", "seed": 1, "players": players, "moves": []}
    record = parse_record(json.dumps(data | {"house": {"together": True}}).encode())
    assert replay(record).view.track == 6
    written = json.loads(dump_record(record))
    assert written["house"] == {"together": True}


def test_a_track_without_the_switch_is_refused():
    with pytest.raises(RuleError, match='"track" needs the rule "together"'):
        picked(house={"track": "short"})


def test_other_games_do_not_carry_the_switch():
    setup = Setup("chain", 1, PAIR, TRACK.set({"calls": True}, "long"))
    assert MODES["chain"].with_own_options(setup).house == {}


def test_the_command_line_takes_house_rules_and_names_a_bad_one(capsys):
    call = ["simulate", "contest", "--bots", "hard,hard", "--games", "5", "--json", "--house"]
    assert main([*call, "track=short"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] == [5, 5]
    for bad, cause in (("track=far", "one of none, long"), ("dive=true", "no house rule 'dive'")):
        assert main([*call, bad]) == 2
        assert cause in capsys.readouterr().err
