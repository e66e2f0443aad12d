"""The break in a match."""

from collections.abc import Sequence

from game.engine.mode import Mode
from game.graphics.canvas import Canvas
from game.input.devices import Press
from game.input.seating import Chair, Party
from game.scenes.match.lesson import LessonScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.menus.options import OptionsScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.seating.latecomers import Latecomers
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred
from game.ui.menu import Choice, Item, side_by_side

_RESUME = centred((960, 320), (780, 190))
_OTHER_MATCHES_Y, _OTHERS_Y = 550, 800


class PauseScene(MenuScene):
    overlay = still = resets_focus = True

    def __init__(
        self,
        services: Services,
        mode: Mode,
        party: Party,
        chairs: Sequence[Chair],
        other_matches: Sequence[Choice],
    ) -> None:
        """`other_matches` lead to another match, with everyone still seated."""
        super().__init__(services)
        self._mode, self._party, self._chairs = mode, party, chairs
        self._other_matches = other_matches
        self.ignored = self._latecomers = Latecomers(services, party)
        self.caption.say("paused")

    def enter(self) -> None:
        super().enter()
        self.menu.scanning = self._party.scans and self.menu.driver is None
        self.services.audio.music(None)
        self.services.audio.ambience(None)

    def items(self) -> list[Item]:
        choices = [
            *([Choice("help", _("How to play"), self._teach)] if self._mode.lesson else []),
            Choice("options", _("Options"), self.opens(OptionsScene)),
            Choice("home", _("Leave"), self.opens(ask_to_leave)),
        ]
        if any(chair.person.bot is None for chair in self._chairs):
            choices.insert(-1, Choice("pad", _("Controllers"), self._claim_anew))
        return [
            Item("play", _RESUME, self.back, "play", _("Keep playing")),
            *side_by_side(self._other_matches, (700, 160), _OTHER_MATCHES_Y, gap=40),
            *side_by_side(choices, (330, 220), _OTHERS_Y, gap=40),
        ]

    def press(self, press: Press) -> None:
        if not self._latecomers.take(press, self.menu.driver):
            super().press(press)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._latecomers.draw(canvas)

    def _teach(self) -> None:
        stack = self.services.stack
        stack.push(LessonScene(self.services, self._mode, self._party, stack.pop))

    def _claim_anew(self) -> None:
        """For those whom a bot stands in for; if there are none, for everyone."""
        for chair in [chair for chair in self._chairs if chair.stand_in] or self._chairs:
            chair.device, chair.stand_in = None, False
        self._party.latecomers.clear()  # any device may be wanted now
        self.services.stack.replace(
            ClaimScene(
                self.services, self._party, self._chairs, not self._mode.rules.has_sealed_moves
            )
        )
