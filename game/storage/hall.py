"""hall.json: the tally of everyone who has played under a name, one of the household or not."""

import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from game.engine import document
from game.engine.field import Field, Reader
from game.engine.history import Deeds
from game.engine.setup import KIDS, MAX_NAME_LENGTH, Player

FORMAT = 1
MAX_ENTRIES = 10_000
MAX_COUNT = 2**53
MAX_COUNTED = 1000


@dataclass(frozen=True)
class Result:
    """How one match went for one player."""

    player: Player
    won: bool
    splats: int
    deeds: Deeds = field(default_factory=Deeds)


@dataclass(frozen=True)
class Entry:
    name: str
    kid: str = KIDS[0]  # the one played last
    wins: int = 0
    splats: int = 0
    matches: int = 0


@dataclass(frozen=True)
class Hall:
    entries: tuple[Entry, ...] = ()  # most wins first
    counted: tuple[str, ...] = ()  # the ids of the latest matches, so that none counts twice

    def entry_of(self, name: str) -> Entry | None:
        return next((e for e in self.entries if name_key(e.name) == name_key(name)), None)

    def without(self, name: str) -> "Hall":
        gone = self.entry_of(name)
        return Hall(tuple(entry for entry in self.entries if entry is not gone), self.counted)

    def after(self, match_id: str, results: Iterable[Result]) -> "Hall":
        """Bots and players without a name are left out."""
        entries = _merged(
            *self.entries,
            *(
                Entry(result.player.name, result.player.kid, int(result.won), result.splats, 1)
                for result in results
                if result.player.bot is None
            ),
        )
        if match_id in self.counted or entries == self.entries:
            return self
        return Hall(entries, (*self.counted, match_id)[-MAX_COUNTED:])


def parse_hall(data: bytes) -> Hall:
    """Raises FormatError."""
    root = Field(document.parse(data))
    root.check_format(FORMAT)
    readers: dict[str, Reader] = {
        "players": lambda players: _merged(*map(_read_entry, players.items(0, MAX_ENTRIES))),
        "counted": lambda ids: tuple(map(Field.text, ids.items(0, MAX_COUNTED))),
    }
    values = root.read(readers, required=["players"])
    return Hall(values["players"], values.get("counted", ()))


def dump_hall(hall: Hall) -> bytes:
    players = list(map(asdict, hall.entries[:MAX_ENTRIES]))
    return document.dump({"format": FORMAT, "players": players, "counted": hall.counted})


def name_key(name: str) -> str:
    """Zoë is one person in capitals or not, and however her keyboard composes the ë."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def _read_entry(entry: Field) -> Entry:
    readers: dict[str, Reader] = {
        "name": lambda name: name.text(MAX_NAME_LENGTH),
        "kid": lambda kid: kid.choice(KIDS),
        **dict.fromkeys(("wins", "splats", "matches"), lambda count: count.whole(0, MAX_COUNT)),
    }
    return Entry(**entry.read(readers, required=["name"]))


def _merged(*entries: Entry) -> tuple[Entry, ...]:
    people: dict[str, Entry] = {}
    for entry in entries:
        if person := name_key(entry.name):
            before = people.get(person, Entry(entry.name))
            people[person] = Entry(
                entry.name.strip(),
                entry.kid,
                before.wins + entry.wins,
                before.splats + entry.splats,
                before.matches + entry.matches,
            )
    ranked = sorted(people.values(), key=lambda entry: (-entry.wins, -entry.splats, entry.name))
    return tuple(ranked)
