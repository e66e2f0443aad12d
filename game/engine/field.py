"""Typed access to parsed JSON, with errors that say where the trouble is."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

from game.engine.document import FormatError, NewerFormatError, describe
from game.engine.phrase import Phrase

Choice = TypeVar("Choice", bound=str | int)
Reader = Callable[["Field"], Any]

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Field:
    """A value, and its place in the file, such as `players[1].kid`."""

    value: object
    place: str = ""

    @property
    def _name(self) -> str:
        return self.place or Phrase("the file")

    def refuse(self, problem: str) -> NoReturn:
        raise FormatError(Phrase("{place} {problem}", place=self._name, problem=problem))

    def expected(self, kind: str) -> NoReturn:
        self.refuse(Phrase("must be {kind}, not {found}", kind=kind, found=describe(self.value)))

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected(Phrase("true or false"))
        return self.value

    def whole(self, low: int, high: int) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            self.expected(Phrase("a whole number from {low} to {high}", low=low, high=high))
        return self.value

    def number(self, low: float, high: float) -> float:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.expected(Phrase("a number"))
        if not low <= value <= high:
            self.expected(Phrase("a number from {low:g} to {high:g}", low=low, high=high))
        return float(value)

    def label(self) -> str:
        """Any text at all, for what a monitor or a file may be called."""
        if not isinstance(self.value, str):
            self.expected(Phrase("text in quotes"))
        return self.value

    def text(self, longest: int = 255) -> str:
        text = self.label()
        if len(text) > longest:
            self.refuse(Phrase("is too long: the limit is {n} characters", n=longest))
        if _UNPRINTABLE.search(text):
            self.refuse(Phrase("has a character that cannot be shown: {text}", text=describe(text)))
        return text

    def choice(self, options: Collection[Choice]) -> Choice:
        matches = [option for option in options if option == self.value]
        if not matches or isinstance(self.value, bool | float):
            self.expected(Phrase("one of {options}", options=", ".join(map(str, options))))
        return matches[0]

    def sequence(self, fewest: int, most: int) -> list[object]:
        if not isinstance(self.value, list):
            self.expected(Phrase("a list"))
        if not fewest <= len(self.value) <= most:
            allowed = most if fewest == most else Phrase("{low} to {high}", low=fewest, high=most)
            self.refuse(
                Phrase("must have {n} entries, not {found}", n=allowed, found=len(self.value))
            )
        return self.value

    def items(self, fewest: int, most: int) -> list["Field"]:
        values = self.sequence(fewest, most)
        return [Field(value, f"{self.place}[{index}]") for index, value in enumerate(values)]

    def members(self) -> dict[str, "Field"]:
        if not isinstance(self.value, dict):
            self.expected(Phrase("an object in {{ }}"))
        prefix = f"{self.place}." if self.place else ""
        any_key = Phrase("a key of {place}", place=self._name)
        return {
            Field(key, any_key).text(64): Field(value, prefix + key)
            for key, value in self.value.items()
        }

    def read(
        self, readers: Mapping[str, Reader], required: Collection[str] = (), closed: bool = False
    ) -> dict[str, Any]:
        """Reads the keys that are there; null stands for an optional key's default.

        Other keys, such as a note in a bug report, are ignored, unless the object is `closed` or
        they look like a slip for a known key, which would otherwise silently get its default.
        """
        members = self.members()
        absent = [key for key in readers if key not in members]
        for key in members:
            if key in readers:
                continue
            for meant in get_close_matches(key.strip().lower(), absent, n=1, cutoff=0.75):
                self.refuse(
                    Phrase(
                        'has the unknown key {key}: did you mean "{meant}"?',
                        key=describe(key),
                        meant=meant,
                    )
                )
            if closed:
                self.refuse(
                    Phrase(
                        "has the unknown key {key}; it takes {known}",
                        key=describe(key),
                        known=", ".join(readers),
                    )
                )
        for key in required:
            if key not in members:
                self.refuse(Phrase('lacks the key "{key}"', key=key))
        return {
            key: reader(members[key])
            for key, reader in readers.items()
            if key in members and (members[key].value is not None or key in required)
        }

    def check_format(self, newest: int) -> None:
        """Comes before all else, since nothing in a newer file need make sense to this release."""
        version = self.members().get("format")
        if version is None:
            self.refuse(Phrase('lacks the key "{key}"', key="format"))
        if type(version.value) is int and version.value > newest:
            raise NewerFormatError(
                Phrase(
                    "format {found} is from a newer release of Pie Face; this one reads format {n}",
                    found=describe(version.value),
                    n=newest,
                )
            )
        if type(version.value) is not int or version.value < 1:
            version.expected(Phrase("a whole number such as {n}", n=1))
