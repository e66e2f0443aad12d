"""What each person is best at: always true, and never a place in a ranking."""

from collections import Counter
from collections.abc import Sequence

from game.catalog import MODES
from game.engine.awards import MOST, Award, Title
from game.engine.feats import Feat
from game.people.person import Person
from game.ui.honours import award_for

_FEATS = (
    *(feat for feat in MOST.values() if feat is not Feat.SOCK),
    *(title.feat for mode in MODES.values() for title in mode.stats.award_titles),
)
# For someone who leads in nothing. These claim no more than their figure.
_MODEST = {Title.WINNER: Feat.WIN, Title.GOOD_SPORT: Feat.MATCH, Title.PIE_FACE: Feat.SPLAT}


def talents_of(people: Sequence[Person]) -> dict[Person, Award]:
    """For all who have played. Those with least to choose from choose first, so that few share."""
    totals = {feat: sum(person.times(feat) for person in people) for feat in _FEATS}
    most = {feat: max((person.times(feat) for person in people), default=0) for feat in _FEATS}
    leads = {p: [feat for feat in _FEATS if 0 < p.times(feat) == most[feat]] for p in people}
    talents, taken = {}, Counter[str]()
    for person in sorted(people, key=lambda person: len(leads[person])):
        if leads[person]:
            # Being the creamiest is the last choice, and else the clearest lead is the first.
            feat = min(
                leads[person], key=lambda f: (f is Feat.SPLAT, taken[f], totals[f] / most[f])
            )
            taken[feat] += 1
            talents[person] = award_for(feat, most[feat], MODES)
        elif title := next((title for title in _MODEST if person.times(_MODEST[title])), None):
            talents[person] = Award(title, person.times(_MODEST[title]))
    return talents
