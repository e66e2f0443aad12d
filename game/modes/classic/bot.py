"""How far a bot dares to crank."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.dice import Dice
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.modes.classic.duel import Position, Role, Style, solved_chance
from game.modes.classic.rules import ClassicView, Declared, Phase

PLAINLY_BETTER = 0.5  # points on average, that a partial turn must have over the full one
TYPICAL_CLICKS = 3  # since loading, for a turn too far off to foresee


def choose(
    level: Level, seat: int, view: ClassicView, steps: Sequence[Step[ClassicView]], dice: Dice
) -> Move | None:
    if seat != view.seat:
        return None  # diving is left to people
    if view.phase is not Phase.DECLARE:
        return Move(seat, "spin" if view.phase is Phase.SPIN else "crank")
    if level is Level.EASY or view.spin == 1:
        return Move(seat, "declare", view.spin)
    if level is Level.NORMAL:
        worth = partial(_plain_worth, view)
    else:
        worth = partial(_winning_chance, view, _styles(view, steps))
    boldest_first = range(view.spin, 0, -1)
    return Move(seat, "declare", max(boldest_first, key=worth))


def _plain_worth(view: ClassicView, clicks: int) -> float:
    """Average points, where those beyond the target count for nothing."""
    gain = view.points(clicks)
    if view.last_round and view.scores[view.seat] + gain < max(view.scores):
        gain = 0
    elif not view.terms.finish_round:
        gain = min(gain, view.target - view.scores[view.seat])
    return (1 - view.risk(clicks)) * gain + PLAINLY_BETTER * (clicks == view.spin)


def _styles(view: ClassicView, steps: Sequence[Step[ClassicView]]) -> dict[int, Style]:
    """A rival is taken to be reckless until seen to take a partial turn, and then perfect."""
    events = (event for step in steps for event in step.events)
    careful = {event.seat for event in events if isinstance(event, Declared) and not event.full}
    rivals = (seat for seat in range(len(view.scores)) if seat != view.seat)
    return {rival: Style.PERFECT if rival in careful else Style.RECKLESS for rival in rivals}


def _winning_chance(view: ClassicView, styles: Mapping[int, Style], clicks: int) -> float:
    danger = view.risk(clicks)
    if_hit = _chance_after_turn(view, styles, gain=0, clicks=0)
    if danger == 1:
        return if_hit
    if_safe = _chance_after_turn(view, styles, view.points(clicks), view.clicks + clicks)
    return danger * if_hit + (1 - danger) * if_safe


def _chance_after_turn(
    view: ClassicView, styles: Mapping[int, Style], gain: int, clicks: int
) -> float:
    """Exact for two. With more, the odds against are summed over a duel with each rival."""
    need = view.target - view.scores[view.seat] - gain
    odds_against = 0.0
    for rival, style in styles.items():
        role = Role.RACER
        if view.terms.finish_round:
            role = Role.CLOSER if rival > view.seat else Role.OPENER
        faced = clicks if rival == (view.seat + 1) % len(view.scores) else TYPICAL_CLICKS
        position = Position(style, role, view.target - view.scores[rival], need, faced)
        theirs = solved_chance(position)
        if theirs >= 1:
            return 0.0
        odds_against += theirs / (1 - theirs)
    return 1 / (1 + odds_against)
