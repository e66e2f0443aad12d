"""What each seat did in a Chain Reaction."""

from game.engine.feats import ESCAPE_RISK, Feat, Feats, no_feats
from game.engine.match import Match
from game.modes.chain.rules import ChainView, Resolved
from game.modes.chain.sprinkles import sprinkles_earned
from game.modes.sprinkles import SPRINKLE_STAR


def count_feats(match: Match[ChainView]) -> Feats:
    feats = no_feats(match)
    for step in match.steps:
        result = step.events[-1]
        if not isinstance(result, Resolved):
            continue
        for seat in step.before.standing:
            feats[seat][Feat.CLICK] += 1
            if seat in result.hit:
                feats[seat][Feat.SPLAT] += 1
            elif step.before.risk(seat) >= ESCAPE_RISK:
                feats[seat][Feat.ESCAPE] += 1
        for seat, sprinkles in sprinkles_earned(step.before, result).items():
            feats[seat][SPRINKLE_STAR.feat] += sprinkles
            feats[seat][Feat.GUESS] += 1
    return feats


def rounds_survived(match: Match[ChainView]) -> tuple[int, ...]:
    rounds = [step.after for step in match.steps if isinstance(step.events[-1], Resolved)]
    seats = range(len(match.setup.players))
    return tuple(sum(seat in after.standing for after in rounds) for seat in seats)
