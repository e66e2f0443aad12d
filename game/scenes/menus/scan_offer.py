"""Asks whoever holds their button down in the lobby whether they play with one switch."""

from game.graphics.canvas import Canvas
from game.input.seating import Chair
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred, row
from game.ui.menu import Item

_SECONDS_TO_ANSWER = 12  # a child who leant on a button must not hold up the others for long


class ScanOfferScene(MenuScene):
    """The answers light up in turn from No, so pressing on never says yes."""

    overlay = True

    def __init__(self, services: Services, chair: Chair) -> None:
        super().__init__(services)
        self._chair = chair
        self.menu.scanning = True
        self.menu.reserve(chair.device)

    def items(self) -> list[Item]:
        no, yes = row(2, (380, 140), 770, gap=70)
        return [
            Item("no", no, self.back, "no", _("No")),
            Item("yes", yes, self._accept, "yes", _("Yes")),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time > _SECONDS_TO_ANSWER:
            self.back()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(centred((960, 540), (1410, 720)), radius=48)
        draw_portrait(canvas, self._chair.player.kid, (490, 470), 0.58, Feeling.HOPEFUL)
        canvas.sprite("icon/scan", (1170, 280), 1.1)
        canvas.text(_("Shall choices light up in turn?"), (1170, 430), 56, width=860, lines=2)
        hint = _("Press when yours is lit. In a match, hold your button to pause.")
        canvas.text(hint, (1170, 585), 38, width=860, lines=2)

    def _accept(self) -> None:
        self._chair.scan = True
        self.back()
