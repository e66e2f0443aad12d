"""Layout by rule, at every stop of the tour. tests/test_screens.py has the rules for text alone."""

from contextlib import closing
from itertools import combinations, product
from unittest.mock import patch

import pytest
from pygame import Rect

from game.app import LARGER_TEXT
from game.graphics.camera import Camera
from game.graphics.canvas import SAFE
from game.scenes.cup.vote import VoteScene
from game.scenes.lobby import card_drawing
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.ui.pause_button import PAUSE_BUTTON
from tools.outlines import FACE, PANEL, TEXT, OutlineCanvas
from tools.tour import Plan, Tour

TINY = (480, 270)  # layout is the same at any size
PLANS = [
    Plan(4, TINY),
    Plan(8, TINY, stage="fair", language="de", large_text=True, long_names=True),
    pytest.param(Plan(2, TINY, stage="moon", language="fr"), marks=pytest.mark.long),
]
RIM = 6  # of a panel: two may share that much
CURSOR_RIM = 20  # by which the cursor stands out round an item, even beyond the safe area
SMALLEST_BUTTON = 48
LARGEST_BADGE, THICKEST_BAR = 150, 32  # such panels may be pinned over the edge of another
BAR_ON_ITS_LABEL = "keys_asking", "vote"  # stops at which a bar fills up over some words
ONLY_PHOTOS = "photo_picker"  # the stop at which items show pictures that have no outline


def buttons_of(scene):
    """Areas by name, of all that is drawn as a panel and can be clicked."""
    buttons = {}
    if isinstance(scene, MenuScene) and scene.menu_is_up:
        buttons |= {f"the item {key!r}": item.area for key, item in scene.menu.items.items()}
    if isinstance(scene, PlayScene | VoteScene):
        buttons["the pause button"] = PAUSE_BUTTON
    return buttons


def card_arrows_of(scene):
    if not isinstance(scene, LobbyScene):
        return {}
    cards = enumerate(zip(scene.table.cards, scene.areas(), strict=False))
    return {
        f"{action.name} on card {slot}": arrow
        for slot, (card, area) in cards
        if not card.chair.vacant
        for action, arrow in card_drawing.buttons(card, area).items()
    }


def targets_of(scene):
    """For each player who has a choice of moves, where those are on the screen."""
    if isinstance(scene, PlayScene):
        show, flow = scene.presenter.show, scene.presenter.flow
        for moves in map(flow.moves, show.aims):
            if len(moves) > 1:
                yield {str(move): area for move, area in show.targets(moves).items()}


def overlap(one, other):
    return one.inflate(-2 * RIM, -2 * RIM).colliderect(other)


def holds(outer, inner, margin=RIM):
    return outer.inflate(2 * margin, 2 * margin).contains(inner)


def faults_of_places(choices):
    for name, area in choices.items():
        if not SAFE.contains(area):
            yield f"{name} is outside the safe area"
        if min(area.size) < SMALLEST_BUTTON:
            yield f"{name} is too small to click"


def faults_of_buttons(buttons):
    yield from faults_of_places(buttons)
    for one, other in combinations(buttons, 2):
        if buttons[one].inflate(-1, -1).colliderect(buttons[other]):
            yield f"{one} overlaps {other}"


def faults_of_targets(targets, buttons):
    """They may overlap each other, as a pie's slices do: a click takes the nearest."""
    yield from faults_of_places(targets)
    for target, button in product(targets, buttons):
        if targets[target].colliderect(buttons[button]):
            yield f"{button} overlaps {target}"


def faults_in_drawing_of(name, area, outlines, stop):
    """What follows a button's panel is taken for its picture and label."""

    def is_its_panel(outline):
        box = outline.box
        return outline.name == PANEL and holds(box, area) and holds(area, box, CURSOR_RIM)

    place = next((place for place, each in enumerate(outlines) if is_its_panel(each)), None)
    if place is None:
        yield f"{name} is not drawn where it is clicked"
        return
    below = [each for each in outlines[:place] if overlap(area, each.box)]
    above = [each for each in outlines[place:] if overlap(area, each.box) and each.name != PANEL]
    if stop != ONLY_PHOTOS and not any(holds(area, each.box) for each in above):
        yield f"{name} has neither a picture nor a label"
    for each in below:
        if each.name.startswith((TEXT, FACE)) and any(map(area.collidepoint, each.points)):
            yield f"{name} covers {each.name}"
        if each.name == PANEL and not holds(each.box, area):
            yield f"{name} overlaps the panel at {Rect(each.box)}"
    for each in above:
        if each.name.startswith(TEXT) and not holds(area, each.box):
            yield f"{each.name} crosses the edge of {name}"


def faults_of_panels(outlines):
    panels = (outline.box for outline in outlines if outline.name == PANEL)
    cards = [
        box for box in panels if max(box.size) > LARGEST_BADGE and min(box.size) > THICKEST_BAR
    ]
    for card in cards:
        if not holds(SAFE, card, CURSOR_RIM):
            yield f"the panel at {Rect(card)} is outside the safe area"
    for below, above in combinations(cards, 2):
        if overlap(below, above) and not holds(below, above):
            yield f"the panel at {Rect(above)} overlaps that at {Rect(below)}"


def covered_texts(outlines):
    for below, above in combinations(outlines, 2):
        is_over_text = below.name.startswith(TEXT) and above.name == PANEL
        if is_over_text and any(map(above.holds, below.points)):
            yield f"the panel at {Rect(above.box)} covers {below.name}"


def faults(scene, canvas, stop):
    buttons, everything = buttons_of(scene), canvas.outlines_of(scene.draw)
    with patch.object(Camera, "film"):  # in a close-up, things on stage pass under the HUD
        without_stage = canvas.outlines_of(scene.draw)
    yield from faults_of_buttons(buttons | card_arrows_of(scene))
    for targets in targets_of(scene):
        yield from faults_of_targets(targets, buttons)
    for name, area in buttons.items():
        yield from faults_in_drawing_of(name, area, everything, stop)
    yield from faults_of_panels(without_stage)
    if stop not in BAR_ON_ITS_LABEL:
        yield from covered_texts(without_stage)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: f"{plan.language}-{plan.players}")
def test_every_screen_keeps_the_rules_of_layout(tmp_path, plan):
    canvas = OutlineCanvas()
    canvas.text_scale = LARGER_TEXT if plan.large_text else 1
    with closing(Tour(tmp_path / "home", plan)) as tour:
        found = [
            f"{stop}: {fault}"
            for stop in tour.stops()
            for fault in faults(tour.couch.scene, canvas, stop)
        ]
    assert not found, "\n".join(found)
