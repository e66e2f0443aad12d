"""It sees the needle coming, and strikes a little early or late. Now and then it waits a sweep."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.skyhigh.rules import END, SkyHigh

_SWEEPS_WATCHED = 3  # one swing in so many comes on the needle's way back


def wants_down(bot: BotPlayer[SkyHigh]) -> bool:
    view, striker = bot.now, bot.now.strikers[bot.me]
    if view.is_resting(bot.me):
        return False
    dial, swing = view.round_of(bot.me), striker.swings
    to_star = END - dial.side * dial.star
    if not bot.dice.below(_SWEEPS_WATCHED, "watch", swing):
        to_star = 4 * END - to_star
    error = bot.error(swing) * (2 if bot.slips(swing) else 1)
    planned = 10 * to_star // view.speed(bot.me) + error
    return view.ticks - striker.ready_at == max(bot.skill.reaction, planned)
