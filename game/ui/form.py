"""Settings as rows of a form: a picture, a name, and buttons that change the value."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import MINT, PAPER
from game.ui.layout import centred
from game.ui.menu import Item

Value = TypeVar("Value")

_BUTTON = (76, 76)
_VALUE_WIDTH = 210
_MARGIN = 22


@dataclass(frozen=True)
class FormRow:
    icon: str
    label: str
    shown: str | bool  # a switch, or the name of one of several values
    step: Callable[[int], object]


def switch(icon: str, label: str, on: bool, store: Callable[[bool], object]) -> FormRow:
    return FormRow(icon, label, on, lambda _step: store(not on))


def choice(
    icon: str, label: str, names: Mapping[Value, str], now: Value, store: Callable[[Value], object]
) -> FormRow:
    """`now` may be a value from an edited file, and not among `names`."""
    values = list(names)
    place = values.index(now) if now in names else 0
    return FormRow(
        icon,
        label,
        names.get(now, str(now)),
        lambda step: store(values[(place + step) % len(values)]),
    )


class Form:
    def __init__(self, rows: Sequence[FormRow], area: FRect, columns: int) -> None:
        per_column = max(1, math.ceil(len(rows) / columns))
        width, pitch = area.width / columns, min(124, area.height / per_column)
        top = area.centery - pitch * per_column / 2
        self._placed = []
        for index, entry in enumerate(rows):
            column, line = divmod(index, per_column)
            cell = FRect(area.left + column * width, top + line * pitch, width, pitch)
            self._placed.append((entry, cell.inflate(-24, -14)))

    def items(self) -> list[Item]:
        items = []
        for entry, area in self._placed:
            last = centred((area.right - _MARGIN - _BUTTON[0] / 2, area.centery), _BUTTON)
            onward = partial(entry.step, 1)
            if isinstance(entry.shown, bool):
                icon, colour = ("yes", MINT) if entry.shown else ("no", PAPER)
                items.append(Item(entry.icon, last, onward, icon, colour=colour))
            else:
                first = last.move(-_VALUE_WIDTH - _BUTTON[0], 0)
                items.append(Item(entry.icon, last, onward, "right"))
                items.append(Item(f"{entry.icon} back", first, partial(entry.step, -1), "left"))
        return items

    def draw(self, canvas: Canvas) -> None:
        for entry, area in self._placed:
            canvas.panel(area, rim=4)
            canvas.sprite(f"icon/{entry.icon}", (area.left + 60, area.centery), 0.6)
            right = area.right - _MARGIN - _BUTTON[0]
            write = partial(canvas.text, lines=2, height=area.height - 16)
            if isinstance(entry.shown, str):
                at = right - _VALUE_WIDTH / 2, area.centery
                write(entry.shown, at, 36, width=_VALUE_WIDTH - 20)
                right -= _VALUE_WIDTH + _BUTTON[0]
            left = area.left + 112
            write(entry.label, (left, area.centery), 34, width=right - left - 12, align=0)
