"""Cream Cannon through real keys and pads."""

import zlib
from dataclasses import replace

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.cannon.options import TAP_ONCE
from game.scenes.navigation.evening import resume
from game.scenes.navigation.unfinished import all_unfinished
from game.scenes.seating.claim import ClaimScene
from tools.couch import ESCAPE, Couch, person_for

PLAYERS = (*map(Player, KIDS[:3]), Player(KIDS[3], Level.HARD))
SETUP = Setup("cannon", 1, PLAYERS)


def start(couch, setup=SETUP, family=()):
    """Up to the first wind-up."""
    presenter = couch.start(setup, family)
    couch.until(lambda: presenter.flow.moves(0))
    return presenter.match


def next_bang(couch, match):
    count = len(match.view.bangs)
    couch.until(lambda: len(match.view.bangs) > count)
    return match.view.bangs[-1]


def people_in(bang):
    return [seat for seat in bang.spent if not PLAYERS[seat].bot]


def test_a_wind_up_looks_sounds_and_feels_the_same_whatever_is_pressed(tmp_path):
    """The seed differs too, and with it what the bot chooses."""
    couch, signals = Couch(tmp_path, (480, 270)), []
    keys = couch.settings.keys[:3]
    for name in ("play", "say", "babble", "tension", "music"):
        setattr(couch.services.audio, name, lambda *given, **named: signals.append((given, named)))
    couch.services.input.rumble = lambda *given: signals.append(given)

    def film(seed, hands):
        tapper = TAP_ONCE.set(PLAYERS[2], True)
        couch.wait(1)
        presenter = couch.start(Setup("cannon", seed, (*PLAYERS[:2], tapper, PLAYERS[3])))
        match, frames = presenter.match, []
        while not match.view.bangs:
            drawn = presenter.flow.moves(0) and (len(frames) % 6 == 0 or match.view.wound)
            picture = zlib.crc32(couch.picture().get_buffer()) if drawn else None
            frames.append((picture, tuple(signals), tuple(match.steps), match.to_move))
            signals.clear()
            hands(len(frames))
            couch.frame()
        for key in keys:
            couch.key(key, down=False)
        return frames[1:], match.view.bangs[0]

    def hold(frame):
        for key in keys * (frame == 20):
            couch.key(key, down=True)

    def mash(frame):
        couch.key(keys[frame % 2], down=frame % 7 < 3)

    try:
        films = [film(1, lambda frame: None), film(2, hold), film(5, mash)]
    finally:
        couch.close()
    (still, nobody), (held, everybody), (mashed, _some) = films
    assert still == held == mashed
    assert len({picture for picture, *_rest in still}) > 15
    assert (people_in(nobody), people_in(everybody)) == ([], [0, 1, 2])
    assert {3 in bang.spent for _frames, bang in films} == {True, False}


@pytest.mark.parametrize("speed", [1, 20])
def test_only_what_is_held_at_the_bang_counts(couch, speed):
    match, keys = start(couch), couch.settings.keys
    couch.settings.speed = speed
    couch.key(keys[0], down=True)
    couch.key(keys[1], down=True)
    couch.wait(1.9 / speed - 0.03)
    couch.key(keys[1], down=False)
    couch.key(keys[2], down=True)
    assert people_in(next_bang(couch, match)) == [0, 2]


def test_a_tap_is_enough_with_that_help_or_with_scanning_and_lasts_one_wind_up(couch):
    players = (TAP_ONCE.set(PLAYERS[0], True), *PLAYERS[1:])
    family = [person_for(player, scan=seat == 1, key=seat) for seat, player in enumerate(players)]
    match = start(couch, replace(SETUP, players=players), family)
    couch.tap(*couch.settings.keys[:3])
    assert people_in(next_bang(couch, match)) == [0, 1]
    couch.tap(*couch.settings.keys[:3])  # while the pies fly
    assert people_in(next_bang(couch, match)) == []


def test_after_a_pause_the_wind_up_starts_again(couch):
    match = start(couch)
    couch.wait(1.9)
    couch.tap(ESCAPE)
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.wait(2.5)
    assert not match.view.bangs
    couch.wait(0.5)
    assert match.view.bangs


def test_cream_lands_only_on_those_without_a_lid_and_is_gone_in_the_next_turn(couch):
    match = start(couch, replace(SETUP, players=PLAYERS[:3]))
    for key in couch.settings.keys[:2]:
        couch.key(key, down=True)
    next_bang(couch, match)
    couch.wait(1)
    assert [kid.cream.splats for kid in couch.presenter.context.kids] == [0, 0, 1]
    couch.until(lambda: match.view.turn and couch.presenter.flow.moves(0))
    assert [kid.cream.splats for kid in couch.presenter.context.kids] == [0, 0, 0]
    assert couch.presenter.show.view.scores == (3, 3, 0)


def test_a_pad_is_read_at_the_bang_and_a_seat_without_one_is_not_offered_a_share(couch):
    pad = couch.plug()
    match = couch.start(SETUP, [person_for(PLAYERS[0], key=0), person_for(PLAYERS[1], key=1)]).match
    assert list(couch.reach(ClaimScene).menu.items) == ["wait", "bot", "leave"]
    couch.push(pad)
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    assert people_in(next_bang(couch, match)) == [2]


@pytest.mark.parametrize(("keys", "game"), [((0, 1), "cannon"), ((0, 0), "chain")])
def test_a_cup_under_way_stops_dealing_it_to_those_who_have_begun_to_share(couch, keys, game):
    cups = (Cup(seed, PLAYERS[:2], games=("cannon", "chain")) for seed in range(20))
    cup = next(cup for cup in cups if next_setup(cup, MODES).mode == "cannon")
    couch.set_table([person_for(PLAYERS[seat], key=key) for seat, key in enumerate(keys)])
    resume(couch.services, Saved(Record(next_setup(cup, MODES)), cup))
    (saved,) = all_unfinished(couch.services.storage)
    assert saved.record.setup.mode == game
