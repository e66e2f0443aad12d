"""Sets text: outlined, wrapped, and shrunk to fit its place."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.graphics.picture import Picture, premultiplied
from game.graphics.scripts import MEASURING_SIZE, Run, runs

MIN_SIZE = 30  # in layout units: what can be read from a couch
_SLACK_PIXELS = 5
_LINE_SPACING = 1.15


class Block(NamedTuple):
    """Text as it is laid out, in layout units."""

    lines: tuple[str, ...]
    size: int
    width: float
    fits: bool
    fonts: tuple[Run, ...] = ()  # so that a picture is not reused once a better font is found

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_SPACING


def lay_out(
    text: str, size: int, width: float | None, max_lines: int, height: float = math.inf
) -> Block:
    """The largest setting up to `size` that fits; failing that, the smallest, cut short."""
    return _lay_out(text, size, width, max_lines, height, () if text.isascii() else runs(text))


@lru_cache(maxsize=1024)
def _lay_out(
    text: str, size: int, width: float | None, max_lines: int, height: float, fonts: tuple[Run, ...]
) -> Block:
    for tried in (*range(size, MIN_SIZE, -2), min(size, MIN_SIZE)):
        lines = _wrap(text, tried, width) if width and max_lines > 1 else [text]
        widest = max(_width(line, tried) for line in lines)
        room = min(max_lines, max(1, height / (tried * _LINE_SPACING)))
        if width is None or (widest <= width and len(lines) <= room):
            return Block(tuple(lines), tried, widest, fits=True, fonts=fonts)
    assert width is not None
    last = int(room) - 1
    lines[last:] = [" ".join(lines[last:])] if lines[last:] else []
    return Block(
        tuple(_cut(line, tried, width) for line in lines), tried, width, fits=False, fonts=fonts
    )


def render(block: Block, scale: float, colour: str, outline: str | None, align: float) -> Picture:
    """Pivoted on the middle of its height; `align` is 0 for left, 0.5 for centre, 1 for right."""
    pixels = round(block.size * scale)
    face = Run("").font(pixels)
    rim = max(1, round(block.size * scale / 12)) if outline else 0
    pitch = block.size * scale * _LINE_SPACING
    width = max(_pixels_across(line, pixels) for line in block.lines) + 2 * rim
    height = round(pitch * (len(block.lines) - 1)) + face.get_height() + 3 * rim
    pieces = []
    for row, line in enumerate(block.lines):
        left = rim + (width - 2 * rim - _pixels_across(line, pixels)) * align
        edges, letters = [], []
        for run in runs(line):
            font = run.font(pixels)
            at = Vector2(left, rim + row * pitch + face.get_ascent() - run.ascent(pixels))
            across = font.size(run.text)[0]
            left += across
            if not (across and run.text.strip()):  # SDL_ttf refuses what has no width
                continue
            letters.append((premultiplied(font.render(run.text, True, colour)), round(at)))
            if outline:
                edge = premultiplied(run.font(pixels, rim).render(run.text, True, outline))
                edges += [(edge, round(at + Vector2(-rim, drop * rim))) for drop in (-1, -0.4)]
        pieces += edges + letters
    if len(pieces) == 1 and pieces[0][0].size == (width, height):  # most text: spare a copy
        surface = pieces[0][0]
    else:
        surface = Surface((max(1, width), height), pygame.SRCALPHA)
        surface.fblits(pieces, pygame.BLEND_PREMULTIPLIED)
    picture = Picture(surface, (round(rim + (width - 2 * rim) * align), (height - rim) // 2))
    # Small type is fitted to whole pixels, which can make a line wider than its place.
    room = block.width * scale + 2 * rim
    return picture.bent((room / width, 1), 0) if width > room + _SLACK_PIXELS else picture


def _width(line: str, size: int) -> float:
    return _pixels_across(line, MEASURING_SIZE) * size / MEASURING_SIZE


def _pixels_across(line: str, pixels: int) -> int:
    return sum(run.font(pixels).size(run.text)[0] for run in runs(line))


def _wrap(text: str, size: int, width: float) -> list[str]:
    """At spaces, and in a path at its slashes."""
    lines: list[str] = []
    for piece in re.split(r"(?<= )|(?<=\S[/\\])", text):
        if lines and _width((lines[-1] + piece).rstrip(), size) <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]


def _cut(line: str, size: int, width: float) -> str:
    if _width(line, size) <= width:
        return line
    while line and _width(f"{line}…", size) > width:
        line = line[:-1]
    return f"{line}…"
