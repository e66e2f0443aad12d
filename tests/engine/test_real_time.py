import pytest

from game.engine.match import Match
from game.engine.real_time import TICK, seen_late
from game.engine.rules import CLOCK, Move, RuleError
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from tests.modes.buzzer import MODE

SETUP = Setup("buzzer", 1, (Player("billy"), Player("annie")))
BUZZ = Move(0, "buzz")


@pytest.mark.parametrize(("ticks", "seen"), [(0, (2, 4)), (1, (1, 3)), (2, (0, 1)), (9, (0, 0))])
def test_a_bot_sees_the_match_as_it_was_so_many_ticks_ago(ticks, seen):
    match = Match(MODE.rules, SETUP, (BUZZ, TICK, BUZZ, BUZZ, TICK, BUZZ))
    view = seen_late(match.view, match.steps, ticks)
    assert (view.ticks, view.scores[0]) == seen


def test_the_rules_need_not_mind_the_clocks_seat_an_empty_seat_or_the_end():
    match = Match(MODE.rules, SETUP)
    assert [match.moves(seat) for seat in (-2, CLOCK, 0, 2)] == [(), (TICK,), (BUZZ,), ()]
    match = play_out(MODE, SETUP)
    assert (match.moves(CLOCK), match.moves(0), match.deadline) == ((), (), None)
    with pytest.raises(RuleError, match="already over"):
        match.play(TICK)
