"""Classic and Chain Reaction on screen, driven without the scenes."""

from itertools import combinations
from unittest.mock import Mock

import pytest
from pygame import FRect

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.match import Match
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.graphics.canvas import SAFE
from game.graphics.motion import ScriptPlayer
from game.kit.parts import show_of
from game.kit.toy_row import ToyRow
from game.modes.classic.race import Race
from game.stage.places import line_up
from game.storage.settings import Settings
from tests.modes.rig import Rig

DT = 1 / 60
EVERY_RULE = {"odds": True, "dive": True, "hecklers": True, "finish_round": True}


class Table(Rig):
    def __init__(self, mode, count=2, house=None, moves=(), scale=0.25, names=(), **deal):
        players = tuple(
            Player(kid, name=name) for kid, name in zip(KIDS, names or [""] * count, strict=False)
        )
        setup = MODES[mode].with_own_options(Setup(mode, 1, players, house or {}, deal=deal))
        self.match = Match(MODES[mode].rules, setup, moves)
        super().__init__(MODES[mode], players, Settings(), scale)
        self.show = show_of(MODES[mode])(self.context, self.match.view)
        self.runner = ScriptPlayer()
        self.runner.start(self.show.opening(not moves))
        self.settle()

    def step(self):
        if not self.context.frozen(DT):
            self.runner.update(DT)
            self.show.update(DT)
            self.context.update(DT)
        seats = [] if self.runner.busy else self.match.to_move
        self.show.aims = {seat: self.aim(seat) for seat in seats}

    def aim(self, seat):
        moves = self.match.moves(seat)
        return moves[0] if len(moves) == 1 else next(iter(self.show.targets(moves)))

    def settle(self):
        """Returns the seconds until a move is taken again."""
        seconds = 0
        while self.runner.busy:
            self.step()
            seconds += DT
        return seconds

    def start(self, *move):
        self.runner.start(self.show.perform(self.match.play(Move(*move))))

    def play(self, *move):
        self.start(*move)
        return self.settle()

    def words(self):
        self.picture()
        return [" ".join(block.lines) for block, _ in self.written]


def turn(spin, clicks=None, seat=0):
    return [Move(seat, "spin"), Move(seat, "declare", spin), *[Move(seat, "crank")] * clicks]


@pytest.mark.parametrize(
    ("mode", "moves", "last", "hit", "safe"),
    [
        (
            "classic",
            turn(5, 2),
            0,
            {"spins": (5,), "triggers": (3,)},
            {"spins": (5,), "triggers": (9,)},
        ),
        ("chain", [Move(0, "crank")], 1, {"triggers": (1, 5)}, {"triggers": (5, 5)}),
    ],
)
def test_a_hit_winds_up_exactly_like_a_safe_click(mode, moves, last, hit, safe):
    doomed, lucky = (Table(mode, moves=moves, **deal) for deal in (hit, safe))
    frames = 0
    doomed.start(last, "crank")
    lucky.start(last, "crank")
    while not doomed.heard(Effect.LAUNCH):
        assert doomed.picture() == lucky.picture()
        assert doomed.audio.mock_calls == lucky.audio.mock_calls
        assert doomed.rumble.mock_calls == lucky.rumble.mock_calls
        assert lucky.runner.busy
        doomed.step()
        lucky.step()
        frames += 1
    assert frames > 10
    assert lucky.show.view == lucky.match.view


def test_a_press_shows_at_once():
    table = Table("classic", moves=turn(3, 0), spins=(3,), triggers=(9,))
    before = table.picture()
    table.start(0, "crank")
    assert table.picture() != before
    assert table.heard(Effect.CLICK)
    assert table.rumble.call_args.args[0] == 0


def test_a_safe_turn_of_three_clicks_can_be_over_in_six_seconds():
    table = Table("classic", spins=(3,), triggers=(9,))
    moves = [("spin",), ("declare", 3), *[("crank",)] * 3]
    assert sum(table.play(0, *move) for move in moves) < 6
    assert table.show.positions.sitter == 1


def test_a_splat_gives_control_back_within_three_seconds():
    table = Table("classic", moves=turn(3, 0), spins=(3,), triggers=(1,))
    assert table.play(0, "crank") < 3
    assert table.splats() == [1, 0]
    assert (table.show.toy.clicks, table.show.toy.loaded) == (0, True)


def test_the_full_turn_is_offered_first_and_the_odds_only_by_choice():
    for odds in (False, True):
        table = Table("classic", house={"odds": odds}, moves=[Move(0, "spin")], spins=(3,))
        assert table.aim(0) == Move(0, "declare", 3)
        assert ("25%" in table.words()) == odds


def test_a_diver_takes_the_cream():
    table = Table("classic", 3, EVERY_RULE, turn(3, 0), spins=(3,), triggers=(1,))
    table.play(2, "dive")
    assert table.show.positions.sitter == 2
    table.play(0, "crank")
    assert table.splats() == [0, 0, 1]


def test_only_the_last_crank_of_a_round_takes_time():
    table = Table("chain", 3, triggers=(5, 5, 5))
    assert [table.play(seat, "crank") > 0 for seat in (2, 0, 1)] == [False, False, True]


