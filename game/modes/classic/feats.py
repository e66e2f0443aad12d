"""What each seat did in a match of Classic."""

from game.engine.feats import ESCAPE_RISK, Feat, Feats, no_feats
from game.engine.match import Match
from game.engine.thrower import risk
from game.modes.classic.calls import CallsView
from game.modes.classic.rules import ClassicView, Clicked, Declared, Hit, Scored
from game.modes.sprinkles import SPRINKLE_STAR

DARING_RISK = 0.5


def count_feats(match: Match[ClassicView]) -> Feats:
    feats = no_feats(match)
    for step in match.steps:
        view = step.before
        for event in step.events:
            match event:
                case Declared(seat, clicks) if clicks > 1 and view.risk(clicks) >= DARING_RISK:
                    feats[seat][Feat.DARE] += 1
                case Clicked(seat):
                    feats[seat][Feat.CLICK] += 1
                case Scored(seat) if risk(view.clicks - view.cranked, view.declared) >= ESCAPE_RISK:
                    feats[seat][Feat.ESCAPE] += 1
                case Hit(seat, victim):
                    feats[victim][Feat.SPLAT] += 1
                    feats[victim][Feat.DIVE] += victim != seat
    if isinstance(match.view, CallsView):
        for own, sprinkles in zip(feats, match.view.sprinkles, strict=True):
            own[SPRINKLE_STAR.feat] = sprinkles
    if match.standing.over:
        loadings = match.disclose()
        assert isinstance(loadings, tuple)
        for loading in loadings:
            for partial in loading.partials:
                feats[partial.seat][Feat.CAUTION] += partial.wise
    return feats
