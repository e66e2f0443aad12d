"""The birthday switch on a card. It never costs anybody their real date."""

from game.input.seating import Chair
from game.people.person import Person, today


class Birthdays:
    def __init__(self) -> None:
        self._noted: set[Person] = set()  # whose date comes from this very switch

    def switch(self, chair: Chair, on: bool) -> None:
        """For somebody whose birthday is another day, it is only this evening's party."""
        person, chair.celebrating = chair.person, on
        if on and not person.birthday:
            person.birthday = today()
            self._noted.add(person)
        elif not on and person in self._noted:
            person.birthday = ""
            self._noted.remove(person)
