"""It holds on until the flames are high. A bursting pie it gets rid of, unless it feels greedy."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.hotpie.rules import HotPie, Stage

_SPARE_TICKS = 6  # that even a sure hand leaves before the pancakes burn


def wants_down(bot: BotPlayer[HotPie]) -> bool:
    view = bot.now
    pie = view.pie_of(bot.me)
    if pie is None or bot.down:
        return False
    held, catch = view.held_for(pie), view.catches[bot.me]
    is_afraid = bot.late.stage is Stage.BURSTING and view.piles[bot.me]
    if is_afraid and not bot.slips("greed", catch):
        return held >= bot.skill.reaction // 2  # it saw the pie coming
    return held >= pie.burn_ticks - _SPARE_TICKS - bot.skill.spread // 2 + bot.error(catch)
