"""Names in any script, typed as into any text field."""

import pygame
import pytest

from game.engine.setup import Player, Setup
from game.graphics import scripts
from game.graphics.system_fonts import SystemFonts
from game.storage.folder import Storage
from game.ui import typed_line
from tools.canvases import transcribed
from tools.couch import ENTER, SPACE


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(scripts, "installed", SystemFonts([]))


@pytest.fixture
def chair(couch):
    couch.tap(SPACE)
    (chair,) = couch.scene.party.chairs
    couch.wait(1)
    couch.work_card(0, "name")
    return chair


def type_in(couch, text):
    couch.post(pygame.TEXTINPUT, text=text)
    couch.wait(0.6)


def on_screen(couch):
    with transcribed() as written:
        couch.app.draw()
    return " ".join(line for block, _area in written for line in block.lines)


@pytest.mark.parametrize("steps", [[], ["done"]])
@pytest.mark.parametrize("ending", [pygame.WINDOWCLOSE, pygame.QUIT])
def test_a_name_survives_closing_the_window(couch, chair, steps, ending):
    type_in(couch, "Gran")
    couch.work_card(0, *steps)
    couch.post(ending)
    couch.frame()
    assert not couch.app.running
    assert Storage(couch.services.storage.folder).household.at_table[0].name == "Gran"


def test_a_held_backspace_erases_on_until_it_is_let_go(couch, chair):
    type_in(couch, "Grandmother")
    couch.key(pygame.KSCAN_BACKSPACE, True)
    couch.wait(0.75)
    couch.key(pygame.KSCAN_BACKSPACE, False)
    couch.wait(2)
    couch.tap(pygame.KSCAN_KP_ENTER)
    assert chair.player.name in ("Grand", "Grandm")


def test_a_name_is_pasted_and_erased_by_the_word(couch, chair, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Mary\r\nAnn\0 Lee\n")
    for scancode, key in ((pygame.KSCAN_V, pygame.K_v), (42, pygame.K_BACKSPACE)):
        couch.post(pygame.KEYDOWN, scancode=scancode, key=key, mod=pygame.KMOD_LCTRL)
    couch.tap(ENTER)
    assert chair.player.name == "Mary Ann"


def test_a_name_with_no_font_is_kept_and_the_message_goes_with_its_letters(
    no_system_fonts, couch, chair
):
    type_in(couch, "Li漢")
    assert "you will appear as Billy" in couch.scene.caption.text
    couch.tap(pygame.KSCAN_BACKSPACE)
    assert couch.scene.caption.text == "What is your name?"
    type_in(couch, "漢")
    couch.tap(ENTER)
    assert chair.player.name == "Li漢"


def test_a_long_name_is_cut_with_the_cause(couch, chair):
    type_in(couch, "x" * 17)
    assert "as long as" in couch.scene.caption.text
    couch.tap(pygame.KSCAN_BACKSPACE)
    assert "as long as" not in couch.scene.caption.text
    couch.tap(ENTER)
    assert chair.player.name == "x" * 15


@pytest.mark.parametrize("name", ["Ελένη", "\u200b\u200d", "\u0301"])
def test_the_kids_name_stands_in_for_one_that_cannot_be_seen(no_system_fonts, couch, name):
    couch.start(Setup("classic", 1, (Player("melba", name=name), Player("annie"))))
    couch.wait(1)
    shown = on_screen(couch)
    assert "Melba" in shown
    assert name not in shown


def test_the_keys_on_screen_space_and_erase(couch, chair):
    couch.work_card(0, "letter 0", "space", "letter 1", "letter 2", "erase", "done")
    assert chair.player.name == "A B"


def compose(couch, text):
    couch.post(pygame.TEXTEDITING, text=text, start=0, length=0)
    couch.frame()


def test_a_syllable_shows_while_it_is_composed_and_survives_the_enter_that_ends_it(
    couch, chair, monkeypatch
):
    monkeypatch.setattr(typed_line, "can_show", lambda text: True)  # whatever fonts there are
    for part in ("ㅁ", "미", "민"):
        compose(couch, part)
        assert couch.scene.table.cards[0].page.label == f"{part}|"
    couch.post(pygame.TEXTINPUT, text="민")
    for part in ("ㅅ", "수"):
        compose(couch, part)
    couch.key(ENTER, down=True)
    couch.post(pygame.TEXTINPUT, text="수")
    compose(couch, "")
    assert (chair.player.name, couch.scene.table.cards[0].pages) == ("민수", None)


def test_what_was_composed_gives_way_to_what_is_chosen_or_to_nothing(couch, chair):
    compose(couch, "ゆき")
    type_in(couch, "雪")
    compose(couch, "こ")
    compose(couch, "")
    couch.tap(ENTER)
    assert chair.player.name == "雪"
