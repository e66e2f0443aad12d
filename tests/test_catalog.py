"""Listing a game in the catalog is enough to have it played by these tests."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalog import MODES, practice_match, replay
from game.engine.match import Match
from game.engine.record import parse_record
from game.engine.rules import CLOCK, RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out, simulate
from game.modes.options import HEAD_START
from tools.games import checks_of, playthroughs_of, secret_dealer
from tools.playthrough import outcome

PAIR = (Player("billy"), Player("annie"))

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
every_count = pytest.mark.parametrize("count", range(2, 9))
every_table = pytest.mark.parametrize(
    ("mode", "count", "seed"),
    [
        pytest.param(mode, count, seed, id=f"{mode.id}-{count}-{seed}")
        for mode in MODES.values()
        for count in ((2, 5) if checks_of(mode.id).has_many_moves else range(2, 9))
        for seed in range(1 if checks_of(mode.id).has_many_moves else 3)
    ],
)


def random_setup(mode, count, chance):
    def chosen(holder, per_seat):
        for option in mode.options:
            if option.per_seat == per_seat and option.label:
                holder = option.set(holder, chance.choice(values_of(option)))
        return holder

    seated = (Player(kid, chance.choice(list(Level))) for kid in chance.sample(KIDS, count))
    players = tuple(chosen(player, per_seat=True) for player in seated)
    return Setup(mode.id, chance.randrange(2**31), players, chosen({}, per_seat=False))


def values_of(option):
    return list(option.values or (False, True))


def legal_moves(match):
    seats = (CLOCK, *range(len(match.setup.players)))
    return [move for seat in seats for move in match.moves(seat)]


@every_table
def test_any_legal_moves_lead_to_an_end_that_ranks_everybody(mode, count, seed):
    chance = Random(f"any {count} {seed}")
    match = Match(mode.rules, random_setup(mode, count, chance))
    while moves := legal_moves(match):
        assert not match.standing.over
        if deadline := match.deadline:
            assert set(deadline.moves) <= set(moves)
        hash(match.play(chance.choice(moves)))  # only frozen data can be hashed
    assert sorted(sum(match.standing.places, ())) == list(range(count))
    assert match.deadline is None
    assert len(mode.stats.feats(match)) == count
    match.disclose()


@every_table
def test_bots_finish_and_the_record_gives_the_same_match(mode, count, seed):
    match = play_out(mode, random_setup(mode, count, Random(f"bots {count} {seed}")))
    assert match.standing.over
    assert Match(mode.rules, match.setup, match.record.moves).steps == match.steps


@pytest.mark.parametrize("mode", list(filter(secret_dealer, MODES)))
@every_count
@settings(max_examples=4)
@given(chance=st.randoms(use_true_random=True))
def test_secrets_change_no_view_and_no_bots_choice_until_they_are_revealed(mode, count, chance):
    mode = MODES[mode]
    setup, deal = random_setup(mode, count, chance), secret_dealer(mode.id)
    played = play_out(mode, replace(setup, deal=deal(setup, chance)))
    twin = Match(mode.rules, replace(setup, deal=deal(setup, chance)))
    match = Match(mode.rules, played.setup)
    for step in played.steps:
        assert twin.view == match.view
        for seat in match.to_move:
            for level in Level:
                assert twin.ask(mode.bot, level, seat) == match.ask(mode.bot, level, seat)
        if twin.play(step.move).events != match.play(step.move).events:
            return
    assert twin.standing == match.standing


@every_mode
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": ()}, "to 8 players, not 0"),
        ({"players": PAIR * 5}, "to 8 players, not 10"),
        ({"players": PAIR * 2}, "'billy' is seated more than once"),
        ({"players": (*PAIR, Player("bob"))}, "no kid 'bob'"),
        ({"deal": {"cards": (1,)}}, "cannot have 'cards'"),
        ({"layout": {"moat": ((1,),)}}, "cannot have 'moat'"),
        ({"house": {"jokers": True}}, 'no option "jokers" in house'),
        ({"players": (*PAIR, Player("kiki", options={"hat": 1}))}, 'no option "hat" in kiki'),
    ],
)
def test_a_bad_set_up_is_refused_by_name(mode, changes, cause):
    with pytest.raises(RuleError, match=cause):
        Match(mode.rules, replace(Setup(mode.id, 1, PAIR), **changes))


@pytest.mark.parametrize("game", [game for game in MODES if game != "rush"])
def test_one_player_alone_is_refused(game):
    with pytest.raises(RuleError, match="2 to 8 players, not 1"):
        Match(MODES[game].rules, Setup(game, 1, PAIR[:1]))


@pytest.mark.parametrize("game", [game for game in MODES if HEAD_START in MODES[game].options])
def test_too_big_a_head_start_is_refused_by_name(game):
    setup = Setup(game, 1, (*PAIR, HEAD_START.set(Player("kiki"), 3)))
    with pytest.raises(RuleError, match=r"kiki\.head_start must be one of 0, 1, 2, not 3"):
        Match(MODES[game].rules, setup)


@every_mode
def test_a_seat_that_is_not_at_the_table_has_no_moves(mode):
    match = Match(
        mode.rules, mode.with_own_options(Setup(mode.id, 1, PAIR, {"dive": True, "hecklers": True}))
    )
    for step in play_out(mode, match.setup).steps:
        assert match.moves(2) == match.moves(-2) == ()
        match.play(step.move)


@pytest.mark.parametrize("mode", [m for m in MODES.values() if m.lesson], ids=lambda m: m.id)
def test_the_lesson_is_legal_and_has_its_sentences(mode):
    lesson = mode.lesson
    whole = play_out(mode, practice_match(mode, PAIR).setup)
    assert (lesson.seconds or lesson.turns or whole.standing.turns) < 30
    missing = set(lesson.prompts.values()) - set(mode.lines)
    assert not missing, f"add {missing} to game/modes/{mode.id}/words.py"


@every_mode
def test_the_same_record_gives_the_same_match_for_ever(mode):
    """Players keep their replays, so mend the rules when this fails, and never the file."""
    file = playthroughs_of(mode.id)
    assert file.exists(), f"run `python -m tools.playthrough {mode.id}`"
    playthroughs = json.loads(file.read_text("utf-8"))
    assert playthroughs
    for stored in playthroughs:
        match = replay(parse_record(json.dumps(stored).encode()))
        assert match.setup.mode == mode.id
        assert outcome(match) == {key: stored[key] for key in ("winners", "scores")}, stored["name"]


@every_mode
def test_a_record_with_only_the_required_keys_loads(mode):
    players = [{"kid": "billy"}, {"kid": "annie"}]
    data = {"format": 1, "mode": mode.id, "seed": 1, "players": players, "moves": []}
    assert legal_moves(replay(parse_record(json.dumps(data).encode())))


@pytest.mark.parametrize(
    ("bots", "games", "cause"), [(1, 5, "bots, not 1"), (9, 5, "bots, not 9"), (2, 0, "one game")]
)
def test_a_bad_simulation_is_refused_by_name(bots, games, cause):
    with pytest.raises(RuleError, match=cause):
        simulate(MODES["chain"], (Level.EASY,) * bots, games, seed=1)


def test_the_catalog_loads_without_pygame():
    check = "import sys, game.catalog; sys.exit('pygame' in sys.modules)"
    root = Path(__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", check], cwd=root).returncode == 0
