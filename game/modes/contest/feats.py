"""What each seat did in a Contest."""

from game.engine.cup_terms import Aim
from game.engine.feats import Feat, Feats, GameTitle, no_feats
from game.engine.match import Match
from game.modes.contest.rules import ContestView, Eaten, Socked
from game.modes.contest.together.options import TOGETHER
from game.modes.contest.together.rules import Crept
from game.system.language import ngettext, translatable

_SOCK_STOPPER = GameTitle(
    "quiet_pick",
    "icon/track_medium",
    translatable("Sock stopper"),
    lambda n: ngettext("{n} pick that kept it still", "{n} picks that kept it still", n),
)
AWARD_TITLES = (_SOCK_STOPPER,)
AIMS = (Aim(Feat.SOCK, "icon/sock", translatable("Most dirty socks"), consoles=True),)


def count_feats(match: Match[ContestView]) -> Feats:
    feats = no_feats(match)
    for step in match.steps:
        match step.events[1]:
            case Eaten(seat, slot):
                feats[seat][Feat.SLICE] += 1
                if step.before.shown[slot] and not step.before.crumbs[slot]:
                    feats[seat][Feat.RECALL] += 1
            case Socked(seat):
                feats[seat][Feat.SOCK] += 1
        if TOGETHER.of(match.setup.house) and not isinstance(step.events[-1], Crept):
            feats[step.move.seat][_SOCK_STOPPER.feat] += 1
    if match.standing.lost:
        for own in feats:
            own[Feat.SPLAT] += 1
    return feats
