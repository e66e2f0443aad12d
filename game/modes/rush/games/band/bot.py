"""It makes each gap a little short or long, and now and then remembers the wrong one."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.band.rules import LONG, SHORT, Band

_DOWN_TICKS, _QUICKEST_GAP = 3, 5
_STEADINESS = 70  # percent of its usual error: a beat is easier to keep than a moment is to hit
_SECOND_THOUGHTS = 2  # one slip in so many is not put right in time


def wants_down(bot: BotPlayer[Band]) -> bool:
    """It keeps its own time, as a person does, and so a late screen does not slow it."""
    view, cake, number = bot.now, bot.now.cake, len(bot.now.cakes)
    if cake.copying_from is None:
        return False
    due = cake.copying_from + bot.skill.reaction + bot.dice.below(SHORT, "start", number)
    for place, gap in enumerate(cake.gaps):
        if view.ticks < due + _DOWN_TICKS:
            break
        due += _gap_as_piped(bot, gap, number, place)
    return due <= view.ticks < due + _DOWN_TICKS


def _gap_as_piped(bot: BotPlayer[Band], gap: int, *key: int) -> int:
    if bot.slips(*key) and not bot.dice.below(_SECOND_THOUGHTS, *key):
        gap = SHORT if gap == LONG else LONG
    return max(_QUICKEST_GAP, gap + round(bot.error(*key) * _STEADINESS / 100))
