"""Which screen is up."""

import gc
from collections.abc import Iterator
from typing import ClassVar

import pygame
from pygame import Surface
from pygame.event import Event

from game.graphics.canvas import Canvas
from game.input.devices import Press
from game.system import memory
from game.ui.curtain import Curtain

_FLASH_SECONDS = 0.35  # nothing may flash more than three times a second
_SHADE = (120, 100, 130)
_SPARE_SECONDS = 0.005


class Scene:
    overlay: ClassVar[bool] = False  # stands over a still, shaded picture of the scene below
    still: ClassVar[bool] = False  # changes only with input, so it need not be redrawn without
    frame_rate: ClassVar[int] = 60

    def enter(self) -> None:
        """Called each time that it comes to the top."""

    def leave(self) -> None:
        """Called each time that it stops being on top."""

    def capture(self, event: Event) -> bool:
        """Takes an event before it becomes a press, for typing and for rebinding."""
        return False

    def press(self, press: Press) -> None: ...

    def release(self, press: Press) -> None:
        """The button came up. It may have gone down while another scene was on top."""

    def interrupt(self) -> None:
        """The window has lost the focus."""

    def may_close(self) -> bool:
        """The window's close button was pressed."""
        return True

    def prepare(self, canvas: Canvas) -> None:
        """Asks the canvas for sprites that are not on screen yet, and will be."""

    def update(self, dt: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def draw_bare(self, canvas: Canvas) -> None:
        """As it stands behind an overlay: without words and buttons of its own."""
        self.draw(canvas)


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._curtain = Curtain()
        self._still: tuple[Scene, Canvas, Surface] | None = None
        self._prepared: tuple[Scene, Canvas] | None = None
        self._chores: Iterator[bool] = iter(())
        self._since_shaded = _FLASH_SECONDS

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def changing(self) -> bool:
        return self._curtain.moving

    @property
    def just_shaded(self) -> bool:
        """Another overlay now would let a mashed button make the screen flash."""
        return self._since_shaded < _FLASH_SECONDS

    @property
    def frame_rate(self) -> int:
        return Scene.frame_rate if self.changing else self.top.frame_rate

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def cut_to(self, *scenes: Scene) -> None:
        """Keeps only the first scene, the title, under these."""
        self._become([*self.scenes[:1], *scenes])

    def clear(self) -> None:
        self._become([])

    def update(self, dt: float) -> None:
        self._since_shaded += dt
        self._curtain.update(dt)
        if not self._curtain.closing:
            self.top.update(dt)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if not self._curtain.closing:
            self._draw_scenes(canvas)
        self._curtain.draw(canvas, calm)

    def get_ready(self, canvas: Canvas) -> None:
        """Between frames. The curtain stays closed until a new screen's chores are done."""
        if self._prepared != (self.top, canvas):
            self._prepared, self._chores = (self.top, canvas), self._change_over(canvas)
        busy = next(self._chores, False)
        if not self._curtain.closing:
            canvas.catch_up()
        elif busy:
            self._curtain.hold()
        self._curtain.prepare(canvas)

    def rehearse(self, canvas: Canvas) -> bool:
        """Makes a little more of what the screen needs on this canvas. True once it has all."""
        return canvas.rehearse(_backdrop(self.scenes).draw, _SPARE_SECONDS)

    def _change_over(self, canvas: Canvas) -> Iterator[bool]:
        """Yields True after each frame's worth. With no curtain to hide them, most are left out."""
        if self._curtain.closing:
            yield True  # making the scene was enough for its frame
            canvas.supplies.loader.wanted.clear()
            gc.collect()  # the screens that are gone
            yield True
        self.top.prepare(canvas)
        ready = False
        while self._curtain.closing and not ready:
            yield True
            ready = canvas.catch_up(_SPARE_SECONDS) and self.rehearse(canvas)
        if ready:
            yield True
            memory.give_back()

    def _become(self, scenes: list[Scene]) -> None:
        before, self.scenes = self.scenes, scenes
        if len(scenes) > len(before) and self.top.overlay:
            self._since_shaded = 0
        if before:
            before[-1].leave()
        if before and scenes and _backdrop(before) is not _backdrop(scenes):
            self._curtain.sweep()
        if scenes:
            self.top.enter()

    def _draw_scenes(self, canvas: Canvas) -> None:
        below = _backdrop(self.scenes)
        if below is self.top:
            self._still = None
        elif self._still and self._still[:2] == (below, canvas):
            canvas.surface.blit(self._still[2])
        else:
            below.draw_bare(canvas)
            canvas.supplies.written.clear()
            still = Surface(canvas.surface.size, 0, canvas.surface)
            still.fill(_SHADE)
            still.blit(canvas.surface, special_flags=pygame.BLEND_RGB_MULT)
            canvas.surface.blit(still)
            self._still = below, canvas, still
        self.top.draw(canvas)


def _backdrop(scenes: list[Scene]) -> Scene:
    return next(scene for scene in reversed(scenes) if not scene.overlay)
