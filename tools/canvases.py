"""Canvases whose pixels and words can be looked at: for tests and tools."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from pygame import FRect, Surface

from game.graphics import lettering
from game.graphics.canvas import Canvas
from game.graphics.cpu import CpuRenderer
from game.graphics.loader import SpriteLoader

Written = list[tuple[lettering.Block, FRect]]


def canvas_on(surface: Surface, scale: float = 1, loader: SpriteLoader | None = None) -> Canvas:
    return Canvas(CpuRenderer(surface, scale), loader or SpriteLoader(scale))


def surface_of(canvas: Canvas) -> Surface:
    """The very pixels that the processor draws on."""
    assert isinstance(canvas.renderer, CpuRenderer)
    return canvas.renderer.target


@contextmanager
def transcribed() -> Iterator[Written]:
    """Each text that any canvas writes meanwhile, but for those that are then shaded over."""
    written: Written = []
    blocks: list[lettering.Block] = []
    write, tint, lay_out = Canvas.text, Canvas.tint, lettering.lay_out

    def noted_lay_out(*details: Any) -> lettering.Block:
        blocks.append(lay_out(*details))
        return blocks[-1]

    def noted_text(canvas: Canvas, *details: Any, **named: Any) -> FRect:
        area = write(canvas, *details, **named)
        written.append((blocks[-1], area))
        return area

    def noted_tint(canvas: Canvas, colour: tuple[int, int, int]) -> None:
        written.clear()
        tint(canvas, colour)

    with (
        patch.object(lettering, "lay_out", noted_lay_out),
        patch.object(Canvas, "text", noted_text),
        patch.object(Canvas, "tint", noted_tint),
    ):
        yield written
