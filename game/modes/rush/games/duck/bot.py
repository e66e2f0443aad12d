"""It sees the pie coming, and ducks a little early or late. A sudden stop takes it in."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.duck.rules import IDEA_TICKS, WIND_UP_TICKS, Duck, Stage

_WAITS = {Stage.WINDING_UP: WIND_UP_TICKS, Stage.IDEA: IDEA_TICKS}
_HASTE = 2  # ticks: one for the press to arrive, and one from nerves


def wants_down(bot: BotPlayer[Duck]) -> bool:
    view, ticks_away = bot.now, bot.now.ticks_to_pies(bot.me)
    if ticks_away is None or bot.down or view.is_down(bot.me) or bot.late.stage is Stage.THINKING:
        return False
    if view.stage is not Stage.SWEEPING:  # until it notices a stop, it thinks the hand comes on
        ticks_away = max(1, ticks_away) + _WAITS.get(view.stage, 0) - view.stage_ticks
    turn, leeway = len(view.workers[bot.me].dodges), view.down_ticks(bot.me) - view.passing_ticks
    error = bot.error(turn) * (2 if bot.slips(turn) else 1)
    return ticks_away <= _HASTE + leeway // 2 - error
