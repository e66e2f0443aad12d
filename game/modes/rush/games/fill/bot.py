"""It sees the brim coming, and lets go a little early or late; more so behind a napkin."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.fill.rules import BRIM, Fill


def wants_down(bot: BotPlayer[Fill]) -> bool:
    view, pourer = bot.now, bot.now.pourers[bot.me]
    if pourer.done or view.ticks < pourer.ready_at + bot.skill.reaction:
        return False
    glass, error = pourer.glass, bot.error(pourer.glass)
    if (napkin := view.napkin_from(bot.me)) and not view.terms.balloons[bot.me]:
        error += error * (BRIM - napkin) // BRIM
    rise = view.rise(bot.me, glass, BRIM - 1)
    return pourer.heights[glass] + rise // 2 < BRIM + error * rise
