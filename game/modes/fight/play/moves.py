"""What a player may do, and what each move marks for the next tick to carry out."""

from functools import cache

from game.engine.by_seat import put
from game.engine.real_time import HOLD, RELEASE
from game.engine.rules import Event, Move
from game.modes.fight.play import voting
from game.modes.fight.play.geometry import FULL_TURN
from game.modes.fight.play.state import Driver, FightView, Pitcher

STEER, DASH = "steer", "dash"
CIRCLE = "circle"  # back to one button, for a seat that no longer has a stick
THROW, SCOOT = "throw", "scoot"  # with DASH, a pitcher's `next_action`
DIRECTIONS = 32


def angle_of(steer: int) -> int:
    """Direction 1 is to the right."""
    return (steer - 1) * FULL_TURN // DIRECTIONS


def steer_for(degrees: float) -> int:
    """The nearest direction to so many degrees clockwise from the right."""
    return round(degrees * DIRECTIONS / 360) % DIRECTIONS + 1


def press(view: FightView, seat: int) -> Move:
    """The button goes down, or comes up."""
    return Move(seat, RELEASE if view.pitchers[seat].down else HOLD)


def can_dash(view: FightView, seat: int) -> bool:
    driver = view.drivers[seat]
    ready = not (driver.dash or view.pitchers[seat].next_action or view.vote)
    return ready and driver.is_on_floor


def legal(view: FightView, seat: int) -> tuple[Move, ...]:
    if view.round_ticks < 0:
        return ()
    driver = view.drivers[seat]
    if driver.out:
        return (press(view, seat),)
    return _all_moves(press(view, seat), driver.steer, can_dash(view, seat))


def after_move(view: FightView, move: Move) -> tuple[FightView, tuple[Event, ...]]:
    seat, events = move.seat, list[Event]()
    pitcher, driver, drivers, siege = (
        view.pitchers[seat],
        view.drivers[seat],
        view.drivers,
        view.siege,
    )
    if move.verb == STEER:
        drivers = put(drivers, seat, driver._replace(steer=move.amount))
        if move.amount and pitcher.next_action != THROW:
            pitcher = pitcher._replace(angle=angle_of(move.amount))
    elif move.verb == CIRCLE:
        drivers = put(drivers, seat, driver._replace(steer=None))
    elif move.verb == DASH:
        pitcher = pitcher._replace(aiming=False, wind_up=0, next_action=DASH)
    elif move.verb == RELEASE:
        pitcher = _released(pitcher)
    elif view.vote:
        pitcher, siege = pitcher._replace(down=True), voting.cast(view, seat, events)
    else:
        pitcher = _held(pitcher, driver)
    pitchers = put(view.pitchers, seat, pitcher)
    after = view._replace(pitchers=pitchers, drivers=drivers, siege=siege, presses=view.presses + 1)
    return after, tuple(events)


@cache
def _all_moves(button: Move, steer: int | None, may_dash: bool) -> tuple[Move, ...]:
    dashes = [Move(button.seat, DASH)] * may_dash
    turns = (turn for turn in _turns(button.seat) if turn.amount != steer)
    return button, *dashes, *turns, *[Move(button.seat, CIRCLE)] * (steer is not None)


@cache
def _turns(seat: int) -> tuple[Move, ...]:
    return tuple(Move(seat, STEER, way) for way in range(DIRECTIONS + 1))


def _held(pitcher: Pitcher, driver: Driver) -> Pitcher:
    # A pie that has not left yet goes first, so this press can do no more.
    if pitcher.next_action == THROW or driver.gone:
        return pitcher._replace(down=True)
    if driver.out:
        return pitcher._replace(down=True, next_action="" if pitcher.reload else THROW)
    if driver.has_stick or pitcher.next_action == DASH:
        return pitcher._replace(down=True, aiming=True)
    return pitcher._replace(down=True, aiming=True, next_action=SCOOT if pitcher.reload else "")


def _released(pitcher: Pitcher) -> Pitcher:
    throws = pitcher.aiming and not pitcher.reload
    return pitcher._replace(
        down=False, aiming=False, next_action=THROW if throws else pitcher.next_action
    )
