"""It sets off when it sees her look away, and creeps on through as much warning as it dares."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.granny.rules import GRACE_TICKS, Doing, Parlour

_DAYDREAM_TICKS = 9


def wants_down(bot: BotPlayer[Parlour]) -> bool:
    view, granny = bot.now, bot.late.granny
    elapsed, reaction = view.ticks - granny.since, bot.skill.reaction
    if granny.doing is Doing.STARING:
        return False
    if not granny.warns:
        return bot.down or elapsed >= reaction + bot.error("go", granny.looks)
    dared = max(reaction, view.warning_ticks + GRACE_TICKS - bot.skill.spread - 2)
    overrun = bot.error("stop", granny.looks) + _DAYDREAM_TICKS * bot.slips(granny.looks)
    return bot.down and elapsed < dared + overrun
