"""It follows the moves that it has seen. A quick one may send its eye after the wrong cover."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.cloche.rules import COVERS, Cloche, Stage

_TAP_TICKS = 6  # from one to the next
_EASY_TICKS = 12  # a move that takes longer than this fools it less often than it slips


def wants_down(bot: BotPlayer[Cloche]) -> bool:
    """It takes a place at once, and moves only when the covers have stopped."""
    view, place = bot.now, bot.now.guests[bot.me].place
    waited = view.age - bot.skill.reaction - abs(bot.error(view.act))
    if waited < 0 or waited % _TAP_TICKS:
        return False
    if view.stage is not Stage.CHOOSE:
        return place is None
    return place != _followed(bot, _just_before(bot, view))


def _just_before(bot: BotPlayer[Cloche], view: Cloche) -> Cloche:
    """The last view of the stage or move before that one's."""
    return bot.seen(bot.now.ticks - view.since + 1)


def _followed(bot: BotPlayer[Cloche], view: Cloche) -> int:
    """Where it believes the cake to be, once the move in that view is made."""
    place = _followed(bot, _just_before(bot, view)) if view.cake is None else view.cake
    move, key = view.move, (view.act, view.moves_made)
    if move is None or move.towards[place] == place:
        return place
    end = move.end_of(place)
    if bot.slips("eye", *key) and bot.dice.below(move.ticks, "pace", *key) < _EASY_TICKS:
        return bot.dice.choice([other for other in range(COVERS) if other != end], "lost", *key)
    return end
