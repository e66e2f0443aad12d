"""It swings across between one landing and the next, a little early or late, or not at all."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.catch.rules import LANDINGS, Catch, Kind

_HALF_WAYS = {
    later: (sooner + later) // 2 for sooner, later in zip((0, *LANDINGS), LANDINGS, strict=False)
}


def wants_down(bot: BotPlayer[Catch]) -> bool:
    view = bot.now
    for fall in bot.late.falls:
        ticks_early = _HALF_WAYS[fall.lands_at] - view.ticks
        if abs(ticks_early) <= bot.skill.spread and ticks_early == bot.error(fall.lands_at):
            is_under = fall.side == view.bowls[bot.me].side
            return is_under == (fall.kind is Kind.SOCK) and not bot.slips(fall.lands_at)
    return False
