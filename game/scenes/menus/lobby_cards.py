"""What the lobby's cards say: who sits where, and what to press for a place."""

from collections.abc import Container

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.input.devices import Device
from game.input.reader import InputReader
from game.input.seating import Chair, Party
from game.ui.names import display_name, level_name
from game.ui.prompt import draw_prompt


class LobbyCards:
    def __init__(self, reader: InputReader, party: Party, ready: Container[Device]) -> None:
        self.time = 0.0  # the prompts bob to it
        self.invitations: dict[int, Device] = {}  # by slot
        self._reader, self._party, self._ready = reader, party, ready

    def draw_chair(self, chair: Chair, canvas: Canvas, area: FRect) -> None:
        player, below = chair.player, Vector2(area.centerx, area.bottom - 56)
        canvas.text(display_name(player), (area.centerx, area.top + 38), 38, width=area.width - 24)
        if player.bot:
            canvas.sprite("icon/bot", below - (0, 16), 0.5)
            canvas.text(level_name(player.bot), below + Vector2(0, 30), 30, width=area.width - 24)
        elif chair.device:
            draw_prompt(canvas, self._reader.button(chair.device), below, 0.8)
        else:
            self._draw_invitation(canvas, below, self._party.chairs.index(chair))
        ready = chair.device in self._ready
        canvas.sprite("icon/yes" if ready else "icon/pencil", area.topleft + Vector2(14, -4), 0.5)

    def draw_free(self, slot: int, canvas: Canvas, area: FRect) -> None:
        canvas.sprite("icon/plus", (area.centerx, area.top + 42), 0.4)
        self._draw_invitation(canvas, Vector2(area.centerx, area.bottom - 56), slot)

    def _draw_invitation(self, canvas: Canvas, at: Vector2, slot: int) -> None:
        if device := self.invitations.get(slot):
            draw_prompt(canvas, self._reader.button(device), at, 0.8, self.time)
