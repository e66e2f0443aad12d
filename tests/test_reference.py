"""The chosen screens look as their pictures do. tools/reference.py stores a wanted change."""

import pygame
import pytest

from tools import reference


@pytest.mark.parametrize("table", reference.PLANS)
def test_the_chosen_screens_match_their_stored_pictures(table):
    differences = {
        name: reference.difference(name, picture) for name, picture in reference.screens(table)
    }
    assert {name: by for name, by in differences.items() if by > reference.TOLERANCE} == {}
    assert set(differences) == {file.stem for file in reference.FOLDER.glob(f"{table}_*")}


def test_a_missing_eye_is_past_the_tolerance():
    title = pygame.image.load(reference.FOLDER / "four_title.jpg")
    assert reference.difference("four_title", title) < reference.TOLERANCE / 2
    title.fill("#ffc99d", (40, 130, 12, 12))
    assert reference.difference("four_title", title) > reference.TOLERANCE
