"""Tries the graphics card. This runs in a process of its own, since a bad driver can end it."""

import re
import time
from enum import IntEnum

import pygame
from pygame import FRect, Surface

from game.graphics.canvas import SCREEN, Canvas
from game.graphics.cpu import offscreen_canvas
from game.graphics.gpu_display import GPU_ERRORS, GpuDisplay
from game.graphics.picture import difference
from game.system import sdl
from game.system.video import start_video

_SCALE = 0.25
_TOLERANCE = 24  # of 255, in any patch
_EMULATORS = re.compile("llvmpipe|softpipe|swrast|swiftshader|software|gdi generic|basic render")
_SCREENFULS = 30
_MOST_SECONDS_A_SCREENFUL = 0.003  # of the processor's time; an emulator takes over twice this


class Verdict(IntEnum):
    """It is the exit status of the process."""

    GOOD = 70
    EMULATED = 71
    DRAWS_WRONGLY = 72
    NO_DRIVER = 73
    CRASHED = 74


def main() -> Verdict:
    try:
        start_video()
        size = offscreen_canvas(_SCALE).pixels(SCREEN).size
        window = pygame.Window("Pie Face", size, hidden=True)
        display = GpuDisplay(window)
        try:
            return judge(display.canvas(1))
        finally:
            display.close()
    except GPU_ERRORS:
        return Verdict.NO_DRIVER


def judge(canvas: Canvas) -> Verdict:
    if difference(_test_picture(canvas), _test_picture(offscreen_canvas(_SCALE))) > _TOLERANCE:
        return Verdict.DRAWS_WRONGLY
    if _EMULATORS.search(sdl.opengl_renderer().lower()) or _burdens_the_processor(canvas):
        return Verdict.EMULATED
    return Verdict.GOOD


def _test_picture(canvas: Canvas) -> Surface:
    """Has each kind of drawing that a driver might get wrong."""

    def paint_sheet(sheet: Canvas) -> None:
        sheet.sprite("icon/star", (0, 0), 3)
        sheet.ink("icon/no", (60, 0), 3)

    canvas.fill("#a8e0f2", SCREEN)
    canvas.sprite("icon/finger", (300, 300), 3, stretch=(-1, 1.2), angle=30, alpha=0.5)
    with canvas.clipped(FRect(800, 100, 300, 200)):
        canvas.sprite("icon/yes", (900, 300), 3)
    canvas.stamp(canvas.composite("sheet", FRect(-200, -200, 400, 400), paint_sheet), (500, 780))
    canvas.disc("#c9243f", (1450, 700), 200)
    canvas.tint((255, 200, 160))
    return canvas.renderer.screenshot()


def _burdens_the_processor(canvas: Canvas) -> bool:
    """Direct3D does not say who draws for it, so the work is timed as well."""
    full_hd = canvas.zoomed(1 / _SCALE)

    def paint_sheet(sheet: Canvas) -> None:
        for _screenful in range(_SCREENFULS):
            sheet.sprite("icon/star", SCREEN.center, 0.2, stretch=120, angle=1, alpha=0.5)

    began = time.process_time()
    canvas.stamp(full_hd.composite("load", SCREEN, paint_sheet), (0, 0))
    canvas.renderer.screenshot()  # waits until all is drawn
    return time.process_time() - began > _SCREENFULS * _MOST_SECONDS_A_SCREENFUL
