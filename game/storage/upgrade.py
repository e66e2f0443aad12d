"""Takes in, once, what earlier releases kept in other files than today's."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from game.engine import document
from game.engine.history import CUP
from game.engine.limits import Word, entries
from game.engine.look import BIRTHDAY_HAT
from game.engine.record import load_record, parse_saved
from game.engine.schema import Report, check, migrate, refuse
from game.engine.setup import KIDS, KidId, Name, Player
from game.people.household import MAX_COUNTED, MAX_UNCLAIMED, Household, id_from_name
from game.people.person import Count, Person, name_key, new_id
from game.storage.shelf import tag_of

HALL_FILE = "hall.json"


@dataclass(frozen=True)
class _Tally:
    name: Name
    kid: KidId = KIDS[0]
    wins: Count = 0
    splats: Count = 0
    matches: Count = 0


@dataclass(frozen=True)
class Hall:
    """The tally of everyone who had played under a name, most wins first."""

    players: Annotated[tuple[_Tally, ...], entries(0, MAX_UNCLAIMED)]
    counted: Annotated[list[Word], entries(0, MAX_COUNTED)] = field(default_factory=list)


def parse_hall(data: bytes, report: Report = refuse) -> Hall:
    """Raises FormatError."""
    hall: Hall = check(migrate(document.parse(data), ()), Hall, report=report)
    return hall


def merge_old_family(household: Household, family: Iterable[Person]) -> None:
    """The settings had the later word on helps and devices, and people.json on names and looks."""
    table = []
    for member in family:
        player = Player(member.kid, member.bot, member.name, look=member.look, person=member.id)
        person = household.find(player)
        if person is None or person in table:
            is_twin = person is not None or member.bot
            person, member.id = member, new_id() if is_twin else member.id or id_from_name(player)
            household.people += [] if person.bot else [person]
        for key in ("kid", "options", "crank", "scan", "youngest", "key", "pad"):
            setattr(person, key, getattr(member, key))
        if member.hat != BIRTHDAY_HAT or person is member:
            person.hat = "" if member.hat == BIRTHDAY_HAT else member.hat
        table.append(person)
    household.set_table(table)


def merge_old_hall(household: Household, hall: Hall, as_people: bool) -> None:
    """Whoever has a history has their tally in it already."""
    household.counted = household.counted or hall.counted
    waiting = {name_key(name) for name, _counts in household.unclaimed}
    known = {name_key(person.name): person for person in household.people}
    for tally in sorted(hall.players, key=lambda tally: -tally.wins):
        key, counts = (
            name_key(tally.name),
            {"match": tally.matches, "win": tally.wins, "splat": tally.splats},
        )
        if key and key not in known and as_people and household.has_room:
            own_id = id_from_name(Player(tally.kid, name=tally.name))
            known[key] = Person(tally.kid, tally.name, id=own_id)
            household.people.append(known[key])
        if key and key in known:
            known[key].counts = known[key].counts or {feat: n for feat, n in counts.items() if n}
        elif key and key not in waiting and len(household.unclaimed) < MAX_UNCLAIMED:
            household.unclaimed.append((tally.name, counts))


def note_who_is_pictured(
    household: Household, pictures: list[Path], replays: list[Path], faces: dict[str, Path]
) -> None:
    """Nothing said so. A GIF's match tells; a portrait may show any photo that is older than it."""
    since = {
        person: _time_of(faces[person.photo])
        for person in household.people
        if person.photo in faces
    }
    in_match: dict[str, list[Person]] = {}
    for path in replays if pictures else ():
        with suppress(ValueError):
            setup = load_record(path).setup
            found = (household.find(p) for p in setup.players if p.look and p.look.photo)
            in_match[setup.id] = list(filter(None, found))
            for person in in_match[setup.id]:
                since[person] = min(_time_of(path), since.get(person, _time_of(path)))
    for path in pictures:
        tag, is_portrait = tag_of(path), path.suffix.lower() == ".png"
        could_be = [
            p for p in since if since[p] <= _time_of(path) and (p.times(CUP) or not is_portrait)
        ]
        for person in in_match.get(tag.partition("-")[0], could_be):
            person.pictures.append(tag)


def move_cup_out_of(autosave: Path, cup_file: Path) -> None:
    """Format 1 kept its Cup there. It waits, like any save that has had to make way."""
    with suppress(OSError, ValueError):
        data = document.read_bytes(autosave)
        if b"cup" in data.replace(b"\0", b"") and (cup := parse_saved(data).cup):
            autosave.replace(cup_file.with_stem(f"{cup_file.stem}.waiting-{cup.id}"))


def _time_of(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
