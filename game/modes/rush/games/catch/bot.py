"""It looks up now and then, and turns if that seems better than sliding on or turning later."""

from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.games.catch.rules import LANE, Catch, Kind, Plate

_MISJUDGED_A_TICK = 28  # across, for each tick of its error


def wants_down(bot: BotPlayer[Catch]) -> bool:
    view, glance = bot.now, bot.skill.reaction
    if (view.ticks + bot.dice.below(glance, "glance")) % glance or not view.ticks:
        return False
    coming = [fall for fall in bot.late.falls if fall.lands_at > view.ticks]
    if not coming or bot.slips(coming[0].lands_at):
        return False
    fall, plate = coming[0], view.plates[bot.me]
    ticks_left = fall.lands_at - view.ticks
    place = fall.place + _MISJUDGED_A_TICK * bot.error(fall.lands_at)

    def fault(landing: Plate) -> int:
        gap = abs(landing.place - place)
        return max(0, LANE - gap) if fall.kind is Kind.SOCK else gap

    later = [
        plate.after(wait).turned().after(ticks_left - wait)
        for wait in range(glance, ticks_left, glance)
    ]
    return fault(plate.turned().after(ticks_left)) < min(
        map(fault, [plate.after(ticks_left), *later])
    )
