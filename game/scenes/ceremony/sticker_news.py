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
from game.ui.layout import spread

_NEWS = FRect(SAFE.left, 42, 334, 108)  # beside the caption: no head reaches so high
_STICKER_ZOOM = 0.68
_FIRST_AFTER, _EACH_FOR, _POPPING = 1.2, 1.8, 0.25  # seconds


class StickerNews:
    """One sticker at a time, with the faces of those who have just earned it."""

    def __init__(self, news: dict[Sticker, list[Player]], audio: Audio, calm: bool) -> None:
        self._news, self._audio, self._calm = list(news.items()), audio, calm
        self._time = -_FIRST_AFTER

    @property
    def showing(self) -> bool:
        return bool(self._news)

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
        with canvas.shifted((_NEWS.left + 60, _NEWS.centery + drop)):
            draw_sticker(canvas.zoomed(_STICKER_ZOOM), sticker, (0, 0))
        x, room = (_NEWS.left + 184, 70) if sticker.reward else (_NEWS.left + 222, 130)
        pitch = min(70, room / max(1, len(players) - 1))
        places = spread((x, _NEWS.centery + 8), len(players), pitch)
        for player, at in zip(players, places, strict=True):
            draw_portrait(canvas, player, at, 0.14)
        if sticker.reward:
            draw_fitted(
                canvas, reward_sprite(sticker.reward), (_NEWS.right - 44, _NEWS.centery), 64
            )
            canvas.sprite("icon/plus", (_NEWS.right - 72, _NEWS.bottom - 28), 0.24)
