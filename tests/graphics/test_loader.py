from concurrent.futures import Future

import pygame
import pytest

from game.engine.setup import Level, Player, Setup
from game.graphics import art
from game.graphics.canvas import Canvas

SPRITES = ("menu/logo", 0.2), ("toy/mask", 0.3), ("cream/dollop", 0.5)


def blank():
    return Canvas(pygame.Surface((200, 200), 0, 32), 1)


def draw(canvas):
    for name, size in SPRITES:
        canvas.sprite(name, (100, 100), size)
    canvas.text("Splat", (100, 100))


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("patience", [0, 10])
def test_a_picture_is_the_same_however_far_the_thread_has_got(patience):
    plain, prepared = blank(), blank()
    for sprite in SPRITES:
        prepared.prepare(*sprite)
    prepared.catch_up(patience)
    draw(plain)
    draw(prepared)
    assert pixels(prepared) == pixels(plain)
    assert prepared.catch_up()


def test_a_rehearsal_shows_nothing_and_leaves_nothing_to_rasterise(monkeypatch):
    canvas = blank()
    while not canvas.rehearse(draw, 0.0001):
        pass
    assert pixels(canvas) == pixels(blank())
    monkeypatch.delattr(art, "rasterise")
    draw(canvas)
    assert pixels(canvas) != pixels(blank())


def test_a_rehearsal_gives_up_on_a_thread_that_is_not_done():
    assert not blank().rehearse(lambda canvas: canvas.result_of(Future()), 0.001)


def test_the_curtain_opens_on_a_match_whose_sprites_are_ready(couch):
    bots = Player("billy", Level.EASY), Player("annie", Level.EASY)
    couch.on_frame = couch.app.show
    context = couch.start(Setup("chain", 1, bots)).context
    couch.until(lambda: context.time)
    assert couch.app.draw().supplies.loader.idle


def test_the_curtain_does_not_stay_closed_for_ever(couch, monkeypatch):
    monkeypatch.setattr(couch.app.stack, "rehearse", lambda canvas: False)
    couch.choose("credits")
    couch.on_frame = couch.app.show
    couch.wait(2)
    assert couch.app.stack.changing
    couch.wait(6)
    assert not couch.app.stack.changing
