"""For whoever asks between a Cup's rounds: another look at the last one, and the ways out."""

from collections.abc import Sequence

from game.input.seating import Party
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred
from game.ui.menu import Choice, Item, side_by_side

_RESUME = centred((960, 400), (700, 200))


class VoteMenuScene(MenuScene):
    overlay = resets_focus = True
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party, choices: Sequence[Choice]) -> None:
        super().__init__(services)
        self._party, self._choices = party, choices

    def enter(self) -> None:
        super().enter()
        self.menu.scanning = self._party.scans and self.menu.driver is None

    def items(self) -> list[Item]:
        leave = Choice("home", _("Leave"), self.opens(ask_to_leave))
        return [
            Item("play", _RESUME, self.back, "play", _("Keep playing")),
            *side_by_side([*self._choices, leave], (330, 220), 680, gap=40),
        ]
