"""It takes hold as the count begins, and lets go a little off the cue; more so if it is hidden."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.blanket.rules import Blanket


def wants_down(bot: BotPlayer[Blanket]) -> bool:
    view = bot.now
    toss = len(view.tosses)
    if view.ticks < view.count_in.since:
        return False
    error = bot.error(toss)
    if bot.slips(toss):
        error += bot.error(toss, "slip")
    if view.terms.level == 3:
        error += bot.error(toss, "hidden") // 2
    return view.ticks + 1 < view.count_in.cue + error
