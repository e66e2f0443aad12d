"""It follows the moves that it has seen. A quick one may send its eye after the wrong cover."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.cloche.rules import COVERS, Cloche, Stage

_EASY_TICKS = 9  # a move that takes longer than this fools it less often than it slips


def wants_down(bot: BotPlayer[Cloche]) -> bool:
    view = bot.now
    if view.stage is not Stage.CHOOSE:
        return False
    cover, lap = _followed(bot, _just_before(bot, view)), view.rounds_done
    if view.guests[bot.me].cover == cover or (not lap and bot.slips("dither", view.act)):
        return False
    return view.ticks == view.light.best_tick(cover, lap) + bot.error(view.act, lap)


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
