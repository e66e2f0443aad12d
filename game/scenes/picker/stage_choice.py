"""The picker's button for the stage, or for the arena of a game that is played in one."""

from functools import partial

from pygame import FRect

from game.catalog import MODES
from game.engine.mode import Mode
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.palette import INK
from game.kit.parts import pieces_of
from game.scenes.picker.choices import ARROW_ROOM, draw_value
from game.scenes.picker.places import Places
from game.scenes.services import Services
from game.stage import Arena, Stage
from game.system.language import _, translated
from game.ui.menu import Item
from game.ui.stars import draw_stars

_PICTURE_WIDTH = 168
_LARGE = FRect(680, 486, 560, 315)
_FRAME = _LARGE.inflate(128, 24)  # as wide as two cards


class StageChoice:
    def __init__(self, services: Services) -> None:
        self._services, self._stages = services, services.stages
        self._mode: Mode | None = None  # none for a Cup
        self._shown: tuple[object, ...] = ()
        self._stage: Stage | None = None  # none for a surprise

    def enter(self, game: str) -> None:
        self._stages.refresh()
        self._shown = ()
        self.update(game)

    def leave(self) -> None:
        self._stages.previews.order(())

    def update(self, game: str) -> None:
        """A map may be dropped on the window, or painting a preview may show one to be damaged."""
        self._mode = MODES.get(game)
        places = Places(self._services, self._mode)
        if self._shown != (now := (places.chosen, places.ids)):
            self._shown = now
            self._services.report_once([translated(problem) for problem in self._stages.problems])
            self._stage = self._find(places.chosen)
            ahead = [self._find(places.beside(step)) for step in (1, -1) if self._is_arena]
            self._stages.previews.order(filter(None, [self._stage, *ahead]))

    def items(self, area: FRect) -> list[Item]:
        earlier = FRect(area.topleft, (ARROW_ROOM + 16, area.height))
        onward = area.clip(area.move(earlier.width + 12, 0))
        return [
            Item("stage", onward, partial(self._step, 1), face=self._draw),
            Item("stage back", earlier, partial(self._step, -1), "left"),
        ]

    def draw_large(self, canvas: Canvas) -> None:
        """Arenas play differently, so the one on offer is worth a proper look."""
        if self._is_arena:
            canvas.panel(_FRAME, INK, INK, radius=32)
            self._draw_picture(canvas, _LARGE)

    @property
    def _is_arena(self) -> bool:
        return bool(self._mode and self._mode.arena)

    def _find(self, place: str) -> Stage | None:
        if not place:
            return None
        return self._stages.arena(place) if self._is_arena else self._stages.get(place)

    def _step(self, step: int) -> None:
        Places(self._services, self._mode).step(step)

    def _draw(self, canvas: Canvas, area: FRect) -> None:
        small = _LARGE.scale_by(_PICTURE_WIDTH / _LARGE.width)
        self._draw_picture(canvas, small.move_to(left=area.left + 16, centery=area.centery - 2))
        title = self._stage.title if self._stage else _("Surprise me")
        draw_value(canvas, area, title, _PICTURE_WIDTH + 24)

    def _draw_picture(self, canvas: Canvas, area: FRect) -> None:
        size = round(area.width / _LARGE.width, 2)
        if not self._stage:
            canvas.sprite("icon/dice", area.center, 2.7 * size)
            return
        if picture := self._stages.previews.thumbnail(self._stage, canvas, round(area.width)):
            canvas.stamp(picture, area.center)
            if self._mode and isinstance(self._stage, Arena):
                zoom = area.width / WIDTH
                small = canvas.zoomed(zoom, (-area.left / zoom, -area.top / zoom))
                pieces_of(self._mode)(small, self._stage.floor)
        stars, settings = self._mode and self._mode.stats.stars, self._services.settings
        if stars and (name := stars.name(settings.house, self._stage.id)):
            size = max(0.28, 0.55 * size)
            at = area.centerx, area.bottom - 76 * size
            draw_stars(canvas, settings.bests.get(name, 0), at, size)
