"""What everybody sees of a Food Fight. Nothing in it is secret.

A match keeps a view for each of its ticks, so these are flat tuples.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.floor import STOOL_RADIUS, Floor
from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.ground import Ground

KID_RADIUS = STOOL_RADIUS * UNIT
PIE_RADIUS = 30 * UNIT
GIANT_RADIUS = 60 * UNIT

MATCH_TICKS = 60 * TICKS_A_SECOND
TIE_BREAK_TICKS = 20 * TICKS_A_SECOND
SAFE_TICKS = 60
STILL_TICKS = 4  # the first of them: a kid who is hit stays put for a beat, and then flies back
DASH_TICKS = 36  # from one dash to the next
BURST_TICKS = 8  # the first of them, in which the stool shoots forward
MOST_KEPT = 3  # treats


class Format(StrEnum):
    FREE_FOR_ALL = "free"
    KNOCKOUT = "knockout"
    TEAMS = "teams"
    SOCKS = "socks"
    PRACTICE = "practice"  # the lesson: targets that stand still


class Treat(StrEnum):
    """Stored records depend on this order: a new one goes last."""

    FAN = auto()  # three pies
    GIANT = auto()
    BOUNCY = auto()
    LID = auto()
    CHERRY = auto()  # it homes
    BOMB = auto()  # it splashes whoever is near its end
    PEPPER = auto()  # it flies faster
    WHISK = auto()  # the next pie is ready sooner


class Breed(StrEnum):
    PLAIN = auto()
    QUICK = auto()
    TOUGH = auto()
    HOPPER = auto()  # pies pass under it while it hops
    PAIR = auto()  # a hit parts it into two quick ones
    KING = auto()
    BOOT = auto()  # pies glance off its toe
    WASHER = auto()  # it can be hurt only while its door is open
    TARGET = auto()


class Flight(StrEnum):
    PLAIN = auto()
    CAUGHT = auto()  # thrown back
    PASS = auto()  # on its way to a team-mate
    GOLDEN = auto()  # thrown on by that team-mate
    LOB = auto()  # from the rim


class Stool(NamedTuple):
    x: int
    y: int
    vx: int = 0
    vy: int = 0


class Pitcher(NamedTuple):
    """A kid's throwing, and all that they carry."""

    angle: int  # of the arrow
    spin: int  # what a tick adds to it, on one button
    down: bool = False  # the button
    aiming: bool = False  # the arrow stands still
    next_action: str = ""  # "throw", "scoot" or "dash", carried out at the next tick
    wind_up: int = 0  # in ticks, as are the next two
    reload: int = 0
    safe: int = 0
    treat: Treat | None = None  # for the next throw only
    kept: tuple[Treat, ...] = ()  # for every throw; the oldest first
    lids: int = 0
    in_hand: Flight = Flight.PLAIN  # a caught or golden pie needs no wind-up
    throws: int = 0

    @property
    def treats(self) -> tuple[Treat, ...]:
        return (*self.kept, self.treat) if self.treat else self.kept


class Driver(NamedTuple):
    """How a kid's stool is being moved. Most ticks leave it as it is."""

    steer: int | None = None  # none: on one button; 0: a stick at rest; 1 to 32 go clockwise
    dash: int = 0  # ticks until the next one
    reeling: int = 0  # ticks for which the stool goes its own way, after a blow
    air: int = 0  # ticks until it lands
    gone: int = 0  # ticks until the kid is back from a hole, or has reached the rim
    wet: int = 0  # ticks spent in custard
    out: bool = False  # of this round of a knock-out

    @property
    def has_stick(self) -> bool:
        return self.steer is not None

    @property
    def is_dashing(self) -> bool:
        return self.dash > DASH_TICKS - BURST_TICKS

    @property
    def is_on_floor(self) -> bool:
        """Otherwise nothing touches the kid."""
        return not (self.air or self.gone or self.out)


