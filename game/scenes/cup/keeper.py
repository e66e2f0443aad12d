"""Keeps a Cup, its save and the chairs of those who play it in step."""

from dataclasses import replace

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.match import Record
from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Level, Player
from game.input.devices import Device, Kind
from game.input.seating import Chair, Party
from game.scenes.services import Services
from game.storage.settings import Member


class CupKeeper:
    def __init__(self, services: Services, party: Party, cup: Cup) -> None:
        self.party, self.cup = party, cup
        self._services = services
        gone = (player for player in cup.everyone if player not in cup.present and not player.bot)
        self._gone = Party.resuming(gone, services.settings.family).chairs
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
        """Back to one's own kid, or else as a newcomer. None if eight people are playing."""
        party = self.party
        kept = [chair for chair in party.chairs if chair.stand_in]
        if chair := self._own(kept, device):
            party.seat(chair, device)
            self.keep(self.cup)
            return chair
        if not party.has_seat_for_a_latecomer:
            return None
        cup = self._with_room(self.cup)
        taken = {player.kid for player in party.players}
        if chair := self._own([c for c in self._gone if c.player.kid not in taken], device):
            self._gone.remove(chair)
            party.chairs.append(chair)
            chair.take(device)
        else:
            chair = self._add_chair(cup)
            chair.take(device)
            self._remember(chair)
        self._arrange(cup.with_player(chair.player))
        return chair

    def leave(self, chair: Chair) -> None:
        """A bot joins whoever would be left alone."""
        cup = self.cup.without_player(chair.player)
        self.party.chairs.remove(chair)
        self._gone.append(chair)
        if len(self.party.chairs) < MIN_PLAYERS:
            self.party.opponent = self._add_chair(self.cup, Level.NORMAL)
            cup = cup.with_player(self.party.opponent.player)
        self._arrange(cup)

    @property
    def _away(self) -> tuple[str, ...]:
        return tuple(chair.player.kid for chair in self.party.chairs if chair.stand_in)

    def _own(self, chairs: list[Chair], device: Device) -> Chair | None:
        """A pad that has slept, or was last used before a restart, is no longer known."""
        known = [chair for chair in chairs if device in (chair.device, chair.lost)]
        if known or device.kind is not Kind.PAD:
            return next(iter(known), None)
        usable = self._services.input.connected
        lacking = (c for c in chairs if not any(d and usable(d) for d in (c.device, c.lost)))
        return next(lacking, None)

    def _with_room(self, cup: Cup) -> Cup:
        """A person takes the place of the bot that made up the pair, or of one at a full table."""
        party = self.party
        bots = [chair for chair in party.chairs if chair.player.bot]
        spare = party.opponent or (bots[-1] if len(party.chairs) == MAX_PLAYERS else None)
        if spare is None:
            return cup
        party.chairs.remove(spare)
        party.opponent = None
        return cup.without_player(spare.player)

    def _add_chair(self, cup: Cup, bot: Level | None = None) -> Chair:
        """If it can be helped, not with the kid of anyone who may yet come."""
        family = (member.player for member in self._services.settings.family)
        seated, in_cup, at_home = (
            {player.kid for player in players}
            for players in (self.party.players, cup.everyone, family)
        )
        kid = min(KIDS, key=lambda kid: (kid in seated, kid in in_cup, kid in at_home))
        self.party.chairs.append(Chair(Player(kid, bot)))
        return self.party.chairs[-1]

    def _remember(self, newcomer: Chair) -> None:
        """So that Continue puts them back on their key."""
        settings, kid = self._services.settings, newcomer.player.kid
        family = [m for m in settings.family if m.player.kid != kid or not m.player.bot]
        if len(family) < MAX_PLAYERS and all(member.player.kid != kid for member in family):
            settings.family = [*family, Member(newcomer.player, key=newcomer.usual_key)]
            self._services.save_settings()

    def _arrange(self, cup: Cup) -> None:
        self.party.chairs = [self.party.chair(player.kid) for player in cup.present]
        self.keep(cup)

    def _playable(self, cup: Cup) -> Cup:
        """Asked again and again, since people may begin to share a device during a Cup."""
        barred = {mode.id for mode in MODES.values() if mode.own_buttons}
        games = tuple(game for game in cup.games if game not in barred)
        return replace(cup, games=games) if games and self.party.shares_a_device else cup
