"""What each seat did in Pie Rush, the awards for it, and what is worth seeing again."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.feats import Feats, GameTitle, count_splats
from game.engine.match import Match
from game.engine.moments import Moment, splat
from game.engine.rules import Splat
from game.modes.rush.games import GAMES
from game.modes.rush.prizes import Prize
from game.modes.rush.rules import Phase, RushView
from game.modes.rush.short_game import Family
from game.system.language import ngettext, translatable


class RushFeat(StrEnum):
    """Cherries, by the family of the game that gave them."""

    QUICK = "quick_cherry"
    STEADY = "steady_cherry"
    SHARP = "sharp_cherry"
    SLY = "sly_cherry"


_FEATS = dict(zip(Family, RushFeat, strict=True))


AWARD_TITLES = (
    GameTitle(
        RushFeat.QUICK,
        "icon/rush/skyhigh",
        translatable("Quick Fingers"),
        lambda n: ngettext("{n} cherry for speed", "{n} cherries for speed", n),
    ),
    GameTitle(
        RushFeat.STEADY,
        "icon/rush/fill",
        translatable("Steady Hand"),
        lambda n: ngettext("{n} cherry for keeping steady", "{n} cherries for keeping steady", n),
    ),
    GameTitle(
        RushFeat.SHARP,
        "icon/eye",
        translatable("Sharp Eye"),
        lambda n: ngettext("{n} cherry for watching", "{n} cherries for watching", n),
    ),
    GameTitle(
        RushFeat.SLY,
        "icon/heckle",
        translatable("Sly Fox"),
        lambda n: ngettext("{n} cherry for cunning", "{n} cherries for cunning", n),
    ),
)


def count_feats(match: Match[RushView]) -> Feats:
    feats = count_splats(match)
    for result in match.view.results:
        for seat in result.seats_getting(Prize.CHERRY):
            feats[seat][_FEATS[GAMES[result.game].family]] += 1
    return feats


def find_moments(match: Match[RushView]) -> Iterator[Moment]:
    for number, step in enumerate(match.steps):
        yield from (splat(number, hit.victims) for hit in step.events if isinstance(hit, Splat))


def splats_worn(match: Match[RushView]) -> list[int]:
    """Faces are wiped as the next game is called, but not in a final."""
    view = match.view
    if view.final:
        return [int(seat not in view.final.left) for seat in view.seats]
    worn = view.results[-1].splatted if view.phase is Phase.RESULT else ()
    return [int(seat in worn) for seat in range(len(view.scores))]


def best_score(view: RushView) -> tuple[str, int] | None:
    return ("rush", view.scores[0]) if view.programme.until_pies else None


def best_scores(match: Match[RushView]) -> dict[str, int]:
    return dict([score]) if (score := best_score(match.view)) else {}
