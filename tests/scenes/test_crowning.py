"""The end of the evening: the crown, the champion's pie, and the portrait."""

from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import champion, new_cup, next_setup
from game.engine.look import CROWN
from game.engine.record import Saved
from game.engine.setup import HOME_STAGE, KIDS, Player
from game.engine.simulate import play_out
from game.input.devices import Kind
from game.input.seating import Party
from game.props.kid.cast import Cast
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.navigation.evening import resume
from game.scenes.seating.claim import ClaimScene
from tools.couch import on_their_keys, person_for, with_id

PLAYERS = tuple(with_id(Player(kid, hat=CROWN)) for kid in KIDS[:4])


@cache
def won_cup():
    cup = replace(new_cup(1, PLAYERS, {}, 3, (HOME_STAGE,), MODES), games=("classic", "rush"))
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    return cup


class Evening:
    def __init__(self, couch):
        cup, services = won_cup(), couch.services
        couch.set_table(on_their_keys(PLAYERS))
        party, self.cast = Party.resuming(PLAYERS, couch.household), Cast(couch.settings)
        portrait = lambda: services.stack.cut_to(PortraitScene(services, cup, self.cast, ()))  # noqa: E731
        self.scene = CrowningScene(services, cup, self.cast, portrait)
        self.scene.set_party(party)
        services.stack.cut_to(self.scene)
        self.aim, self.chair = self.scene.aim, party.chair(champion(cup, MODES).kid)
        keys = couch.settings.keys[:4]
        self.key = keys[self.chair.device.number]
        self.other_keys = [key for key in keys if key != self.key]

    def creamed(self):
        return [kid for kid in self.cast.values() if kid.cream.hits]


@pytest.fixture
def evening(couch):
    return Evening(couch)


def test_without_a_press_every_face_is_pointed_at_and_it_is_over_in_fifteen_seconds(couch, evening):
    pointed = set()
    couch.on_frame = lambda: pointed.add(evening.aim.victim.id)
    couch.reach(PortraitScene)
    assert pointed == set(KIDS[:4]) - {evening.chair.kid}
    assert evening.creamed() == [evening.aim.victim]
    assert evening.scene.time < 15


def test_only_a_fresh_press_of_the_champions_own_button_throws(couch, evening):
    couch.until(lambda: evening.aim.chair, lambda: couch.tap(evening.key))
    couch.tap(evening.key)
    couch.key(evening.key, down=True)
    first = evening.aim.victim
    couch.until(lambda: evening.aim.victim is not first, lambda: couch.tap(*evening.other_keys))
    wanted = evening.aim.victim
    couch.key(evening.key, down=False)
    couch.tap(evening.key)
    couch.wait(0.1)
    assert evening.aim.chair is None
    couch.reach(PortraitScene)
    assert evening.creamed() == [wanted]


def test_a_stick_steers_the_pointer_which_then_waits(couch, evening):
    pad = couch.plug()
    (evening.chair.device,) = couch.services.input.pads.devices
    couch.until(lambda: evening.aim.chair)
    first = evening.aim.victim
    pad.stick(0)
    couch.wait(0.1)
    pad.stick(0, reach=0)
    couch.wait(5)
    wanted = evening.aim.victim
    assert evening.aim.chair
    assert wanted.base.x > first.base.x
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_A)
    couch.reach(PortraitScene)
    assert evening.creamed() == [wanted]


def test_a_champion_on_a_pad_takes_it_up_again_when_the_cup_is_continued(couch):
    cup, pad = won_cup(), couch.plug()
    couch.set_table(map(person_for, PLAYERS))
    resume(couch.services, Saved(cup.records[-1], cup))
    couch.reach(ClaimScene)
    couch.wait(1)
    couch.push(pad)
    aim = couch.reach(CrowningScene).aim
    couch.until(lambda: aim.chair)
    assert aim.chair.device.kind is Kind.PAD


def test_in_the_portrait_one_has_the_crown_and_each_their_own_dollop(couch, evening):
    couch.reach(PortraitScene)
    couch.picture()
    kids = evening.cast.values()
    assert [kid.id for kid in kids if kid.figure.hat] == [evening.chair.kid]
    assert not any(kid.cream.splats for kid in kids)
    cream = {kid: tuple(mark.stamps(1)[0] for mark in kid.cream._marks) for kid in kids}
    assert len(set(cream.values())) == len(PLAYERS)
    assert len(cream.pop(evening.aim.victim)) > 1
    assert {len(dollops) for dollops in cream.values()} == {1}


def test_the_best_moments_come_back_to_the_same_portrait_and_its_first_choice(couch):
    couch.set_table(on_their_keys(PLAYERS))
    resume(couch.services, Saved(won_cup().records[-1], won_cup()))
    portrait = couch.reach(PortraitScene)
    couch.choose("camera")
    couch.at(HighlightScene)
    couch.skip_highlights()
    assert couch.scene is portrait
    assert portrait.menu.focus == "again"
    assert sum(bool(kid.figure.hat) for kid in portrait.cast.values()) == 1
