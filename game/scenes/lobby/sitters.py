"""Who sits on each chair. Choosing somebody only moves the chair's pointer: no person changes."""

from game.engine.setup import KIDS, MAX_PLAYERS
from game.input.devices import Device, Kind
from game.input.seating import Chair, Party
from game.people.person import Person, name_key
from game.scenes.services import Services


class Sitters:
    """Left and right go round: the chair's owner, the household, and somebody new as each kid."""

    def __init__(self, services: Services, party: Party) -> None:
        self._services, self._household, self._party = services, services.household, party
        self._owners: dict[Chair, Person] = {}  # of chairs that are trying somebody else
        self._newcomers: dict[Chair, Person] = {}  # one each, however many faces are tried
        self._first_kids: dict[Chair, str] = {}  # of chairs that began with somebody new

    def is_new(self, chair: Chair) -> bool:
        return not chair.person.bot and chair.person not in self._household

    def person_named(self, name: str) -> Person | None:
        """Of namesakes, whom an earlier release allowed, one who is not playing yet."""
        known = (*self._household.people, *(chair.person for chair in self._party.people))
        named = [person for person in known if name_key(person.name) == name_key(name)]
        return min(named, key=self.is_playing, default=None)

    def is_playing(self, person: Person) -> bool:
        return any(chair.person is person and not chair.vacant for chair in self._party.chairs)

    def switch_person(self, chair: Chair, step: int) -> None:
        people = self._people_to_try(chair)
        now = chair.person.kid if chair.person is self._newcomer(chair) else chair.person
        chosen = people[((people.index(now) if now in people else 0) + step) % len(people)]
        if isinstance(chosen, str):
            self._newcomer(chair).kid = chosen
        self.become(chair, self._newcomer(chair) if isinstance(chosen, str) else chosen)

    def left_is_somebody_new(self, chair: Chair) -> bool:
        at_start = chair.person is self._owner(chair) and chair.person.is_distinct
        return at_start and chair.person is not self._newcomers.get(chair) and not chair.person.bot

    def become(self, chair: Chair, person: Person) -> None:
        self._owners.setdefault(chair, chair.person)
        chair.person, chair.celebrating = person, None
        self._party.deal_kids()

    def become_somebody_new(self, chair: Chair) -> Person:
        self._newcomers[chair] = Person(self._kids_for_a_newcomer(chair)[0])
        self.become(chair, self._newcomers[chair])
        return chair.person

    def recognise(self, chair: Chair, device: Device) -> None:
        """On a new chair: a child with no name or face is known by their key or pad."""
        pad = self._services.input.pads.mark(device.number) if device.kind is Kind.PAD else None
        key = device.number if device.kind is Kind.KEY else -1
        seated = {other.person for other in self._party.chairs}
        for person in self._household.people:
            if (person.key == key or person.pad == pad) and not (
                person.is_distinct or person in seated
            ):
                chair.person = person

    def confirm(self, chair: Chair) -> None:
        """The choice is made: the owner is awaited on another chair, and nobody has two."""
        owner, chairs = self._owners.pop(chair, chair.person), self._party.chairs
        twin = next((c for c in chairs if c is not chair and c.person is chair.person), None)
        owner_is_awaited = owner.is_personal and owner.id in self._household.table
        owner_is_awaited &= all(other.person is not owner for other in chairs)
        if twin and owner_is_awaited:
            twin.person = owner
        elif twin:
            chairs.remove(twin)
        elif owner_is_awaited and len(chairs) < MAX_PLAYERS:
            chairs.append(Chair(owner))
        self._party.deal_kids()

    def arrive(self, chair: Chair) -> None:
        """Its owner has sat down, so whoever was trying them on another chair goes back."""
        self.go_back(chair)
        for other in self._party.chairs:
            if other is not chair and other.person is chair.person and not other.vacant:
                self.go_back(other)
                if other.person is chair.person:
                    self.become_somebody_new(chair)
        self._newcomer(chair)

    def go_back(self, chair: Chair) -> None:
        owner = self._owner(chair)
        if owner is not chair.person:
            is_taken = self.is_playing(owner)
            self.become_somebody_new(chair) if is_taken else self.become(chair, owner)

    def forget(self, person: Person) -> None:
        """No chair goes back to somebody who has been removed."""
        for by_chair in (self._owners, self._newcomers):
            for chair in [chair for chair, other in by_chair.items() if other is person]:
                by_chair[chair] = Person(chair.kid)

    def keep(self, chair: Chair) -> None:
        """After a name or a face was confirmed."""
        self.confirm(chair)
        self._services.enrol(chair.person)
        self._services.remember_devices(self._confirmed_chairs())
        self.save()

    def save(self) -> None:
        """A chair that is only trying somebody is remembered with its owner."""
        for chair in self._party.people:
            if chair.person.is_personal:
                self._services.enrol(chair.person)
        self._household.set_table(map(self._owner, self._party.chairs))
        self._services.save()

    def _confirmed_chairs(self) -> list[Chair]:
        return [chair for chair in self._party.chairs if chair.person is self._owner(chair)]

    def _owner(self, chair: Chair) -> Person:
        return self._owners.get(chair, chair.person)

    def _newcomer(self, chair: Chair) -> Person:
        """Once they have a name or have played they are somebody, and the next is another."""
        person = self._newcomers.get(chair)
        if person is None and self.is_new(chair):
            person, self._first_kids[chair] = chair.person, chair.person.kid
        is_elsewhere = person is not chair.person and person and self.is_playing(person)
        if person is None or person.name or person.counts or is_elsewhere:
            person = Person(chair.kid)
            self._first_kids.pop(chair, None)
        self._newcomers[chair] = person
        return person

    def _people_to_try(self, chair: Chair) -> list[Person | str]:
        """A kid's id stands for the chair's newcomer."""
        newcomer, owner = self._newcomer(chair), self._owner(chair)
        elsewhere = {c.person for c in self._party.chairs if c is not chair and not c.vacant}
        known = [p for p in (owner, *self._household.people) if p not in (newcomer, *elsewhere)]
        plain = {person.kid for person in known if not person.is_distinct}
        free = self._kids_for_a_newcomer(chair)
        # A child who is only ever "Annie" must find the same Annie again, and not make another.
        kids = [kid for kid in free if kid not in plain] or free[: owner.is_distinct]
        first = [kid for kid in kids if owner is newcomer and kid == self._first_kids.get(chair)]
        return list(dict.fromkeys([*first, *known, *kids])) or [chair.kid]

    def _kids_for_a_newcomer(self, chair: Chair) -> list[str]:
        """If it can be helped, none that an awaited person would miss, and not the owner's."""
        owner, others = self._owner(chair), [c for c in self._party.chairs if c is not chair]
        start = KIDS.index(self._first_kids.get(chair, KIDS[0]))
        taken = {other.kid for other in others if not other.vacant}
        free = [kid for kid in KIDS[start:] + KIDS[:start] if kid not in taken]
        unwanted = [kid for kid in free if all(other.person.kid != kid for other in others)]
        unlike = [
            kid for kid in unwanted if owner is self._newcomers.get(chair) or kid != owner.kid
        ]
        return unlike or unwanted or free
