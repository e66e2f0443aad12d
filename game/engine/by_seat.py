"""Figures that are kept by seat."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def places_by(scores: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Seats from the highest score to the lowest, ties together."""
    return tuple(
        tuple(seat for seat, score in enumerate(scores) if score == level)
        for level in sorted(set(scores), reverse=True)
    )
