"""What each seat did in a Food Fight, and the awards for it."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.cup_terms import Aim
from game.engine.feats import Feat, Feats, GameTitle, no_feats
from game.engine.match import Match
from game.engine.real_time import TICK, TICKS_A_SECOND
from game.modes.fight.play.events import Caught, LidKnockedOff, Missed, Pied, SockPied, TreatTaken
from game.modes.fight.play.state import FightView
from game.system.language import ngettext, translatable


class FightFeat(StrEnum):
    HIT = "hit"
    NEAR_MISS = "near_miss"
    TREAT = "treat"
    HAT_SECOND = "hat_second"
    CATCH = "catch"
    KNOCK_OUT = "knock_out"


AIMS = (
    Aim(FightFeat.CATCH, "icon/safe_hands", translatable("Most catches")),
    Aim(FightFeat.TREAT, "icon/treat", translatable("Most treats")),
)
AWARD_TITLES = (
    GameTitle(
        FightFeat.HIT,
        "icon/bullseye",
        translatable("Top Shot"),
        lambda n: ngettext("{n} pie on target", "{n} pies on target", n),
    ),
    GameTitle(
        FightFeat.CATCH,
        "icon/safe_hands",
        translatable("Safe Hands"),
        lambda n: ngettext("{n} pie caught", "{n} pies caught", n),
    ),
    GameTitle(
        FightFeat.KNOCK_OUT,
        "icon/knockout",
        translatable("Floor Sweeper"),
        lambda n: ngettext("{n} knock-out", "{n} knock-outs", n),
    ),
    GameTitle(
        FightFeat.HAT_SECOND,
        "icon/chef",
        translatable("Head Chef"),
        lambda n: ngettext("{n} second in the hat", "{n} seconds in the hat", n),
    ),
    GameTitle(
        FightFeat.NEAR_MISS,
        "icon/dodge",
        translatable("Hard to Hit"),
        lambda n: ngettext("{n} near miss", "{n} near misses", n),
    ),
    GameTitle(
        FightFeat.TREAT,
        "icon/treat",
        translatable("Sweet Tooth"),
        lambda n: ngettext("{n} treat picked up", "{n} treats picked up", n),
    ),
)


def waves_cleared(view: FightView) -> tuple[str, int] | None:
    """The best to beat is kept for each size of party. A second try does not count."""
    if not view.siege or view.terms.tuning.first_wave > 1:
        return None
    return f"fight_waves_{len(view.stools)}", view.siege.wave - 1


def count_feats(match: Match[FightView]) -> Feats:
    feats = no_feats(match)
    for step in match.steps:
        view = step.after
        if view.hat is not None and not view.ticks % TICKS_A_SECOND and step.move == TICK:
            feats[view.hat][FightFeat.HAT_SECOND] += 1
        for event in step.events:
            match event:
                case Pied(victim, pie):
                    feats[victim][Feat.SPLAT] += 1
                    feats[pie.seat][FightFeat.HIT] += 1
                    if view.rounds:
                        feats[pie.seat][FightFeat.KNOCK_OUT] += 1
                case SockPied(_, pie) | LidKnockedOff(_, pie):
                    feats[pie.seat][FightFeat.HIT] += 1
                case Caught(seat):
                    feats[seat][FightFeat.CATCH] += 1
                case Missed(seat):
                    feats[seat][FightFeat.NEAR_MISS] += 1
                case TreatTaken(seat):
                    feats[seat][FightFeat.TREAT] += 1
    return feats


def pies_thrown(match: Match[FightView]) -> Iterator[tuple[int, int]]:
    return ((event.pie.seat, event.victim) for event in match.events() if isinstance(event, Pied))
