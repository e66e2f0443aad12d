"""Turns the options that games declare into the rows of a form."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from game.catalog import MODES
from game.engine.options import Holder, Option
from game.engine.setup import MAX_PLAYERS, House, Player
from game.input.seating import Chair
from game.storage.settings import Crank
from game.system.language import _
from game.ui.form import FormRow, choice, switch

CUP = "cup"  # stands where the id of a game would


def known_game(game: str) -> str:
    """The settings may name a game that this release does not have."""
    return game if game in (*MODES, CUP) else next(iter(MODES))


def house_rows(game: str, house: House, store: Callable[[House], object]) -> list[FormRow]:
    return [_row(option, house, store) for option in _options(game, per_seat=False)]


def help_rows(game: str, chair: Chair) -> list[FormRow]:
    player = chair.player

    def store(changed: Player) -> None:
        chair.player = changed

    options = _options(game, per_seat=True)
    rows = [_row(option, player, store) for option in options if option.for_bots or not player.bot]
    if not player.bot and any(MODES[each].show().repeatable for each in _games(game)):
        ways = {Crank.TAP: _("Tap"), Crank.HOLD: _("Hold"), Crank.ONCE: _("One press")}
        rows.append(
            choice("again", _("Cranking"), ways, chair.crank, partial(setattr, chair, "crank"))
        )
    return rows


def icons_of_helps(chair: Chair) -> list[str]:
    """Of those that it has, in any game."""
    ways = {"again": chair.crank is not Crank.TAP, "scan": chair.scan}
    icons = [icon for icon, used in ways.items() if used]
    return list(dict.fromkeys([*_icons_of_options(chair.player), *icons]))


@lru_cache(maxsize=2 * MAX_PLAYERS)
def _icons_of_options(player: Player) -> tuple[str, ...]:
    options = _options(CUP, per_seat=True)
    return tuple(option.icon for option in options if option.of(player) != option.default)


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


def _row(option: Option[Any], holder: Holder, store: Callable[[Holder], object]) -> FormRow:
    def choose(value: Any) -> None:
        store(option.set(holder, value))

    now = option.of(holder) if option.allows(option.of(holder)) else option.default
    if not option.values:
        return switch(option.icon, _(option.label), now, choose)
    names = {value: _(label) for value, label in option.values.items()}
    return choice(option.icon, _(option.label), names, now, choose)
