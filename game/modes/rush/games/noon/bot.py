"""It draws as soon as it has seen a pie, and now and then at something that is not one."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.noon.rules import PIE, Noon


def wants_down(bot: BotPlayer[Noon]) -> bool:
    view, showing = bot.late, bot.late.showing
    if not view.is_open:
        return False
    searching = view.terms.level - 1  # ticks, as there are more places to look
    dawdling = abs(bot.error(showing.opened_at))
    is_due = view.ticks == showing.opened_at + searching + dawdling
    return is_due and (PIE in showing.things or bot.slips(showing.opened_at))
