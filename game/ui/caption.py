"""The announcer: whatever is said aloud is also written at the top of the screen."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.audio.output import Audio
from game.audio.voice import LINES
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Spring
from game.system.language import _
from game.ui.names import display_name, first_name

_STRIP = FRect(440, 54, 1040, 84)


class Caption:
    def __init__(self, audio: Audio, game_lines: Mapping[str, str] | None = None) -> None:
        self.text = ""
        self.replaced = False  # something else is drawn in its place
        self._audio = audio
        self._lines = {**LINES, **(game_lines or {})}
        self._bounce = Spring()

    @property
    def takes_room(self) -> bool:
        return bool(self.text) or self.replaced

    def say(self, *clips: str, text: str | None = None, players: Sequence[Player] = ()) -> None:
        """The words stay until the next ones; with no clips and no text, they go."""
        if clips:
            self._audio.say(*clips)
        self.text = self.written(clips, players) if text is None else text
        self._bounce.kick(-12)

    def written(self, clips: Sequence[str], players: Sequence[Player] = ()) -> str:
        return " ".join(_with_own_name(_(self._lines[clip]), clip, players) for clip in clips)

    def update(self, dt: float) -> None:
        self._bounce.update(dt)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if self.text and not self.replaced:
            with canvas.shifted((0, 0 if calm else self._bounce.value)):
                _draw_strip(canvas, self.text)


def _draw_strip(canvas: Canvas, text: str) -> None:
    canvas.panel(_STRIP, radius=42)
    width, height = _STRIP.inflate(-70, -10).size
    canvas.text(text, _STRIP.center, 48, width=width, lines=2, height=height)


def _with_own_name(words: str, clip: str, players: Sequence[Player]) -> str:
    """The voice knows only the kids' names; the caption uses a player's own."""
    for player in players:
        if player.name and clip.endswith(f"_{player.kid}"):
            return words.replace(first_name(player.kid), display_name(player))
    return words
