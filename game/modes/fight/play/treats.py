"""Treats: where they drop, and who gets them."""

from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play.events import TreatAnnounced, TreatTaken
from game.modes.fight.play.geometry import UNIT, Vector, is_within
from game.modes.fight.play.state import KID_RADIUS, MOST_KEPT, Drop, Format, Treat
from game.modes.fight.play.tick import Tick

WARNING_TICKS = TICKS_A_SECOND
LYING_TICKS = 10 * TICKS_A_SECOND
TREAT_RADIUS = 45 * UNIT
MOST_LIDS = 3  # in a knock-out

_HEAD_START_TICKS = 2 * TICKS_A_SECOND  # the first drop comes this much sooner than the others
_SPOTS_TRIED = 12
_CLEARANCE = 150 * UNIT  # so that nobody gets one by sitting still


def with_treat(kept: tuple[Treat, ...], treat: Treat) -> tuple[Treat, ...]:
    """It becomes the newest, and the oldest may have to go."""
    return (*(other for other in kept if other is not treat), treat)[-MOST_KEPT:]


def drop(tick: Tick) -> None:
    """The floor carries those that are still there, and a new one may be announced."""
    lying, tick.drops = tick.drops, []
    for one in lying:
        if one.lands < tick.number:
            one = Drop(*tick.ground.carried(one.x, one.y, tick.number), one.treat, one.lands)
        if tick.number < one.lands + LYING_TICKS:
            tick.drops.append(one)
    due = not (tick.before.round_ticks + 1 + _HEAD_START_TICKS) % tick.terms.tuning.drop_every
    if due and tick.terms.format is not Format.PRACTICE:
        drop_at(tick, _spot(tick))


def drop_at(tick: Tick, place: Vector, *key: int | str) -> None:
    kinds = list(Treat)[: tick.terms.tuning.treat_kinds]
    useful = [kind for kind in kinds if kind is not Treat.LID or not tick.siege]
    treat = tick.dice.choice(useful, "treat", tick.number, *key)
    tick.drops.append(Drop(*place, treat, tick.number + WARNING_TICKS))
    tick.events.append(TreatAnnounced(tick.drops[-1]))


def collect(tick: Tick) -> None:
    """All who reach one in the same tick get it."""
    lying, tick.drops = tick.drops, []
    for one in lying:
        takers = _takers(tick, one) if one.lands <= tick.number else []
        for seat in takers:
            _give(tick, seat, one.treat)
            tick.events.append(TreatTaken(seat, one))
        if not takers:
            tick.drops.append(one)


def _takers(tick: Tick, treat: Drop) -> list[int]:
    at = treat.x, treat.y
    by_pie = {pie.seat for pie in tick.pies if is_within(at, pie[:2], TREAT_RADIUS + pie.radius)}
    return [
        seat
        for seat, driver in enumerate(tick.drivers)
        if (seat in by_pie and not driver.out)
        or (driver.is_on_floor and is_within(at, tick.stools[seat], TREAT_RADIUS + KID_RADIUS))
    ]


def _give(tick: Tick, seat: int, treat: Treat) -> None:
    pitcher = tick.pitchers[seat]
    if treat is Treat.LID:
        most = max(pitcher.lids, MOST_LIDS) if tick.before.rounds else 1
        tick.change_pitcher(seat, lids=min(most, pitcher.lids + 1))
    elif tick.terms.tuning.keeps:
        tick.change_pitcher(seat, kept=with_treat(pitcher.kept, treat))
    else:
        tick.change_pitcher(seat, treat=treat)


def _spot(tick: Tick) -> Vector:
    """Of a few spots drawn by chance, the free one that is nearest to somebody in last place."""
    view, ground = tick.before, tick.ground
    playing = [seat for seat in tick.seats if not view.drivers[seat].out]
    scores = view.scores
    least = min(scores[seat] for seat in playing)
    last = [view.stools[seat] for seat in playing if scores[seat] == least]
    taken = [stool[:2] for stool in view.stools] + [ground.cake] * bool(view.siege)

    def cost(spot: Vector) -> tuple[bool, int]:
        x, y = spot
        crowded = any(is_within(spot, place, _CLEARANCE) for place in taken)
        return crowded, min((x - stool.x) ** 2 + (y - stool.y) ** 2 for stool in last)

    tried = (tick.dice.choice(ground.spots, "spot", tick.number, n) for n in range(_SPOTS_TRIED))
    return min(tried, key=cost)
