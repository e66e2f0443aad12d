"""It sees the band coming, and lets go a little early or late; more so behind a napkin."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.fill.rules import BRIM, Fill, band_from


def wants_down(bot: BotPlayer[Fill]) -> bool:
    view, pourer = bot.now, bot.now.pourers[bot.me]
    if pourer.done or view.ticks < pourer.ready_at + bot.skill.reaction:
        return False
    number = len(pourer.marks)
    error, rise = bot.error(number), view.glasses[number].rise_in_band
    if view.has_napkins:
        error = (4 * error + 1) // 3
    middle = (band_from(view.terms.balloons[bot.me]) + BRIM) // 2
    return pourer.height + rise < middle + error * rise
