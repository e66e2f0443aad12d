"""A lobby card is Face, Name, Help and More, with the rest inside those."""

import pygame

from game.input.devices import Action
from game.scenes.lobby.scene import LobbyScene
from tools.couch import SPACE


def join(couch):
    couch.tap(SPACE)
    couch.wait(1)
    return couch.at(LobbyScene).table.cards[0]


def test_leafing_shows_four_pages_and_done_each_with_its_own_picture(couch):
    card, seen = join(couch), {}
    for _turn in range(10):
        couch.click_card(0, Action.DOWN)
        seen[card.page.label] = card.page.icon
    assert list(seen) == ["Face", "Name", "Help", "More", "Done"]
    assert len(set(seen.values())) == len(seen)


def test_back_leaves_a_section_at_its_own_page_and_then_shuts_the_card(couch):
    card = join(couch)
    couch.turn_to(0, "youngest")
    couch.tap(pygame.KSCAN_BACKSPACE)
    assert card.page.key == "help"
    couch.tap(pygame.KSCAN_BACKSPACE)
    assert not card.pages


def test_mashing_on_a_section_changes_nothing(couch):
    card = join(couch)
    before = dict(vars(card.chair.person))
    for section in ("face", "help", "more"):
        couch.turn_to(0, section)
        couch.click_card(0, Action.GO)
        couch.click_card(0, Action.GO)
        assert not card.pages
    assert vars(card.chair.person) == before and len(couch.scene.party.chairs) == 1


def test_one_switch_turns_scanning_on_within_ten_seconds_of_the_hold(couch):
    card = join(couch)
    couch.hold(SPACE, 3.1)
    held_at = couch.scene.time
    for page in ("help", "scan"):
        couch.until(lambda page=page: card.page.key == page, tries=600)
        couch.wait(0.5)
        couch.tap(SPACE)
    assert card.chair.person.scan and couch.scene.time - held_at < 10
