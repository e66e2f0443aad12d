from collections import Counter

import pytest

from game.engine.match import Match
from game.engine.rules import Move
from game.engine.setup import Level, Player, Setup
from game.engine.simulate import simulate
from game.modes.contest import MODE
from tools.crumbs import child_share

EASY, NORMAL, HARD = Level
PIE = (*("blueberry",) * 3, *("apple",) * 3, *("cherry",) * 3, *("peach",) * 3, "sock")


def choices(level, *slots, tries=100):
    moves = [Move(turn % 2, "pick", slot) for turn, slot in enumerate(slots)]
    players = (Player("billy"), Player("annie"))
    setups = (Setup("contest", seed, players, deal={"pie": PIE}) for seed in range(tries))
    matches = (Match(MODE.rules, setup, moves) for setup in setups)
    return Counter(match.ask(MODE.bot, level, match.view.seat).amount for match in matches)


def test_random_picks_give_exactly_the_known_figures():
    """Follows every pick through the real rules; only the scores matter to a random picker."""
    setup = Setup("contest", 0, (Player("billy"), Player("annie")), deal={"pie": PIE})
    successors, unexplored = {}, [()]
    while unexplored:
        moves = unexplored.pop()
        match = Match(MODE.rules, setup, moves)
        position = (match.view.scores, match.view.seat)
        if position in successors:
            continue
        paths = [(*moves, move) for move in match.moves(match.view.seat)]
        views = [Match(MODE.rules, setup, path).view for path in paths]
        successors[position] = [(view.scores, view.seat) for view in views]
        unexplored += paths

    chances, wins, turns = {((0, 0), 0): 1.0}, 0, 0
    for _ in range(600):
        following = Counter()
        for position, chance in chances.items():
            wins += chance * (position[0][0] == 3)
            turns += chance * bool(successors[position])
            for successor in successors[position]:
                following[successor] += chance / len(successors[position])
        chances = following
    assert (round(wins, 4), round(turns, 2)) == (0.5080, 35.22)


def test_simulate_agrees_with_the_exact_figures():
    tally = simulate(MODE, (EASY, EASY), 1000, seed=1)
    assert tally.wins[0] / 1000 == pytest.approx(0.508, abs=0.035)
    assert tally.mean_turns == pytest.approx(35.22, abs=1.6)


def test_easy_picks_any_occupied_slot_evenly():
    evenly = dict.fromkeys(range(1, 13), 100)
    assert choices(EASY, 0, 1, tries=1200) == pytest.approx(evenly, abs=32)


def test_normal_forgets_as_time_passes():
    assert 80 < choices(NORMAL, 6, 0)[0] < 100
    assert 20 < choices(NORMAL, 6, 0, *(6,) * 12)[0] < 50


def test_hard_forgets_nothing():
    assert set(choices(HARD, 6, 0, *(6,) * 20, tries=20)) == {0}
    assert set(choices(HARD, 12, 6, 3, 7)) == set(range(13)) - {12, 6, 3, 7}


@pytest.mark.parametrize("levels", [(EASY, NORMAL), (NORMAL, HARD)])
def test_a_better_memory_wins_even_from_the_second_seat(levels):
    worse, better = simulate(MODE, levels, 400, seed=1).wins
    assert better > worse


def test_crumbs_lift_a_small_child_to_at_least_one_win_in_five():
    assert child_share(500, follow=0) < 0.1
    assert child_share(500, follow=0.75) > 0.2
