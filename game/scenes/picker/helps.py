"""What makes the chosen game easier for one player, without going back to the lobby."""

from functools import partial

from game.graphics.canvas import Canvas
from game.input.seating import Party
from game.scenes.menus.base import FormScene
from game.scenes.menus.option_rows import help_rows
from game.scenes.picker.house import HouseScene, draw_emblem
from game.scenes.services import Services
from game.system.language import _
from game.ui.form import FormRow, choice
from game.ui.names import display_name


class HelpsScene(FormScene):
    overlay = still = True
    area = HouseScene.area
    columns = 1

    def __init__(self, services: Services, game: str, party: Party) -> None:
        super().__init__(services)
        self._game, self._party = game, party
        self._chair = party.chairs[0]

    def rows(self) -> list[FormRow]:
        self.caption.text = _("Who needs a little help?")
        names = {chair: display_name(chair.player) for chair in self._party.chairs}
        who = choice("person", _("Player"), names, self._chair, partial(setattr, self, "_chair"))
        return [who, *help_rows(self._game, self._chair.person, self.services.settings.fair_play)]

    def leave(self) -> None:
        self.services.save()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        draw_emblem(canvas, self._game)
