"""A Cup from its first round to its champion, and Cups of earlier formats."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.cup import Cup, ballot, champion, entries, lids, next_setup, standings
from game.engine.match import Record
from game.engine.options import FINAL, LIDS
from game.engine.record import RecordWriter, parse_saved
from game.engine.rules import RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from tools.cup_balance import play

SAMPLES = Path(__file__).parents[1] / "samples"
STAGES = ("kitchen", "fair", "garden", "moon")


def new_cup(count=3, length=3, seed=1, games=()):
    players = tuple(Player(kid, Level.EASY) for kid in KIDS[:count])
    return Cup(seed, players, {}, length, STAGES, games=games)


def played_out(cup):
    while setup := next_setup(cup, MODES):
        assert champion(cup, MODES) is None
        cup = cup.after(play(setup).record)
    return cup


def round_of(**lasting):
    """A Chain Reaction in which each kid lasts for so many clicks."""
    setup = Setup("chain", 0, tuple(map(Player, lasting)), deal={"triggers": (*lasting.values(),)})
    return play_out(MODES["chain"], setup).record


def table(cup):
    return [(row.player.kid, row.place, row.points, row.gained) for row in standings(cup, MODES)]


def before_the_final():
    players = tuple(map(Player, KIDS[:3]))
    return Cup(1, players, records=(round_of(billy=3, annie=2, jerry=1),) * 3)


def test_a_round_gives_two_points_for_each_player_beaten_and_one_for_each_who_is_level():
    cup = new_cup(4).after(round_of(annie=2, jerry=5, melba=2, billy=1))
    assert table(cup) == [
        ("jerry", 1, 6, 6),
        ("annie", 2, 3, 3),
        ("melba", 2, 3, 3),
        ("billy", 4, 0, 0),
    ]


@pytest.mark.parametrize("game", ["fight_final", "rush_final"])
def test_the_final_is_voted_for_and_everybody_takes_their_lids_into_it(game):
    cup = before_the_final().with_vote("jerry", game)
    assert set(ballot(cup, MODES).games) == {"fight_final", "rush_final"}
    setup = next_setup(cup, MODES)
    assert (setup.mode, FINAL.of(setup.house)) == (entries(MODES)[game].mode.id, True)
    assert {player.kid: LIDS.of(player) for player in setup.players} == lids(cup, MODES)
    assert champion(cup, MODES) is None


def test_the_winner_of_the_final_is_champion_whatever_the_points():
    cup = before_the_final().after(round_of(billy=2, annie=1, jerry=3))
    assert table(cup) == [("jerry", 1, 0, 0), ("billy", 2, 12, 0), ("annie", 3, 6, 0)]
    assert (champion(cup, MODES).kid, next_setup(cup, MODES)) == ("jerry", None)


@pytest.mark.parametrize("game", ["fight_final", "rush_final"])
def test_those_who_share_a_final_play_the_same_again_alone(game):
    cup = replace(before_the_final().with_vote("jerry", game), vote_over=True)
    players = Player("billy", Level.EASY), Player("annie", Level.HARD), Player("jerry", Level.HARD)
    cup = cup.after(play(Setup("showdown", 1, players)).record)
    setup = next_setup(cup, MODES)
    assert [player.kid for player in setup.players] == ["annie", "jerry"]
    assert entries(MODES)[game].is_played_in(setup)
    assert cup.vote_over


@pytest.mark.parametrize(("away", "best"), [(["billy"], "annie"), (KIDS[:3], "billy")])
def test_a_final_that_a_stand_in_wins_goes_to_the_best_who_played_if_anyone_did(away, best):
    cup = before_the_final().after(round_of(billy=3, annie=2, jerry=1))
    assert champion(replace(cup, stand_ins=tuple((4, kid) for kid in away)), MODES).kid == best


def test_somebody_can_join_just_for_the_final():
    cup = before_the_final().with_player(Player("kiki"))
    setup = next_setup(cup, MODES)
    assert LIDS.of(setup.players[-1]) >= 1
    assert parse_saved(RecordWriter().dump(Record(setup), cup)).cup == cup


def test_the_starter_rotates_and_the_stages_are_mixed():
    cup = played_out(new_cup(3, length=5, games=("classic",)))
    setups = [record.setup for record in cup.records]
    assert [setup.players[0].kid for setup in setups[:4]] == ["billy", "annie", "jerry", "billy"]
    assert {setup.stage for setup in setups[:4]} == set(STAGES)
    assert len({setup.seed for setup in setups}) == len(setups)


@pytest.mark.parametrize(
    ("count", "length"), [(2, 7), (4, 5), (5, 3), pytest.param(8, 7, marks=pytest.mark.long)]
)
def test_every_cup_ends_with_one_champion(count, length):
    cup = played_out(new_cup(count, length, seed=count))
    first, second, *_ = standings(cup, MODES)
    assert FINAL.of(cup.records[length].setup.house)
    assert (champion(cup, MODES), second.place) == (first.player, 2)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*cup*")), ids=lambda path: path.stem)
def test_every_stored_cup_keeps_its_rounds_and_goes_on_to_a_final(sample):
    stored, cup = json.loads(sample.read_bytes())["cup"], parse_saved(sample.read_bytes()).cup
    rounds = [(record.setup.mode, record.setup.seed) for record in cup.records]
    assert rounds == [(record["mode"], record["seed"]) for record in stored["records"]]
    assert [player.kid for player in cup.players] == [each["kid"] for each in stored["players"]]
    assert FINAL.of(played_out(cup).records[-1].setup.house)


def test_an_old_round_under_way_is_kept_though_no_ballot_offers_it_now():
    cup = new_cup()
    whole = play(Setup("contest", 1, cup.players, {"together": True})).record
    begun = Record(whole.setup, whole.moves[:2])
    data = json.loads(RecordWriter().dump(begun, cup.with_vote("billy", "together")))
    data["cup"] |= {"games": ["together"], "voting": True, "vote_over": True}
    saved = parse_saved(json.dumps(data | {"format": 4}).encode())
    assert saved.record == begun
    assert champion(played_out(saved.cup.after(whole)), MODES)


def test_format_5_is_what_is_written():
    stored = (SAMPLES / "cup-5.json").read_bytes()
    saved = parse_saved(stored)
    assert RecordWriter().dump(saved.record, saved.cup) == stored
    assert (ballot(saved.cup, MODES).winner, saved.cup.vote_over) == ("rush_final", True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"length": 4}, "not 4"),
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