def test_whoever_is_out_loses_the_mask_and_gets_a_sign():
    table = Table("chain", 3, moves=[Move(0, "crank"), Move(1, "crank")], triggers=(5, 1, 5))
    table.play(2, "crank")
    assert [toy.masked for toy in table.show.toys] == [True, False, True]
    assert table.words().count("Out") == 1


def test_the_next_round_is_on_within_three_seconds_of_a_splat():
    table = Table("chain", 3, moves=[Move(0, "crank"), Move(1, "crank")], triggers=(5, 1, 5))
    table.start(2, "crank")
    while not table.heard(Effect.SPLAT):
        table.step()
    assert table.settle() < 3


def test_when_all_are_hit_they_wipe_their_faces_and_the_arms_reload():
    table = Table("chain", moves=[Move(0, "crank")], triggers=(1, 1))
    table.start(1, "crank")
    while table.splats() != [1, 1]:
        table.step()
    table.settle()
    assert table.splats() == [0, 0]
    assert all(toy.masked and toy.loaded and not toy.clicks for toy in table.show.toys)


def test_a_hecklers_choices_are_apart_and_the_topping_goes_on_every_hand():
    moves = [Move(seat, "crank") for seat in range(8)]
    table = Table("chain", 8, EVERY_RULE, moves, triggers=(1, *[5] * 7))
    areas = table.show.targets(table.match.moves(0)).values()
    assert len(areas) == 4 + 7
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
    table.play(0, "topping", 2)
    assert {toy.topping for toy in table.show.toys} == {2}


def test_the_encore_adds_no_cream_and_can_be_skipped():
    table = Table("chain", moves=[Move(0, "crank")], triggers=(5, 1))
    assert table.show.encore() is None
    table.play(1, "crank")
    table.runner.start(table.show.encore())
    assert table.splats() == [0, 0]
    table.runner.finish()
    assert table.splats() == [0, 1]


@pytest.mark.parametrize("count", range(2, 9))
def test_onlookers_have_room(count):
    show = Table("classic", count).show
    homes = show.positions.homes
    for one, other in combinations(homes, 2):
        apart = (other.base - one.base) / one.size
        assert abs(apart.x) >= 470 or abs(apart.y) >= 600
    for home in homes:
        assert abs(home.base.x - show.toy.face.x) >= 255 * show.toy.size + 235 * home.size


@pytest.mark.parametrize("count", range(2, 9))
def test_linked_faces_are_big_apart_and_on_screen(count):
    toys = Table("chain", count).show.toys
    assert all(toy.size >= 0.5 and SAFE.collidepoint(toy.face) for toy in toys)
    for one, other in combinations(toys, 2):
        assert one.face.distance_to(other.face) >= 520 * one.size


@pytest.mark.parametrize("count", [3, 8])
def test_linked_toys_follow_a_moved_row(count):
    usual, moved = (
        ToyRow(line_up(FRect(left, top, 1400, 500), count), Settings()).toys
        for left, top in ((110, 180), (310, 120))
    )
    for before, after in zip(usual, moved, strict=True):
        assert after.at((0, 425)).y < before.at((0, 425)).y - 40
        assert after.face.x == pytest.approx(before.face.x + 200, abs=20)


@pytest.mark.parametrize("mode", ["classic", "chain"])
def test_names_are_shown_and_long_ones_give_way(mode):
    table = Table(mode, names=("Zoë", "Grandma Wilhelma", "W" * 16))
    assert {"Zoë", "Grandma", "Jerry"} <= set(table.words())


def test_counters_on_one_score_are_piled_at_one_mark():
    counters = Race([Mock()] * 3, Mock(count=(4, 5, 4).__getitem__), 25).counters(playing=2)
    assert counters[0].x == counters[2].x < counters[1].x
    assert counters[2].y < counters[0].y == counters[1].y


def test_cream_plops_as_it_lands():
    table = Table("classic", moves=turn(3, 0), spins=(3,), triggers=(1,))
    assert not table.heard(Effect.PLOP)
    table.play(0, "crank")
    assert table.heard(Effect.PLOP)


@pytest.mark.parametrize("mode", ["classic", "chain"])
@pytest.mark.parametrize("count", [2, 8])
def test_words_fit_from_the_first_move_to_the_opened_toy(mode, count):
    table = Table(mode, count, EVERY_RULE)

    def check_words():
        table.step()
        assert table.words()
        for block, area in table.written:
            assert block.fits, block
            assert SAFE.contains(area), block

    while not table.match.standing.over:
        check_words()
        aims = table.show.aims.values()
        move = next(aim for aim in aims if aim.verb not in table.show.optional)
        table.runner.start(table.show.perform(table.match.play(move)))
        table.runner.finish()
    table.show.expose(table.match.disclose())
    check_words()
    assert "Near miss" in table.words()


def test_the_plate_counts_up_to_the_points_that_were_scored():
    table = Table("classic", moves=turn(5, 4), spins=(5,), triggers=(12,))
    assert "10" not in table.words()
    table.play(0, "crank")
    for _frame in range(60):
        table.step()
    assert "10" in table.words()
