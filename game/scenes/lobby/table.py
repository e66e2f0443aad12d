"""Who sits where in the lobby, with a card and a kid for each chair."""

from collections.abc import Callable

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.setup import HOME_STAGE, MAX_PLAYERS, Level
from game.input.devices import Device
from game.input.invitations import invitations
from game.input.seating import Chair, Party
from game.people.person import Person
from game.props.kid import Gesture, Kid
from game.props.kid.cast import Cast
from game.scenes.lobby.birthdays import Birthdays
from game.scenes.lobby.card import Card
from game.scenes.lobby.sitters import Sitters
from game.scenes.menus.removing import ask_to_remove
from game.scenes.services import Services
from game.stage import Place

_ROW_SIZES = (5, 6, MAX_PLAYERS)  # few, so that the row seldom shifts
_WAIT_FOR_RELATIVES, _WAIT_FOR_NEWCOMERS = 15, 8  # seconds after the last sign of anyone joining

PickPhoto = Callable[[set[Device]], None]  # it is told which devices to ignore


class Table:
    def __init__(self, services: Services, pick_photo: PickPhoto) -> None:
        self.services, self.pick_photo = services, pick_photo
        self.party = Party(map(Chair, services.household.at_table))
        self.party.deal_kids()
        self.sitters, self.birthdays = Sitters(services, self.party), Birthdays()
        self.cast = Cast(services.settings)
        self._cards: dict[Chair, Card] = {}
        self._known = set(self.party.people)  # from last time
        self._excused: set[Chair] = set()
        self._hurried = False
        self._pads: set[Device] = set()
        self._quiet = 0.0

    @property
    def cards(self) -> list[Card]:
        return [self.card(chair) for chair in self.party.chairs]

    @property
    def present(self) -> list[Chair]:
        return [chair for chair in self.party.chairs if chair.device]

    @property
    def waiting(self) -> list[Chair]:
        return [chair for chair in self.party.chairs if chair.vacant]

    @property
    def awaited(self) -> list[Chair]:
        return [chair for chair in self.waiting if chair not in self._excused]

    @property
    def all_ready(self) -> bool:
        return bool(self.present) and all(card.settled for card in self.cards)

    @property
    def wait_left(self) -> float:
        """The seconds that those who have yet to join still have."""
        if self._hurried or len(self.present) == MAX_PLAYERS:
            return 0
        growing = not self._known.issuperset(self.present)
        if self.awaited or (growing and self.services.input.spare_pads(self.party.devices)):
            return _WAIT_FOR_RELATIVES - self._quiet
        return _WAIT_FOR_NEWCOMERS - self._quiet if growing else 0

    def card(self, chair: Chair) -> Card:
        if chair not in self._cards:
            self._cards[chair] = Card(chair, self.services.audio)
        return self._cards[chair]

    def cards_on(self, device: Device) -> list[Card]:
        return [card for card in self.cards if card.chair.device == device]

    def kid(self, chair: Chair) -> Kid:
        return self.cast.of(self.card(chair).player)

    def places(self) -> list[Place]:
        """There is always a free place to be seen, until the table is full."""
        count = next((size for size in _ROW_SIZES if size > len(self.party.chairs)), MAX_PLAYERS)
        return self.services.stages.get(HOME_STAGE).places(count)

    def place_kids(self) -> None:
        for chair, place in zip(self.party.chairs, self.places(), strict=False):
            self.kid(chair).base, self.kid(chair).size = Vector2(place.base), place.size

    def invitations(self) -> dict[int, Device]:
        reader = self.services.input
        keys = list(filter(reader.connected, self.party.free_keys()))
        pads = {pad: reader.pads.mark(pad.number) for pad in reader.spare_pads(self.party.devices)}
        return invitations(self.party.chairs, len(self.places()), pads, keys)

    def invited(self, device: Device) -> int | None:
        return next((slot for slot, asked in self.invitations().items() if asked == device), None)

    def update(self, dt: float) -> bool:
        """True if a pad has come, gone or proved to be an echo."""
        self._quiet += dt
        self.cast.animate(dt)
        reader, seated = self.services.input, self.party.devices
        for card in self.cards:
            card.update(dt)
            if card.operator and not reader.connected(card.operator):
                card.shut()
        for echo in seated:
            if (pad := reader.original(echo)) != echo:
                self.party.merge(echo, pad)
        self.party.drop_lost(reader.connected)
        before, self._pads = self._pads, set(reader.pads.devices)
        if before != self._pads:
            self.expect_more()
        return before != self._pads or seated != self.party.devices

    def expect_more(self) -> None:
        self._quiet, self._hurried = 0, False

    def hurry(self) -> None:
        self._hurried = True

    def reopen(self) -> None:
        """Back from the picker, nobody is ready, and those who sat out are not waited for again."""
        for card in self.cards:
            card.ready = card.chair.stand_in = False
            card.shut()

    def excuse_the_absent(self) -> None:
        self._excused.update(self.waiting)
        self._known.update(self.present)

    def join(self, device: Device) -> None:
        """It takes the card that shows it. Any other leaves the waiting chairs to their owners."""
        slot, chairs = self.invited(device), self.party.chairs
        if slot is not None and slot < len(chairs):
            self.seat(chairs[slot], device)
        elif chair := self.party.add():
            self.sitters.recognise(chair, device)
            self.seat(chair, device)
        else:
            self.seat(next(iter(self.waiting), None) or self._take_a_bots_chair(), device)

    def seat(self, chair: Chair | None, device: Device) -> None:
        if chair is None:
            self.services.audio.play(Effect.NOPE)
            return
        waiting, sitters = self.waiting, {card: card.chair.person for card in self.cards}
        self.party.seat(chair, device)
        for taken in (each for each in waiting if each.device):
            self.sitters.arrive(taken)
        for card in (card for card in sitters if card.chair.person is not sitters[card]):
            card.abandon()
        self.party.deal_kids()
        for card in self.cards_on(device):
            card.ready = False
            card.note_activity()
        self._excused.discard(chair)
        self.expect_more()
        self.services.input.rumble(device, 0.5, 0.15)
        self.services.audio.play(Effect.JOIN)
        self._greet(chair)

    def add_bot(self) -> Chair | None:
        if chair := self.party.add(Level.NORMAL):
            self.services.audio.play(Effect.JOIN)
            self._greet(chair)
        return chair

    def get_ready(self, device: Device) -> None:
        """Pressing on is only for fun."""
        for card in self.cards_on(device):
            kid = self.kid(card.chair)
            if not card.ready:
                kid.act(Gesture.CHEER)
                self.services.audio.babble(kid.id, Mood.CHEER)
            elif not kid.acting:
                kid.pull_face()
            card.ready = True
            if not card.pages:
                self.sitters.confirm(card.chair)

    def change_face(self, chair: Chair, step: int) -> None:
        self._next_kid(chair, step) if chair.person.bot else self.sitters.switch_person(chair, step)
        self._greet(chair)

    def change_kid(self, chair: Chair, step: int) -> None:
        self._next_kid(chair, step)
        self._greet(chair)

    def make_somebody_new(self, chair: Chair) -> None:
        self.sitters.become_somebody_new(chair)
        self._greet(chair)

    def leave(self, chair: Chair) -> None:
        self.card(chair).shut()
        self.sitters.go_back(chair)
        self.party.vacate(chair)
        self.party.deal_kids()
        self._excused.add(chair)
        self.services.audio.play(Effect.LEAVE)

    def forget(self, chair: Chair) -> None:
        """One of the household is asked first."""
        person = chair.person

        def remove() -> None:
            self.card(chair).abandon()
            self.sitters.confirm(chair)
            self.party.chairs.remove(chair)
            self.sitters.forget(person)
            self.sitters.save()
            self.services.audio.play(Effect.LEAVE)

        if person in self.services.household:
            self.services.stack.push(ask_to_remove(self.services, person, remove))
        else:
            remove()

    def _take_a_bots_chair(self) -> Chair | None:
        if chair := self.party.spare_bot:
            chair.person = Person(chair.kid)
        return chair

    def _next_kid(self, chair: Chair, step: int) -> None:
        ready = [card.chair for card in self.cards if card.ready and card.chair.device]
        self.party.change_kid(chair, step, ready)

    def _greet(self, chair: Chair) -> None:
        self.services.audio.babble(chair.kid, Mood.HELLO)
        self.kid(chair).act(Gesture.WAVE)
