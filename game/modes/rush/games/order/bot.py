"""It recalls the sundae as it last saw it. It may mix up a layer, or mistime a press."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.order.rules import Order


def wants_down(bot: BotPlayer[Order]) -> bool:
    view, builder = bot.now, bot.now.builders[bot.me]
    if not view.can_take(bot.me):
        return False
    light, attempt = view.light, builder.tries
    wanted = bot.seen(view.ticks - view.covered_at + 1).recipe[len(builder.layers)]
    if bot.slips("layer", attempt):
        unused = [each for each in view.row if each not in (wanted, *builder.layers)]
        wanted = bot.dice.choice(unused, "instead", attempt)
    planned = light.best_tick(view.row.index(wanted))
    while planned < builder.took_at + bot.skill.reaction:
        planned += light.round_ticks
    return view.ticks >= planned + bot.error(attempt)
