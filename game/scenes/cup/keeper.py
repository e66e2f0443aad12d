"""Keeps a Cup, its save and the chairs of those who play it in step."""

from dataclasses import replace

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.match import Record
from game.engine.setup import KIDS, MIN_PLAYERS, Level
from game.input.devices import Device, Kind
from game.input.seating import Chair, Party
from game.people.person import Person
from game.scenes.seating.arrivals import absent_owner, candidates, enrol_newcomer
from game.scenes.services import Services


class CupKeeper:
    def __init__(self, services: Services, party: Party, cup: Cup) -> None:
        self.party, self.cup = party, cup
        self._services = services
        self._guests_gone: list[Person] = []  # the household does not know them
        self._arrived: dict[Chair, list[Person]] = {}  # since the last round: who else each may be
        self._enrolled_here: set[Person] = set()  # of those, the ones who are new
        self._moves_seen = 0
        for chair in map(party.chair, set(cup.away) & {player.kid for player in cup.present}):
            chair.device, chair.lost, chair.stand_in = None, chair.device, True

    def keep(self, cup: Cup) -> None:
        """Between rounds. A finished Cup stays saved, with its last record, until its portrait."""
        cup = self.cup = replace(self._playable(cup), away=self._away)
        setup = next_setup(cup, MODES)
        self._services.storage.autosave(Record(setup) if setup else cup.records[-1], cup)

    def begin(self, record: Record) -> None:
        self._moves_seen = len(record.moves)
        self._arrived.clear()
        self._enrolled_here.clear()

    def during(self, record: Record) -> Cup:
        """Notes for whom a bot has moved since it was last asked."""
        if (away := self._away) != self.cup.away:
            self.cup = replace(self.cup, away=away)
        number, moves = self.cup.round_number, record.moves[self._moves_seen :]
        for seat, player in enumerate(record.setup.players):
            unnoted = player.kid in away and player.kid not in self.cup.stood_in(number)
            if unnoted and any(move.seat == seat for move in moves):
                self.cup = replace(self.cup, stand_ins=(*self.cup.stand_ins, (number, player.kid)))
        self._moves_seen = len(record.moves)
        return self.cup

    def seat_latecomers(self) -> None:
        waiting, self.party.latecomers = self.party.latecomers, []
        for device in filter(self._services.input.connected, waiting):
            if device not in self.party.devices:
                self.join(device)

    def join(self, device: Device) -> Chair | None:
        """Back to one's own chair, or else to a new one. None if eight people are playing."""
        party, cup = self.party, self.cup
        if chair := self._kept_for(device):
            party.seat(chair, device)
            self.keep(cup)
            return chair
        if not party.has_seat_for_a_latecomer:
            return None
        in_cup = [player.kid for player in cup.everyone]
        could_be = candidates(self._services, party, device, self._guests_gone, in_cup)
        if spare := party.spare_bot:
            cup = cup.without_player(spare.player)
        chair = party.admit(could_be[0], device)
        self._arrived[chair] = could_be
        self._enter(chair, cup)
        return chair

    def may_be_someone_else(self, chair: Chair) -> bool:
        return len(self._arrived.get(chair, ())) > 1 and chair in self.party.chairs

    def switch_person(self, steerer: Device, step: int) -> Chair | None:
        """For one who has just joined and was taken for somebody else: on to the next person."""
        unsure = filter(self.may_be_someone_else, reversed(self._arrived))
        chair = next((c for c in unsure if c.device and steerer.steers_for(c.device)), None)
        if chair is None:
            return None
        taken = {other.person for other in self.party.chairs if other is not chair}
        could_be = [person for person in self._arrived[chair] if person not in taken]
        cup = self.cup.without_player(chair.player)
        if chair.person in self._enrolled_here:
            self._services.household.people.remove(chair.person)
            self._enrolled_here.remove(chair.person)
            self._services.save()
        chair.person = could_be[(could_be.index(chair.person) + step) % len(could_be)]
        self._enter(chair, cup)
        return chair

    def leave(self, chair: Chair) -> None:
        """A bot joins whoever would be left alone."""
        cup = self.cup.without_player(chair.player)
        self.party.chairs.remove(chair)
        if chair.person not in (*self._services.household.people, *self._guests_gone):
            self._guests_gone.append(chair.person)
        if len(self.party.chairs) < MIN_PLAYERS:
            in_cup = {player.kid for player in cup.everyone}
            kid = self.party.free_kid(min(KIDS, key=in_cup.__contains__))
            self.party.opponent = Chair(Person(kid, bot=Level.NORMAL))
            self.party.chairs.append(self.party.opponent)
            cup = cup.with_player(self.party.opponent.player)
        self._arrange(cup)

    @property
    def _away(self) -> tuple[str, ...]:
        return tuple(chair.kid for chair in self.party.chairs if chair.stand_in)

    def _kept_for(self, device: Device) -> Chair | None:
        """Of those that a bot stands in for. A pad that has slept comes back as another device."""
        kept = [chair for chair in self.party.chairs if chair.stand_in]
        own = [chair for chair in kept if chair.lost == device]
        if (
            not own
            and device.kind is Kind.PAD
            and not absent_owner(self._services, self.party, device)
        ):
            own = [c for c in kept if not (c.lost and self._services.input.connected(c.lost))]
        return next(iter(own), None)

    def _enter(self, chair: Chair, cup: Cup) -> None:
        """With the kid that they had in this Cup, if they have been in it."""
        earlier = (player.kid for player in cup.everyone if player.person == chair.person.id)
        wanted, chair.kid = next(earlier, chair.person.kid), ""
        chair.kid = self.party.free_kid(wanted)
        if chair.person not in self._guests_gone and enrol_newcomer(self._services, chair):
            self._enrolled_here.add(chair.person)
        self._arrange(cup.with_player(chair.player))

    def _arrange(self, cup: Cup) -> None:
        self.party.chairs = [self.party.chair(player.kid) for player in cup.present]
        self.keep(cup)

    def _playable(self, cup: Cup) -> Cup:
        """Asked again and again, since people may begin to share a device during a Cup."""
        barred = {mode.id for mode in MODES.values() if mode.rules.has_sealed_moves}
        games = tuple(game for game in cup.games or MODES if game not in barred)
        return replace(cup, games=games) if games and self.party.shares_a_device else cup
