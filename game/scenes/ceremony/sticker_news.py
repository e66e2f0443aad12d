"""The news that somebody has earned a sticker."""

from pygame import FRect

from game.audio.output import Audio, Effect
from game.engine.setup import Player
from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import overshoot
from game.props.kid import draw_portrait
from game.scenes.stickers.collection import Sticker
from game.scenes.stickers.drawing import draw_sticker, reward_sprite
from game.ui.fitting import draw_fitted

_NEWS = FRect(0, 152, 400, 200).move_to(right=SAFE.right)
_FIRST_AFTER, _EACH_FOR, _POPPING = 1.2, 1.8, 0.25  # seconds


class StickerNews:
    """One sticker at a time, with the faces of those who have just earned it."""

    def __init__(self, news: dict[Sticker, list[Player]], audio: Audio, calm: bool) -> None:
        self._news, self._audio, self._calm = list(news.items()), audio, calm
        self._time = -_FIRST_AFTER

    def update(self, dt: float) -> None:
        before, self._time = self._time // _EACH_FOR, self._time + dt
        if before < self._time // _EACH_FOR < len(self._news):
            self._audio.play(Effect.DING)

    def draw(self, canvas: Canvas) -> None:
        if not self._news or self._time < 0:
            return
        turn, age = divmod(self._time, _EACH_FOR)
        drop = 0 if self._calm else 40 * (overshoot(min(1, age / _POPPING)) - 1)
        sticker, players = self._news[int(turn) % len(self._news)]
        canvas.panel(_NEWS, rim=5)
        draw_sticker(canvas, sticker, (_NEWS.left + 108, _NEWS.centery + drop))
        x, y = _NEWS.right - 100, _NEWS.top + (70 if sticker.reward else 112)
        pitch = min(70, 120 / max(1, len(players) - 1))
        for place, player in enumerate(players):
            draw_portrait(canvas, player, (x + pitch * (place - (len(players) - 1) / 2), y), 0.16)
        if sticker.reward:
            canvas.sprite("icon/plus", (x - 58, _NEWS.bottom - 50), 0.3)
            draw_fitted(canvas, reward_sprite(sticker.reward), (x + 14, _NEWS.bottom - 52), 84)
