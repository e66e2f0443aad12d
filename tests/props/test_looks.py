"""A person's own look acts as a kid does, and fits where a kid fits."""

from itertools import product

import pygame
import pytest
from pygame import Vector2

from game.engine.look import BIRTHDAY_HAT, CHOICES, HATS, Look
from game.engine.setup import Player
from game.graphics import art
from game.graphics.canvas import SCREEN
from game.graphics.cpu import offscreen_canvas
from game.props import decor
from game.props.kid import Feeling, Gesture, Kid, cut_outs, draw_portrait
from game.props.kid.figure import figure_of
from game.storage.settings import Settings
from tools.drawn_photos import group_photo

EVERY_PART = [Look(**{part: value}) for part, values in CHOICES.items() for value in values]


def pixels(draw):
    canvas = offscreen_canvas(0.25)
    canvas.fill("white", SCREEN)
    draw(canvas)
    return pygame.image.tobytes(canvas.renderer.screenshot(), "RGB")


def acting(look, do=lambda kid: None, hat=""):
    kid = Kid("kiki", Settings())
    kid.dress_as(Player("kiki", look=look, hat=hat))
    kid.base = Vector2(960, 900)
    do(kid)
    for _step in range(24):
        kid.update(1 / 60)
    return pixels(kid.draw)


@pytest.fixture
def photo_look(tmp_path):
    group_photo().resize((80, 100)).save(file := tmp_path / "face.png")
    cut_outs.offer({"a" * 16: file})
    yield Look(photo="a" * 16)
    cut_outs.offer({})


@pytest.mark.parametrize("part", CHOICES)
def test_each_choice_looks_different(part):
    assert len({acting(Look(**{part: value})) for value in CHOICES[part]}) == len(CHOICES[part])


def test_no_colour_is_left_to_fill_in():
    for figure in (figure_of(Player("kiki", look=look)) for look in EVERY_PART):
        for name in figure.sprites():
            assert "var(" not in art.drawing(name)[1] and "color-mix" not in art.drawing(name)[1]


@pytest.mark.parametrize("age", CHOICES["age"])
def test_every_age_has_all_the_feelings_and_gestures(age):
    look = Look(age, beard="full", glasses="round", hair="turban")
    felt = {acting(look, lambda kid, feeling=feeling: kid.feel(feeling)) for feeling in Feeling}
    acted = {acting(look, lambda kid, move=move: kid.act(move)) for move in Gesture}
    assert (len(felt), len(acted)) == (len(Feeling), len(Gesture))


def test_every_face_fits_the_mask_and_every_head_the_room_of_a_kid():
    mask = art.drawing("toy/mask")[0]
    for age, shape in product(CHOICES["age"], CHOICES["shape"]):
        assert mask.contains(art.drawing(f"people/{age}/{shape}/face")[0])
    kid = Kid("kiki", Settings())
    for look, hat in zip(EVERY_PART, (*HATS, BIRTHDAY_HAT) * 9, strict=False):
        kid.dress_as(Player("kiki", look=look, hat=hat))
        assert kid.room.contains(kid.figure.area.move(kid.upright_face)), (look, hat)


def test_each_hat_shows_on_a_kid_too():
    hats = "", *HATS, BIRTHDAY_HAT
    assert len({acting(None, hat=hat) for hat in hats}) == len(hats)


def test_without_its_file_a_photo_gives_way_to_the_drawn_head(photo_look):
    def portrait(look):
        return pixels(
            lambda canvas: draw_portrait(canvas, Player("kiki", look=look), (960, 540), 1)
        )

    with_photo = portrait(photo_look)
    cut_outs.offer({})
    assert with_photo != portrait(photo_look) == portrait(Look())


@pytest.mark.parametrize(
    ("kind", "name", "sprite"),
    [
        ("topping", "duck", "topping/cherry"),
        ("cream", "mint", "cream/billow_1"),
        ("paint", "gold", "toy/case"),
    ],
)
def test_a_decoration_changes_what_was_already_loaded(kind, name, sprite):
    def draw(*decors):
        def paint(canvas):
            for chosen in decors:
                canvas.loader.restyle(decor.style_of(chosen))
                canvas.fill("white", SCREEN)
                canvas.sprite(sprite, (960, 400))

        return pixels(paint)

    assert draw({}) == draw({kind: "from a later release"}) != draw({}, {kind: name})
