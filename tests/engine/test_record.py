import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import MODES, replay
from game.engine.cup import Cup, standings
from game.engine.document import FormatError, NewerFormatError
from game.engine.limits import MAX_MOVES
from game.engine.look import HATS, Look
from game.engine.match import Match, Record
from game.engine.record import (
    RecordWriter,
    Saved,
    dump_record,
    load_record,
    parse_record,
    parse_saved,
)
from game.engine.rules import CLOCK, Move
from game.engine.setup import KIDS, MAX_SEED, Level, Player, Setup
from game.engine.simulate import play_out

SAMPLES = Path(__file__).parents[1] / "samples"
MINIMAL = json.loads((SAMPLES / "record-1-minimal.json").read_bytes())
ANNIE = {"kid": "annie"}

names = st.text('aë Я家🥧"\\[{/', max_size=16)
values = st.booleans() | st.integers(-3, 3) | names
options = st.dictionaries(names, values, max_size=2)
ids = st.sampled_from(["", "a" * 16])
players = st.builds(
    Player,
    st.sampled_from(KIDS),
    st.none() | st.sampled_from(Level),
    names,
    options,
    st.sampled_from([None, Look(), Look("adult", 0, photo="b" * 16)]),
    st.sampled_from(["", *HATS]),
    ids,
)
setups = st.builds(
    Setup,
    names,
    st.integers(-MAX_SEED, MAX_SEED),
    st.lists(players, min_size=2, unique_by=lambda player: player.kid).map(tuple),
    options,
    names,
    st.sampled_from([{}, {"spins": (1, 5), "triggers": ()}, {"pie": ("sock", "apple")}]),
    st.sampled_from([{}, {"furniture": (("box", -4, 7), (1,)), "belts": ()}]),
    ids,
)
moves = st.builds(Move, st.integers(CLOCK, 7), names, st.none() | st.integers(0, 30))
records = st.builds(Record, setups, st.lists(moves).map(tuple))


def changed(**keys):
    return json.dumps(MINIMAL | keys).encode()


def test_a_record_with_only_the_basic_keys_gets_the_defaults():
    record = load_record(SAMPLES / "record-1-minimal.json")
    seats = (Player("billy"), Player("annie", Level.HARD))
    assert record.setup == Setup("classic", 7, seats, deal={"spins": (4, 3), "triggers": (6,)})
    assert record.moves == (Move(0, "spin"), Move(0, "declare", 4), *[Move(0, "crank")] * 4)


def test_a_format_1_record_still_gives_the_same_match():
    record = load_record(SAMPLES / "record-1.json")
    assert record.setup.players[0] == Player("melba", None, "Zoë", {"head_start": 1})
    standing = Match(MODES["classic"].rules, record.setup, record.moves).standing
    assert (standing.over, standing.scores) == (True, (3, 16))


@pytest.mark.parametrize(
    ("name", "scores", "winners", "turns"),
    [
        ("chicken", (30, 30, 19, 9), (0, 1), 5),
        ("fight-duel", (9, 5), (0,), 60),
    ],
)
def test_a_format_2_record_still_gives_the_same_match(name, scores, winners, turns):
    record = load_record(SAMPLES / f"record-2-{name}.json")
    end = Match(MODES[record.setup.mode].rules, record.setup, record.moves).standing
    assert (end.over, end.scores, end.winners, end.turns) == (True, scores, winners, turns)


@given(records)
def test_every_field_survives_a_round_trip(record):
    assert parse_record(dump_record(record)) == record


@pytest.mark.parametrize("mode", MODES)
def test_a_real_match_survives_a_round_trip(mode):
    setup = Setup(mode, 3, tuple(Player(kid, Level.NORMAL) for kid in KIDS[:4]))
    record = play_out(MODES[mode], setup).record
    assert parse_record(dump_record(record)) == record


@given(st.lists(records, max_size=3))
def test_a_reused_writer_writes_what_a_fresh_one_would(matches):
    writer = RecordWriter()
    for match in matches:
        for played in [*range(len(match.moves) + 1), 1]:
            record = Record(match.setup, match.moves[:played])
            assert writer.dump(record) == dump_record(record)


def test_a_format_1_cup_still_loads():
    saved = parse_saved((SAMPLES / "autosave-cup-1.json").read_bytes())
    played = load_record(SAMPLES / "record-1.json")
    zoe, kiki = played.setup.players
    helped = replace(zoe, options={"head_start": 1, "crumbs": True, "beat": True})
    stages = "moon", "fair"
    assert saved.cup == Cup(5, (helped, kiki), {"dive": True}, 5, stages, (played,), vote_over=True)
    assert saved.record.moves == ()


