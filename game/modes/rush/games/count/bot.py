"""It taps until it has caught up with what it believes it saw, and it misjudges a few things."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.count.rules import NOSE, Count, Toss

_TAP_TICKS, _DOWN_TICKS = 6, 3


def wants_down(bot: BotPlayer[Count]) -> bool:
    if into_tap := (bot.now.ticks + bot.me) % _TAP_TICKS:
        return bot.down and into_tap < _DOWN_TICKS
    seen = sum(_believed_worth(bot, number, toss) for number, toss in enumerate(bot.late.tosses))
    return bot.now.taps[bot.me] < seen


def _believed_worth(bot: BotPlayer[Count], number: int, toss: Toss) -> int:
    """It overlooks a cherry now and then, and of the impostors only the nose can fool it."""
    if not bot.slips(number):
        return toss.worth
    return 1 if toss.thing == NOSE else max(0, toss.worth - 1)
