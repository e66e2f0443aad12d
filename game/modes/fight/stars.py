"""What the family has to beat against the Socks: the waves cleared, and each arena's stars."""

from game.engine.match import Match
from game.engine.setup import Chosen
from game.engine.stats import MOST_STARS
from game.modes.fight.feats import waves_cleared
from game.modes.fight.options import SIDES
from game.modes.fight.play.events import CakeBitten
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.play.waves import is_saved

_FEW_CANDLES = 2


def stars_name(house: Chosen, stage: str) -> str | None:
    return f"fight_stars_{stage}" if SIDES.of(house) == Format.SOCKS else None


def is_whole(match: Match[FightView]) -> bool:
    return match.view.terms.tuning.first_wave == 1


def best_scores(match: Match[FightView]) -> dict[str, int]:
    waves, name = waves_cleared(match.view), stars_name(match.setup.house, match.setup.stage)
    scores = dict([waves]) if waves else {}
    return scores | {name: _stars(match)} if name and is_saved(match.view) else scores


def _stars(match: Match[FightView]) -> int:
    lost = sum(isinstance(event, CakeBitten) for event in match.events())
    if lost > _FEW_CANDLES or not is_whole(match):
        return 1
    return MOST_STARS - 1 if lost else MOST_STARS
