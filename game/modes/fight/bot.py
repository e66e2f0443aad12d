"""A bot has the same controls as a person: half of them take a stick, and half one button."""

from game.engine.dice import Dice
from game.engine.rules import Move
from game.engine.setup import Level
from game.modes.fight.bots import one_button, stick
from game.modes.fight.bots.senses import Senses, Steps
from game.modes.fight.bots.skills import SKILLS
from game.modes.fight.play import voting
from game.modes.fight.play.aiming import aim
from game.modes.fight.play.moves import STEER, press
from game.modes.fight.play.state import FightView, Vote

_LOOKS_EVERY = 10  # ticks, from the rim


def choose(level: Level, seat: int, view: FightView, steps: Steps, dice: Dice) -> Move | None:
    """One that stands in for a person plays as they did."""
    is_settled = view.ticks or view.drivers[seat].has_stick or seat in view.terms.people
    if not is_settled and dice.below(2, "stick"):
        return Move(seat, STEER, 0)
    return play(Senses(SKILLS[level], seat, view, steps, dice))


def play(me: Senses) -> Move | None:
    if me.driver.gone:
        return None
    if vote := me.view.vote:
        changes = me.pitcher.down or _votes(me, vote)
    elif me.driver.out:
        changes = me.pitcher.down or _lobs(me)
    elif me.driver.has_stick:
        return stick.choose(me)
    else:
        changes = one_button.wants_change(me)
    return press(me.view, me.seat) if changes else None


def _votes(me: Senses, vote: Vote) -> bool:
    if me.view.terms.people and me.seat not in me.view.terms.people:
        return False
    wanted = me.dice.below(voting.OFFERED, "vote", vote.opened)
    return vote.picks[me.seat] is None and voting.lit(vote, me.view.ticks) == wanted


def _lobs(me: Senses) -> bool:
    if me.pitcher.reload or (me.view.ticks + me.seat) % _LOOKS_EVERY:
        return False
    noticed = me.dice.fraction("notice", me.view.ticks) < me.skill.attention / 2
    return noticed and aim(me.view, me.seat).target is not None
