"""Between waves the team chooses a treat. A light goes from one to the next, and a press votes."""

from collections import Counter

from game.engine.by_seat import put
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.play.events import TreatChosen, Voted
from game.modes.fight.play.layout import KEEPABLE
from game.modes.fight.play.state import MOST_KEPT, FightView, Siege, Stool, Vote
from game.modes.fight.play.tick import Tick
from game.modes.fight.play.treats import with_treat

OFFERED = 3
DEAF_TICKS = 42  # at first no press counts, as some were meant for the last Sock
LIGHT_TICKS = 36
VOTE_TICKS = DEAF_TICKS + 2 * OFFERED * LIGHT_TICKS

_LAST_WORD_TICKS = 18  # once all have voted
_PAUSE_TICKS = TICKS_A_SECOND  # from the choice to the next wave
# A stick points at the left, middle or right treat. By direction, from 1.
_POINTED = (2,) * 6 + (1,) * 5 + (0,) * 11 + (1,) * 5 + (2,) * 5


def open_vote(tick: Tick) -> Vote:
    """A team that has all it can keep is offered its oldest again, so it need not change."""
    kept = tick.pitchers[0].kept
    again = kept[:1] if len(kept) == MOST_KEPT else ()
    fresh = tick.dice.shuffled([new for new in KEEPABLE if new not in kept], "offer", tick.number)
    tick.pies.clear()
    for seat in tick.seats:
        tick.change_pitcher(seat, aiming=False, wind_up=0, next_action="", reload=0)
        tick.stools[seat] = Stool(*tick.stools[seat][:2])
    offer = (*again, *fresh)[:OFFERED]
    return Vote(offer, tick.number, tick.number + VOTE_TICKS, (None,) * len(tick.seats))


def lit(vote: Vote, ticks: int) -> int | None:
    waited = ticks - vote.opened - DEAF_TICKS
    return waited // LIGHT_TICKS % OFFERED if waited >= 0 else None


def pointed_at(view: FightView, seat: int) -> int | None:
    """What a press would vote for."""
    light, steer = view.vote and lit(view.vote, view.ticks), view.drivers[seat].steer
    return _POINTED[steer - 1] if steer and light is not None else light


def cast(view: FightView, seat: int, events: list[Event]) -> Siege | None:
    if not (view.siege and view.vote) or (pick := pointed_at(view, seat)) is None:
        return view.siege
    events.append(Voted(seat, pick))
    return view.siege._replace(vote=view.vote._replace(picks=put(view.vote.picks, seat, pick)))


def wait(tick: Tick, siege: Siege, vote: Vote) -> None:
    """Bots have a say only when no person plays."""
    picks = [vote.picks[seat] for seat in tick.terms.people or tick.seats]
    if None not in picks:
        vote = vote._replace(closes=min(vote.closes, tick.number + _LAST_WORD_TICKS))
    tick.siege = siege._replace(vote=vote)
    if tick.number < vote.closes:
        return
    counts = Counter(picks)
    most = max(counts[place] for place in range(OFFERED))
    favourites = [treat for place, treat in enumerate(vote.offer) if counts[place] == most]
    treat = tick.dice.choice(favourites, "choice", tick.number)
    for seat in tick.seats:
        tick.change_pitcher(seat, kept=with_treat(tick.pitchers[seat].kept, treat))
    tick.events.append(TreatChosen(treat))
    tick.siege = siege._replace(vote=None, began=tick.number + _PAUSE_TICKS)
