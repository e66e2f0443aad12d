"""The later rounds of Chicken Pie."""

from game.engine.match import Match
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.modes.chicken import MODE
from game.modes.chicken.rules import CLICK, OUT

OLD = Setup("chicken", 1, tuple(map(Player, KIDS[:3])), deal={"triggers": (4,) * 5})
NEW = MODE.with_own_options(OLD)


def kept_and_waits(setup):
    """In each round, seat 0 leaves at the first click, seat 1 at the third, and seat 2 never."""
    match, waits = Match(MODE.rules, setup), []
    for _round in range(5):
        for move in (CLICK, Move(0, OUT), CLICK, CLICK, Move(1, OUT)):
            match.play(move)
        waits.append(match.deadline.seconds)
        match.play(CLICK)
    return [played.kept for played in match.view.finished], waits


def test_a_new_match_has_a_fast_round_a_prize_and_golden_tarts():
    kept, waits = kept_and_waits(NEW)
    assert kept == [(1, 5, 0), (1, 5, 0), (1, 5, 0), (1, 8, 0), (2, 10, 0)]
    assert [wait < waits[0] for wait in waits] == [False, True, False, False, False]


def test_a_record_without_twists_has_five_rounds_alike():
    kept, waits = kept_and_waits(OLD)
    assert (set(kept), len(set(waits))) == ({(1, 5, 0)}, 1)


def test_the_lamps_count_no_clicks_in_the_dark_and_the_cake_goes_to_the_last_to_duck(couch):
    show = couch.start(NEW).show

    def until_shown(finished, clicks):
        couch.until(lambda: (len(show.view.finished), show.view.round.clicks) == (finished, clicks))

    until_shown(2, 3)
    assert [station.toy.clicks for station in show.stations] == [0, 0, 0]
    for seat, prizes in enumerate(([1, 0, 0], [0, 2, 0])):
        until_shown(3, seat + 1)
        couch.tap(couch.settings.keys[seat])
        assert [station.prize for station in show.stations] == prizes
    until_shown(4, 0)
    assert show.scoreboard.scores == [1, 5, 0]