@given(records, st.lists(records, max_size=2))
def test_a_cup_survives_a_round_trip_from_round_to_round(record, played):
    writer, setup = RecordWriter(), record.setup
    cups = [
        Cup(setup.seed, setup.players, setup.house, records=tuple(played[:n])) for n in range(3)
    ]
    for cup in [*cups, None]:
        assert parse_saved(writer.dump(record, cup)) == Saved(record, cup)


@pytest.mark.parametrize(
    "sample", sorted([*SAMPLES.glob("record*"), *SAMPLES.glob("*cup*")]), ids=lambda p: p.stem
)
def test_every_sample_is_written_again_in_the_newest_format_with_nothing_lost(sample):
    saved = parse_saved(sample.read_bytes())
    written = RecordWriter().dump(saved.record, saved.cup)
    assert parse_saved(written) == saved
    assert set(re.findall(rb'"format": (\d+)', written)) == {b"5"}


def test_the_samples_of_format_3_load():
    record = load_record(SAMPLES / "record-3.json")
    assert record == load_record(SAMPLES / "record-1.json")
    old, new = (
        parse_saved((SAMPLES / name).read_bytes()) for name in ("cup-2-voting.json", "cup-3.json")
    )
    assert (new.id, new.cup.players[0].name) == (old.id, "Zoe")
    assert [row.points for row in standings(new.cup, MODES)] == [4, 2, 0, 0]


def test_the_id_of_a_match_is_the_one_that_earlier_releases_counted_it_under():
    assert load_record(SAMPLES / "record-1.json").setup.id == "606ee470114fa260"


@pytest.mark.parametrize(
    "mode", ["classic", "contest", "chain", "showdown", "chicken", "fight", "cannon"]
)
def test_an_old_record_keeps_the_options_of_its_own_game_and_no_others(mode):
    rules = ["finish_round", "odds", "sneaky_sock", "dive", "hecklers", "together", "calls"]
    house = {"target": 15} | dict.fromkeys(rules, True)
    helps = {"head_start": 1, "crumbs": True, "beat": True}
    setup = parse_record(changed(mode=mode, house=house, players=[ANNIE | helps])).setup
    heeded = {option.name for option in MODES[mode].options}
    assert setup.house | setup.players[0].options == {
        name: value for name, value in (house | helps).items() if name in heeded
    }


def test_a_stored_cup_keeps_its_newcomer_and_the_game_that_was_voted_for():
    stored = (SAMPLES / "cup-2-voting.json").read_bytes()
    saved = parse_saved(stored)
    points = {row.player.kid: row.points for row in standings(saved.cup, MODES)}
    assert points == {"melba": 4, "kiki": 2, "billy": 0, "greta": 0}
    assert (saved.record.setup.mode, saved.cup.vote_over, saved.cup.games) == ("chicken", True, ())


def test_a_cup_must_hold_the_players_of_its_match():
    cup = json.loads((SAMPLES / "autosave-cup-1.json").read_bytes())["cup"]
    with pytest.raises(FormatError, match="cup lacks one of the players"):
        parse_saved(changed(cup=cup))


def test_each_move_has_a_line_of_its_own():
    lines = dump_record(parse_record(changed())).decode().splitlines()
    assert lines[-8:-6] == ['    [0, "spin"],', '    [0, "declare", 4],']


def test_an_accent_split_from_its_letter_counts_as_one_character():
    record = parse_record(changed(players=[ANNIE, {"kid": "kiki", "name": "e\u0308" * 16}]))
    assert record.setup.players[1].name == "ë" * 16


