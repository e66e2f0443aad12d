"""It does not know the family, so it has a hunch from the question. Bots often share that hunch."""

from game.engine.dice import Dice
from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.who.rules import Quiz

_COMMON_SENSE = Dice(0, "who")  # the same for every bot, and nothing to do with a match's dice
_WHIMS = 45  # in a hundred, besides its slips, or a row of bots would outvote any family


def wants_down(bot: BotPlayer[Quiz]) -> bool:
    """It thinks during the light's first round, and presses in the second."""
    light, meant = bot.now.light, bot.now.ticks - bot.error("press")
    lit = light.choice_at(meant)
    return meant == light.best_tick(lit, rounds_missed=1) and lit == _plan(bot)


def _plan(bot: BotPlayer[Quiz]) -> int | None:
    view = bot.now
    if bot.slips("dither") and bot.slips("dither on"):
        return None
    if bot.dice.below(100, "whim") < _WHIMS + bot.skill.slips:
        return bot.dice.below(view.light.choices, "face")
    return _COMMON_SENSE.below(view.light.choices, view.question, view.typed, view.light.first)
