from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.cup import Cup, champion, next_setup, standings
from game.engine.match import Record
from game.engine.record import parse_saved
from game.engine.rules import RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out, simulate_setup

SAMPLES = Path(__file__).parents[1] / "samples"
STAGES = ("kitchen", "fair", "garden", "moon")
TURNS_IN_FIVE_MINUTES = 50


def new_cup(count=3, length=3, seed=1, **house):
    players = tuple(Player(kid, Level.EASY) for kid in KIDS[:count])
    return Cup(seed, players, {**house}, length, STAGES, games=tuple(MODES))


def played_out(cup):
    while setup := next_setup(cup, MODES):
        assert champion(cup, MODES) is None
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    return cup


def round_of(**lasting):
    """A Chain Reaction in which each kid lasts for so many clicks."""
    setup = Setup("chain", 0, tuple(map(Player, lasting)), deal={"triggers": (*lasting.values(),)})
    return play_out(MODES["chain"], setup).record


def table(cup):
    return [(row.player.kid, row.place, row.points, row.gained) for row in standings(cup, MODES)]


def tied_cup():
    rounds = (
        round_of(billy=3, annie=2, jerry=1),
        round_of(annie=3, jerry=1, billy=2),
        round_of(jerry=2, billy=1, annie=1),
    )
    return replace(new_cup(finish_round=True), records=rounds)


def test_a_round_gives_a_point_for_each_player_beaten_and_one_for_winning():
    cup = new_cup(4).after(round_of(annie=2, jerry=5, melba=2, billy=1))
    assert table(cup) == [
        ("jerry", 1, 4, 4),
        ("annie", 2, 1, 1),
        ("melba", 2, 1, 1),
        ("billy", 4, 0, 0),
    ]


def test_tied_leaders_play_off_alone_and_cannot_tie_by_finishing_the_round():
    setup = next_setup(tied_cup(), MODES)
    assert {player.kid for player in setup.players} == {"billy", "annie"}
    assert not setup.house.get("finish_round")


def test_a_play_off_parts_the_leaders_and_gives_no_points():
    cup = tied_cup().after(round_of(billy=1, annie=2))
    assert table(cup) == [("annie", 1, 4, 0), ("billy", 2, 4, 0), ("jerry", 3, 3, 0)]
    assert (champion(cup, MODES).kid, next_setup(cup, MODES)) == ("annie", None)


def test_the_starter_rotates_and_games_and_stages_are_mixed():
    setups = [record.setup for record in played_out(new_cup(3, length=7)).records]
    assert [setup.players[0].kid for setup in setups[:4]] == ["billy", "annie", "jerry", "billy"]
    assert len({setup.mode for setup in setups[:7]}) == 7
    assert {setup.stage for setup in setups[:4]} == set(STAGES)
    assert len({setup.seed for setup in setups}) == len(setups)


def test_a_cup_of_format_1_keeps_to_its_four_games_whatever_is_in_the_catalog():
    cup = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes()).cup
    grown = {"darts": replace(MODES["chain"], id="darts"), **dict(reversed(MODES.items()))}
    rounds = [replace(cup, records=cup.records * played) for played in range(5)]
    assert [next_setup(cup, grown).mode for cup in rounds] == [
        "chain",
        "showdown",
        "contest",
        "classic",
        "chain",
    ]


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize("length", [3, 7])
def test_every_cup_ends_with_one_champion(count, length):
    cup = played_out(new_cup(count, length, seed=count))
    first, second, *_ = standings(cup, MODES)
    assert len(cup.records) >= length
    assert (champion(cup, MODES), second.place) == (first.player, 2)


@pytest.mark.parametrize("mode", [mode for mode in MODES.values() if not mode.real_time])
@pytest.mark.parametrize("count", [2, 4, 5, 8])
def test_a_round_takes_about_five_minutes_at_most_even_with_no_memory(mode, count):
    setup = mode.for_cup(Setup(mode.id, 1, new_cup(count).players, {"target": 50}))
    assert (
        simulate_setup(mode, mode.with_own_options(setup), 25).mean_turns
        < TURNS_IN_FIVE_MINUTES * 1.25
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"length": 4}, "not 4"),
        ({"games": ()}, "at least one game"),
        ({"games": ("chain", "darts")}, "unknown game, 'darts'"),
        ({"stages": ()}, "at least one stage"),
        ({"records": (Record(Setup("darts", 0, ())),) * 3}, "unknown game, 'darts'"),
        ({"records": (Record(Setup("chain", 0, new_cup().players)),) * 3}, "not finished"),
        ({"records": (Record(Setup("chain", 0, new_cup(4).players)),) * 3}, "not in the Cup"),
    ],
)
def test_a_bad_cup_is_refused_by_name(changes, cause):
    with pytest.raises(RuleError, match=cause):
        next_setup(replace(new_cup(), **changes), MODES)


def test_a_record_is_played_once_and_still_equals_its_twin():
    setup = Setup("chain", 1, (Player("billy"), Player("annie")))
    record, rules = Record(setup), MODES["chain"].rules
    assert record.played(rules) is record.played(rules)
    assert record == Record(setup)
