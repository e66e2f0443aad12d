"""Moves a cursor between things on screen."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import FRect, Vector2

from game.input.devices import DIRECTIONS, Action, Press

Key = TypeVar("Key")

SCAN_SECONDS = 1.4
_SIDEWAYS_COST = 2.5


def steered(areas: Mapping[Key, FRect], current: Key, press: Press) -> Key:
    """What the mouse is over, or the nearest thing in the direction pressed."""
    if press.action in DIRECTIONS:
        return _neighbour(areas, current, press.action)
    pointed = under(areas, press)
    return current if pointed is None else pointed


def under(areas: Mapping[Key, FRect], press: Press) -> Key | None:
    if (at := press.at) is None:
        return None
    hits = [key for key, area in areas.items() if area.collidepoint(at)]
    return min(hits, key=lambda key: Vector2(at).distance_to(areas[key].center), default=None)


def _neighbour(areas: Mapping[Key, FRect], current: Key, way: Action) -> Key:
    heading, here = Vector2(DIRECTIONS[way]), areas[current]
    costs = {}
    for key, area in areas.items():
        offset = Vector2(area.center) - here.center
        ahead, aside = offset.dot(heading), abs(offset.cross(heading))
        if ahead > 1:
            reach = (here.height + area.height if heading.x else here.width + area.width) / 2
            # Sideways, what is in line comes first, however far. Up or down, no row is skipped.
            gap = aside if heading.x else max(aside - reach, aside / 10)
            costs[key] = (heading.x != 0 and aside >= reach, ahead + _SIDEWAYS_COST * gap)
    return min(costs, key=costs.__getitem__, default=current)
