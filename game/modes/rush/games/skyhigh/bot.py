"""It sees the needle coming, and strikes a little early or late. A sock sometimes fools it."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.skyhigh.rules import SkyHigh


def wants_down(bot: BotPlayer[SkyHigh]) -> bool:
    view = bot.now
    if view.sweep.has_sock and not bot.slips(view.number):
        return False
    return view.into_sweep == view.sweep.best_tick + bot.error(view.number)
