"""What can happen in a Food Fight."""

from dataclasses import dataclass

from game.engine.rules import Event
from game.modes.fight.play.geometry import Vector
from game.modes.fight.play.state import Drop, Pie, Sock, Treat


@dataclass(frozen=True)
class Threw(Event):
    seat: int
    pies: tuple[Pie, ...]


@dataclass(frozen=True)
class Scooted(Event):
    seat: int


@dataclass(frozen=True)
class Dashed(Event):
    seat: int


@dataclass(frozen=True)
class Bumped(Event):
    seat: int
    x: int
    y: int
    speed: int


@dataclass(frozen=True)
class Shoved(Event):
    """By a dash, or by a pie from the rim."""

    seat: int
    by: int


@dataclass(frozen=True)
class Pied(Event):
    victim: int
    pie: Pie
    points: int


@dataclass(frozen=True)
class Parried(Event):
    seat: int
    pie: Pie


@dataclass(frozen=True)
class LidKnockedOff(Event):
    seat: int
    pie: Pie


@dataclass(frozen=True)
class Caught(Event):
    seat: int
    pie: Pie


@dataclass(frozen=True)
class Received(Event):
    """A team-mate's pass."""

    seat: int
    pie: Pie


@dataclass(frozen=True)
class Missed(Event):
    """A pie has just passed close by."""

    seat: int


@dataclass(frozen=True)
class Rebounded(Event):
    pie: Pie


@dataclass(frozen=True)
class Burst(Event):
    """On another pie, a wall or furniture."""

    pie: Pie


@dataclass(frozen=True)
class Fell(Event):
    pie: Pie


@dataclass(frozen=True)
class Exploded(Event):
    pie: Pie
    radius: int


@dataclass(frozen=True)
class TreatAnnounced(Event):
    drop: Drop


@dataclass(frozen=True)
class TreatTaken(Event):
    seat: int
    drop: Drop


@dataclass(frozen=True)
class TreatLost(Event):
    seat: int
    treat: Treat


@dataclass(frozen=True)
class Launched(Event):
    """By a toaster."""

    seat: int


@dataclass(frozen=True)
class Landed(Event):
    seat: int


@dataclass(frozen=True)
class WentThroughDoor(Event):
    start: Vector
    end: Vector
    seat: int | None  # none: a pie


@dataclass(frozen=True)
class Wobbled(Event):
    jelly: int  # its place among the floor's, as is a table's


@dataclass(frozen=True)
class TableHit(Event):
    table: int
    force: int


@dataclass(frozen=True)
class TableBroke(Event):
    table: int


@dataclass(frozen=True)
class FellIn(Event):
    """Into a hole."""

    seat: int


@dataclass(frozen=True)
class CameBack(Event):
    seat: int


@dataclass(frozen=True)
class LidSank(Event):
    """In a final, the custard has taken a lid in place of the kid."""

    seat: int


@dataclass(frozen=True)
class Sank(Event):
    """In the custard."""

    seat: int


@dataclass(frozen=True)
class KnockedOut(Event):
    seat: int


@dataclass(frozen=True)
class RoundWon(Event):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class ArenaChanged(Event):
    stage: str


@dataclass(frozen=True)
class SockPied(Event):
    sock: Sock  # as it is afterwards
    pie: Pie


@dataclass(frozen=True)
class Glanced(Event):
    """Off a boss's armour."""

    sock: Sock
    pie: Pie


@dataclass(frozen=True)
class CakeBitten(Event):
    sock: Sock


@dataclass(frozen=True)
class WaveCleared(Event):
    wave: int


@dataclass(frozen=True)
class Voted(Event):
    seat: int
    pick: int


@dataclass(frozen=True)
class TreatChosen(Event):
    treat: Treat
