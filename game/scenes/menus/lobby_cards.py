"""What the lobby's cards say: who sits where, and what to press for a place."""

from collections.abc import Container

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.input.devices import Device, Kind
from game.input.reader import InputReader
from game.input.seating import Chair, Party
from game.ui.names import display_name, level_name
from game.ui.prompt import draw_prompt


class LobbyCards:
    def __init__(self, reader: InputReader, party: Party, ready: Container[Device]) -> None:
        self.time = 0.0  # the prompts bob to it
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
            self._draw_invitation(canvas, below, chair.usual_key)
        ready = chair.device in self._ready
        canvas.sprite("icon/yes" if ready else "icon/pencil", area.topleft + Vector2(14, -4), 0.5)

    def draw_free(self, earlier: int, canvas: Canvas, area: FRect) -> None:
        """`earlier` free cards show the free keys before this one's."""
        canvas.sprite("icon/plus", (area.centerx, area.top + 42), 0.4)
        kept = {chair.usual_key for chair in self._party.chairs if chair.vacant}
        keys = [key.number for key in self._party.free_keys() if key.number not in kept]
        key = keys[earlier] if earlier < len(keys) else None
        self._draw_invitation(canvas, Vector2(area.centerx, area.bottom - 56), key)

    def _draw_invitation(self, canvas: Canvas, at: Vector2, key: int | None) -> None:
        seated_pads = sum(device.kind is Kind.PAD for device in self._party.devices)
        if key is None or len(self._reader.pads) > seated_pads:
            button = self._reader.any_pad_button()
        else:
            button = self._reader.button(Device(Kind.KEY, key))
        draw_prompt(canvas, button, at, 0.8, self.time)
