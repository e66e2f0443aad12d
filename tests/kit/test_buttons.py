"""Taps and holds become moves, through the real play scene. `test_choose.py` has the rest."""

from dataclasses import dataclass, replace

import pygame
import pytest

from game.catalog import MODES
from game.engine.flow import FlowState
from game.engine.options import Option
from game.engine.real_time import HOLD, RELEASE
from game.engine.rules import CLOCK, Move
from game.engine.setup import KIDS, Player, Setup
from game.kit.buttons.hold import Hold, SecretHold
from game.kit.buttons.tap import KeptTap, Tap
from game.scenes.match import play
from game.scenes.seating.claim import ClaimScene
from tests.modes import buzzer
from tools.couch import ENTER, ESCAPE, SPACE, person_for

TAPS = Option("taps", per_seat=True)
PAD_BUTTON = pygame.CONTROLLER_BUTTON_A


class HoldRules(buzzer.BuzzerRules):
    """A score is odd while that button is down."""

    options = (TAPS,)

    def moves(self, view, seat):
        return (Move(seat, RELEASE if view.scores[seat] % 2 else HOLD),)


class SecretRules(HoldRules):
    """Each seat makes one move for each second that has begun."""

    def moves(self, view, seat):
        has_moved = view.scores[seat] > view.ticks // 30
        return () if has_moved else (Move(seat, HOLD), Move(seat, RELEASE))


class HelpedHold(Hold):
    tap_help = TAPS


class ReadEachSecond(SecretHold):
    tap_help = TAPS

    def is_time_to_read(self, view):
        return view.ticks % 30 == 29


@dataclass
class Table:
    couch: object
    presenter: object

    def made(self, seat=None):
        """The verbs of one seat, or the seats of all moves."""
        moves = [step.move for step in self.presenter.match.steps if step.move.seat != CLOCK]
        return (
            [m.seat for m in moves] if seat is None else [m.verb for m in moves if m.seat == seat]
        )

    def until_play(self):
        self.couch.frame()
        self.couch.until(lambda: self.presenter.flow.phase is FlowState.CHOOSING)
        self.couch.frame()
        return self

    def pause_and_resume(self, meanwhile=lambda: None):
        self.couch.tap(ESCAPE)
        meanwhile()
        self.couch.wait(1)
        self.couch.tap(ESCAPE)


@pytest.fixture
def start(couch, monkeypatch):
    """A match in its countdown, with a player for each key. Seat 0 has the help, if any."""

    def start(controls, rules=None, keys=(0, 1), taps=False, scan=False):
        mode = replace(buzzer.MODE, rules=rules or buzzer.MODE.rules)
        monkeypatch.setitem(MODES, mode.id, mode)
        monkeypatch.setattr(play, "controls_of", lambda mode: controls)
        players = (TAPS.set(Player(KIDS[0]), taps), *map(Player, KIDS[1 : len(keys)]))
        family = [person_for(player, key=key) for player, key in zip(players, keys, strict=True)]
        family[0].scan = scan
        return Table(couch, couch.start(Setup(mode.id, 1, players), family))

    return start


def test_a_tap_counts_in_its_frame_for_all_who_share_the_key_and_a_held_key_only_once(couch, start):
    table = start(Tap, keys=(0, 1, 0)).until_play()
    couch.key(SPACE, down=True)
    couch.frame()
    assert table.made() == [0, 2]
    couch.wait(2.5)
    assert table.made() == [0, 2]


def test_a_game_may_say_whom_a_shared_key_serves(couch, start):
    class LowestFirst(Tap):
        def served(self, view, sharing):
            return [min(sharing, key=view.scores.__getitem__)]

    table = start(LowestFirst, keys=(0, 0)).until_play()
    for _press in range(3):
        couch.tap(SPACE)
    assert table.made() == [0, 1, 0]


def test_mashing_in_a_countdown_makes_no_move_and_one_fidget(couch, start):
    table = start(Tap)
    for _press in range(10):
        couch.tap(ENTER)
    assert (table.until_play().made(), table.presenter.show.fidgets) == ([], [1])


