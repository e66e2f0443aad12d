"""The household: everyone whom the game knows, with their look, their helps and their history."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from game.engine.look import BIRTHDAY_HAT
from game.engine.setup import Player
from game.storage.hall import MAX_COUNTED, Entry, Hall, Result, name_key
from game.storage.settings import Crank, Member

MAX_PEOPLE = 50
BIRTHDAY_FORMAT = "%m-%d"


@dataclass(frozen=True)
class Person:
    player: Player  # whose `person` is their id
    crank: Crank = Crank.TAP
    scan: bool = False
    birthday: str = ""  # the month and the day
    counts: Counter[str] = field(default_factory=Counter)  # of feats: see engine/history.py
    bests: Mapping[str, int] = field(default_factory=dict)
    pied: Mapping[str, int] = field(default_factory=dict)  # how often, by the id of the victim

    @property
    def id(self) -> str:
        return self.player.person

    @property
    def photo(self) -> str:
        return self.player.look.photo if self.player.look else ""

    @property
    def distinct(self) -> bool:
        """Otherwise only their kid tells who they are."""
        return bool(self.player.name or self.player.look)

    def as_of(self, day: date) -> Player:
        celebrates = self.birthday == day.strftime(BIRTHDAY_FORMAT)
        return replace(self.player, hat=BIRTHDAY_HAT) if celebrates else self.player


@dataclass(frozen=True)
class Household:
    people: tuple[Person, ...] = ()
    counted: tuple[str, ...] = ()  # the ids of the latest matches and Cups, so none counts twice

    @classmethod
    def founded(cls, family: Iterable[Member], hall: Hall) -> "Household":
        """From what was stored before there were people. The hall keeps any who do not fit."""
        household = cls(counted=hall.counted)
        named = (Member(Player(entry.kid, name=entry.name)) for entry in hall.entries[:MAX_PEOPLE])
        for member in (*family, *named):
            if not (member.player.bot or household.find(member.player)):
                household = household.keeping(member, hall)
        return household

    @property
    def has_room(self) -> bool:
        return len(self.people) < MAX_PEOPLE

    def find(self, player: Player) -> Person | None:
        """A player with no id is known by their name, or else by their kid."""
        if player.person:
            return next((person for person in self.people if person.id == player.person), None)
        mark = _mark(player)
        return next((p for p in self.people if _mark(p.player) == mark and not player.bot), None)

    def keeping(self, member: Member, hall: Hall) -> "Household":
        """With them as they are now. Unchanged, if they are new and there is no room."""
        player, known = member.player, self.find(member.player)
        if player.bot or not (known or self.has_room):
            return self
        if known is None:
            own_id = player.person or hashlib.sha256(_mark(player).encode()).hexdigest()[:16]
            while self.find(replace(player, person=own_id)):
                own_id = hashlib.sha256(own_id.encode()).hexdigest()[:16]
            known = Person(Player(player.kid, person=own_id))
        hat = known.player.hat if player.hat == BIRTHDAY_HAT else player.hat
        look = player.look if player.person else player.look or known.player.look
        player = replace(player, person=known.id, hat=hat, look=look)
        kept = replace(known, player=player, crank=member.crank, scan=member.scan)
        if not known.counts and player.name and not self.find(replace(player, person="")):
            kept = replace(kept, counts=_tally(hall.entry_of(player.name)))
        return self.with_person(kept)

    def with_person(self, person: Person) -> "Household":
        by_id = {other.id: other for other in (*self.people, person)}
        return replace(self, people=tuple(by_id.values()))

    def without(self, person_id: str) -> "Household":
        others = (
            replace(person, pied={key: n for key, n in person.pied.items() if key != person_id})
            for person in self.people
            if person.id != person_id
        )
        return replace(self, people=tuple(others))

    def after(self, key: str, results: Iterable[Result]) -> "Household":
        """Of a match or a Cup. Bots are left out, and so is anybody who has since been removed."""
        results = [result for result in results if not result.player.bot]
        if key in self.counted or not results:
            return self
        household = replace(self, counted=(*self.counted, key)[-MAX_COUNTED:])
        for player in (result.player for result in results):
            if not (player.person or household.find(player)):
                household = household.keeping(Member(player), Hall())
        found = {result.player.kid: household.find(result.player) for result in results}
        ids = {kid: person.id for kid, person in found.items() if person}
        for result in results:
            if person := household.find(result.player):
                household = household.with_person(_added_to(person, result, ids))
        return household


def _added_to(person: Person, result: Result, ids: Mapping[str, str]) -> Person:
    deeds = result.deeds
    pied = Counter({ids[kid]: times for kid, times in deeds.pied.items() if kid in ids})
    bests = {name: max(best, person.bests.get(name, 0)) for name, best in deeds.bests.items()}
    return replace(
        person,
        counts=person.counts + deeds.counts,
        bests={**person.bests, **bests},
        pied=dict(Counter(person.pied) + pied),
    )


def _mark(player: Player) -> str:
    return f"name {name_key(player.name)}" if player.name else f"kid {player.kid} {player.look}"


def _tally(entry: Entry | None) -> Counter[str]:
    return +Counter(match=entry.matches, win=entry.wins, splat=entry.splats) if entry else Counter()
