"""settings.json and people.json, to and from bytes. In both, a bad value costs only itself."""

from dataclasses import dataclass, field
from typing import Annotated

from game.engine import document
from game.engine.limits import entries
from game.engine.phrase import Phrase
from game.engine.schema import Report, check, fault_at, migrate, plain, refuse
from game.engine.setup import MAX_PLAYERS
from game.people.household import Household
from game.people.person import Person, new_id
from game.storage.migrations import PEOPLE_MIGRATIONS, SETTINGS_MIGRATIONS
from game.storage.settings import ACTION_KEYS, Settings


@dataclass
class SettingsFile:
    settings: Settings = field(default_factory=Settings)
    family: list[Person] = field(default_factory=list)  # the table, if an earlier release wrote it


@dataclass
class PeopleFile:
    household: Household
    is_old: bool  # an earlier release wrote it


def parse_settings(data: bytes, report: Report = refuse) -> SettingsFile:
    """Raises FormatError."""
    values = migrate(document.parse(data), SETTINGS_MIGRATIONS)
    settings: Settings = check(values, Settings, report=report)
    if len(set(settings.keys)) < len(settings.keys):
        report(fault_at("keys", Phrase("must all be different")))
        settings.keys = ACTION_KEYS
    table = Annotated[list[Person], entries(0, MAX_PLAYERS)]
    try:
        return SettingsFile(settings, check(values.get("family", []), table, "family", report))
    except document.FormatError as fault:
        report(fault)
        return SettingsFile(settings)


def dump_settings(settings: Settings) -> bytes:
    """With the defaults too, for whoever edits it."""
    return document.dump({"format": len(SETTINGS_MIGRATIONS) + 1, **vars(settings)})


def parse_people(data: bytes, report: Report = refuse) -> PeopleFile:
    """Raises FormatError."""
    values = migrate(document.parse(data), PEOPLE_MIGRATIONS)
    household: Household = check(values, Household, report=report)
    taken = {""}
    for place, person in enumerate(household.people):
        if person.id in taken or person.bot:
            report(
                fault_at(f"people[{place}]", Phrase("must be no bot, and have an id of its own"))
            )
            person.id, person.bot = new_id() if person.id in taken else person.id, None
        taken.add(person.id)
    return PeopleFile(household, is_old=values["format"] <= len(PEOPLE_MIGRATIONS))


def dump_people(household: Household) -> bytes:
    return document.dump({"format": len(PEOPLE_MIGRATIONS) + 1, **plain(household)})
