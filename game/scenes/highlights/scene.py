"""The evening's best moments, one after another, from the third best to the best."""

from collections.abc import Callable, Sequence

from game.audio.output import Effect
from game.engine.highlights import Highlight
from game.graphics.canvas import Canvas
from game.input.devices import Action, Device, Kind, Press
from game.input.seating import Party
from game.scenes.ceremony.base import HOLD_SECONDS
from game.scenes.highlights.clip import Clip, film
from game.scenes.highlights.saving import GifSaver
from game.scenes.highlights.signs import Progress, draw_save_sign, draw_title
from game.scenes.presenting.stepwise import Stepwise
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.ui.caption import Caption
from game.ui.layout import TOP_RIGHT
from game.ui.long_press import LongPress

_TITLE_SECONDS = 1.8  # at least: the clip is got ready behind it
_STEPS_A_FRAME = 4
_STILL_SECONDS = 2.5  # of the last picture: time to decide on saving it


class HighlightScene(Scene):
    """Shows the last of `highlights`. A press saves it, once; only a hold skips."""

    shared_keyboard = True

    def __init__(
        self,
        services: Services,
        highlights: Sequence[Highlight],
        party: Party,
        then: Callable[[], None],
        hold: LongPress | None = None,
    ) -> None:
        """A `hold` that began on the highlight before goes on counting."""
        self.highlight = highlights[-1]
        self.clip: Clip | None = None
        self._services, self._party, self._then = services, party, then
        self._highlights = highlights
        self._hold = hold or LongPress(services.input, HOLD_SECONDS)
        devices = (chair.device for chair in party.chairs if chair.device)
        self._button = services.input.button(next(devices, Device(Kind.KEY)))
        self._caption = Caption(services.audio)
        self._caption.text = self._caption.written(["highlights"])
        self._saver = GifSaver(services, self.highlight)
        self._filming = Stepwise(film(services, self.highlight), _STEPS_A_FRAME)
        self._pressed: set[Device] = set()  # while the clip was up
        self._time = self._still_for = 0.0

    def enter(self) -> None:
        self._services.audio.music("menu")
        self._services.audio.ambience(None)
        self._services.audio.prepare_splat(
            *(each.kid for each in self.highlight.record.setup.players)
        )

    def press(self, press: Press) -> None:
        self._hold.press(press)
        if press.action is Action.GO and self.clip:
            self._pressed.add(press.device)

    def release(self, press: Press) -> None:
        """Only now is it known that the press was no hold."""
        wanted = press.action is Action.GO and press.device in self._pressed
        if wanted and self._saver.progress is Progress.UNSAVED:
            self._services.audio.play(Effect.CAMERA)
            self._saver.start()

    def update(self, dt: float) -> None:
        self._time += dt
        if self._hold.completed():
            self._services.audio.play(Effect.CHOOSE)
            self._then()
        elif self.clip is None:
            ready = self._filming.update()
            self.clip = ready if self._time >= _TITLE_SECONDS else None
        elif not self.clip.over:
            self.clip.update(dt)
        else:
            self._still_for += dt
            if self._still_for >= _STILL_SECONDS:
                self._go_on()

    def draw(self, canvas: Canvas) -> None:
        if self.clip:
            self.clip.draw(canvas)
            draw_save_sign(canvas, self._button, self._saver.progress)
        else:
            draw_title(canvas, self.highlight, rank=len(self._highlights))
            self._caption.draw(canvas, calm=True)
        self._hold.draw(canvas, TOP_RIGHT, self._button)

    def _go_on(self) -> None:
        if better := self._highlights[:-1]:
            scene = HighlightScene(self._services, better, self._party, self._then, self._hold)
            self._services.stack.replace(scene)
        else:
            self._then()
