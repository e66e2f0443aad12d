"""Turns the options that games declare into the rows of a form."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.catalog import MODES
from game.engine.options import Option
from game.engine.setup import Chosen
from game.kit.parts import show_of
from game.people.fair_play import BALLOONS
from game.people.person import Crank, Person
from game.system.language import _
from game.ui.form import FormRow, choice, switch

CUP = "cup"  # stands where the id of a game would


def known_game(game: str) -> str:
    """The settings may name a game that this release does not have."""
    return game if game in (*MODES, CUP) else next(iter(MODES))


def house_rows(game: str, house: Chosen, store: Callable[[Chosen], object]) -> list[FormRow]:
    return [_row(option, house, store) for option in _options(game, per_seat=False)]


def help_rows(game: str, person: Person, fair_play: bool) -> list[FormRow]:
    options, store = _options(game, per_seat=True), partial(setattr, person, "options")
    rows = [
        _balloons_row(each, person)
        if each.name == BALLOONS.name
        else _row(each, person.options, store)
        for each in options
        if (each.for_bots or not person.bot) and (fair_play or each.name != BALLOONS.name)
    ]
    if not person.bot and any(show_of(MODES[each]).repeatable for each in _games(game)):
        ways = {Crank.TAP: _("Tap"), Crank.HOLD: _("Hold"), Crank.ONCE: _("One press")}
        rows.append(
            choice("again", _("Cranking"), ways, person.crank, partial(setattr, person, "crank"))
        )
    return rows


def icons_of_helps(person: Person) -> list[str]:
    """Of those that they have, in any game."""
    options = _options(CUP, per_seat=True) if person.options else []
    icons = [option.icon for option in options if option.of(person.options) != option.default]
    ways = {"again": person.crank is not Crank.TAP, "scan": person.scan}
    return list(dict.fromkeys([*icons, *(icon for icon, used in ways.items() if used)]))


def _games(game: str) -> Iterable[str]:
    return MODES if game == CUP else [game]


def _options(game: str, per_seat: bool) -> list[Option[Any]]:
    by_name = {
        option.name: option
        for mode in map(MODES.__getitem__, _games(game))
        for option in mode.options
        if option.per_seat == per_seat
        if option.label and (option.in_cup or game != CUP)
    }
    return list(by_name.values())


def _balloons_row(option: Option[int], person: Person) -> FormRow:
    names: dict[int | None, str] = {} if person.bot else {None: _("Auto")}
    names.update((count, _(label)) for count, label in option.values.items())
    return choice(option.icon, _(option.label), names, person.fixed_balloons, person.fix_balloons)


def _row(option: Option[Any], holder: Chosen, store: Callable[[Chosen], object]) -> FormRow:
    def choose(value: Any) -> None:
        store(option.set(holder, value))

    now = option.of(holder) if option.allows(option.of(holder)) else option.default
    if not option.values:
        return switch(option.icon, _(option.label), now, choose)
    names = {value: _(label) for value, label in option.values.items()}
    return choice(option.icon, _(option.label), names, now, choose)
