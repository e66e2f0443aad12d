"""people.json, and the cut-outs in faces/. Several copies of the game may change them at once."""

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.engine import document
from game.engine.field import Field, Reader
from game.engine.phrase import Phrase
from game.engine.record import read_player, without_defaults
from game.storage import disk
from game.storage.files import Files
from game.storage.hall import MAX_COUNT, MAX_COUNTED
from game.storage.people import MAX_PEOPLE, Household, Person
from game.storage.settings import Crank

FORMAT = 1

Change = Callable[[Household], Household]

_BIRTHDAY = re.compile(r"(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")


class PeopleFile:
    def __init__(self, files: Files, founded: Callable[[], Household]) -> None:
        """`founded` gives the household for as long as there is no file."""
        self.faces_folder = files.folder / "faces"
        self._files, self._founded = files, founded
        self._path = files.folder / "people.json"
        self._owed: list[Change] = []

    def load(self) -> Household:
        """With the changes that are still to be written."""
        return self._changed(self._stored() or self._founded())

    def change(self, change: Change) -> bool:
        """True if it was written. If not, it is kept for `catch_up`."""
        self._owed.append(change)
        return self.catch_up()

    def found(self) -> None:
        """Settles who the first household is, before the family that it comes from changes."""
        if not os.path.lexists(self._path):
            self.change(lambda household: household)

    def catch_up(self) -> bool:
        return not self._owed or self._files.attempt(self._write)

    def write_now(self, change: Change) -> None:
        """Raises OSError, and then forgets the change."""
        self._owed.append(change)
        try:
            self._write()
        except OSError:
            self._owed.pop()
            raise

    def add_face(self, png: bytes) -> str | None:
        """Its id, if it could be stored."""
        photo = os.urandom(8).hex()
        stored = self._files.attempt(lambda: self._files.write(self._face(photo), png))
        return photo if stored else None

    def faces(self) -> dict[str, Path]:
        with suppress(OSError):
            return {file.stem: file for file in self.faces_folder.glob("[!.]*.png")}
        return {}

    def _stored(self) -> Household | None:
        return self._files.load(self._path, parse_people)

    def _changed(self, household: Household) -> Household:
        for change in self._owed:
            household = change(household)
        return household

    def _write(self) -> None:
        with disk.locked(self._files.folder / ".people.lock"):
            stored = self._stored()
            after = self._changed(before := stored or self._founded())
            if after != stored:
                self._files.write(self._path, dump_people(after))
        self._owed.clear()
        for photo in {p.photo for p in before.people} - {p.photo for p in after.people} - {""}:
            with suppress(OSError):
                self._face(photo).unlink()

    def _face(self, photo: str) -> Path:
        return self.faces_folder / f"{photo}.png"


@lru_cache(maxsize=2)  # it is read again before each change
def parse_people(data: bytes) -> Household:
    """Raises FormatError."""
    root = Field(document.parse(data))
    root.check_format(FORMAT)
    readers: dict[str, Reader] = {
        "people": _read_people,
        "counted": lambda ids: tuple(map(Field.text, ids.items(0, MAX_COUNTED))),
    }
    return Household(**root.read(readers, required=["people"]))


def dump_people(household: Household) -> bytes:
    people = list(map(_person_data, household.people))
    return document.dump({"format": FORMAT, "people": people, "counted": household.counted})


def _person_data(person: Person) -> dict[str, Any]:
    values = vars(person) | {"player": without_defaults(person.player)}
    return {key: value for key, value in values.items() if value and value is not Crank.TAP}


def _read_people(field: Field) -> tuple[Person, ...]:
    readers: dict[str, Reader] = {
        "player": read_player,
        "crank": lambda crank: crank.choice(tuple(Crank)),
        "scan": Field.flag,
        "birthday": _read_birthday,
        "counts": lambda counts: Counter(_read_counts(counts)),
        "bests": _read_counts,
        "pied": _read_counts,
    }
    people: dict[str, Person] = {}
    for entry in field.items(0, MAX_PEOPLE):
        person = Person(**entry.read(readers, required=["player"]))
        if not person.id or person.id in people or person.player.bot:
            entry.refuse(Phrase('must be no bot, and have a "person" that nobody else has'))
        people[person.id] = person
    return tuple(people.values())


def _read_counts(field: Field) -> dict[str, int]:
    return {name: count.whole(0, MAX_COUNT) for name, count in field.members().items()}


def _read_birthday(field: Field) -> str:
    if not _BIRTHDAY.fullmatch(field.label()):
        field.expected(Phrase('a month and a day, such as "12-26"'))
    return field.label()
