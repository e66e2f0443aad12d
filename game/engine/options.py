"""A choice that a game offers before a match: a house rule, or something for one seat."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from game.engine.setup import Chosen, OptionValue, Player

Value = TypeVar("Value", bound=OptionValue)
Holder = TypeVar("Holder", Chosen, Player)


@dataclass(frozen=True)
class Option(Generic[Value]):
    """Games that declare the same name share one choice, so they must declare it alike."""

    name: str  # its key in a set-up's `house`, or in a player's `options`
    icon: str = ""
    label: str = ""  # in English; an option without one is in no menu, and its game sets it
    values: Mapping[Value, str] = field(default_factory=dict)  # with their labels; none: a switch
    default: Value = cast(Any, False)  # noqa: RUF009
    per_seat: bool = False
    for_bots: bool = False  # a bot's seat has it too
    in_cup: bool = True  # otherwise a round of a Cup has the default
    cards: Mapping[Value, str] = field(default_factory=dict)  # icons: it is asked before each match

    def of(self, holder: Chosen | Player) -> Value:
        return cast(Value, chosen_in(holder).get(self.name, self.default))

    def set(self, holder: Holder, value: Value) -> Holder:
        others = {name: chosen for name, chosen in chosen_in(holder).items() if name != self.name}
        return _holding(holder, others if value == self.default else others | {self.name: value})

    def allows(self, value: OptionValue) -> bool:
        return type(value) is type(self.default) and (not self.values or value in self.values)


# For rules that list it, the game sets this as a match begins: some people are on one device.
SHARED_BUTTON: Option[bool] = Option("shared_button")

# A Cup sets these for its final, in which each of a player's pan lids stops one pie.
MOST_LIDS = 9
FINAL: Option[bool] = Option("final")
LIDS: Option[int] = Option(
    "lids",
    values={lids: str(lids) for lids in range(MOST_LIDS + 1)},
    default=0,
    per_seat=True,
    for_bots=True,
)
# A Cup sets this, for rules that list it: the match is cut to fit a round, and its show is brisk.
SHORT: Option[bool] = Option("short")


def keep_only(holder: Holder, options: Collection[Option[Any]]) -> Holder:
    """Drops what a match would refuse."""
    known, chosen = options_for(holder, options), chosen_in(holder).items()
    kept = {name: value for name, value in chosen if name in known and known[name].allows(value)}
    return _holding(holder, kept)


def chosen_in(holder: Chosen | Player) -> Chosen:
    return holder.options if isinstance(holder, Player) else holder


def _holding(holder: Holder, chosen: Chosen) -> Holder:
    return replace(holder, options=chosen) if isinstance(holder, Player) else chosen


def options_for(
    holder: Chosen | Player, options: Collection[Option[Any]]
) -> dict[str, Option[Any]]:
    """By name: those for one seat if `holder` is a player, and else the house rules."""
    per_seat = isinstance(holder, Player)
    return {option.name: option for option in options if option.per_seat == per_seat}
