"""A match's last splat once more, in slow motion."""

from game.graphics.canvas import Canvas
from game.input.devices import Action, Press
from game.kit.presenter import Presenter
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.pause_button import draw_pause_button

_SLOW_MOTION = 0.4
_UNSKIPPABLE = 0.8  # seconds: the press that brought the splat must not skip it too


class Encore:
    """Over at once if the match had no splat."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._time = 0.0
        if script := presenter.show.encore():
            presenter.context.camera.slow_down(_SLOW_MOTION)
            presenter.script.start(script)
            presenter.context.say(text=_("Once more, slowly!"))

    @property
    def over(self) -> bool:
        return not self._presenter.script.busy

    def skip(self) -> None:
        if self._time > _UNSKIPPABLE:
            self._presenter.script.finish()

    def update(self, dt: float, speed: float) -> None:
        self._time += dt
        self._presenter.update(dt * speed, speed)
        if self.over:
            self._presenter.context.camera.slow_down(1)


class EncoreScene(Scene):
    """For whoever asks for it, after the match has left the screen."""

    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._services, self._presenter = services, presenter
        presenter.context.cast.compose()
        self._encore = Encore(presenter)

    def press(self, press: Press) -> None:
        if press.action in (Action.GO, Action.BACK, Action.PAUSE):
            self._encore.skip()

    def update(self, dt: float) -> None:
        self._encore.update(dt, self._services.settings.speed)
        if self._encore.over:
            self._services.stack.pop()

    def draw(self, canvas: Canvas) -> None:
        self._presenter.draw(canvas)
        draw_pause_button(canvas, "replay")
