"""Refuses a set-up that holds anything its game's rules do not name."""

from collections.abc import Collection
from typing import Any

from game.engine.document import describe
from game.engine.options import Option, chosen_in, options_for
from game.engine.phrase import Phrase
from game.engine.rules import RuleError, Rules
from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Chosen, Player, Setup


def check_setup(setup: Setup, rules: Rules[Any, Any]) -> None:
    """Raises a RuleError that names the cause."""
    count = len(setup.players)
    fewest = 1 if rules.allows_one_player(setup) else MIN_PLAYERS
    if not fewest <= count <= MAX_PLAYERS:
        raise RuleError(
            Phrase(
                "a match needs {low} to {high} players, not {n}",
                low=fewest,
                high=MAX_PLAYERS,
                n=count,
            )
        )
    kids = [player.kid for player in setup.players]
    for player in setup.players:
        if player.kid not in KIDS:
            raise RuleError(f"there is no kid {player.kid!r}; choose from {', '.join(KIDS)}")
        if kids.count(player.kid) > 1:
            raise RuleError(f"the kid {player.kid!r} is seated more than once")
    for key in setup.deal:
        if key not in rules.deal_keys:
            raise RuleError(
                Phrase("a deal for {game} cannot have {key!r}", game=setup.mode, key=key)
            )
    for key in setup.layout:
        if key not in rules.layout_keys:
            raise RuleError(
                Phrase("a layout for {game} cannot have {key!r}", game=setup.mode, key=key)
            )
    _check_options(setup.house, rules.options, setup.mode)
    for player in setup.players:
        _check_options(player, rules.options, setup.mode)


def dealt_numbers(setup: Setup, key: str, highest: int) -> tuple[int, ...]:
    """What the set-up fixes in place of the dice, each from 1 to `highest`."""
    numbers = []
    for number in setup.deal.get(key, ()):
        if type(number) is not int or not 1 <= number <= highest:
            raise RuleError(
                Phrase(
                    "the deal's {key} must be from 1 to {high}, not {found!r}",
                    key=key,
                    high=highest,
                    found=number,
                )
            )
        numbers.append(number)
    return tuple(numbers)


def _check_options(holder: Chosen | Player, options: Collection[Option[Any]], mode: str) -> None:
    """Ignoring an option would replay a different match, so an unknown one is refused."""
    known = options_for(holder, options)
    place = holder.kid if isinstance(holder, Player) else "house"
    for name, value in chosen_in(holder).items():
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
            where = f"{place}.{name}"
            raise RuleError(Phrase("{place} {problem}", place=where, problem=problem))
