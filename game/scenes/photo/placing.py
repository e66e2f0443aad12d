"""A face is placed by hand, by pointing at one eye and then at the other."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, PAPER
from game.graphics.picture import Picture
from game.input.devices import DIRECTIONS, Action, Device, KeySet, Press
from game.photos.cutting import close_up, head_between
from game.photos.head import Head
from game.photos.reading import Photo, with_points
from game.photos.showing import picture_of
from game.photos.sticker import sticker_picture
from game.scenes.files.framed_photo import FramedPhoto
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.photo.sweeping import Sweep
from game.scenes.services import Services
from game.system.language import _
from game.system.threads import Worker, in_background, result_so_far
from game.ui.layout import centred
from game.ui.menu import Item

_ROOM = FRect(250, 176, 1180, 830)
_LENS, _MAGNIFIED = centred((1650, 336), (320, 320)), 3
_PREVIEW, _PREVIEW_SIZE = centred((1650, 770), (348, 480)), 0.75
_NUDGE, _USUAL_GAP, _LEAST_GAP = 5, 50, 8  # units
_GLIDES_AFTER = 0.15  # seconds
_FASTEST, _SPEEDS_UP = 650, 700  # units a second, and how many more in each second
_GIVES_UP_AFTER = 45  # seconds, since one button cannot reach Back


class PlacingScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, photo: Photo, on_head: Callable[[Head], None]) -> None:
        super().__init__(services)
        self.framed = FramedPhoto(photo, _ROOM)
        self.cross = Vector2(self.framed.area.center)
        self.eyes: list[Vector2] = []  # on the screen
        self._photo, self._on_head = photo.picture, on_head
        self._sweep = self._new_sweep() if services.scanning else None
        self._driver: Device | None = None
        self._steered_for = self._idle = 0.0
        self._lens, self._preview = _Latest(), _Latest()

    def items(self) -> list[Item]:
        self.caption.text = (
            _("Now point at the other eye") if self.eyes else _("Point at one eye, and press")
        )
        return [self.back_item()]

    def back(self) -> None:
        if len(self.eyes) == 1:
            self.cross = self.eyes.pop()
            self._sweep = self._sweep and self._new_sweep()
            self.refresh()
        else:
            super().back()

    def press(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE) or self._is_on_back(press):
            super().press(press)
            return
        is_heard = press.device not in self.ignored or press.device.serves_as_enter(self._driver)
        if not is_heard or self.time < self.presses_count_from or len(self.eyes) == 2:
            return
        self._idle = 0
        if press.action in DIRECTIONS:
            self._sweep, self._driver = None, press.device
            self._aim(self.cross + _NUDGE * Vector2(DIRECTIONS[press.action]))
        elif press.at and (press.action is Action.POINT or not self._sweep):
            self._sweep = None
            self._aim(Vector2(press.at))
        is_on_photo = self._sweep or not press.at or self.framed.area.collidepoint(press.at)
        if press.action is Action.GO and is_on_photo:
            self._go()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._idle += dt
        if len(self.eyes) == 2:
            return
        if self._sweep:
            self._sweep.update(dt)
            self.cross = self._sweep.at
            if self._idle > _GIVES_UP_AFTER:
                self.services.stack.pop()
        elif self._driver:
            self._glide(self._driver, dt)

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        self.framed.draw(canvas)
        for eye in self.eyes:
            canvas.sprite("icon/eye", eye, 0.25)
        canvas.sprite("album/cross", self.cross)
        self._draw_lens(canvas)
        self._draw_preview(canvas)
        self.caption.draw(canvas, self.services.settings.reduced_motion)
        self.menu.draw(canvas, calm=True, cursor=False)

    def _draw_lens(self, canvas: Canvas) -> None:
        pixel, side = self.framed.pixel_at(self.cross), round(_LENS.width * canvas.scale)
        across = _LENS.width / _MAGNIFIED / self.framed.zoom
        canvas.panel(_LENS.inflate(28, 28), PAPER, INK, radius=12, rim=4)
        if picture := self._lens.of(
            (*pixel, side), lambda: picture_of(close_up(self._photo, pixel, across, side))
        ):
            canvas.stamp(picture, _LENS.center)
        canvas.sprite("album/cross", _LENS.center, 2)

    def _draw_preview(self, canvas: Canvas) -> None:
        canvas.panel(_PREVIEW)
        face = Vector2(_PREVIEW.move(0, 11).center)
        if self.eyes and self._is_far_enough:
            cut, scale = self._cutter(), _PREVIEW_SIZE * canvas.scale
            wanted = *self.eyes[0], *self.cross, scale
            if picture := self._preview.of(wanted, lambda: sticker_picture(cut().oval, scale)):
                canvas.stamp(picture, face)
        else:
            canvas.sprite("icon/oval", face, 2.4)
            canvas.sprite("album/cross", face + Vector2(38 if self.eyes else -38, -14))
        if len(self.eyes) == 2:
            canvas.sprite("icon/timer", _PREVIEW.midbottom, 0.7)

    def _is_on_back(self, press: Press) -> bool:
        back = self.back_item().area
        return bool(press.at and not self._sweep and back.collidepoint(press.at))

    def _new_sweep(self) -> Sweep:
        return Sweep(self.framed.area, self.cross, second_eye=bool(self.eyes))

    def _aim(self, at: Vector2) -> None:
        area = self.framed.area
        self.cross = Vector2(clamp(at.x, area.left, area.right), clamp(at.y, area.top, area.bottom))

    def _glide(self, driver: Device, dt: float) -> None:
        """A tap only nudges; holding gathers speed."""
        way = Vector2(self.services.input.tilt(driver, set(KeySet))[:2])
        self._steered_for = self._steered_for + dt if way else 0
        speed = clamp((self._steered_for - _GLIDES_AFTER) * _SPEEDS_UP, 0, _FASTEST)
        self._aim(self.cross + way * speed * dt)

    @property
    def _is_far_enough(self) -> bool:
        return self.eyes[0].distance_to(self.cross) >= _LEAST_GAP

    def _go(self) -> None:
        audio = self.services.audio
        if self._sweep and not self._sweep.stop():
            audio.play(Effect.MOVE)
        elif not self.eyes:
            self.eyes.append(Vector2(self.cross))
            self._sweep = self._sweep and self._new_sweep()
            self._aim(self.cross + Vector2(_USUAL_GAP if self._driver else 0, 0))
            audio.play(Effect.CHOOSE)
            self.refresh()
        elif self._is_far_enough:
            self.eyes.append(Vector2(self.cross))
            audio.play(Effect.CAMERA)
            cut = self._cutter()
            job = in_background(lambda: with_points(cut()))
            self.services.chores.when_done(job, self._hand_over, if_slow=lambda: None)
        else:
            audio.play(Effect.NOPE)

    def _cutter(self) -> Callable[[], Head]:
        """For another thread."""
        return partial(
            head_between, self._photo, *map(self.framed.pixel_at, (self.eyes[0], self.cross))
        )

    def _hand_over(self, job: Future[Head]) -> None:
        if self.services.stack.scenes[-1:] == [self]:
            self._on_head(job.result())


class _Latest:
    """A picture that is made again and again on another thread."""

    def __init__(self) -> None:
        self._worker = Worker("placing")
        self._coming: tuple[Hashable, Future[Picture]] | None = None
        self._shown: tuple[Hashable, Picture] | None = None

    def of(self, wanted: Hashable, make: Callable[[], Picture]) -> Picture | None:
        """The last that was made, while the next is."""
        if not self._coming and not (self._shown and self._shown[0] == wanted):
            self._coming = wanted, self._worker.submit(make)
        if self._coming and (picture := result_so_far(self._coming[1])):
            self._shown, self._coming = (self._coming[0], picture), None
        return self._shown[1] if self._shown else None
