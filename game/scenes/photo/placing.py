"""A photo is moved, zoomed and turned, until its eyes and mouth sit on three marks."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event

from game.audio.output import Effect
from game.engine.look import Look
from game.graphics.canvas import Canvas, scaled
from game.graphics.palette import INK, MINT, PAPER
from game.graphics.picture import Picture
from game.input.devices import DIRECTIONS, MOUSE, Action, Press
from game.people.person import Person
from game.photos.cutting import Placing, cut_out, view
from game.photos.reading import Photo
from game.photos.showing import picture_of
from game.props.kid import colouring, cut_outs
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.system.threads import Worker, result_so_far
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.names import album_is_full_notice

WINDOW, SIZE = centred((620, 584), (832, 832)), 1.3  # the marks' size
_SEEN = FRect(-320, -368, 640, 640)  # in face space, as the marks are drawn
_BETWEEN_EYES = (cut_outs.EYES[0] + cut_outs.EYES[1]) / 2
_BUTTON, _PITCH = (130, 130), 146
_CROSSES = Vector2(1440, 330), Vector2(1440, 700)  # for moving; and for zooming and turning
_NUDGE, _ZOOM, _TURN = 8, 1.04, 2  # units of face space, a factor, and degrees
_QUICK_AFTER, _QUICKER, _REPEAT_SECONDS = (
    4,
    4,
    0.55,
)  # presses in a row, times the step, and seconds
_SIZING_ICONS = {
    Action.UP: "zoom_in",
    Action.DOWN: "zoom_out",
    Action.LEFT: "turn_left",
    Action.RIGHT: "turn_right",
}


class PlacingScene(MenuScene):
    """Steering first moves the photo, and after a press it zooms and turns it."""

    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, photo: Photo, wearer: Person) -> None:
        super().__init__(services)
        self.placing = Placing.first(photo)
        self._photo, self._wearer = photo, wearer
        self._sizing = False
        self._dragged_from: Vector2 | None = None
        self._run: tuple[object, int, float] = None, 0, 0  # what was nudged, how often, and when
        self._worker = Worker("placing")
        self._coming: tuple[object, Future[Picture]] | None = None
        self._shown: tuple[object, Picture] | None = None

    def items(self) -> list[Item]:
        self.caption.text = (
            _("Zoom and turn it until the mouth fits too")
            if self._sizing
            else _("Move the photo until the eyes sit on their marks")
        )
        icon, label = ("yes", _("Done")) if self._sizing else ("next", _("Next"))
        items = [Item("next", centred((1440, 971), (420, 110)), self._go_on, icon, label)]
        for sizing, middle in enumerate(_CROSSES):
            colour = MINT if sizing == self._sizing else PAPER
            for way, (across, down) in DIRECTIONS.items():
                area = centred(middle + Vector2(across * _PITCH, down * _PITCH / 2), _BUTTON)
                nudge = partial(self._nudge, way, bool(sizing))
                icon = _SIZING_ICONS[way] if sizing else str(way)
                items.append(Item(icon, area, nudge, icon, colour=colour))
        return [*items, replace(self.back_item(), area=FRect(1714, 916, 110, 110))]

    def back(self) -> None:
        if self._sizing:
            self._sizing = False
            self.refresh()
        else:
            super().back()

    def capture(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self.placing = self.placing.zoomed(_ZOOM ** (2 * event.y))
        return event.type == pygame.MOUSEWHEEL

    def press(self, press: Press) -> None:
        at = Vector2(press.at) if press.at else None
        if press.action in DIRECTIONS and press.device not in self.ignored:
            self.menu.focus, self.menu.scanning = "next", False
            self._nudge(press.action, self._sizing)
        elif at and press.action is Action.POINT and self._dragged_from:
            self.placing = self.placing.moved((at - self._dragged_from) / SIZE)
            self._dragged_from = at
        elif (
            at and press.action is Action.GO and WINDOW.collidepoint(at) and not self.menu.scanning
        ):
            self._dragged_from = at
        elif press.action is not Action.HOLD or not self._dragged_from:
            super().press(press)

    def release(self, press: Press) -> None:
        if press.device == MOUSE:
            self._dragged_from = None

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(WINDOW.inflate(28, 28), PAPER, INK, radius=16)
        if picture := self._picture(canvas):
            canvas.stamp(picture, WINDOW.center)
        canvas.sprite("album/marks", WINDOW.topleft - Vector2(scaled(_SEEN, SIZE).topleft), SIZE)
        steered = centred(_CROSSES[self._sizing], (3 * _PITCH + 50, 2 * _PITCH + 50))
        canvas.panel(steered, INK, INK, radius=44)

    def _picture(self, canvas: Canvas) -> Picture | None:
        """The last that was made, while the next is."""
        wanted = self.placing, SIZE * canvas.scale
        if not self._coming and not (self._shown and self._shown[0] == wanted):
            self._coming = wanted, self._worker.submit(_view, self._photo, *wanted)
        if self._coming and (picture := result_so_far(self._coming[1])):
            self._shown, self._coming = (self._coming[0], picture), None
        return self._shown[1] if self._shown else None

    def _nudge(self, way: Action, sizing: bool) -> None:
        """Presses that follow each other go further."""
        last, count, when = self._run
        count = (
            count + 1 if last == (way, sizing) and self.time - when < self._repeat_seconds else 1
        )
        self._run = (way, sizing), count, self.time
        step = Vector2(DIRECTIONS[way]) * (_QUICKER if count > _QUICK_AFTER else 1)
        if sizing:
            self.placing = self.placing.zoomed(_ZOOM**-step.y).turned(_TURN * step.x)
        else:
            self.placing = self.placing.moved(_NUDGE * step)
        self.services.audio.play(Effect.MOVE)

    @property
    def _repeat_seconds(self) -> float:
        return 4 * _REPEAT_SECONDS if self.menu.scanning else _REPEAT_SECONDS

    def _go_on(self) -> None:
        if not self._sizing:
            self._sizing = True
        elif self._has_room():
            self.presses_count_from = math.inf  # no more presses count
            self.services.chores.add(self._cutting(), urgent=True)

    def _has_room(self) -> bool:
        if self.services.household.has_room or self._wearer in self.services.household:
            return True
        self.services.notices.append(album_is_full_notice())
        return False

    def _cutting(self) -> Iterator[None]:
        services = self.services
        job = self._worker.submit(self._cut_and_store, self.placing)
        while not job.done():
            yield
        self.presses_count_from = 0
        photo, skin = job.result()
        if photo:
            services.audio.play(Effect.CAMERA)
            look = replace(self._wearer.look or Look("adult"), photo=photo, skin=skin)
            services.give_look(self._wearer, look)
            if services.stack.scenes[-1:] == [self]:
                services.stack.pop()

    def _cut_and_store(self, placing: Placing) -> tuple[str | None, int]:
        png, colour = cut_out(self._photo, placing, cut_outs.AREA.move(-_BETWEEN_EYES))
        return self.services.storage.photos.add_face(png), colouring.nearest_skin(colour)


def _view(photo: Photo, placing: Placing, scale: float) -> Picture:
    return picture_of(view(photo, placing, _SEEN.move(-_BETWEEN_EYES), scale))
