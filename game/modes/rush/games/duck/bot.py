"""It sees the pie coming, and ducks a little early or late. A sudden stop takes it in."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.duck.rules import IDEA_TICKS, WIND_UP_TICKS, Duck, Stage

_WAITS = {Stage.WINDING_UP: WIND_UP_TICKS, Stage.IDEA: IDEA_TICKS}


def wants_down(bot: BotPlayer[Duck]) -> bool:
    view, place = bot.now, bot.now.place_of_player(bot.me)
    hand = next((hand for hand in view.hands if view.place_of_hand(hand) < place), None)
    if hand is None or bot.down or bot.late.stage is Stage.THINKING:
        return False
    ticks_away = -((view.place_of_hand(hand) - place) // view.speed)
    if view.stage is not Stage.SWEEPING:  # until it notices a stop, it thinks the hand comes on
        ticks_away += _WAITS.get(view.stage, 0) - view.stage_ticks
    if ticks_away > 2 * view.down_ticks(bot.me):
        return False
    error = bot.error(view.sweep, hand) * (2 if bot.slips(view.sweep, hand) else 1)
    return ticks_away <= (view.down_ticks(bot.me) + 1) // 2 - error
