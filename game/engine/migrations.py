"""What turns a record of each earlier format into one of the next.

These see files that nothing has checked yet. What they cannot make sense of, they pass on as it
is, for the schema to name.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from game.engine.document import Json
from game.engine.schema import Migration, slip_for

# Until format 3 these options stood beside `options`, and a game ignored those of other games.
_OLD_OPTIONS = {
    "classic": ("target", "finish_round", "odds", "dive", "calls", "head_start"),
    "contest": ("odds", "sneaky_sock", "together", "head_start", "crumbs"),
    "chain": ("odds", "hecklers", "head_start"),
    "showdown": ("head_start", "beat"),
    "chicken": ("odds", "head_start"),
    "fight": ("head_start",),
    "cannon": ("head_start",),
}
_ALL_OLD_OPTIONS = {name for names in _OLD_OPTIONS.values() for name in names}
_OLD_HELPS = ("head_start", "crumbs", "beat")
_HELPING_HAND = "helping_hand"
_OLD_CUP_KEYS = ("games", "scoring", "voting", "cherries_shown")
_LONGEST_LIST = 200


def unchanged(data: Json) -> Json:
    """For a format that only added keys."""
    return data


def short_list(value: Any) -> list[Any]:
    """Empty for anything that the schema will refuse, so that no time is spent on it."""
    return value if isinstance(value, list) and len(value) <= _LONGEST_LIST else []


def house_with_one_form(house: Any, ignored: Collection[str] = ()) -> Any:
    if not (isinstance(house, dict) and isinstance(house.get("options", {}), dict)):
        return house
    rules = {name: value for name, value in house.items() if name not in (*ignored, "options")}
    return rules | house.get("options", {})


def player_with_one_form(player: Any, ignored: Collection[str] = ()) -> Any:
    """A mistyped help becomes an option too, so that the game refuses it by name."""
    if not (isinstance(player, dict) and isinstance(player.get("options", {}), dict)):
        return player
    helps = {key: value for key, value in player.items() if slip_for(key, _OLD_HELPS)}
    options = house_with_one_form(helps | {"options": player.get("options", {})}, ignored)
    others = {key: value for key, value in player.items() if key not in (*helps, "options")}
    return others | {"options": options} if options else others


def with_balloons(player: Any) -> Any:
    """Three of them do what the helping hand did."""
    options = player.get("options") if isinstance(player, dict) else None
    if not (isinstance(options, dict) and isinstance(options.get(_HELPING_HAND), bool)):
        return player
    others = {name: value for name, value in options.items() if name != _HELPING_HAND}
    return player | {"options": others | {"balloons": 3} if options[_HELPING_HAND] else others}


def _with_players(table: Json, change: Callable[[Any], Any]) -> Json:
    """Of a record or a Cup, with those who joined or left it."""
    for entry in short_list(table.get("changes")):
        if isinstance(entry, dict) and "player" in entry:
            entry["player"] = change(entry["player"])
    players = short_list(table.get("players"))
    return table | {"players": list(map(change, players))} if players else table


def _with_one_form(table: Json, ignored: Collection[str] = ()) -> Json:
    changed = {"house": house_with_one_form(table["house"], ignored)} if "house" in table else {}
    return _with_players(table | changed, partial(player_with_one_form, ignored=ignored))


def _record_2_to_3(record: Json) -> Json:
    heeded = _OLD_OPTIONS.get(str(record.get("mode")), ())
    record = _with_one_form(record, ignored=_ALL_OLD_OPTIONS.difference(heeded))
    if isinstance(cup := record.get("cup"), dict):
        record["cup"] = _with_one_form(cup)
    return record


def _record_3_to_4(record: Json) -> Json:
    if record.get("mode") == "fight":
        record = _with_players(record, with_balloons)
    if isinstance(cup := record.get("cup"), dict):
        record["cup"] = _with_players(cup, with_balloons)
    return record


def _record_4_to_5(record: Json) -> Json:
    """A Cup gives up its own rules. One that had no votes had already chosen its next round."""
    if isinstance(cup := record.get("cup"), dict):
        rounds, length = len(short_list(cup.get("records"))), cup.get("length", 3)
        if not cup.get("voting") and isinstance(length, int) and rounds < length:
            cup["vote_over"] = True
        record["cup"] = {key: value for key, value in cup.items() if key not in _OLD_CUP_KEYS}
    return record


RECORD_MIGRATIONS: tuple[Migration, ...] = (
    unchanged,
    _record_2_to_3,
    _record_3_to_4,
    _record_4_to_5,
)
