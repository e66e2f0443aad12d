"""It is a little early or late for each beat, and more so for those that it cannot see."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.band.rules import BEATS, Band

_DOWN_TICKS = 3
# Percent of its usual error: on the first cake, and by level on the last.
_ERROR_AT_FIRST, _ERROR_AT_LAST = 55, {1: 65, 2: 70, 3: 80}
_NEAR = 16  # ticks; no error is larger


def wants_down(bot: BotPlayer[Band]) -> bool:
    """It sees each beat coming, so it needs no time to react."""
    view = bot.now
    return view.is_copying and any(
        0 <= view.ticks + 1 - due - _error(bot, beat) < _DOWN_TICKS
        for beat, due in enumerate(view.beats)
        if abs(view.ticks - due) < _NEAR
    )


def _error(bot: BotPlayer[Band], beat: int) -> int:
    percent = _ERROR_AT_FIRST if beat < BEATS else _ERROR_AT_LAST[bot.now.level]
    return round(bot.error(beat) * percent / 100)
