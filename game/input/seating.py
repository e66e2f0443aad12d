"""Who is playing, and on what. A player is not a device: devices are lost, claimed and shared."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Level, Player
from game.input.devices import Device, Kind
from game.input.lateness import Lateness
from game.storage.settings import Crank, Member


@dataclass(eq=False)
class Chair:
    player: Player
    device: Device | None = None
    crank: Crank = Crank.TAP
    scan: bool = False
    usual_key: int | None = None
    usual_pad: str = ""  # its mark
    youngest: bool = False
    stand_in: bool = False  # a bot plays until this person is back
    lost: Device | None = None  # the pad that went to sleep, or the device of one who left
    lender: "Chair | None" = None  # the waiting chair whose kid this one took
    lateness: Lateness = field(default_factory=Lateness)  # learnt as the evening goes on

    @property
    def level(self) -> Level | None:
        return self.player.bot or (Level.NORMAL if self.stand_in else None)

    @property
    def vacant(self) -> bool:
        return self.device is None and self.level is None

    @property
    def personal(self) -> bool:
        """It has a name or a help, which somebody took the trouble to set."""
        plain = Player(self.player.kid, self.player.bot)
        return self.player != plain or self.scan or self.youngest or self.crank is not Crank.TAP

    @property
    def member(self) -> Member:
        ways = self.crank, self.scan, self.usual_key, self.usual_pad
        return Member(self.player, *ways, self.youngest)

    def change(self, **changes: Any) -> None:
        self.player = replace(self.player, **changes)

    def take(self, device: Device) -> None:
        self.device, self.stand_in, self.lost = device, False, None
        self.usual_key = device.number if device.kind is Kind.KEY else None
        self.usual_pad = self.usual_pad if device.kind is Kind.PAD else ""


def seats_on(chairs: Iterable[Chair], device: Device | None) -> list[int]:
    return [seat for seat, chair in enumerate(chairs) if device and chair.device == device]


def _swap_kids(one: Chair, other: Chair) -> None:
    kid = one.player.kid
    one.change(kid=other.player.kid)
    other.change(kid=kid)


def _member_for(player: Player, family: list[Member]) -> Member:
    """Kids may have changed hands since the match was saved, so an id or a name counts for more."""
    named = [m for m in family if player.person and m.player.person == player.person]
    named = named or [m for m in family if player.name and m.player.name == player.name]
    by_kid = [member for member in named or family if member.player.kid == player.kid]
    return next(iter(by_kid + named), Member(player))


class Party:
    """The chairs, in order of play."""

    def __init__(self, family: Iterable[Member] = ()) -> None:
        self.chairs = [
            Chair(m.player, None, m.crank, m.scan, m.key, m.pad, m.youngest) for m in family
        ]
        self.opponent: Chair | None = None  # a bot that is here only because a game needs two
        self.latecomers: list[Device] = []  # pressed without a seat, since the last round began
        for place, chair in enumerate(self.chairs):  # an edited file may use a kid twice
            if any(earlier.player.kid == chair.player.kid for earlier in self.chairs[:place]):
                chair.change(kid=self._free_kid())

    @classmethod
    def resuming(cls, players: Iterable[Player], family: Iterable[Member]) -> "Party":
        """The players of a saved match, each back on their key. Pads have to be claimed anew."""
        members = list(family)
        party = cls(replace(_member_for(player, members), player=player) for player in players)
        for chair in party.people:
            if chair.usual_key is not None:
                chair.take(Device(Kind.KEY, chair.usual_key))
        return party

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.player.bot is None]

    @property
    def devices(self) -> set[Device]:
        return {chair.device for chair in self.chairs if chair.device}

    @property
    def first_device(self) -> Device:
        """For a prompt that is meant for anybody."""
        return next((chair.device for chair in self.chairs if chair.device), Device(Kind.KEY))

    @property
    def scans(self) -> bool:
        return any(chair.scan for chair in self.people)

    @property
    def shares_a_device(self) -> bool:
        return len(self.devices) < sum(chair.device is not None for chair in self.chairs)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    @property
    def family(self) -> list[Member]:
        return [chair.member for chair in self.chairs]

    @property
    def has_room(self) -> bool:
        return len(self.chairs) < MAX_PLAYERS or bool(self._unmissed())

    @property
    def has_seat_for_a_latecomer(self) -> bool:
        return len(self.people) < MAX_PLAYERS

    @property
    def youngest(self) -> Chair | None:
        return next((chair for chair in self.people if chair.youngest), None)

    def make_youngest(self, chair: Chair) -> None:
        for other in self.chairs:
            other.youngest = other is chair

    def scans_on(self, device: Device) -> bool:
        return any(chair.scan and chair.device == device for chair in self.chairs)

    def chair(self, kid: str) -> Chair:
        return next(chair for chair in self.chairs if chair.player.kid == kid)

    def free_keys(self) -> list[Device]:
        keys = (Device(Kind.KEY, place) for place in range(MAX_PLAYERS))
        return [key for key in keys if key not in self.devices]

    def join(self, device: Device) -> Chair | None:
        """Takes a waiting chair, else a new one, else a bot's."""
        key = device.number if device.kind is Kind.KEY else None
        waiting = [chair for chair in self.chairs if chair.vacant]
        waiting.sort(key=lambda chair: chair.lost is None)
        usual = [chair for chair in waiting if chair.usual_key == key]
        bots = [chair for chair in reversed(self.chairs) if chair.player.bot]
        chair = next(iter(usual + waiting), None) or self.add() or next(iter(bots), None)
        if chair:
            chair.change(bot=None)
            self.seat(chair, device)
        return chair

    def admit(self, device: Device, family: Iterable[Member] = ()) -> Chair:
        """A latecomer takes the opponent's place, else a new one, else a bot's: no person's."""
        bots = [chair for chair in self.chairs if chair.player.bot]
        replaced = self.opponent or (bots[-1] if len(self.chairs) == MAX_PLAYERS else None)
        place = self.chairs.index(replaced) if replaced else len(self.chairs)
        del self.chairs[place : place + 1]
        member = self._member_arriving(device, family)
        chair = Chair(member.player, None, member.crank, member.scan)
        chair.take(device)
        self.chairs.insert(place, chair)
        self.opponent = None
        return chair

    def seat(self, chair: Chair, device: Device) -> None:
        """Those who were passing a lost pad round all get the new device."""
        sharing = [other for other in self.people if chair.lost and other.lost == chair.lost]
        self.latecomers[:] = [other for other in self.latecomers if other != device]
        for taker in (chair, *sharing):
            taker.take(device)
        for borrower in self.chairs:
            if borrower.lender is chair:  # its owner has come after all
                _swap_kids(borrower, chair)
                borrower.lender = None

    def add(self, bot: Level | None = None) -> Chair | None:
        if not self.has_room:
            return None
        if len(self.chairs) == MAX_PLAYERS:
            self.chairs.remove(self._unmissed()[-1])
        self.chairs.append(Chair(Player(self._free_kid(), bot)))
        return self.chairs[-1]

    def change_kid(self, chair: Chair, step: int, settled: Container[Chair] = ()) -> None:
        """On to the next kid that nobody present has, or failing that, nobody who is `settled`.

        Whoever had that kid gets this chair's in exchange. Someone absent gets theirs back as soon
        as this chair moves on, so that leafing through the kids shuffles nobody.
        """
        start = KIDS.index(chair.player.kid)
        self._return_kid(chair)
        others = [KIDS[(start + step * turn) % len(KIDS)] for turn in range(1, len(KIDS))]
        taken = {
            other.player.kid for other in self.chairs if other is not chair and not other.vacant
        }
        kept = {other.player.kid for other in self.chairs if other in settled}
        unsettled = next((kid for kid in others if kid not in kept), chair.player.kid)
        self._take_kid(chair, next((kid for kid in others if kid not in taken), unsettled))

    def offer_kid(self, chair: Chair, kid: str) -> None:
        """It takes that kid, unless somebody present has it."""
        self._return_kid(chair)
        if all(other.vacant for other in self.chairs if other.player.kid == kid):
            self._take_kid(chair, kid)

    def move(self, chair: Chair, step: int) -> None:
        place = (self.chairs.index(chair) + step) % len(self.chairs)
        self.chairs.remove(chair)
        self.chairs.insert(place, chair)

    def start_with(self, chair: Chair) -> None:
        first = self.chairs.index(chair)
        self.chairs = self.chairs[first:] + self.chairs[:first]

    def vacate(self, chair: Chair) -> None:
        """A person's chair with a name or a help waits, in case this was a slip."""
        if chair.personal and not chair.player.bot:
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
        party = Party()
        party.chairs = [chair for chair in self.chairs if not chair.vacant]
        if len(party.chairs) < MIN_PLAYERS:
            party.opponent = party.add(Level.NORMAL)
        return party

    def _return_kid(self, chair: Chair) -> None:
        if chair.lender in self.chairs and chair.lender and chair.lender.vacant:
            _swap_kids(chair, chair.lender)
        chair.lender = None

    def _take_kid(self, chair: Chair, kid: str) -> None:
        owner = next((other for other in self.chairs if other.player.kid == kid), None)
        chair.lender = owner if owner and owner.vacant else None
        if owner:
            _swap_kids(chair, owner)
        chair.change(kid=kid)

    def _member_arriving(self, device: Device, family: Iterable[Member]) -> Member:
        """An absent one of the family whose key this is, else somebody new."""
        taken = {player.kid for player in self.players}
        people = {m.player.kid: m for m in family if not m.player.bot}
        free = [people.get(kid, Member(Player(kid))) for kid in KIDS if kid not in taken]
        key = device.number if device.kind is Kind.KEY else None
        return min(free, key=lambda m: 1 if m.player.kid not in people else 2 * (m.key != key))

    def _free_kid(self) -> str:
        taken = {player.kid for player in self.players}
        return next(kid for kid in KIDS if kid not in taken)

    def _unmissed(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.vacant and not chair.personal]
