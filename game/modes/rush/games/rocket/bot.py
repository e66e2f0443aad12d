"""It holds while it is heading below its aim. Its thumb is slow, so it bobs about as people do."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.rocket.rules import CEILING, Rocket

_MISJUDGED_A_TICK = 85  # in height, for each tick of its error
_LOOKS_AHEAD = 6  # ticks
_JAM_BERTH = 1900


def wants_down(bot: BotPlayer[Rocket]) -> bool:
    view, late = bot.now, bot.late
    if view.ticks < bot.skill.reaction or view.ticks % (bot.skill.reaction // 2):
        return bot.down
    doughnut, pilot = late.doughnuts[-1], view.pilots[bot.me]
    aim = doughnut.height_at(late.ticks)
    if doughnut.is_jam and not bot.slips("jam", doughnut.arrives_at):
        aim += _JAM_BERTH if aim < CEILING // 2 else -_JAM_BERTH
    error = bot.error(doughnut.arrives_at) * (2 if bot.slips(doughnut.arrives_at) else 1)
    return pilot.height + _LOOKS_AHEAD * pilot.speed < aim + _MISJUDGED_A_TICK * error
