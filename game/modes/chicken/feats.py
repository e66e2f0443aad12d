"""What each seat did in Chicken Pie, and the awards for it."""

from enum import StrEnum

from game.engine.feats import ESCAPE_RISK, Feat, Feats, GameTitle, no_feats
from game.engine.match import Match
from game.engine.thrower import LAST_CLICK, risk
from game.modes.chicken.rules import ChickenView
from game.system.language import ngettext, translatable


class ChickenFeat(StrEnum):
    JUST_IN_TIME = "just_in_time"  # pulled out on the click before the trigger
    LAST_OUT = "last_out"  # pulled out after everybody else
    FIRST_OUT = "first_out"  # pulled out while somebody stayed, and nobody had yet


AWARD_TITLES = (
    GameTitle(
        ChickenFeat.JUST_IN_TIME,
        "icon/timer",
        translatable("Just in Time"),
        lambda n: ngettext("{n} escape at the last click", "{n} escapes at the last click", n),
    ),
    GameTitle(
        ChickenFeat.LAST_OUT,
        "icon/full_plate",
        translatable("Nerves of Steel"),
        lambda n: ngettext("last out in {n} round", "last out in {n} rounds", n),
    ),
    GameTitle(
        ChickenFeat.FIRST_OUT,
        "icon/hen",
        translatable("Wise Old Hen"),
        lambda n: ngettext("first out in {n} round", "first out in {n} rounds", n),
    ),
)


def count_feats(match: Match[ChickenView]) -> Feats:
    feats = no_feats(match)
    for played in match.view.finished:
        stops = [clicks or LAST_CLICK for clicks in played.left_at]
        for seat, clicks in enumerate(played.left_at):
            own, survived = feats[seat], range(clicks or played.clicks)
            own[Feat.ESCAPE] += sum(risk(before) >= ESCAPE_RISK for before in survived)
            if clicks is None:
                own[Feat.SPLAT] += 1
                continue
            own[ChickenFeat.JUST_IN_TIME] += clicks + 1 == played.trigger
            own[ChickenFeat.LAST_OUT] += clicks == max(stops) and stops.count(clicks) == 1
            own[ChickenFeat.FIRST_OUT] += clicks == min(stops) < max(stops)
    return feats
