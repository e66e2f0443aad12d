"""It leans towards the big slices, but not so that it can be read."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.slice.rules import PEEPS, PIE_PLATE, Picnic

_WRAPPED_GUESS = 4  # layers
_LOOKS_AT = PEEPS[0].start  # the tick at which it notices the snake


def wants_down(bot: BotPlayer[Picnic]) -> bool:
    """It presses once, in the light's last round."""
    view = bot.now
    meant = view.ticks - bot.error("press")
    lit = view.light.choice_at(meant)
    return meant == view.light.best_tick(lit, view.rounds - 1) and lit == _plan(bot)


def _plan(bot: BotPlayer[Picnic]) -> int:
    """The more rivals it has, the more evenly it chooses."""
    view = bot.now
    snake = None if bot.slips("snake") else bot.seen(max(0, view.ticks - _LOOKS_AT)).snake
    modesty = 2 * (len(view.terms.players) - 3)
    lots = [
        plate
        for plate, layers in enumerate(view.layers)
        if plate not in (PIE_PLATE, snake)
        for _lot in range(modesty + (layers or _WRAPPED_GUESS))
    ]
    return bot.dice.choice(lots, "plate")
