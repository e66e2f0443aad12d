"""Everyone whom the game knows, and who was at the table last time."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from game.engine.history import CUP, CUP_WIN, Deeds
from game.engine.limits import Id, Word, entries
from game.engine.setup import MAX_PLAYERS, Name, Player
from game.people.person import Count, Person, name_key

MAX_PEOPLE = 50
MAX_COUNTED = 1000
MAX_UNCLAIMED = 10_000


@dataclass
class Household:
    # An upgrade can bring a table of guests to a household that is full.
    people: Annotated[list[Person], entries(0, MAX_PEOPLE + MAX_PLAYERS)]
    bots: Annotated[list[Person], entries(0, MAX_PLAYERS)] = field(default_factory=list)
    table: Annotated[list[Id], entries(0, MAX_PLAYERS)] = field(default_factory=list)
    # The ids of the latest matches and Cups, so that none counts twice.
    counted: Annotated[list[Word], entries(0, MAX_COUNTED)] = field(default_factory=list)
    # Tallies from an earlier release that had no person. Each goes to the first with that name.
    unclaimed: Annotated[list[tuple[Name, dict[str, Count]]], entries(0, MAX_UNCLAIMED)] = field(
        default_factory=list
    )
    removed: dict[str, Name] = field(
        default_factory=dict
    )  # by id, until the replays are rid of them
    champion: Id = ""  # of the last Cup, if that was one of the people

    def __contains__(self, person: Person) -> bool:
        return person in self.people

    @property
    def has_room(self) -> bool:
        return len(self.people) < MAX_PEOPLE

    @property
    def at_table(self) -> list[Person]:
        by_id = {person.id: person for person in (*self.bots, *self.people)}
        return [by_id[each] for each in dict.fromkeys(self.table) if each in by_id]

    def set_table(self, persons: Iterable[Person]) -> None:
        kept = [person for person in persons if person.bot or person in self]
        self.table = [person.id for person in kept]
        self.bots = [person for person in kept if person.bot]

    def with_id(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def named(self, name: str) -> Person | None:
        key = name_key(name)
        return next(
            (person for person in self.people if key and name_key(person.name) == key), None
        )

    def find(self, player: Player) -> Person | None:
        """Whose snapshot it is. Those of format 1 have no id, and go by their name."""
        if player.bot or player.person:
            return self.with_id(player.person)
        return self.with_id(id_from_name(player)) or self.named(player.name)

    def enrol(self, person: Person) -> bool:
        """False for a guest, for whom there is no room."""
        if person not in self and self.has_room:
            self.people.append(person)
            self._claim_tally(person)
        return person in self

    def rename(self, person: Person, name: str) -> None:
        person.name = name
        if person in self:
            self._claim_tally(person)

    def remove(self, person: Person) -> None:
        self.people.remove(person)
        self.set_table(self.at_table)
        self.removed[person.id] = person.name
        if self.champion == person.id:
            self.champion = ""
        for other in self.people:
            other.pied.pop(person.id, None)

    def brought_up_to_date(self, player: Player) -> Player:
        """For an unfinished match: with the name and look that its person has now.

        A player with no id joins the household. One whose id is unknown stays a guest.
        """
        person = self.find(player)
        if not (person or player.bot or player.person):
            self.enrol(person := Person.like(replace(player, person=id_from_name(player))))
        return replace(person.snapshot(player.kid), options=player.options) if person else player

    def count(self, played_id: str, players: Iterable[Player], deeds: Mapping[str, Deeds]) -> None:
        """A match or a Cup, once, for those who have `deeds`, which are by kid."""
        found = {player.kid: self.find(player) for player in players if player.kid in deeds}
        people = {kid: person for kid, person in found.items() if person}
        if people and played_id not in self.counted:
            self.counted = [*self.counted, played_id][-MAX_COUNTED:]
            ids = {kid: person.id for kid, person in people.items()}
            for kid, person in people.items():
                person.add(deeds[kid], ids)
            if any(each.counts[CUP] for each in deeds.values()):
                self.champion = next((ids[kid] for kid in ids if deeds[kid].counts[CUP_WIN]), "")

    def _claim_tally(self, person: Person) -> None:
        for tally in [
            each for each in self.unclaimed if name_key(each[0]) == name_key(person.name)
        ]:
            self.unclaimed.remove(tally)
            person.add(Deeds(Counter(tally[1])), {})


def id_from_name(player: Player) -> str:
    """The id that a player who has none is given. Stored households depend on the recipe."""
    mark = f"name {name_key(player.name)}" if player.name else f"kid {player.kid} {player.look}"
    return hashlib.sha256(mark.encode()).hexdigest()[:16]


def without_name(removed: Mapping[str, str], player: Player) -> Player:
    """A snapshot of one who was `removed` is left with their kid, and an id that nobody has."""
    for person_id, name in removed.items():
        is_namesake = bool(name) and name_key(player.name) == name_key(name)
        unmarked = not (player.person or player.bot)
        if player.person == person_id or (
            unmarked and (is_namesake or id_from_name(player) == person_id)
        ):
            return Player(player.kid, options=player.options, person=person_id)
    return player
