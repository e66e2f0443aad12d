"""A game that is only listed in the catalog gets its controls, clock, options, words and awards."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import MODES, replay
from game.engine.awards import hand_out, total_feats
from game.engine.cup import Cup, next_setup
from game.engine.flow import FlowState
from game.engine.match import Record
from game.engine.real_time import TICK
from game.engine.record import RecordWriter, dump_record, parse_record, parse_saved
from game.engine.rules import Move
from game.engine.setup import Level, Player, Setup
from game.scenes.match.play import PlayScene
from game.scenes.picker.scene import PickerScene
from game.scenes.replays.watch import WatchScene
from game.storage.folder import Storage
from game.storage.formats import parse_settings
from game.ui.honours import describe, icon_of
from tests.modes import tally
from tests.modes.tally import DOUBLE, SECONDS, TEAM
from tools.couch import ENTER, SPACE

BILLY, ANNIE = PAIR = Player("billy"), Player("annie")
PLAIN = Setup("tally", 1, PAIR)
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(MODES, "tally", tally.MODE)


def under_way(couch, setup=PLAIN):
    presenter = couch.start(setup)
    couch.until(lambda: presenter.flow.phase is FlowState.CHOOSING)
    return presenter


def made(presenter):
    return [step.move for step in presenter.match.steps if step.move != TICK]


def ticks(presenter):
    return sum(step.move == TICK for step in presenter.match.steps)


def test_presses_and_releases_count_in_their_frame_whatever_is_being_shown(couch):
    presenter, expected = under_way(couch), []
    for down, verb in [(True, "hold"), (False, "release")] * 8:
        for key in (SPACE, ENTER):
            couch.key(key, down)
        couch.frame()
        expected += [Move(0, verb), Move(1, verb)]
        assert made(presenter) == expected
    assert (presenter.show.cheers, presenter.context.caption.text) == (0, "A point!")
    couch.wait(1)
    assert presenter.show.cheers == 16


@pytest.mark.parametrize("speed", [0.7, 1, 1.3, 2])
def test_the_clock_keeps_true_time_and_bots_are_asked_at_each_tick(couch, speed):
    couch.settings.speed = speed
    presenter = under_way(couch, replace(PLAIN, players=(BILLY, Player("annie", Level.EASY))))
    couch.wait(4)
    assert ticks(presenter) == pytest.approx(120 * speed, abs=1)
    assert len(made(presenter)) == ticks(presenter) + 1


def test_a_clock_that_is_faster_than_the_steps_loses_no_tick(couch):
    presenter = under_way(couch)
    before = ticks(presenter)
    presenter.update(0.1)
    assert ticks(presenter) - before == 3


def test_a_replay_keeps_true_time_too(couch):
    scene = WatchScene(couch.services, Record(PLAIN, (TICK,) * 400), lambda: None)
    for _step in range(round(10.1 / 0.025)):
        scene.presenter.update(0.025)
    assert ticks(scene.presenter) == pytest.approx(300, abs=2)


def rows(couch):
    return [row.label for row in couch.scene.rows()]


def open_page(couch, game, page):
    couch.rest_on(game)
    couch.choose(page)


def to_the_picker(couch):
    couch.settings.lessons_seen = list(MODES)
    couch.tap(SPACE)
    couch.reach(PickerScene, lambda: couch.tap(SPACE))


def test_the_menus_offer_only_the_chosen_games_options(couch):
    to_the_picker(couch)
    offered = {}
    for game in ("tally", "contest", "showdown", "cup"):
        for page in ("house", "helps"):
            open_page(couch, game, page)
            offered[game, page] = rows(couch)
            couch.choose("done")
    assert offered["tally", "house"] == ["Seconds"]
    assert offered["tally", "helps"] == ["Player", "Double points"]
    assert offered["contest", "helps"] == ["Player", "Head start", "Crumbs hint at slices seen"]
    assert (len(offered["contest", "house"]), offered["showdown", "house"]) == (3, [])
    assert {"Points to win", *offered["contest", "house"][:2]} <= set(offered["cup", "house"])
    assert {"Double points", "Cranking"} <= set(offered["cup", "helps"])
    assert "Seconds" not in offered["cup", "house"]


def test_a_seats_page_has_the_helps_of_the_game_last_chosen(couch):
    couch.settings.mode = "tally"
    couch.tap(SPACE)
    couch.work_card(0, "plus")
    labels = [page.label for page in couch.scene.table.cards[0].pages.listed()]
    assert "Double points" in labels and "Head start" not in labels
    assert DOUBLE.of(couch.scene.party.players[0])


@pytest.mark.parametrize("game", ["tally", "chain"])
def test_choices_are_kept_and_reach_the_rules_of_their_own_game_alone(couch, game):
    to_the_picker(couch)
    for page, row in (("house", "timer"), ("helps", "plus")):
        open_page(couch, "tally", page)
        couch.choose(row)
        couch.choose("done")
    kept = Storage(couch.services.storage.folder)
    assert (SECONDS.of(kept.settings.house), DOUBLE.of(kept.household.at_table[0].options)) == (
        1,
        True,
    )

    couch.choose(game)
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert bool(match.setup.house) == bool(match.setup.players[0].options) == (game == "tally")
    if game == "tally":
        assert (match.view.ticks_left, match.view.worth) == (30, (2, 1))


def test_a_cup_keeps_options_and_gives_each_round_its_own():
    cup = Cup(1, (DOUBLE.set(BILLY, True), ANNIE), SECONDS.set({}, 1))
    first = next_setup(cup, MODES)
    assert SECONDS.name not in first.house and not first.players[0].options
    written = RecordWriter().dump(Record(first), cup)
    assert parse_saved(written).cup == cup
    own = next_setup(replace(cup, games=("tally",)), MODES)
    assert (DOUBLE.of(own.players[0]), SECONDS.of(own.house)) == (True, 60)


def test_the_samples_of_format_2_load():
    match = replay(parse_record((SAMPLES / "record-2.json").read_bytes()))
    assert (match.view.scores, match.setup.layout) == ((2, 1), {"walls": (("box", 10, -20),)})
    file = parse_settings((SAMPLES / "settings-2.json").read_bytes())
    assert (SECONDS.of(file.settings.house), TEAM.of(file.family[0].options)) == (1, 1)
    assert (file.family[0].pad, file.family[0].youngest) == ("0300/0", True)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            {"house": {"options": {"seconds": 7}}},
            "house.seconds must be one of 60, 1, not 7",
        ),
        ({"house": {"options": {"seconds": True}}}, "must be one of 60, 1, not true"),
        (
            {"house": {"options": {"double": True}}},
            'no option "double" in house; it takes: seconds',
        ),
        (
            {"house": {"options": {"seconds": [1]}}},
            "house.seconds must be true or false or a whole",
        ),
        ({"house": {"options": ["seconds"]}}, "house.options must be"),
        (
            {"players": [{"kid": "kiki", "options": {"double": 1}}, {"kid": "annie"}]},
            "kiki.double",
        ),
        ({"layout": {"walls": [[1, 2.5]]}}, r"layout.walls\[0\]\[1\] must be a whole"),
        ({"layout": {"walls": [[1]] * 201}}, "must have 0 to 200 entries, not 201"),
    ],
)
def test_a_bad_option_or_layout_is_refused_by_name(keys, cause):
    data = json.loads(dump_record(Record(PLAIN))) | {"format": 2} | keys
    with pytest.raises(ValueError, match=cause):
        replay(parse_record(json.dumps(data).encode()))


def test_a_value_from_an_edited_settings_file_gives_way_to_the_default():
    edited = replace(PLAIN, house={"seconds": "lots"})
    assert tally.MODE.with_own_options(edited) == PLAIN


def test_a_game_hands_out_an_award_of_its_own():
    short = replace(PLAIN, house=SECONDS.set({}, 1))
    record = Record(short, (*[Move(1, "release")] * 3, *[TICK] * 30))
    award = hand_out(total_feats([record], MODES), MODES[record.setup.mode].stats.award_titles)[
        "annie"
    ]
    assert (describe(award), icon_of(award)) == (("Tapper", "3 taps"), "icon/tap")