def test_a_kept_tap_is_made_when_the_countdown_ends(couch, start):
    table = start(KeptTap).until_play()
    table.pause_and_resume()
    couch.tap(ENTER)
    assert table.made() == []
    assert (table.until_play().made(), table.presenter.show.fidgets) == ([1], [])


def test_a_kept_tap_is_dropped_if_the_turn_on_show_is_already_over(couch, start):
    table = start(KeptTap).until_play()
    show = table.presenter.show

    def reveal_late(step):
        yield 0.5
        show.view = step.after

    couch.until(lambda: show.view.ticks == 29)
    show.perform, show.stops_play = reveal_late, lambda step: True
    couch.wait(0.2)
    couch.tap(ENTER)
    couch.wait(2)
    assert (table.made(), show.fidgets) == ([], [])


def test_a_hold_goes_down_and_comes_up_for_all_who_share_the_key(couch, start):
    table = start(Hold, HoldRules(), keys=(0, 0)).until_play()
    couch.key(SPACE, down=True)
    couch.wait(1.5)
    assert table.made(0) == table.made(1) == [HOLD]
    couch.key(SPACE, down=False)
    couch.tap(SPACE)
    assert table.made(0) == table.made(1) == [HOLD, RELEASE] * 2


def test_a_hold_that_began_in_the_countdown_counts_from_its_end(couch, start):
    table = start(Hold, HoldRules())
    couch.key(SPACE, down=True)
    assert table.until_play().made(0) == [HOLD]


@pytest.mark.parametrize("lost", ["behind the pause menu", "with the focus"])
def test_a_release_that_is_lost_is_made_when_play_goes_on(couch, start, lost):
    table = start(Hold, HoldRules()).until_play()
    couch.key(SPACE, down=True)
    if lost == "with the focus":
        couch.post(pygame.WINDOWFOCUSLOST)
        couch.wait(1)
        couch.tap(ESCAPE)
    else:
        table.pause_and_resume(lambda: couch.key(SPACE, down=False))
    assert table.made(0) == [HOLD]
    assert table.until_play().made(0) == [HOLD, RELEASE]


def test_a_pad_that_is_unplugged_lets_go(couch, start):
    pad = couch.plug()
    table = start(Hold, HoldRules(), keys=(0, None))
    couch.reach(ClaimScene)
    couch.push(pad)
    table.until_play()
    pad.button(PAD_BUTTON, True)
    couch.frame()
    assert table.made(1) == [HOLD]
    couch.unplug(pad)
    assert table.made(1) == [HOLD, RELEASE]


def test_a_press_after_a_release_that_the_keyboard_dropped_begins_a_new_hold(couch, start):
    table = start(Hold, HoldRules()).until_play()
    for _press in range(2):
        couch.key(SPACE, down=True)
        couch.wait(0.1)
    assert table.made(0) == [HOLD, RELEASE, HOLD]


def test_with_the_help_a_hold_lasts_from_one_tap_to_the_next_even_over_a_pause(couch, start):
    table = start(HelpedHold, HoldRules(), taps=True).until_play()
    couch.tap(SPACE, ENTER)
    table.pause_and_resume()
    assert (table.until_play().made(0), table.made(1)) == ([HOLD], [HOLD, RELEASE])
    couch.tap(SPACE)
    assert table.made(0) == [HOLD, RELEASE]


def test_a_secret_hold_makes_no_move_until_it_is_read_and_then_one_for_everybody(couch, start):
    table = start(ReadEachSecond, SecretRules()).until_play()
    couch.tap(ENTER)
    couch.key(SPACE, down=True)
    couch.wait(0.7)
    assert (table.made(), table.presenter.show.fidgets) == ([], [])
    couch.wait(0.4)
    assert (table.made(0), table.made(1)) == ([HOLD], [RELEASE])


@pytest.mark.parametrize("way", ["taps", "scan"])
def test_with_the_help_or_scanning_a_tap_is_a_secret_hold_until_it_is_read(couch, start, way):
    table = start(ReadEachSecond, SecretRules(), **{way: True}).until_play()
    couch.tap(SPACE)
    couch.wait(2.1)
    assert table.made(0) == [HOLD, RELEASE]
