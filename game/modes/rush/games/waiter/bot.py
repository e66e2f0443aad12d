"""It leans against the stack's tilt, as it saw that a moment ago. Now and then its mind wanders."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.waiter.rules import Deck

_FORESEEN_TICKS = 3  # of its reaction, as a stack can be seen coming upright
_DAYDREAM_TICKS = 14


def wants_down(bot: BotPlayer[Deck]) -> bool:
    view = bot.now
    turned_at = view.stacks[bot.me].turned_at
    if view.ticks - turned_at < bot.skill.reaction:
        return bot.down
    delay = bot.skill.reaction - _FORESEEN_TICKS + bot.error(turned_at)
    delay += _DAYDREAM_TICKS * bot.slips(turned_at)
    return bot.seen(max(0, min(delay, view.ticks - turned_at))).stacks[bot.me].lean < 0
