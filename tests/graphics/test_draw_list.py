"""A draw list saves work, and never shows anything but what drawing afresh would."""

import pygame
from pygame import FRect

from game.graphics.budget import FrameBudget
from game.graphics.draw_list import DrawList
from tools.canvases import canvas_on, surface_of


def watched():
    canvas = canvas_on(pygame.Surface((200, 200), 0, 32))
    canvas.budget = FrameBudget()
    return canvas


def paint(canvas):
    canvas.sprite("icon/star", (60, 60))
    with canvas.clipped(FRect(0, 0, 200, 120)):
        canvas.sprite("icon/star", (140, 120), angle=30)
    canvas.sprites([("icon/no", 40, 150)])


def frame(canvas, draw, allowance=1):
    canvas.budget.next_frame(allowance)
    surface_of(canvas).fill("white")
    draw(canvas)
    return pygame.image.tobytes(surface_of(canvas), "RGB")


def test_the_same_look_is_worked_out_once_and_gives_the_same_pixels():
    canvas, kept, painted = watched(), DrawList(), []
    afresh = frame(canvas, paint)

    def draw(look):
        return lambda canvas: kept.draw(canvas, look, lambda on: painted.append(look) or paint(on))

    assert [frame(canvas, draw(look)) for look in "aab"] == [afresh] * 3
    assert painted == ["a", "b"]


def test_it_follows_a_camera_that_shakes():
    canvas, kept = watched(), DrawList()
    frame(canvas, lambda canvas: kept.draw(canvas, "a", paint))
    with canvas.shifted((9, 4)):
        assert frame(canvas, lambda canvas: kept.draw(canvas, "a", paint)) == frame(canvas, paint)


def test_a_soft_stand_in_is_not_kept():
    canvas, kept = watched(), DrawList()
    canvas.picture("icon/star", 0.3)

    def big(canvas):
        canvas.sprite("icon/star", (99, 99), 1.5)

    soft = frame(canvas, lambda canvas: kept.draw(canvas, "a", big))
    canvas.loader.collect(patience=10)
    canvas.budget.next_frame(1)
    assert frame(canvas, lambda canvas: kept.draw(canvas, "a", big)) == frame(canvas, big) != soft


def test_what_has_only_moved_is_not_worked_out_again():
    canvas, kept = watched(), DrawList()
    frame(canvas, lambda canvas: kept.draw(canvas, "a", paint, at=(10, 10)))
    moved = frame(canvas, lambda canvas: kept.draw(canvas, "a", None, at=(40, 30)))
    with canvas.shifted((30, 20)):
        assert moved == frame(canvas, paint)


def test_a_busy_frame_shows_the_look_from_before_if_it_may():
    canvas, patient, prompt = watched(), DrawList(may_wait=True), DrawList()
    blank = frame(canvas, lambda canvas: None)

    def shown(kept, look, paint, allowance):
        return frame(canvas, lambda canvas: kept.draw(canvas, look, paint), allowance)

    before = shown(patient, "a", paint, 1), shown(prompt, "a", paint, 1)
    busy = [shown(kept, "b", lambda on: None, 0) for kept in (patient, prompt)]
    assert busy == [before[0], blank]
    assert shown(patient, "b", lambda on: None, 1) == blank
