"""It leans towards the big slices, but not so that it can be read. When it slips, greed wins."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.slice.rules import BIGGEST, MONKEY, PEEPS, Picnic

_WRAPPED_GUESS = 6  # layers
_LOOKS_AT = PEEPS[0][len(PEEPS[0]) // 2]  # the tick at which it notices the snake
_MODESTY = 5  # the more, the more evenly it chooses
_FLAG_SHARE = 20  # percent of games in which it settles for its own flag


def wants_down(bot: BotPlayer[Picnic]) -> bool:
    """It makes up its mind during the light's first round, and presses in the second."""
    light, meant = bot.now.light, bot.now.ticks - bot.error("press")
    lit = light.choice_at(meant)
    return meant == light.best_tick(lit, rounds_missed=1) and lit == _plan(bot)


def _plan(bot: BotPlayer[Picnic]) -> int:
    view = bot.now
    if (flag := view.flags[bot.me]) and bot.dice.below(100, "flag") < _FLAG_SHARE:
        return flag
    snake = None if bot.slips("snake") else bot.seen(view.ticks - _LOOKS_AT).snake
    if bot.slips("greed") and (biggest := view.layers.index(BIGGEST)) != snake:
        return biggest
    others_flags = set(view.flags) - {flag}
    lots = [
        plate
        for plate, layers in enumerate(view.layers)
        if plate not in (MONKEY, snake)
        for _lot in range(1 if plate in others_flags else _MODESTY + (layers or _WRAPPED_GUESS))
    ]
    return bot.dice.choice(lots, "plate")
