"""A choice that a game offers before a match: a house rule, or something for one seat."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, TypeVar, cast

from game.engine.document import describe
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import FORMAT_2_RULES, House, OptionValue, Player

Value = TypeVar("Value", bound=OptionValue)
Holder = TypeVar("Holder", House, Player)

_FIELDS = {item.name for holder in (House, Player) for item in fields(holder)}


@dataclass(frozen=True)
class Option(Generic[Value]):
    """Games that declare the same name share one choice, so they must declare it alike."""

    name: str  # in files; a field of House or Player, or else a key of their `options`
    icon: str = ""
    label: str = ""  # in English; an option without one is in no menu, and its game sets it
    values: Mapping[Value, str] = field(default_factory=dict)  # with their labels; none: a switch
    default: Value = cast(Any, False)  # noqa: RUF009
    per_seat: bool = False
    for_bots: bool = False  # a bot's seat has it too
    in_cup: bool = True  # otherwise a round of a Cup has the default
    cards: Mapping[Value, str] = field(default_factory=dict)  # icons: it is asked before each match

    @property
    def is_field(self) -> bool:
        return self.name in _FIELDS

    def of(self, holder: House | Player) -> Value:
        if self.is_field:
            return cast(Value, getattr(holder, self.name))
        return cast(Value, dict(holder.options).get(self.name, self.default))

    def set(self, holder: Holder, value: Value) -> Holder:
        """A default is not stored, so that a file stays in format 1 for as long as it can."""
        changes: dict[str, Any] = {self.name: value}
        if not self.is_field:
            chosen = dict(holder.options) | changes
            if value == self.default:
                del chosen[self.name]
            changes = {"options": tuple(sorted(chosen.items()))}
        return replace(holder, **changes)

    def allows(self, value: OptionValue) -> bool:
        return type(value) is type(self.default) and (not self.values or value in self.values)


def check_options(holder: House | Player, options: Collection[Option[Any]], mode: str) -> None:
    """Ignoring an option would replay a different match, so an unknown one is refused."""
    known = _stored_in(holder, options)
    place = holder.kid if isinstance(holder, Player) else "house"
    for name, value in holder.options:
        if name not in known:
            raise RuleError(
                Phrase(
                    "{game} has no option {name} in {place}; it takes: {known}",
                    game=mode,
                    name=describe(name),
                    place=place,
                    known=", ".join(known) or "-",
                )
            )
        if not known[name].allows(value):
            allowed = ", ".join(map(describe, known[name].values or (False, True)))
            kind = Phrase("one of {options}", options=allowed)
            problem = Phrase("must be {kind}, not {found}", kind=kind, found=describe(value))
            where = f"{place}.options.{name}"
            raise RuleError(Phrase("{place} {problem}", place=where, problem=problem))


def keep_only(holder: Holder, options: Collection[Option[Any]]) -> Holder:
    """Drops what `check_options` would refuse, and what would raise a file's format in vain."""
    if isinstance(holder, House):
        unheeded = set(FORMAT_2_RULES) - {option.name for option in options}
        changes: dict[str, Any] = dict.fromkeys(unheeded, False)
        holder = replace(holder, **changes)
    known = _stored_in(holder, options)
    kept = (pair for pair in holder.options if pair[0] in known and known[pair[0]].allows(pair[1]))
    return replace(holder, options=tuple(kept))


def _stored_in(holder: House | Player, options: Collection[Option[Any]]) -> dict[str, Option[Any]]:
    return {
        option.name: option
        for option in options
        if option.per_seat == isinstance(holder, Player) and not option.is_field
    }
