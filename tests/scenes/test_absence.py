"""A player who has walked away."""

import pygame
import pytest

from game.engine.setup import Player, Setup
from game.scenes.match.absence import HOLD_SECONDS, NUDGE_SECONDS, OFFER_SECONDS
from tools.couch import ENTER, SPACE, person_for

PLAYERS = Player("billy"), Player("annie")


def hold(couch, key=ENTER, seconds=HOLD_SECONDS + 0.1):
    couch.key(key, True)
    couch.wait(seconds)
    couch.key(key, False)
    couch.frame()


def billys_turn(couch, mode="classic", family=()):
    presenter = couch.start(Setup(mode, 1, PLAYERS, deal={"triggers": (12,) * 3}), family)
    couch.until(lambda: presenter.flow.moves(0))
    return presenter


def signs(couch, drawn):
    return {name for name, _at in drawn(couch)} & {"icon/bell", "icon/bot"}


def test_a_nudge_then_an_offer_then_a_bot_and_the_seat_is_taken_back(couch, drawn, monkeypatch):
    said = []
    presenter = billys_turn(couch)
    monkeypatch.setattr(couch.services.audio, "say", lambda *clips: said.extend(clips))
    couch.idle(NUDGE_SECONDS - 1)
    assert not signs(couch, drawn)
    couch.wait(2)
    assert (signs(couch, drawn), said) == ({"icon/bell"}, ["turn_billy", "still_there"])
    couch.idle(OFFER_SECONDS - NUDGE_SECONDS)
    assert (signs(couch, drawn), said[-1]) == ({"icon/bot"}, "offer_bot")
    hold(couch)
    couch.until(lambda: presenter.flow.moves(1), tries=400)
    couch.tap(pygame.KSCAN_M)
    assert presenter.context.seats[0].button is None
    couch.tap(SPACE)
    couch.until(lambda: presenter.flow.moves(0), lambda: couch.tap(ENTER))
    couch.wait(3)
    assert presenter.flow.moves(0)


def test_the_nudge_rumbles_and_the_pad_takes_its_seat_back(couch):
    pad = couch.plug()
    presenter = couch.start(Setup("classic", 1, PLAYERS), [person_for(PLAYERS[1], key=1)])
    couch.wait(1)
    couch.push(pad)
    couch.idle(NUDGE_SECONDS - 1)
    assert not pad.rumbles
    couch.idle(OFFER_SECONDS)
    assert pad.rumbles
    hold(couch)
    assert presenter.context.seats[0].button is None
    couch.push(pad)
    assert presenter.context.seats[0].button


@pytest.mark.parametrize("annie", ["waits", "mashes", "has leant on her key all along"])
def test_nothing_but_a_fresh_hold_says_yes(couch, annie):
    presenter = billys_turn(couch)
    couch.key(ENTER, annie.startswith("has"))
    couch.idle(OFFER_SECONDS - 1)
    for _half_second in range(12):
        hold(couch, seconds=0.48) if annie == "mashes" else couch.wait(0.5)
    assert not presenter.match.steps
    couch.tap(SPACE)
    assert presenter.match.steps and presenter.context.seats[0].button


@pytest.mark.parametrize("billy", ["steers", "scans"])
def test_someone_who_steers_or_scans_is_given_longer(couch, billy):
    family = [person_for(PLAYERS[0], scan=billy == "scans", key=0), person_for(PLAYERS[1], key=1)]
    presenter = billys_turn(couch, family=family)
    couch.idle(OFFER_SECONDS - 1)
    if billy == "steers":
        couch.tap(pygame.KSCAN_LEFT)
    couch.wait(2)
    hold(couch)
    assert presenter.context.seats[0].button


def test_someone_whose_clicks_are_made_for_them_is_missed_too(couch):
    presenter = billys_turn(couch, "chain")
    while presenter.match.standing.turns < 7:
        couch.tap(ENTER)
        couch.idle(0.5)
    couch.until(lambda: presenter.flow.moves(1))
    hold(couch, seconds=0.1)
    hold(couch)
    assert presenter.context.seats[0].button is None
