"""Sorts a map's art into what is painted once, and what must be drawn in every frame."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from pygame import FRect

from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.poses import ALPHA_STEPS
from game.stage import limits
from game.stage.life import Way
from game.stage.pieces import Piece
from game.stage.plan import Plan

_MOST_LIFTED = 2000
# In screenfuls:
_DRAWN_EACH_FRAME = 1
_KEPT_POSES = 4
_ONE_POSED_PIECE = 0.1  # turning or fading anything bigger would hold up a frame


@dataclass(frozen=True)
class Layering:
    flat: Sequence[Piece]
    lifted: Sequence[Piece]  # behind the kids, and moving or lying over something that moves
    in_front: Sequence[Piece]
    frozen: bool = False  # its life would have slowed the game down


def stack(plan: Plan) -> Layering:
    behind = [piece for piece in plan.pieces if not piece.in_front]
    in_front = [piece for piece in plan.pieces if piece.in_front]
    moving = [piece for piece in plan.pieces if piece.moves]
    if not moving:
        return Layering(behind, [], in_front)
    if len(moving) <= limits.MOVING_PIECES:
        lively = _lifted(behind, in_front)
        if lively and _is_affordable(lively, moving, plan.fit.zoom):
            return lively
    stilled = [piece._replace(frames=(), motion=None) for piece in in_front]
    return Layering(behind, [], stilled, frozen=True)


def _lifted(behind: Sequence[Piece], in_front: Sequence[Piece]) -> Layering | None:
    flat: list[Piece] = []
    lifted: list[Piece] = []
    ranges: list[FRect] = []
    for piece in behind:
        if piece.moves or (ranges and piece.bounds.collidelist(ranges) >= 0):
            lifted.append(piece)
            ranges.append(piece.range)
            if len(lifted) > _MOST_LIFTED:
                return None
        else:
            flat.append(piece)
    return Layering(flat, lifted, in_front)


def _is_affordable(layers: Layering, moving: Sequence[Piece], zoom: float) -> bool:
    def screenfuls(piece: Piece) -> float:
        return math.prod(piece.look.extent) * zoom**2 / (WIDTH * HEIGHT)

    drawn = 0.0
    for pieces in (layers.lifted, layers.in_front):
        for moves, run in groupby(pieces, lambda piece: piece.moves):
            area = sum(map(screenfuls, run))
            drawn += area if moves else min(1, area)  # a run of still pieces is flattened
    kept = sum(screenfuls(p) * max(1, len(p.frames)) * _poses(p) for p in _distinct(moving))
    posed = [piece for piece in moving if _poses(piece) > 1]
    return (
        drawn <= _DRAWN_EACH_FRAME
        and kept <= _KEPT_POSES
        and all(screenfuls(piece) <= _ONE_POSED_PIECE for piece in posed)
    )


def _distinct(moving: Sequence[Piece]) -> Iterable[Piece]:
    return {(piece.look, piece.frames, _poses(piece)): piece for piece in moving}.values()


def _poses(piece: Piece) -> int:
    """How many turned or faded copies of its picture it needs."""
    if piece.motion is None or piece.motion.way in (Way.BOB, Way.DRIFT):
        return 1
    if piece.motion.way in (Way.RISE, Way.TWINKLE):
        return ALPHA_STEPS + 1
    return 2 * round(piece.motion.reach) + 1