def test_notes_are_ignored_and_null_means_the_default():
    assert parse_saved(changed(note="it froze", house=None, cup=None)) == parse_saved(changed())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"format": True}, "format must be"),
        ({"format": 0}, "format must be"),
        ({"mode": 3}, "mode must be text"),
        ({"seed": True}, "seed must be a whole number, not true"),
        ({"seed": 7.0}, "seed must be a whole number"),
        ({"seed": None}, 'lacks the key "seed"'),
        ({"seed": float("nan")}, "seed must be a whole number, not NaN"),
        ({"seed": 10**400}, "seed must be a whole number"),
        ({"players": [ANNIE]}, "needs 2 to 8 players, not 1"),
        ({"players": [{"a": 1}] * 300_000}, "players must have 1 to 8 entries, not 300000"),
        ({"players": [ANNIE, ANNIE]}, '"annie" twice'),
        ({"players": [ANNIE, "billy"]}, r"players\[1\] must be an object"),
        ({"players": [ANNIE, {}]}, r'players\[1\] lacks the key "kid"'),
        ({"players": [ANNIE, {"kid": "bob"}]}, 'kid must be one of billy, .* not "bob"'),
        ({"players": [ANNIE, {"kid": "kiki\n"}]}, "kid must be one of"),
        ({"players": [ANNIE, {"kid": []}]}, r"not \[\]"),
        ({"players": [ANNIE, {"kid": "kiki", "bot": "evil"}]}, 'easy, normal, hard, not "evil"'),
        ({"players": [ANNIE, {"kid": "kiki", "bot": "\ud800"}]}, "bot must be one of"),
        ({"players": [ANNIE, {"kid": "kiki", "Bot": "easy"}]}, 'did you mean "bot"'),
        ({"players": [ANNIE, {"kid": "kiki", "name": "\ud800"}]}, "that can be shown"),
        ({"players": [ANNIE, {"kid": "kiki", "name": "a\nb"}]}, "that can be shown"),
        (
            {"players": [ANNIE, {"kid": "kiki", "name": "x" * 17}]},
            "name must be text of at most 16",
        ),
        ({"players": [ANNIE, {"kid": "kiki", "head_start": True}]}, "head_start must be one of 0"),
        ({"players": [ANNIE, {"kid": "kiki", "head_strat": 1}]}, 'no option "head_strat" in kiki'),
        ({"players": [ANNIE, {"kid": "kiki", "look": {"skin": True}}]}, "look.skin must be"),
        ({"players": [ANNIE, {"kid": "kiki", "look": {"photo": "../x"}}]}, "must be 16 digits"),
        ({"house": {"target": 20}}, "target must be one of 15, 25, 50"),
        ({"house": {"jelly": True}}, 'no option "jelly" in house'),
        ({"house": []}, "house must be an object"),
        ({"huose": {}}, 'did you mean "house"'),
        ({"deal": {"spins": [True]}}, r"deal.spins\[0\] must be"),
        ({"deal": {"spins": 4}}, "deal.spins must be a list"),
        ({"moves": {}}, "moves must be a list"),
        ({"moves": [[0, "spin"], [0]]}, r"move 2 must be like .* not \[0\]"),
        ({"moves": [[0, "spin"], [False, "spin"]]}, "move 2 must be like"),
        ({"moves": [[-2, "spin"]]}, "move 1 must be like"),
        ({"moves": [[0, 1]]}, "move 1 must be like"),
        ({"moves": [[0, "spin", 1, 1]]}, "move 1 must be like"),
        ({"moves": [[0, "pick", 1], [0, "pick", True]]}, "move 2 must be like"),
        ({"moves": [[0, "spin"]] * (MAX_MOVES + 1)}, "moves must have 0 to 50000 entries"),
    ],
)
def test_a_bad_record_gets_one_short_line_with_the_cause(keys, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        replay(parse_record(changed(**keys)))
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("key", ["format", "mode", "seed", "players", "moves"])
def test_a_missing_key_is_named(key):
    data = json.dumps({name: value for name, value in MINIMAL.items() if name != key})
    with pytest.raises(FormatError, match=f'lacks the key "{key}"'):
        parse_record(data.encode())


def test_a_newer_format_is_named_whatever_else_has_changed():
    with pytest.raises(NewerFormatError, match="format 99 is from a newer release"):
        parse_record(b'{"format": 99, "players": "all"}')


def test_the_longest_record_loads():
    assert len(parse_record(changed(moves=[[CLOCK, "tick"]] * MAX_MOVES)).moves) == MAX_MOVES


def test_a_record_cut_off_anywhere_is_refused():
    data = (SAMPLES / "record-1.json").read_bytes().rstrip()
    for length in range(len(data)):
        with pytest.raises(FormatError):
            parse_record(data[:length])


def places_in(value):
    keys = (
        value
        if isinstance(value, dict)
        else range(len(value[:2]))
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@pytest.mark.parametrize("sample", ["cup-2-voting.json", "cup-3.json", "record-2.json"])
def test_any_value_in_any_place_loads_or_gets_one_line(sample):
    data = json.loads((SAMPLES / sample).read_bytes())
    for holder, key in list(places_in(data)):
        good = holder[key]
        for holder[key] in (None, -(2**70), 1.5, "\ud800", [[]], {"\ud800": {}}, [{"options": 1}]):
            try:
                parse_saved(json.dumps(data).encode())
            except FormatError as error:
                assert str(error).isprintable()
        holder[key] = good
