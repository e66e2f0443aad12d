"""What is chosen on the picker beside the game: the way of playing it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog import MODES
from game.graphics.canvas import Canvas
from game.storage.settings import Settings
from game.system.language import _
from game.ui.form import choice
from game.ui.menu import Item

ARROW_ROOM = 60


def way_item(settings: Settings, game: str, area: FRect) -> Item | None:
    """The house rule that a game puts on cards. A press gives its next value."""
    option = next((option for option in MODES[game].options if option.cards), None)
    if option is None:
        return None
    now = option.of(settings.house)
    now = now if option.allows(now) else option.default

    def store(value: str) -> None:
        settings.house = option.set(settings.house, value)

    row = choice(option.cards[now], "", {v: _(n) for v, n in option.values.items()}, now, store)
    return Item(
        "way", area, partial(row.step, 1), face=partial(_draw_way, row.icon, str(row.shown))
    )


def parts_item(area: FRect, open_parts: Callable[[], None]) -> Item:
    return Item(
        "way", area, open_parts, face=partial(_draw_way, "bullseye", _("Practise one game"))
    )


def _draw_way(icon: str, words: str, canvas: Canvas, area: FRect) -> None:
    canvas.sprite(f"icon/{icon}", (area.left + 54, area.centery), 0.55)
    draw_value(canvas, area, words, 100)


def draw_value(canvas: Canvas, area: FRect, words: str, indent: float) -> None:
    room = FRect(area.left + indent, area.top, area.width - indent - ARROW_ROOM, area.height)
    canvas.text(words, room.center, 38, width=room.width, lines=2, height=room.height - 10)
    canvas.sprite("icon/right", (area.right - ARROW_ROOM / 2 - 6, area.centery), 0.4)
