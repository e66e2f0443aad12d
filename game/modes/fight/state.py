"""What everybody sees of a Food Fight, and what can happen in one. Nothing in it is secret.

A match keeps a view for each of its ticks, so these are flat tuples.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.floor import STOOL_RADIUS
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.geometry import UNIT
from game.modes.fight.ground import Ground

KID_RADIUS = STOOL_RADIUS * UNIT
PIE_RADIUS = 30 * UNIT
GIANT_RADIUS = 60 * UNIT

MATCH_TICKS = 60 * TICKS_A_SECOND
TIE_BREAK_TICKS = 20 * TICKS_A_SECOND
SAFE_TICKS = 60
STILL_TICKS = 4  # the first of them: a kid who is hit stays put for a beat, and then flies back


class Format(StrEnum):
    FREE_FOR_ALL = "free"
    TEAMS = "teams"
    SOCKS = "socks"
    PRACTICE = "practice"  # the lesson: targets that stand still


class Treat(StrEnum):
    FAN = "fan"
    GIANT = "giant"
    BOUNCY = "bouncy"
    LID = "lid"


class Breed(StrEnum):
    PLAIN = "plain"
    QUICK = "quick"
    TOUGH = "tough"
    KING = "king"
    TARGET = "target"


class Stool(NamedTuple):
    x: int
    y: int
    vx: int = 0
    vy: int = 0


class Pitcher(NamedTuple):
    """All about a kid but where they are."""

    angle: int  # of the arrow
    spin: int  # what a tick adds to it
    down: bool = False  # the button
    aiming: bool = False  # the arrow stands still
    next_action: str = ""  # "throw" or "scoot", carried out at the next tick
    wind_up: int = 0  # in ticks, as are the next two
    reload: int = 0
    safe: int = 0
    treat: Treat | None = None  # the next throw
    lid: bool = False
    throws: int = 0


class Pie(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int
    seat: int  # who scores with it
    ticks_left: int
    bounces: int  # that it may still make
    treat: Treat | None

    @property
    def radius(self) -> int:
        return GIANT_RADIUS if self.treat is Treat.GIANT else PIE_RADIUS


class Drop(NamedTuple):
    """A treat on the floor, or on its way there."""

    x: int
    y: int
    treat: Treat
    lands: int  # at this tick


class Sock(NamedTuple):
    x: int
    y: int
    breed: Breed
    hits_left: int
    number: int
    dazed: int = 0  # ticks until it creeps on


class Siege(NamedTuple):
    """How the Socks' attack on the cake stands."""

    wave: int  # from 1
    began: int  # the tick at which the wave's first Sock comes, or came
    sent: int  # in this wave
    candles: int


@dataclass(frozen=True)
class Terms:
    """What stays the same all match."""

    format: Format
    ground: Ground
    sides: tuple[int, ...]  # by seat; pies pass through their own side
    helped: tuple[bool, ...]
    head_starts: tuple[int, ...]  # in points
    reload: int  # in ticks


class FightView(NamedTuple):
    terms: Terms
    ticks: int
    stools: tuple[Stool, ...]
    pitchers: tuple[Pitcher, ...]
    points: tuple[int, ...]  # each seat's own
    pies: tuple[Pie, ...] = ()
    drops: tuple[Drop, ...] = ()
    socks: tuple[Sock, ...] = ()
    siege: Siege | None = None
    hat: int | None = None  # the seat that is worth two
    tied: tuple[int, ...] = ()  # the seats that a tie-break is between
    over: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat. Team-mates have their team's."""
        if self.terms.format is not Format.TEAMS:
            return self.points
        totals = [0, 0]
        for side, points in zip(self.terms.sides, self.points, strict=True):
            totals[side] += points
        return tuple(totals[side] for side in self.terms.sides)


@dataclass(frozen=True)
class Threw(Event):
    seat: int
    pies: tuple[Pie, ...]


@dataclass(frozen=True)
class Scooted(Event):
    seat: int


@dataclass(frozen=True)
class Bumped(Event):
    seat: int
    x: int
    y: int
    speed: int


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
class TreatAnnounced(Event):
    drop: Drop


@dataclass(frozen=True)
class TreatTaken(Event):
    seat: int
    drop: Drop


@dataclass(frozen=True)
class SockPied(Event):
    sock: Sock  # as it is afterwards
    pie: Pie


@dataclass(frozen=True)
class CakeBitten(Event):
    sock: Sock


@dataclass(frozen=True)
class WaveCleared(Event):
    wave: int
