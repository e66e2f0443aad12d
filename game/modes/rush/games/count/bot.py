"""It taps until it has caught up with what it believes it saw, and it misjudges a few things."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.count.rules import NOSE, Count, Toss

_TAP_TICKS, _DOWN_TICKS = 6, 3
_SECOND_LOOKS = 2  # one slip in so many is not put right by a second look


def wants_down(bot: BotPlayer[Count]) -> bool:
    if into_tap := (bot.now.ticks + bot.me) % _TAP_TICKS:
        return bot.down and into_tap < _DOWN_TICKS
    seen = sum(_believed_worth(bot, number, toss) for number, toss in enumerate(bot.late.tosses))
    return bot.now.taps[bot.me] < seen


def _believed_worth(bot: BotPlayer[Count], number: int, toss: Toss) -> int:
    if bot.slips(number) and (toss.thing == NOSE or not bot.dice.below(_SECOND_LOOKS, number)):
        return toss.worth - 1 if toss.worth else 1
    return toss.worth
