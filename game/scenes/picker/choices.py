"""What is chosen on the picker beside the game: the stage, and the way or the length of playing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog import MODES
from game.engine.cup import LENGTHS
from game.graphics.canvas import Canvas
from game.scenes.menus.option_rows import CUP
from game.scenes.services import Services
from game.storage.settings import Settings
from game.system.language import _, translated
from game.ui.form import choice
from game.ui.menu import Item

_SURPRISE = ""
_PICTURE_WIDTH = 168
_ARROW_ROOM = 60


class StageChoice:
    def __init__(self, services: Services) -> None:
        self._services, self._stages = services, services.stages
        self._shown: tuple[str, list[str]] | None = None

    def enter(self) -> None:
        self._stages.refresh()
        self._shown = None
        self.update()

    def leave(self) -> None:
        self._stages.previews.order(())

    def update(self) -> None:
        """A map may be dropped on the window, or painting a preview may show one to be damaged."""
        if self._shown != (now := (self._stage, list(self._stages.ids))):
            self._shown = now
            self._services.report_once([translated(problem) for problem in self._stages.problems])
            self._stages.previews.order([self._stages.get(self._stage)] if self._stage else [])

    def items(self, area: FRect) -> list[Item]:
        earlier = FRect(area.topleft, (_ARROW_ROOM + 16, area.height))
        onward = area.clip(area.move(earlier.width + 12, 0))
        return [
            Item("stage", onward, partial(self._step, 1), face=self._draw),
            Item("stage back", earlier, partial(self._step, -1), "left"),
        ]

    @property
    def _stage(self) -> str:
        """The settings may name one that is gone."""
        stage = self._services.settings.stage
        return stage if stage in (_SURPRISE, *self._stages.ids) else self._stages.get(stage).id

    def _step(self, step: int) -> None:
        stages = [*self._stages.ids, _SURPRISE]
        self._services.settings.stage = stages[(stages.index(self._stage) + step) % len(stages)]

    def _draw(self, canvas: Canvas, area: FRect) -> None:
        at = area.left + 16 + _PICTURE_WIDTH / 2, area.centery - 2
        title = _("Surprise me")
        if self._stage == _SURPRISE:
            canvas.sprite("icon/dice", at, 0.75)
        else:
            stage = self._stages.get(self._stage)
            title = stage.title
            if thumbnail := self._stages.previews.thumbnail(stage, canvas, _PICTURE_WIDTH):
                canvas.stamp(thumbnail, at)
        _draw_value(canvas, area, title, _PICTURE_WIDTH + 24)


def way_item(settings: Settings, game: str, area: FRect) -> Item | None:
    """The Cup's length, or the house rule that a game puts on cards. A press gives the next."""
    if game == CUP:
        names = {length: _("{count} rounds").format(count=length) for length in LENGTHS}
        row = choice(
            "star", "", names, settings.cup_length, partial(setattr, settings, "cup_length")
        )
    elif option := next((option for option in MODES[game].options if option.cards), None):
        now = option.of(settings.house)
        now = now if option.allows(now) else option.default

        def store(value: str) -> None:
            settings.house = option.set(settings.house, value)

        row = choice(option.cards[now], "", {v: _(n) for v, n in option.values.items()}, now, store)
    else:
        return None
    return Item(
        "way", area, partial(row.step, 1), face=partial(_draw_way, row.icon, str(row.shown))
    )


def parts_item(area: FRect, open_parts: Callable[[], None]) -> Item:
    return Item(
        "way", area, open_parts, face=partial(_draw_way, "bullseye", _("Practise one game"))
    )


def _draw_way(icon: str, words: str, canvas: Canvas, area: FRect) -> None:
    canvas.sprite(f"icon/{icon}", (area.left + 54, area.centery), 0.55)
    _draw_value(canvas, area, words, 100)


def _draw_value(canvas: Canvas, area: FRect, words: str, indent: float) -> None:
    room = FRect(area.left + indent, area.top, area.width - indent - _ARROW_ROOM, area.height)
    canvas.text(words, room.center, 38, width=room.width, lines=2, height=room.height - 10)
    canvas.sprite("icon/right", (area.right - _ARROW_ROOM / 2 - 6, area.centery), 0.4)
