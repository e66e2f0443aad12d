"""From the title to the first move."""

import pytest

from game.engine.setup import KIDS, Player
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.picker.scene import PickerScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, person_for

EASY_PACE = 2  # seconds between presses


def come_back(couch, count=4):
    couch.set_table(
        person_for(Player(kid, name=kid.title()), key=seat, youngest=seat == 2)
        for seat, kid in enumerate(KIDS[:count])
    )
    couch.settings.lessons_seen = ["classic"]
    return couch.settings.keys[:count]


@pytest.mark.parametrize("on_pads", [False, True])
def test_a_family_that_comes_back_moves_within_four_presses_each(couch, on_pads):
    keys, screens = come_back(couch), [TitleScene]
    couch.on_frame = lambda: screens.extend({type(couch.scene)} - {screens[-1]})
    pads = [couch.plug() for _key in keys] if on_pads else []
    presses = [0] * len(keys)

    def press(*seats):
        for seat in seats:
            presses[seat] += 1
            couch.push(pads[seat]) if on_pads else couch.tap(keys[seat])
            couch.wait(EASY_PACE)

    press(0, 1, 2, 3)  # the first opens the lobby, and joins
    press(0, 1, 2, 3)
    couch.reach(PickerScene)
    couch.wait(EASY_PACE)
    press(0)
    match = couch.reach(PlayScene).presenter.match
    couch.wait(EASY_PACE)
    press(2)
    assert screens == [TitleScene, LobbyScene, PickerScene, PlayScene]
    assert [match.setup.players[step.move.seat].name for step in match.steps] == ["Jerry"]
    assert max(presses) <= 4


def test_a_quick_childs_second_press_leaves_no_slower_relative_out(couch):
    keys = come_back(couch)
    for slow in keys[1:]:
        for _press in range(40):
            couch.tap(keys[0])
            couch.wait(0.25)
        couch.at(LobbyScene)
        couch.tap(slow)
    picker = couch.reach(PickerScene, lambda: (couch.tap(*keys), couch.wait(0.5)))
    assert [player.bot for player in picker.party.players] == [None] * 4


def test_who_is_youngest_is_asked_once_and_remembered(couch):
    couch.until(
        lambda: isinstance(couch.scene, LobbyScene) and couch.scene.start.question,
        lambda: (couch.tap(SPACE), couch.tap(ENTER), couch.wait(1)),
    )
    couch.wait(EASY_PACE)
    couch.tap(ENTER)
    couch.reach(PickerScene)
    couch.app.stack.cut_to()
    family = Storage(couch.services.storage.folder).household.at_table
    assert [member.youngest for member in family] == [False, True]
    for _join_and_get_ready in range(2):
        couch.wait(EASY_PACE)
        couch.tap(SPACE)
        couch.tap(ENTER)
    lobby = couch.at(LobbyScene)
    couch.until(lambda: couch.scene is not lobby or lobby.start.question)
    couch.at(PickerScene)
