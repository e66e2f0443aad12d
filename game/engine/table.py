"""What the rules of every game do alike: check a set-up, and keep figures by seat."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from game.engine.options import Option, check_options
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Setup

Item = TypeVar("Item")


def check_setup(
    setup: Setup,
    deal_keys: Collection[str] = (),
    options: Collection[Option[Any]] = (),
    layout_keys: Collection[str] = (),
    alone: bool = False,
) -> None:
    """The arguments say what this game can take beyond the fields of the set-up."""
    count = len(setup.players)
    fewest = 1 if alone else MIN_PLAYERS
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
        if key not in deal_keys:
            raise RuleError(
                Phrase("a deal for {game} cannot have {key!r}", game=setup.mode, key=key)
            )
    for key in setup.layout:
        if key not in layout_keys:
            raise RuleError(
                Phrase("a layout for {game} cannot have {key!r}", game=setup.mode, key=key)
            )
    check_options(setup.house, options, setup.mode)
    for player in setup.players:
        check_options(player, options, setup.mode)


def dealt_numbers(setup: Setup, key: str, highest: int) -> tuple[int, ...]:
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


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def places_by(scores: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Seats from the highest score to the lowest, ties together."""
    return tuple(
        tuple(seat for seat, score in enumerate(scores) if score == level)
        for level in sorted(set(scores), reverse=True)
    )
