from concurrent.futures import Future
from itertools import islice

import pygame
import pytest
from game.graphics.needs import fetch
from pygame import FRect

from game.engine.setup import Level, Player, Setup
from game.graphics import art, lettering
from game.graphics.layer import Layer
from game.graphics.picture import Picture, PictureCache, clear_surface
from tools.canvases import canvas_on, surface_of

SPRITES = ("menu/logo", 0.2), ("toy/mask", 0.3), ("cream/dollop", 0.5)
AREA = FRect(0, 0, 200, 200)


def blank():
    return canvas_on(pygame.Surface((200, 200), 0, 32))


def draw(canvas):
    for name, size in SPRITES:
        canvas.sprite(name, (100, 100), size, angle=20)
    canvas.text("Splat", (100, 100))
    badge = canvas.composite("badge", AREA, lambda sheet: sheet.sprite("icon/star", (50, 50)))
    canvas.stamp(badge, (0, 0))
    layer = Layer().paint(canvas, 1, AREA, lambda sheet: sheet.sprite("icon/no", (150, 50)))
    canvas.stamp(layer, (0, 0))


def pixels(canvas):
    return pygame.image.tobytes(surface_of(canvas), "RGB")


@pytest.mark.parametrize("patience", [0, 10])
def test_a_picture_is_the_same_however_far_the_thread_has_got(patience):
    plain, prepared = blank(), blank()
    for sprite in SPRITES:
        prepared.prepare(*sprite)
    prepared.loader.collect(patience)
    draw(plain)
    draw(prepared)
    assert pixels(prepared) == pixels(plain)
    assert prepared.loader.idle


def test_fetching_shows_nothing_and_leaves_nothing_to_make(monkeypatch):
    plain, canvas = blank(), blank()
    draw(plain)
    list(fetch(canvas, draw, hidden=True))
    assert pixels(canvas) == pixels(blank())
    monkeypatch.delattr(art, "rasterise")
    monkeypatch.delattr(lettering, "render")
    monkeypatch.delattr(pygame.transform, "rotozoom")
    draw(canvas)
    assert pixels(canvas) == pixels(plain)


def test_fetching_goes_on_until_another_thread_is_done():
    job = Future()
    steps = fetch(blank(), lambda canvas: canvas.ready(job))
    assert len(list(islice(steps, 50))) == 50
    job.set_result(None)
    assert len(list(islice(steps, 50))) < 5


def test_the_curtain_opens_on_a_match_whose_sprites_are_ready(couch, monkeypatch):
    bots = Player("billy", Level.EASY), Player("annie", Level.EASY)
    couch.on_frame = couch.app.show
    context = couch.start(Setup("chain", 1, bots)).context
    couch.wait(0.1)
    late, loader = [], couch.app.draw().loader
    load_now = loader.load_now
    monkeypatch.setattr(loader, "load_now", lambda sprite: late.append(sprite) or load_now(sprite))
    couch.until(lambda: context.time)
    assert [name for name, _size in late if not name.startswith("menu/")] == []


def test_the_curtain_does_not_stay_closed_for_ever(couch):
    couch.choose("credits")
    couch.scene.draw = lambda canvas: canvas.listing and canvas.ready(Future())
    couch.on_frame = couch.app.show
    couch.wait(2)
    assert couch.app.stack.changing
    couch.wait(4)
    assert not couch.app.stack.changing


def test_big_pictures_push_out_each_other_and_no_small_ones():
    cache = PictureCache(budget=4_000_000)
    cache.keep("small", Picture(clear_surface((20, 20)), (0, 0)))
    for number in range(9):
        cache.keep(number, Picture(clear_surface((500, 500)), (0, 0)))
    assert [key for key in ("small", *range(9)) if cache.find(key)] == ["small", 6, 7, 8]


def test_the_big_pictures_can_be_forgotten_but_for_some():
    cache = PictureCache(budget=4_000_000)
    for key, side in (("small", 20), ("big", 400), ("wanted", 400)):
        cache.keep(key, Picture(clear_surface((side, side)), (0, 0)))
        cache.find(key)
    cache.forget_big(but=["wanted", "never there"])
    assert cache.find_recent("big") is None
    assert [key for key in ("small", "big", "wanted") if cache.find(key)] == ["small", "wanted"]


def test_a_layer_gets_back_on_the_other_thread_what_the_cache_has_dropped(monkeypatch):
    canvas, layer = blank(), Layer()
    canvas.picture("icon/star")

    def draw_layer(on):
        if not layer.find(on, "star"):
            layer.paint(on, "star", AREA, lambda sheet: sheet.sprite("icon/star", (50, 50)))

    steps = fetch(canvas, draw_layer, hidden=True)
    next(steps)
    canvas.loader.cache.forget_all()
    monkeypatch.delattr(type(canvas.loader), "load_now")
    list(steps)
    assert layer.find(canvas, "star")
