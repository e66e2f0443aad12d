"""Which screen is up."""

from typing import ClassVar

from pygame.event import Event

from game.graphics.canvas import SCREEN, Canvas
from game.graphics.layer import Layer
from game.input.devices import Press
from game.ui.curtain import Curtain

_FLASH_SECONDS = 0.35  # nothing may flash more than three times a second
SHADE = (120, 100, 130)


class Scene:
    overlay: ClassVar[bool] = False  # stands over a still, shaded picture of the scene below
    still: ClassVar[bool] = False  # changes only with input, so it need not be redrawn without
    frame_rate: ClassVar[int] = 60
    # Several people have their hands on it, so Alt, Ctrl and Cmd make no shortcuts.
    shared_keyboard: ClassVar[bool] = False
    takes_photos: ClassVar[bool] = False  # one that is dropped may interrupt it

    def enter(self) -> None:
        """Called each time that it comes to the top."""

    def leave(self) -> None:
        """Called each time that it stops being on top."""

    def close(self) -> None:
        """Called on every scene in the stack as the game ends."""

    def capture(self, event: Event) -> bool:
        """Takes an event before it becomes a press, for typing and for rebinding."""
        return False

    def press(self, press: Press) -> None: ...

    def release(self, press: Press) -> None:
        """The button came up. It may have gone down while another scene was on top."""

    def interrupt(self) -> None:
        """The window has lost the focus, or the game has stood still for long."""

    def may_close(self) -> bool:
        """The window's close button was pressed."""
        return True

    def update(self, dt: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def draw_bare(self, canvas: Canvas) -> None:
        """As it stands behind an overlay: without words and buttons of its own."""
        self.draw(canvas)


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.curtain = Curtain()
        self._still: Layer | None = None
        self._since_shaded = _FLASH_SECONDS

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def changing(self) -> bool:
        return self.curtain.moving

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
        closing = self.scenes
        self._become([])
        for scene in reversed(closing):
            scene.close()

    def update(self, dt: float) -> None:
        self._since_shaded += dt
        self.curtain.update(dt)
        if not self.curtain.closing:
            self.top.update(dt)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if not self.curtain.closing:
            self._draw_scenes(canvas)
        self.curtain.draw(canvas, calm)

    def _become(self, scenes: list[Scene]) -> None:
        before, self.scenes = self.scenes, scenes
        if len(scenes) > len(before) and self.top.overlay:
            self._since_shaded = 0
        if before:
            before[-1].leave()
        if before and scenes and _backdrop(before) is not _backdrop(scenes):
            self.curtain.sweep()
        if scenes:
            self.top.enter()

    def _draw_scenes(self, canvas: Canvas) -> None:
        below = _backdrop(self.scenes)

        def shaded(sheet: Canvas) -> None:
            below.draw_bare(sheet)
            sheet.tint(SHADE)

        if below is self.top:
            self._still = None
        else:
            still = self._still = self._still or Layer(opaque=True)
            canvas.stamp(still.picture(canvas, below, SCREEN, shaded), (0, 0))
        self.top.draw(canvas)


def _backdrop(scenes: list[Scene]) -> Scene:
    return next(scene for scene in reversed(scenes) if not scene.overlay)
