"""The raft's water is only painted, so the painting must agree with the map."""

from xml.etree import ElementTree

import pygame

from game.system.paths import LEVELS


def test_the_raft_is_lighter_than_the_water_and_ends_where_it_begins():
    holes = ElementTree.parse(LEVELS / "raft-arena.tmx").iterfind(".//object[@type='hole']")
    far, near, left, right = (
        pygame.Rect([int(hole.get(key)) for key in ("x", "y", "width", "height")]) for hole in holes
    )
    deck = pygame.Rect(left.right, far.bottom, right.left - left.right, near.top - far.bottom)
    picture = pygame.image.load(LEVELS / "raft-arena" / "backdrop.png")
    middle_of_a_log = deck.centerx + 34
    for x, y, (across, down) in (
        (deck.left, deck.centery, (-1, 0)),
        (deck.right, deck.centery, (1, 0)),
        (middle_of_a_log, deck.top, (0, -1)),
        (middle_of_a_log, deck.bottom, (0, 1)),
    ):
        wood, outline, water = (
            picture.get_at((x + across * step, y + down * step)).grayscale().r
            for step in (-6, 0, 40)
        )
        assert outline < water < wood - 25
