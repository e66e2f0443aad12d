"""What turns settings and people of each earlier format into those of the next.

As in `engine/migrations.py`, what makes no sense is passed on for the schema to name.
"""

from collections.abc import Callable
from typing import Any

from game.engine.document import Json
from game.engine.migrations import (
    house_with_one_form,
    player_with_one_form,
    short_list,
    unchanged,
    with_balloons,
)
from game.engine.schema import Migration
from game.storage.settings import ANY_PAD

_FORMAT_2_BUTTONS = (0, 1, 2, 3, 4, 6, 7, 8, 9, 10)  # it ignored the bindings if they had another


def _settings_2_to_3(settings: Json) -> Json:
    """All pads shared one set of buttons."""
    buttons = settings.pop("pad_buttons", None)
    if not (buttons and isinstance(buttons, dict)):
        return settings
    if any(number not in _FORMAT_2_BUTTONS for number in buttons.values()):
        return settings
    shared = {action: f"button {number}" for action, number in buttons.items()}
    return {"pad_bindings": {ANY_PAD: shared}} | settings


def _settings_3_to_4(settings: Json) -> Json:
    """Calls were on unless they were switched off. The `family` is left for `upgrade.py`."""
    if isinstance(house := house_with_one_form(settings.get("house")), dict):
        rules = ({"calls": True} | house).items()
        settings["house"] = {name: value for name, value in rules if value is not False}
    return _with_persons(settings, "family", lambda entry: with_balloons(_as_a_person(entry)))


def _people_1_to_2(household: Json) -> Json:
    return _with_persons(household, "people", _as_a_person)


def _people_2_to_3(household: Json) -> Json:
    return _with_persons(_with_persons(household, "bots", with_balloons), "people", with_balloons)


def _with_persons(data: Json, key: str, change: Callable[[Any], Any]) -> Json:
    entries = short_list(data.get(key))
    return data | {key: list(map(change, entries))} if entries else data


def _as_a_person(entry: Any) -> Any:
    """Part of each was kept under `player`."""
    if not (isinstance(entry, dict) and isinstance(entry.get("player"), dict)):
        return entry
    person = entry | player_with_one_form(entry["player"])
    del person["player"]
    return person | {"id": person.pop("person", "")}


SETTINGS_MIGRATIONS: tuple[Migration, ...] = (unchanged, _settings_2_to_3, _settings_3_to_4)
PEOPLE_MIGRATIONS: tuple[Migration, ...] = (_people_1_to_2, _people_2_to_3)
