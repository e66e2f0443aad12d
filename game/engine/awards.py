"""An award for every player, each of them true of the records, and none for a single deed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.engine.cup import Cup, champion
from game.engine.feats import Feat, GameTitle
from game.engine.match import Record
from game.engine.mode import Mode
from game.engine.standings import earned_feats


class Title(StrEnum):
    # Nobody did more of these.
    HERO = "hero"
    BRAVEST = "bravest"
    BEST_MEMORY = "best_memory"
    LUCKIEST = "luckiest"
    SOCK_MAGNET = "sock_magnet"
    WISEST = "wisest"
    FORTUNE_TELLER = "fortune_teller"
    FASTEST_FINGERS = "fastest_fingers"
    CREAMIEST = "creamiest"
    HUNGRIEST = "hungriest"
    BUSIEST = "busiest"
    # These claim no more than their figure: rounds won, pies taken, rounds played.
    WINNER = "winner"
    PIE_FACE = "pie_face"
    GOOD_SPORT = "good_sport"
    GUEST = "guest"  # for whoever was there too briefly for any other
    CHAMPION = "champion"  # of the Cup


MOST = {  # the most telling first
    Title.HERO: Feat.DIVE,
    Title.BRAVEST: Feat.DARE,
    Title.BEST_MEMORY: Feat.RECALL,
    Title.LUCKIEST: Feat.ESCAPE,
    Title.SOCK_MAGNET: Feat.SOCK,
    Title.WISEST: Feat.CAUTION,
    Title.FORTUNE_TELLER: Feat.GUESS,
    Title.FASTEST_FINGERS: Feat.PRESS,
    Title.CREAMIEST: Feat.SPLAT,
    Title.HUNGRIEST: Feat.SLICE,
    Title.BUSIEST: Feat.CLICK,
}
_OTHERWISE = {Title.WINNER: Feat.WIN, Title.PIE_FACE: Feat.SPLAT, Title.GOOD_SPORT: Feat.MATCH}
_FEWEST = 2  # of a feat, for it to earn a title
_Most = dict[Title | GameTitle, str]  # the feat that earns each


@dataclass(frozen=True)
class Award:
    title: Title | GameTitle
    figure: int = 0  # the count that makes it true


def total_feats(records: Sequence[Record], modes: Mapping[str, Mode]) -> dict[str, Counter[str]]:
    """By kid, with the matches that each played and won."""
    totals: dict[str, Counter[str]] = {}
    for record in records:
        for seat, feats in enumerate(modes[record.setup.mode].feats_of(record)):
            totals.setdefault(record.setup.players[seat].kid, Counter()).update(feats)
    return totals


def cup_awards(cup: Cup, modes: Mapping[str, Mode]) -> dict[str, Award]:
    """By kid. The champion is named as that, and leaves the other titles to the rest."""
    feats, best = earned_feats(cup, modes, len(cup.records)), champion(cup, modes)
    titles = [
        title for record in cup.records for title in modes[record.setup.mode].stats.award_titles
    ]
    if best is None:
        return hand_out(feats, titles)
    return hand_out(feats, titles, without=best.kid) | {best.kid: Award(Title.CHAMPION)}


def hand_out(
    totals: Mapping[str, Counter[str]], game_titles: Sequence[GameTitle] = (), without: str = ""
) -> dict[str, Award]:
    """A title for doing most goes to one player; whoever has the least choice goes first."""
    most: _Most = {title: title.feat for title in game_titles}
    most.update(MOST.items())
    claims = {kid: _claims(kid, totals, most) for kid in totals if kid != without}
    given: dict[str, Award] = {}
    while claims:
        kid = min(claims, key=lambda kid: len(claims[kid]))
        titles = claims.pop(kid)
        if titles:
            given[kid] = Award(titles[0], totals[kid][most[titles[0]]])
            claims = {rival: [t for t in rest if t != titles[0]] for rival, rest in claims.items()}
        else:
            given[kid] = _fallback(totals[kid])
    return {kid: given[kid] for kid in totals if kid in given}


def _claims(kid: str, totals: Mapping[str, Counter[str]], most: _Most) -> list[Title | GameTitle]:
    """The titles that this player leads in: those led alone, then those led jointly."""
    own = totals[kid]
    rivals = [feats for rival, feats in totals.items() if rival != kid]
    next_best = {title: max(feats[feat] for feats in rivals) for title, feat in most.items()}
    titles = [title for title, feat in most.items() if own[feat] >= max(_FEWEST, next_best[title])]
    return sorted(titles, key=lambda title: own[most[title]] == next_best[title])


def _fallback(feats: Counter[str]) -> Award:
    for title, feat in _OTHERWISE.items():
        if feats[feat] >= _FEWEST:
            return Award(title, feats[feat])
    return Award(Title.GUEST)
