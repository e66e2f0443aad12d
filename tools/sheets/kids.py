"""Every kid in every expression, and a strip of frames for each gesture."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Surface, Vector2

from game.engine.setup import KIDS
from game.graphics.canvas import Canvas
from game.graphics.palette import SKY
from game.props.kid import Feeling, Gesture, Kid, draw_portrait
from game.storage.settings import Settings
from tools.canvases import canvas_on, surface_of

_STEP = 1 / 60
_CELL = Vector2(600, 720)  # the room for one kid of size 1
_FRAMES = 9
_STRIP_SECONDS = {Gesture.SPLAT_REACTION: 2.5, Gesture.VICTORY: 2, Gesture.HOP: 0.4}


def draw_sheets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {
        "cast": _cast(),
        "portraits": _portraits(),
        "feelings": _feelings(),
        "silly": _silly_faces(),
        **{gesture.value: _strips(gesture) for gesture in Gesture},
    }
    for name, canvas in sheets.items():
        pygame.image.save(surface_of(canvas), folder / f"kids_{name}.png")


def sheet(columns: int, rows: int, size: float) -> Canvas:
    surface = Surface((round(columns * _CELL.x * size), round(rows * _CELL.y * size)), depth=32)
    surface.fill(SKY)
    return canvas_on(surface, 1)


def _kids(size: float) -> Sequence[Kid]:
    kids = [Kid(kid_id, Settings()) for kid_id in KIDS]
    for kid in kids:
        kid.size = size
    return kids


def shoot(canvas: Canvas, kid: Kid, column: int, row: int, after: float) -> None:
    kid.base = Vector2((column + 0.5) * _CELL.x, (row + 1) * _CELL.y) * kid.size
    for _ in range(round(after / _STEP)):
        kid.update(_STEP)
    kid.draw(canvas)


def _cast() -> Canvas:
    canvas = sheet(4, 2, 0.8)
    for index, kid in enumerate(_kids(0.8)):
        shoot(canvas, kid, index % 4, index // 4, 0)
    return canvas


def _portraits() -> Canvas:
    """As small as the game shows them, and again without their colour."""
    canvas = sheet(len(KIDS), 2, 0.2)
    for column, kid_id in enumerate(KIDS):
        draw_portrait(canvas, kid_id, ((column + 0.5) * _CELL.x * 0.2, 84), 0.2)
    surface_of(canvas).blit(pygame.transform.grayscale(surface_of(canvas)), (0, _CELL.y * 0.2))
    return canvas


def _feelings() -> Canvas:
    canvas = sheet(len(Feeling), len(KIDS), 0.38)
    for column, feeling in enumerate(Feeling):
        for row, kid in enumerate(_kids(0.38)):
            kid.feel(feeling)
            kid.green = float(feeling is Feeling.YUCK)
            shoot(canvas, kid, column, row, 0.55)
    return canvas


def _silly_faces() -> Canvas:
    canvas = sheet(len(KIDS), 4, 0.38)
    for column, kid in enumerate(_kids(0.38)):
        for row in range(4):
            kid.pull_face()
            shoot(canvas, kid, column, row, 0.5)
    return canvas


def _strips(gesture: Gesture) -> Canvas:
    canvas = sheet(_FRAMES, len(KIDS), 0.38)
    for row, kid in enumerate(_kids(0.38)):
        if gesture in (Gesture.SPLAT_REACTION, Gesture.WIPE):
            kid.cream.splat(row)
        if gesture is Gesture.WIPE:
            for _ in range(120):
                kid.update(_STEP)
        kid.look_at((surface_of(canvas).width / 2, surface_of(canvas).height / 2))
        kid.act(gesture)
        for column in range(_FRAMES):
            shoot(canvas, kid, column, row, _STRIP_SECONDS.get(gesture, 1.5) / _FRAMES)
    return canvas
