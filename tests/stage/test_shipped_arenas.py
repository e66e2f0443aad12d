"""What the shipped arenas promise beyond what any arena must: fairness, and a clear view."""

import pytest

from game.engine.floor import FLOOR_DEPTH, FLOOR_WIDTH, Box, Conveyor, Disc, Toaster
from game.stage.floors import FLOOR
from game.stage.library import ARENAS_ONLY, SHIPPED
from game.stage.plan import read_plan
from game.system.paths import LEVELS

TALLEST = 110  # above a footprint's back edge: the chin of a kid behind it is higher
SHADOW = 20  # how far a picture may reach past its footprint, at the sides and the front


def arena_of(stage):
    return read_plan(LEVELS / f"{stage}-arena.tmx")


def half_turned(part):
    if isinstance(part, Toaster):
        return (*half_turned(Box(*part[:4])), *half_turned(part[4:]))
    if isinstance(part, Box | Conveyor):
        left, top, right, bottom, *velocity = part
        corners = FLOOR_WIDTH - right, FLOOR_DEPTH - bottom, FLOOR_WIDTH - left, FLOOR_DEPTH - top
        return (*corners, *(-speed for speed in velocity))
    x, y, *rest = part
    return (FLOOR_WIDTH - x, FLOOR_DEPTH - y, *rest)


def on_screen(part):
    if isinstance(part, Disc):
        x, y, radius = part
        part = x - radius, y - radius, x + radius, y + radius
    left, top, right, bottom = part
    return FLOOR.left + left, FLOOR.top + top, FLOOR.left + right, FLOOR.top + bottom


@pytest.mark.parametrize("stage", [*SHIPPED, *ARENAS_ONLY])
def test_an_arena_is_the_same_from_either_end(stage):
    floor = arena_of(stage).floor
    assert floor.blocks or floor.posts
    for key in floor.as_layout().keys() - {"drift"}:
        parts = getattr(floor, key)
        if key == "doors":
            parts = [end for pair in parts for end in pair.ends]
        assert set(map(half_turned, parts)) == set(parts)


def test_each_arena_has_one_twist_of_its_own():
    def twists(floor):
        return [
            name for name in ("puddles", "conveyors", "turntables", "drift") if getattr(floor, name)
        ]

    assert {stage: twists(arena_of(stage).floor) for stage in SHIPPED} == {
        "kitchen": ["puddles"],
        "fair": ["conveyors"],
        "garden": ["turntables"],
        "moon": ["drift"],
    }


@pytest.mark.parametrize("stage", [*SHIPPED, "starter"])
def test_furniture_is_drawn_on_its_footprint_and_hides_no_face(stage):
    plan = arena_of(stage)
    footprints = sorted(map(on_screen, (*plan.floor.boxes, *plan.floor.posts)))
    pictures = sorted((piece.bounds for piece in plan.pieces if piece.in_front), key=tuple)
    assert pictures
    for (left, top, right, bottom), picture in zip(footprints, pictures, strict=True):
        overhangs = left - picture.left, picture.right - right, picture.bottom - bottom
        assert all(0 <= overhang <= SHADOW for overhang in overhangs)
        assert top - picture.top <= TALLEST
