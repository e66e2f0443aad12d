"""When to pull out. A bot decides at each click, and ignores who has left since that click."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.engine.dice import Dice
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.engine.thrower import LAST_CLICK, risk
from game.modes.chicken.round import Twist
from game.modes.chicken.rules import OUT, ChickenView

_LAST_SAFE = LAST_CLICK - 1
_LEAST_NERVE, _MOST_NERVE = 0.5, 1.6  # without moods, equal bots would always leave together
_GUESSES = 3  # at when the rivals will leave: more would make it easy to predict
_CLICKS_AHEAD = 3
# In points: how big a lead matters in the last round, and how much the later rounds can overturn.
_LEAD_AT_THE_END, _LEAD_A_ROUND = 0.8, 1.8


def choose(
    level: Level, seat: int, view: ChickenView, steps: Sequence[Step[ChickenView]], dice: Dice
) -> Move | None:
    view = _as_at_the_click(view)
    now, number = view.round, len(view.finished)
    if level is Level.EASY:
        leaves = now.clicks > dice.below(_LAST_SAFE, "stop", number)
    elif level is Level.NORMAL:
        nerve = _LEAST_NERVE + (_MOST_NERVE - _LEAST_NERVE) * dice.fraction("nerve", number)
        at_stake = now.plate - view.kept_if_hit(seat, now.plate)
        gain = now.pay + (now.twist is Twist.PRIZE)
        leaves = risk(now.clicks) * at_stake >= (1 - risk(now.clicks)) * gain * nerve
    else:
        leaves = _best_stop(seat, view, dice) == now.clicks
    return Move(seat, OUT) if leaves else None


def _as_at_the_click(view: ChickenView) -> ChickenView:
    """Bots are asked in order of seat, and a later one must not gain by that."""
    now = view.round
    if now.clicks not in now.left_at:
        return view
    just_left = [clicks == now.clicks for clicks in now.left_at]
    left_at = tuple(None if just else at for just, at in zip(just_left, now.left_at, strict=True))
    scores = tuple(
        score - now.kept[seat] * just_left[seat] for seat, score in enumerate(view.scores)
    )
    return replace(view, scores=scores, round=replace(now, left_at=left_at))


def _best_stop(seat: int, view: ChickenView, dice: Dice) -> int:
    now = view.round
    rivals = [rival for rival in now.staying if rival != seat]
    guesses = [
        {rival: _guess_stop(rival, view, dice, guess) for rival in rivals}
        for guess in range(_GUESSES)
    ]
    stops = range(now.clicks, min(_LAST_SAFE, now.clicks + _CLICKS_AHEAD) + 1)
    return max(
        stops, key=lambda stop: sum(_winning_chances(seat, view, g | {seat: stop}) for g in guesses)
    )


def _guess_stop(rival: int, view: ChickenView, dice: Dice, guess: int) -> int:
    """Each click at which they have left before is as likely as all others together."""
    clicks = view.round.clicks
    habits = [stop for past in view.finished if (stop := past.left_at[rival]) and stop >= clicks]
    possible = range(clicks, LAST_CLICK)
    stops = [*possible, *habits * len(possible)]
    # One fraction for the whole round, so that the guess does not jump about from click to click.
    return stops[int(len(stops) * dice.fraction(rival, len(view.finished), guess))]


def _winning_chances(seat: int, view: ChickenView, stops: Mapping[int, int]) -> float:
    """Rough, and summed over every trigger that is still possible."""
    rounds_after = view.rounds - len(view.finished) - 1
    lead = _LEAD_AT_THE_END + _LEAD_A_ROUND * math.sqrt(rounds_after)
    weights = [math.exp((score - view.scores[seat]) / lead) for score in view.scores]
    plate, pay, chances = view.round.plate, view.round.pay, 0.0
    prize, holders = view.round.prize, view.round.prize_holders
    for clicks in range(view.round.clicks, LAST_CLICK):
        leavers = tuple(leaver for leaver, stop in stops.items() if stop == clicks)
        for leaver in leavers:
            weights[leaver] *= math.exp(plate / lead)
            pay += view.round.tart_worth
        if leavers and view.round.twist is Twist.PRIZE:
            prize, holders = clicks, leavers
        final = [each * math.exp(prize / lead * (at in holders)) for at, each in enumerate(weights)]
        chances += final[seat] / sum(final)  # if the next click is the trigger
        plate += pay
    return chances
