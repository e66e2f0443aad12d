"""One player's kid, name, place and ways of playing."""

from functools import partial

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.setup import Level
from game.graphics.canvas import Canvas
from game.input.devices import Device
from game.input.seating import Chair, Party
from game.props.kid import Gesture
from game.props.kid.cast import Cast
from game.scenes.menus.base import FormScene
from game.scenes.menus.naming import NamingScene
from game.scenes.menus.option_rows import help_rows, known_game
from game.scenes.services import Services
from game.system.language import _
from game.ui.form import FormRow, choice, switch
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.names import display_name, full_name, level_name

_KID_AT = Vector2(470, 680)
_KID_SIZE = 0.74


class SeatScene(FormScene):
    area = FRect(880, 156, 956, 740)
    columns = 1

    def __init__(self, services: Services, party: Party, chair: Chair, editor: Device) -> None:
        super().__init__(services)
        self._party, self._chair = party, chair
        self._device = chair.device or editor  # for a bot that is turned into a person
        self._cast = Cast(services.settings)
        self.menu.focus = "next kid"

    def rows(self) -> list[FormRow]:
        chair, party, player = self._chair, self._party, self._chair.player
        self.caption.text = full_name(player.kid)
        who = {level: level_name(level) if level else _("Person") for level in (None, *Level)}
        place = str(party.chairs.index(chair) + 1)
        rows = [
            choice("bot", _("Person or bot"), who, player.bot, self._set_bot),
            FormRow("swap", _("Place in the order"), place, partial(party.move, chair)),
            *help_rows(known_game(self.services.settings.mode), chair),
        ]
        if player.bot:
            return rows
        store_scan = partial(setattr, chair, "scan")
        return [*rows, switch("scan", _("Choices light up in turn"), chair.scan, store_scan)]

    def extras(self) -> list[Item]:
        name = display_name(self._chair.player)
        naming = self.opens(lambda services: NamingScene(services, self._chair))
        return [
            Item(
                "last kid", centred((150, 470), (110, 130)), partial(self._change_kid, -1), "left"
            ),
            Item(
                "next kid", centred((790, 470), (110, 130)), partial(self._change_kid, 1), "right"
            ),
            Item("name", centred((470, 780), (560, 120)), naming, "pencil", name),
            Item("drop", centred((400, 966), (560, 110)), self._drop, "no", _("Leave the table")),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._cast.animate(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        kid = self._cast[self._chair.player.kid]
        kid.base, kid.size = _KID_AT, _KID_SIZE
        kid.draw(canvas)

    def _change_kid(self, step: int) -> None:
        self._party.change_kid(self._chair, step)
        self._cast[self._chair.player.kid].act(Gesture.WAVE)
        self.services.audio.babble(self._chair.player.kid, Mood.HELLO)

    def _set_bot(self, level: Level | None) -> None:
        self._chair.change(bot=level)
        self._chair.device = None
        if level is None:
            self._chair.take(self._device)

    def _drop(self) -> None:
        self._party.chairs.remove(self._chair)
        self.services.audio.play(Effect.LEAVE)
        self.back()
