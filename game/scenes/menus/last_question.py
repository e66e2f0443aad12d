"""The last question before play: where, or for a Cup, how long."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.cup import LENGTHS
from game.graphics.canvas import Canvas
from game.input.seating import Party
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _, translated
from game.ui.layout import centred, row
from game.ui.menu import Item

_SURPRISE = ""
_PER_ROW, _PER_PAGE = 3, 6
_CARD = (500, 340)
_PICTURE_WIDTH = 456


class _LastQuestion(MenuScene):
    patience = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party, then: Callable[[], None]) -> None:
        super().__init__(services)
        self._then = then
        self.menu.scanning = party.scans

    def _answer(self, setting: str, value: object) -> None:
        setattr(self.services.settings, setting, value)
        self.services.save_settings()
        self._then()


class PlacesScene(_LastQuestion):
    _page: int
    _offered: list[str]

    def enter(self) -> None:
        self.services.stages.refresh()
        self._show(self.services.settings.stage)
        super().enter()
        self.caption.say("pick_stage")

    def leave(self) -> None:
        self.services.stages.previews.order(())

    def refresh(self) -> None:
        stages = self.services.stages
        self._offered = self._choices()
        self._page = min(self._page, (len(self._offered) - 1) // _PER_PAGE)
        self.services.report_once([translated(problem) for problem in stages.problems])
        stages.previews.order(stages.get(name) for name in self._on_page() if name != _SURPRISE)
        super().refresh()

    def items(self) -> list[Item]:
        page = self._on_page()
        areas = row(len(page[:_PER_ROW]), _CARD, 360) + row(len(page[_PER_ROW:]), _CARD, 730)
        items = [
            Item(
                f"stage {stage}",
                area,
                partial(self._answer, "stage", stage),
                face=partial(self._draw_card, stage),
            )
            for stage, area in zip(page, areas, strict=True)
        ]
        if len(self._offered) > _PER_PAGE:
            items.append(Item("more", centred((1769, 971), (110, 110)), self._turn_page, "next"))
        return [*items, self.back_item()]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.services.settings.stage != self._shown:  # a map was dropped on the window
            self._show(self.services.settings.stage)
        elif self._choices() != self._offered:  # painting a preview showed a picture to be damaged
            self.refresh()

    def _choices(self) -> list[str]:
        return [*self.services.stages.ids, _SURPRISE]

    def _on_page(self) -> list[str]:
        return self._offered[self._page * _PER_PAGE :][:_PER_PAGE]

    def _show(self, stage: str) -> None:
        choices = self._choices()
        self._shown, self.menu.focus = stage, f"stage {stage}"
        self._page = choices.index(stage) // _PER_PAGE if stage in choices else 0
        self.refresh()

    def _turn_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * _PER_PAGE < len(self._offered) else 0

    def _draw_card(self, stage_id: str, canvas: Canvas, area: FRect) -> None:
        picture_at = area.centerx, area.top + 146
        if stage_id == _SURPRISE:
            canvas.sprite("icon/dice", picture_at, 1.7)
            title = _("Surprise me")
        else:
            stages = self.services.stages
            stage = stages.get(stage_id)
            if thumbnail := stages.previews.thumbnail(stage, canvas, _PICTURE_WIDTH):
                canvas.stamp(thumbnail, picture_at)
            else:
                canvas.text("…", picture_at, 120)
            title = stage.title
        canvas.text(title, (area.centerx, area.bottom - 38), 38, width=area.width - 30)


class CupLengthScene(_LastQuestion):
    def enter(self) -> None:
        self.menu.focus = str(self.services.settings.cup_length)
        super().enter()
        self.caption.say(text=_("How many rounds?"))

    def items(self) -> list[Item]:
        cards = [
            Item(
                str(length),
                area,
                partial(self._answer, "cup_length", length),
                face=partial(_draw_length, length),
            )
            for length, area in zip(LENGTHS, row(len(LENGTHS), (500, 480), 520, 50), strict=True)
        ]
        return [*cards, self.back_item()]


def _draw_length(length: int, canvas: Canvas, area: FRect) -> None:
    canvas.text(str(length), (area.centerx, area.top + 150), 220)
    for star in range(length):
        x = area.centerx + 64 * (star - (length - 1) / 2)
        canvas.sprite("icon/star", (x, area.top + 320), 0.5)
    rounds = _("{count} rounds").format(count=length)
    canvas.text(rounds, (area.centerx, area.bottom - 66), 48, width=area.width - 40)