class Pie(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int
    seat: int  # who scores with it
    ticks_left: int
    bounces: int  # that it may still make
    treats: tuple[Treat, ...] = ()
    flight: Flight = Flight.PLAIN

    @property
    def radius(self) -> int:
        return GIANT_RADIUS if Treat.GIANT in self.treats else PIE_RADIUS

    @property
    def is_harmless(self) -> bool:
        return self.flight in (Flight.PASS, Flight.LOB)

    @property
    def force(self) -> int:
        """The hits that it counts as, on a Sock or a table."""
        return 1 + (Treat.GIANT in self.treats) + (self.flight is Flight.GOLDEN)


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
    number: int  # tells it from all others
    dazed: int = 0  # ticks until it creeps on
    came: int = 0  # at this tick


class Wave(NamedTuple):
    gap: int  # the ticks between its Socks, with two players
    breeds: tuple[Breed, ...]  # for every two players; a boss comes only once


class Vote(NamedTuple):
    """The team is choosing a treat."""

    offer: tuple[Treat, ...]
    opened: int  # at this tick
    closes: int
    picks: tuple[int | None, ...]  # by seat: a place in the offer


class Siege(NamedTuple):
    """How the Socks' attack on the cake stands."""

    wave: int  # from 1
    began: int  # the tick at which the wave's first Sock comes, or came
    sent: int  # in this wave
    candles: int
    vote: Vote | None = None


class Rounds(NamedTuple):
    """How a knock-out stands."""

    winners: tuple[tuple[int, ...], ...] = ()  # of each round so far
    began: int = 0  # the tick at which this round starts, or started
    arena: int = 0  # which of the terms' is on show


class Tuning(NamedTuple):
    """The figures that a record's layout may change. Without it they are these."""

    size: int = 100  # of the floor, in per cent
    reload: int = 45  # ticks, on one button
    stick_reload: int = 45
    balloon_reload: int = 0  # per cent that each balloon takes off either
    balloon_slowing: int = 10  # per cent that each balloon takes off the arrow's speed
    recoil: int = 100  # per cent, on one button
    slope: int = 0  # units a second at which a stool on one button rolls in from the edges
    curve: int = 0  # sixths of a degree in a tick by which a pie from one button homes
    follow: int = 0  # degrees beyond its snap from which a stopped arrow turns to a target
    lead: int = 0  # per cent of a rolling kid's way that a throw allows for
    checks: int = 1  # for furniture, in a tick of flight: with one, a pie may pierce a thin wall
    treat_kinds: int = 4
    drop_every: int = 210  # ticks
    keeps: int = 0  # 1: a treat that is picked up is kept, and combines
    passing: int = 0  # 1: a pie can be passed to a team-mate
    pace: int = 100  # of the Socks, in per cent
    first_wave: int = 1
    votes: int = 0  # 1: the team chooses a treat between waves


class Arena(NamedTuple):
    stage: str  # only for the picture
    floor: Floor


@dataclass(frozen=True)
class Terms:
    """What stays the same all match."""

    format: Format
    tuning: Tuning
    arenas: tuple[Arena, ...]  # a knock-out goes round them
    waves: tuple[Wave, ...]
    sides: tuple[int, ...]  # by seat; pies pass through their own side
    balloons: tuple[int, ...]
    head_starts: tuple[int, ...]  # in steps
    people: tuple[int, ...]  # the seats that are not bots'
    final_lids: tuple[int, ...] = ()  # by seat, to start a Cup's final with

    @property
    def is_final(self) -> bool:
        return bool(self.final_lids)


class FightView(NamedTuple):
    terms: Terms
    ground: Ground
    ticks: int
    stools: tuple[Stool, ...]
    pitchers: tuple[Pitcher, ...]
    drivers: tuple[Driver, ...]
    points: tuple[int, ...]  # each seat's own; the rounds won, or in a final the kids outlasted
    pies: tuple[Pie, ...] = ()
    drops: tuple[Drop, ...] = ()
    socks: tuple[Sock, ...] = ()
    dents: tuple[int, ...] = ()  # in each of the floor's tables
    siege: Siege | None = None
    rounds: Rounds | None = None
    hat: int | None = None  # the seat that is worth two
    tied: tuple[int, ...] = ()  # the seats that a tie-break is between
    presses: int = 0  # all moves but the ticks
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

    @property
    def round_ticks(self) -> int:
        """Of play in this round, or in a match of one. Below 0 between rounds."""
        return self.ticks - (self.rounds.began if self.rounds else 0)

    @property
    def vote(self) -> Vote | None:
        return self.siege.vote if self.siege else None

    def rivals_of(self, seat: int) -> list[int]:
        """Those who are on the floor."""
        sides = self.terms.sides
        drivers = enumerate(self.drivers)
        return [other for other, one in drivers if sides[other] != sides[seat] and one.is_on_floor]

    def mates_of(self, seat: int) -> list[int]:
        sides = self.terms.sides
        drivers = enumerate(self.drivers)
        near = (other for other, one in drivers if sides[other] == sides[seat] and one.is_on_floor)
        return [other for other in near if other != seat]
