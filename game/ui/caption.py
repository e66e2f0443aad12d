"""The announcer: whatever is said aloud is also written at the top of the screen."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.audio.output import Audio
from game.audio.voice import LINES
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Spring
from game.graphics.scripts import can_show
from game.system.language import _
from game.ui.names import first_name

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
            self._audio.say(*spoken(clips, players))
        self.text = self.written(clips, players) if text is None else text
        self._bounce.kick(-12)

    def written(self, clips: Sequence[str], players: Sequence[Player] = ()) -> str:
        return " ".join(dict.fromkeys(self._words(clip, players) for clip in clips))

    def update(self, dt: float) -> None:
        self._bounce.update(dt)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if self.text and not self.replaced:
            with canvas.shifted((0, 0 if calm else self._bounce.value)):
                _draw_strip(canvas, self.text)

    def _words(self, clip: str, players: Sequence[Player]) -> str:
        player = _miscalled(clip, players)
        if player and player.name and can_show(player.name):
            return _(self._lines[clip]).replace(first_name(player.kid), player.name)
        return _(self._lines[_voiced(clip, players)])


def spoken(clips: Sequence[str], players: Sequence[Player]) -> list[str]:
    """The voice knows only the kids' names, so it calls anybody else by none."""
    return list(dict.fromkeys(_voiced(clip, players) for clip in clips))


def _voiced(clip: str, players: Sequence[Player]) -> str:
    return clip.rpartition("_")[0] if _miscalled(clip, players) else clip


def _miscalled(clip: str, players: Sequence[Player]) -> Player | None:
    """Whom a clip such as `turn_annie` is for, unless that is what they are called."""
    for player in players:
        is_the_kid = player.name.casefold() == player.kid if player.name else not player.look
        if clip.endswith(f"_{player.kid}") and not is_the_kid:
            return player
    return None


def _draw_strip(canvas: Canvas, text: str) -> None:
    canvas.panel(_STRIP, radius=42)
    width, height = _STRIP.inflate(-70, -10).size
    canvas.text(text, _STRIP.center, 48, width=width, lines=2, height=height)
