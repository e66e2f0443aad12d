"""Which of the household sits on each chair. Left and right leaf through their faces."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from game.engine.look import BIRTHDAY_HAT, Look
from game.engine.setup import Player
from game.input.seating import Chair, Party
from game.scenes.photo.opening import Wearer
from game.scenes.services import Services
from game.storage.people import BIRTHDAY_FORMAT, Household, Person
from game.storage.settings import Member
from game.ui.names import no_room


class People:
    """The faces go round in this order: the chair's own, the household's, and the other kids."""

    def __init__(self, services: Services, party: Party) -> None:
        self._storage, self._party = services.storage, party
        self._report = services.report_once
        self._own: dict[Chair, Member] = {}  # what a chair goes back to, after the household
        self._storage.people.found()
        self.reload()

    def reload(self) -> None:
        self.household = self._storage.people.load()
        self._own.clear()
        for chair in self._party.people:
            if person := self.of(chair):  # who may have been given a photo elsewhere
                chair.change(look=person.player.look)
            elif chair.vacant and not chair.player.person:
                person = self._free(chair, self._party.chairs)
            if person:
                look, hat = chair.player.look or person.player.look, person.as_of(date.today()).hat
                chair.change(person=person.id, look=look, hat=hat)

    def of(self, chair: Chair) -> Person | None:
        return self.household.find(chair.player) if chair.player.person else None

    def enrol(self, chairs: Iterable[Chair]) -> None:
        """Stores them as they are now. Beyond the household's room, they are guests."""
        chairs = [chair for chair in chairs if not chair.player.bot]
        for chair in (chair for chair in chairs if not chair.player.person):
            self._identify(chair)
        if chairs:
            self._storage.keep_people(chair.member for chair in chairs)
            self.household = self._storage.people.load()
        if not all(map(self.of, chairs)):
            self._report([no_room()])

    def leaf(self, chair: Chair, step: int, next_kid: Callable[[int], object]) -> None:
        if (chair.player.look or self._is_visiting(chair)) and not self._is_as_stored(chair):
            self.enrol([chair])
        if chair.player.look and not self._is_visiting(chair):
            self._own.pop(chair, None)  # with a face of their own, they are one of the household's
        plain = Member(Player(chair.player.kid)) if chair.player.look else chair.member
        own = self._own.setdefault(chair, plain)
        people = self._on_offer(chair, own)
        ids = [person.id for person in people]
        if chair.player.person in ids:
            place = ids.index(chair.player.person) + step
            self._become(chair, _member(people[place]) if place in range(len(ids)) else own)
            if place == len(ids):
                next_kid(step)
            return
        arrived = step > 0 and self._is_at_own_kid(chair, own)
        if not (people and arrived):
            next_kid(step)
            arrived = step < 0 and chair.player.kid == own.player.kid
        if people and arrived and not chair.player.look:
            self._own[chair] = chair.member
            self._become(chair, _member(people[0 if step > 0 else -1]))

    def settle(self, chair: Chair) -> None:
        """Whoever has picked their face needs no other chair to wait for them."""
        self._party.chairs = [c for c in self._party.chairs if not (c.vacant and _same(c, chair))]

    def claim(self, chair: Chair) -> None:
        """Its owner has come, so whoever had leafed to them goes back."""
        for other in self._party.people:
            if _same(other, chair) and other in self._own:
                self._become(other, self._own[other])

    def celebrate(self, chair: Chair, today: bool) -> None:
        """It comes round again each year."""
        self.enrol([chair])
        day = date.today().strftime(BIRTHDAY_FORMAT) if today else ""

        def mark(household: Household) -> Household:
            person = household.find(player)
            return household.with_person(replace(person, birthday=day)) if person else household

        player, person = chair.player, self.of(chair)
        self._storage.people.change(mark)
        self.household = self._storage.people.load()
        chair.change(hat=BIRTHDAY_HAT if today else person.player.hat if person else "")

    def wearers(self) -> list[Wearer]:
        return [self.wearer(chair) for chair in self._party.people]

    def wearer(self, chair: Chair) -> Wearer:
        return Wearer(chair.player, partial(self.give_look, chair))

    def give_look(self, chair: Chair, look: Look) -> None:
        chair.change(look=look)
        self.enrol([chair])

    def _identify(self, chair: Chair) -> None:
        """A known name is that person, unless each has a face of their own."""
        known = self._free(chair, (other for other in self._party.chairs if not other.vacant))
        if known is None or (chair.player.look and known.player.look):
            chair.change(person=os.urandom(8).hex())
            return
        look, hat = chair.player.look or known.player.look, chair.player.hat or known.player.hat
        if known.distinct:
            self._become(chair, _member(known))
        chair.change(person=known.id, look=look, hat=chair.player.hat or hat)
        self.settle(chair)

    def _free(self, chair: Chair, others: Iterable[Chair]) -> Person | None:
        """The one whom this chair describes, unless one of the others has them."""
        person = self.household.find(chair.player)
        taken = (other.player.person for other in others if other is not chair)
        return person if person and person.id not in taken else None

    def _on_offer(self, chair: Chair, own: Member) -> list[Person]:
        others = (other for other in self._party.chairs if other is not chair and not other.vacant)
        taken = {own.player.person, *(other.player.person for other in others)}
        people = [person for person in self.household.people if person.distinct]
        return [] if chair.player.bot else [person for person in people if person.id not in taken]

    def _is_at_own_kid(self, chair: Chair, own: Member) -> bool:
        """Also if somebody has taken that kid, or the household would be out of reach."""
        return any(c.player.kid == own.player.kid and not c.vacant for c in self._party.chairs)

    def _is_visiting(self, chair: Chair) -> bool:
        return chair in self._own and chair.player.person != self._own[chair].player.person

    def _is_as_stored(self, chair: Chair) -> bool:
        """Their flavour may differ only because somebody else has theirs."""
        person = self.of(chair)
        return (
            person is not None
            and replace(_member(person).player, kid=chair.player.kid) == chair.player
        )

    def _become(self, chair: Chair, member: Member) -> None:
        self._party.offer_kid(chair, member.player.kid)
        chair.player = replace(member.player, kid=chair.player.kid)
        chair.crank, chair.scan = member.crank, member.scan


def _member(person: Person) -> Member:
    return Member(person.as_of(date.today()), person.crank, person.scan)


def _same(one: Chair, other: Chair) -> bool:
    return one is not other and bool(one.player.person) and one.player.person == other.player.person
