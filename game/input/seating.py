"""Who is playing, and on what. A person is not a device: devices are lost, claimed and shared."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field

from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Level, Player
from game.input.devices import Device, Kind
from game.input.lateness import Lateness
from game.people.household import Household
from game.people.person import Person


@dataclass(eq=False)
class Chair:
    """A place at the table for one evening. It holds nothing that its person would miss."""

    person: Person
    kid: str = ""  # the person's own, unless another chair has that
    device: Device | None = None
    stand_in: bool = False  # a bot plays until this person is back
    lost: Device | None = None  # the pad that went to sleep, or the device of one who left
    celebrating: bool | None = None  # None: if it is their birthday
    lateness: Lateness = field(default_factory=Lateness)  # learnt as the evening goes on

    def __post_init__(self) -> None:
        self.kid = self.kid or self.person.kid

    @property
    def player(self) -> Player:
        return self.person.snapshot(self.kid, self.celebrating)

    @property
    def level(self) -> Level | None:
        return self.person.bot or (Level.NORMAL if self.stand_in else None)

    @property
    def vacant(self) -> bool:
        return self.device is None and self.level is None

    def take(self, device: Device) -> None:
        self.device, self.stand_in, self.lost = device, False, None


def chair_for(player: Player) -> Chair:
    """For a bot, or for a replay: it belongs to nobody in the household."""
    return Chair(Person.like(player))


def seats_on(chairs: Iterable[Chair], device: Device | None) -> list[int]:
    return [seat for seat, chair in enumerate(chairs) if device and chair.device == device]


class Party:
    """The chairs, in order of play."""

    def __init__(self, chairs: Iterable[Chair] = ()) -> None:
        self.chairs = list(chairs)
        self.opponent: Chair | None = None  # a bot that is here only because a game needs two
        self.latecomers: list[Device] = []  # pressed without a seat, since the last round began

    @classmethod
    def resuming(cls, players: Iterable[Player], household: Household) -> "Party":
        """The players of a saved match, each back on their key. Pads have to be claimed anew."""
        party = cls(Chair(household.find(p) or Person.like(p), p.kid) for p in players)
        for chair in party.people:
            if chair.person.key is not None:
                chair.take(Device(Kind.KEY, chair.person.key))
        return party

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person.bot is None]

    @property
    def devices(self) -> set[Device]:
        return {chair.device for chair in self.chairs if chair.device}

    @property
    def first_device(self) -> Device:
        """For a prompt that is meant for anybody."""
        return next((chair.device for chair in self.chairs if chair.device), Device(Kind.KEY))

    @property
    def scans(self) -> bool:
        return any(chair.person.scan for chair in self.people)

    @property
    def shares_a_device(self) -> bool:
        return len(self.devices) < sum(chair.device is not None for chair in self.chairs)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    @property
    def has_room(self) -> bool:
        return len(self.chairs) < MAX_PLAYERS or bool(self._removable_chairs())

    @property
    def has_seat_for_a_latecomer(self) -> bool:
        return len(self.people) < MAX_PLAYERS

    @property
    def spare_bot(self) -> Chair | None:
        """The one that a latecomer replaces: the opponent, or any at a full table."""
        bots = [chair for chair in self.chairs if chair.person.bot]
        return self.opponent or (bots[-1] if bots and len(self.chairs) == MAX_PLAYERS else None)

    @property
    def youngest(self) -> Chair | None:
        return next((chair for chair in self.people if chair.person.youngest), None)

    def make_youngest(self, chair: Chair | None) -> None:
        for other in self.chairs:
            other.person.youngest = other is chair

    def scans_on(self, device: Device) -> bool:
        return any(chair.person.scan and chair.device == device for chair in self.chairs)

    def chair(self, kid: str) -> Chair:
        return next(chair for chair in self.chairs if chair.kid == kid)

    def free_keys(self) -> list[Device]:
        keys = (Device(Kind.KEY, place) for place in range(MAX_PLAYERS))
        return [key for key in keys if key not in self.devices]

    def free_kid(self, wanted: str = KIDS[0]) -> str:
        taken = {chair.kid for chair in self.chairs}
        return next(kid for kid in (wanted, *KIDS) if kid not in taken)

    def admit(self, person: Person, device: Device) -> Chair:
        """A latecomer takes no person's place, and no seated player's kid."""
        spare = self.spare_bot
        place = self.chairs.index(spare) if spare else len(self.chairs)
        del self.chairs[place : place + 1]
        self.chairs.insert(place, Chair(person, self.free_kid(person.kid), device))
        self.opponent = None
        return self.chairs[place]

    def seat(self, chair: Chair, device: Device) -> None:
        """Those who were passing a lost pad round all get the new device."""
        sharing = [other for other in self.people if chair.lost and other.lost == chair.lost]
        self.latecomers[:] = [other for other in self.latecomers if other != device]
        for taker in (chair, *sharing):
            taker.take(device)

    def add(self, bot: Level | None = None) -> Chair | None:
        """For somebody new."""
        if not self.has_room:
            return None
        if len(self.chairs) == MAX_PLAYERS:
            self.chairs.remove(self._removable_chairs()[-1])
        self.chairs.append(Chair(Person(self.free_kid(), bot=bot)))
        return self.chairs[-1]

    def deal_kids(self) -> None:
        """Each chair gets its person's kid. Of two who want the same, one who is here has it
        before one who is awaited, a person before a bot, and else whoever has it already.
        """
        free, unlucky = list(KIDS), []
        for chair in sorted(self.chairs, key=_rank_for_a_kid):
            if chair.person.kid in free:
                chair.kid = chair.person.kid
                free.remove(chair.kid)
            else:
                unlucky.append(chair)
        for chair in sorted(unlucky, key=lambda chair: chair.kid not in free):
            chair.kid = chair.kid if chair.kid in free else free[0]
            free.remove(chair.kid)

    def change_kid(self, chair: Chair, step: int, settled: Container[Chair] = ()) -> None:
        """On to the next kid that nobody present has, or failing that, nobody who is `settled`."""
        start = KIDS.index(chair.kid)
        others = [KIDS[(start + step * turn) % len(KIDS)] for turn in range(1, len(KIDS))]
        taken = {other.kid for other in self.chairs if not other.vacant}
        kept = {other.kid for other in self.chairs if other in settled}
        unsettled = next((kid for kid in others if kid not in kept), chair.kid)
        kid = next((kid for kid in others if kid not in taken), unsettled)
        for holder in (other for other in self.chairs if other.kid == kid):
            holder.kid = chair.kid
        chair.kid = chair.person.kid = kid
        self.deal_kids()

    def move(self, chair: Chair, step: int) -> None:
        place = (self.chairs.index(chair) + step) % len(self.chairs)
        self.chairs.remove(chair)
        self.chairs.insert(place, chair)

    def start_with(self, chair: Chair) -> None:
        first = self.chairs.index(chair)
        self.chairs = self.chairs[first:] + self.chairs[:first]

    def vacate(self, chair: Chair) -> None:
        """A person's chair with a name or a help waits, in case this was a slip."""
        if chair.person.is_personal and not chair.person.bot:
            chair.device = None
        else:
            self.chairs.remove(chair)

    def merge(self, echo: Device, pad: Device) -> None:
        """A pad that the system shows twice has taken two chairs, and keeps the first."""
        first, *others = (chair for chair in self.chairs if chair.device in (echo, pad))
        first.take(pad)
        for chair in others:
            self.vacate(chair)

    def drop_lost(self, connected: Callable[[Device], bool]) -> bool:
        """Frees the chairs of devices that have gone. True if there were any."""
        lost = [chair for chair in self.chairs if chair.device and not connected(chair.device)]
        for chair in lost:
            chair.device, chair.lost = None, chair.device
        return bool(lost)

    def hand_to_bot(self, device: Device) -> None:
        """Until a press on it, a bot stands in for all who play on that device."""
        for chair in self.chairs:
            if chair.device == device:
                chair.device, chair.lost, chair.stand_in = None, device, True

    def with_opponent(self) -> "Party":
        """Those who came, and a bot for someone alone. That bot is not one of the family."""
        party = Party(chair for chair in self.chairs if not chair.vacant)
        if len(party.chairs) < MIN_PLAYERS:
            party.opponent = party.add(Level.NORMAL)
        return party

    def _removable_chairs(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.vacant and not chair.person.is_personal]


def _rank_for_a_kid(chair: Chair) -> tuple[bool, ...]:
    return chair.vacant, bool(chair.person.bot), chair.kid != chair.person.kid
