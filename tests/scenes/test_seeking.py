"""A replay can be taken to any point, with any device, and says who won."""

from functools import cache

import pygame
import pytest

from game.catalog import MODES
from game.engine.match import Match
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.scenes.menus.base import HOLD_TO_SCAN
from game.scenes.replays.watch import WatchScene
from game.scenes.replays.watch_signs import TRACK
from tools.couch import SPACE

PLAYERS = Player("billy", name="Al"), Player("annie", name="Bo"), Player("jerry", name="Cy")
JUMP_SECONDS = 0.4


@cache
def record_of(mode, players=PLAYERS):
    return play_out(MODES[mode], Setup(mode, 2, players)).record


def watch(couch, record, paused=True):
    couch.app.stack.push(WatchScene(couch.services, record, couch.app.stack.pop))
    couch.wait(0.4)
    if paused:
        couch.tap(SPACE)


def made(couch):
    couch.wait(JUMP_SECONDS)
    return len(couch.scene.presenter.match.steps)


def click_at(couch, share):
    couch.click((TRACK.left + share * TRACK.width, TRACK.centery))
    return made(couch)


@pytest.mark.parametrize("mode", MODES)
def test_the_mouse_seeks_forwards_and_back_to_the_true_scores(couch, mode):
    record = record_of(mode)
    watch(couch, record)
    late, early = click_at(couch, 0.8), click_at(couch, 0.3)
    assert 0 < early < late < len(record.moves)
    then = Match(MODES[mode].rules, record.setup, record.moves[:early])
    assert couch.scene.presenter.revealed == then.standing


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_after_a_jump_the_same_faces_have_cream_as_after_watching(couch, mode):
    def creamed(presenter):
        return [kid.cream.splats > 0 for kid in presenter.context.kids]

    record = record_of(mode)
    watch(couch, record)
    straight = couch.scene.presenter
    steps, due = straight.match.steps, straight.flow.due
    straight.flow.due = lambda dt: due(dt) if len(steps) < place else []
    for share in (0.35, 0.7):
        place = click_at(couch, share)
        while len(steps) < place or straight.script.busy:
            straight.update(1 / 30)
        for _step in range(60):  # for those who are wiping
            straight.update(1 / 30)
        assert creamed(couch.scene.presenter) == creamed(straight)


def test_keys_and_a_pad_step_from_stop_to_stop_both_ways(couch):
    pad = couch.plug()
    watch(couch, record_of("classic"))
    places = []
    for _press in range(3):
        couch.tap(pygame.KSCAN_RIGHT)
        places.append(made(couch))
    assert 0 < places[0] < places[1] < places[2]
    for place in (places[1], places[0], 0):
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_LEFT)
        assert made(couch) == place


def test_one_button_seeks_both_ways_after_a_hold(couch):
    watch(couch, record_of("classic"), paused=False)
    couch.key(SPACE, down=True)
    couch.wait(HOLD_TO_SCAN + 0.1)
    couch.key(SPACE, down=False)
    menu, places = couch.scene.menu, []
    for item in ("later", "later", "earlier"):
        couch.until(lambda item=item: menu.focus == item, tries=600)
        couch.tap(SPACE)
        places.append(made(couch))
    assert 0 < places[0] == places[2] < places[1]


def test_the_list_crowns_the_winner_and_the_end_names_them(couch, drawn):
    record = play_out(
        MODES["chain"], Setup("chain", 0, PLAYERS, deal={"triggers": (1, 1, 2)})
    ).record
    couch.services.storage.keep_replay(record)
    couch.choose("replay")
    (card,) = (item.area for key, item in couch.scene.menu.items.items() if key != "back")
    (crown,) = (at for name, at in drawn(couch) if name == "icon/crown")
    assert crown[1] > card.top + 470  # by the third face, which is on the second row
    couch.tap(SPACE)
    assert "The winner is Cy!" not in dict(drawn(couch))
    click_at(couch, 1)
    couch.until(lambda: couch.scene.presenter.over)
    couch.tap(SPACE)
    assert "The winner is Cy!" in dict(drawn(couch))


@pytest.mark.parametrize("mode", ["classic", "contest", "chain", "showdown"])
def test_only_a_real_bot_is_marked_with_a_robot(couch, drawn, mode):
    for level in (None, Level.EASY):
        watch(couch, record_of(mode, (Player(KIDS[0], level), Player(KIDS[1]))), paused=False)
        couch.until(lambda: 0 in couch.scene.presenter.show.aims)
        assert ("icon/bot" in dict(drawn(couch))) == bool(level)
