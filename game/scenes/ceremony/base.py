"""What the screens between matches have in common: the cast performs, and then offers choices.

No mashing shortens the performance; holding a button does. The choices are then seen for a moment
before a press takes one.
"""

from abc import abstractmethod
from collections.abc import Sequence

from game.audio.output import Effect
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.input.devices import Action, Device, Press
from game.input.seating import Party
from game.props.kid.cast import Cast
from game.scenes.ceremony.sticker_news import StickerNews
from game.scenes.menus.base import MenuScene
from game.scenes.seating.latecomers import Latecomers
from game.scenes.services import Services
from game.scenes.stickers.collection import Sticker
from game.ui.layout import TOP_RIGHT
from game.ui.long_press import LongPress
from game.ui.menu import Choice, Item, side_by_side

READING_SECONDS = 1.5  # for which the choices are up before a press counts
HOLD_SECONDS = 1.5
_STILL_PLAYING_SECONDS = 0.5  # a button that goes down this early was meant for the match


class CeremonyScene(MenuScene):
    shared_keyboard = True

    def __init__(self, services: Services, cast: Cast, choices: Sequence[Choice]) -> None:
        super().__init__(services)
        self.cast, self.choices = cast, choices
        self._script = ScriptPlayer()
        self._script.start(self._perform_from_first_frame())
        self._hold = LongPress(services.input, HOLD_SECONDS)
        self._skipper: Device | None = None
        self.set_party(Party())
        self.announce_stickers({})

    @abstractmethod
    def perform(self) -> Script:
        """Begins in the scene's first frame."""

    def skip(self) -> None:
        """A hold has cut the performance short: whatever it had still to show, show at once."""

    def set_party(self, party: Party) -> None:
        """Tells it who is playing, and so who is a latecomer."""
        self.ignored = self.latecomers = Latecomers(self.services, party)
        self._button = self.services.input.button(party.first_device)

    def announce_stickers(self, stickers: dict[Sticker, list[Player]]) -> None:
        """With those who have just earned each."""
        calm = self.services.settings.reduced_motion
        self.stickers = StickerNews(stickers, self.services.audio, calm)

    def enter(self) -> None:
        super().enter()
        self.cast.compose()

    def items(self) -> list[Item]:
        return side_by_side(self.choices, (500, 110), 968)

    @property
    def menu_is_up(self) -> bool:
        return self.time >= self.presses_count_from - READING_SECONDS

    def back(self) -> None:
        """Only points at the way out: a stray press must not end the evening."""
        if self.choices:
            self.menu.focus = self.choices[-1].icon

    def press(self, press: Press) -> None:
        self.latecomers.seat_returner(press)
        if self.latecomers.take(press, self.menu.driver):
            return
        if press.action is Action.GO and press.device == self._skipper:
            self.presses_count_from = min(
                self.presses_count_from, self.time
            )  # they are in a hurry, and no masher
        if self.time >= self.presses_count_from:
            super().press(press)
        elif self.menu_is_up and press.action is not Action.GO:
            self.menu.chosen_by(press)  # only steers
        elif self.time >= _STILL_PLAYING_SECONDS:
            self._hold.press(press)

    def update(self, dt: float) -> None:
        if self.time < self.presses_count_from:
            self.menu.delay_scanning()
        super().update(dt)
        if not self.menu_is_up and (skipper := self._hold.completed()):
            self._skipper, self.presses_count_from = skipper, self.time + READING_SECONDS - dt
            self.services.audio.play(Effect.CHOOSE)
            self.skip()
        self.latecomers.update(dt)
        self.stickers.update(dt)
        self._script.update(dt)
        self.cast.animate(dt)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.choices and not self.menu_is_up:
            self._hold.draw(canvas, TOP_RIGHT, self._button)
        self.stickers.draw(canvas)
        self.latecomers.draw(canvas)

    def _perform_from_first_frame(self) -> Script:
        yield 0
        yield from self.perform()
