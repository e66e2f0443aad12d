"""Where a practice has too few turns to go round, everybody first tries their own button."""

from collections.abc import Callable

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.mode import Mode
from game.engine.setup import HOME_STAGE
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, KID_COLOURS
from game.input.devices import Action, Press
from game.input.seating import Party
from game.props.kid import Feeling, Gesture
from game.props.kid.cast import Cast
from game.scenes.match.lesson.base import LessonScene
from game.scenes.match.lesson.practice import PracticeScene
from game.scenes.services import Services
from game.ui.caption import Caption
from game.ui.layout import centred
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

_MOST_SECONDS, _LEAST_SECONDS = 6, 2
_CHEERING_SECONDS = 0.8  # after the last press
_CARD, _CARD_Y = (204, 290), 866
_FINGERTIP, _TICK = 176, 126  # below the top of a card


class RollCallScene(LessonScene):
    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        super().__init__(services, mode, party, then)
        self._stage = services.stages.get(HOME_STAGE)
        self._cast = Cast(services.settings)
        self._caption = Caption(services.audio)
        self._awaited = [chair for chair in party.chairs if chair.device]
        self._ends_at: float = _MOST_SECONDS
        for chair, place in zip(party.chairs, self._stage.places(len(party.chairs)), strict=True):
            kid = self._cast.of(chair.player)
            kid.base, kid.size = Vector2(place.base), place.size
            kid.feel(Feeling.HOPEFUL if chair.device else Feeling.HAPPY)

    def enter(self) -> None:
        self._services.audio.music(self._mode.sounds.tune)
        self._caption.say("roll_call")

    def _play_with(self, press: Press) -> None:
        pressers = [chair for chair in self._awaited if chair.device == press.device]
        if press.action is not Action.GO or not pressers:
            return
        self._services.audio.play(Effect.POP)
        self._services.input.rumble(press.device, 0.4, 0.2)
        for chair in pressers:
            self._awaited.remove(chair)
            self._cast.of(chair.player).feel(Feeling.LAUGH)
            self._cast.of(chair.player).act(Gesture.CHEER)
        self._services.audio.babble(pressers[0].player.kid, Mood.HELLO)
        if not self._awaited:
            self._ends_at = max(_LEAST_SECONDS, self._time + _CHEERING_SECONDS)

    def _teach(self, dt: float) -> None:
        self._cast.animate(dt)
        self._caption.update(dt)
        if self._time >= self._ends_at:
            practice = PracticeScene(self._services, self._mode, self._party, self._then)
            self._services.stack.replace(practice)

    def _draw_lesson(self, canvas: Canvas) -> None:
        calm = self._services.settings.reduced_motion
        self._stage.draw_back(canvas, 0 if calm else self._time)
        for kid in self._cast.values():
            kid.draw(canvas)
        for chair in self._party.chairs:
            x, awaited = self._cast.of(chair.player).base.x, chair in self._awaited
            card = centred((x, _CARD_Y), _CARD)
            canvas.panel(card, KID_COLOURS[chair.kid], INK)
            canvas.text(display_name(chair.player), (x, card.top + 40), 38, width=card.width - 20)
            if chair.device:
                sign, down = ("icon/finger", _FINGERTIP) if awaited else ("icon/yes", _TICK)
                canvas.sprite(sign, (x, card.top + down), 0.8)
            button = self._services.input.button(chair.device) if chair.device else None
            time = self._time if awaited and not calm else None
            draw_prompt(canvas, button, (x, card.bottom - 62), 0.9, time)
        self._caption.draw(canvas, calm)
