"""It gets rid of a pie as soon as it can, and flips a pancake a safe moment after it is done."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.hotpie.rules import HotPie

_DAYDREAM_TICKS = 8


def wants_down(bot: BotPlayer[HotPie]) -> bool:
    view = bot.now
    if bot.down:
        return False
    if pie := view.pie_of(bot.me):
        catch = view.catches[bot.me]
        delay = bot.error("pie", catch) // 2 + _DAYDREAM_TICKS * bot.slips("pie", catch)
        return view.held_for(pie) >= bot.skill.reaction + delay
    pan = view.pans[bot.me]
    delay = bot.skill.spread * 2 // 3 + bot.error("pancake", len(pan.outcomes))
    return pan.cooked >= view.cooking_ticks(bot.me) + delay
