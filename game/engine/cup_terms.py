"""What a game declares about its place in a Cup."""

from dataclasses import dataclass

from game.engine.setup import MAX_PLAYERS, Chosen


@dataclass(frozen=True)
class Aim:
    """What a Cup's goal can be: to do the most of something."""

    feat: str
    icon: str  # a sprite
    label: str  # in English
    consoles: bool = False  # it favours whoever is doing badly


@dataclass(frozen=True)
class Selection:
    """A share of a game that is voted for as a game of its own."""

    name: str
    title: str  # in English
    icon: str  # a sprite
    house: Chosen  # the rules that choose it


@dataclass(frozen=True, kw_only=True)
class CupTerms:
    selections: tuple[Selection, ...] = ()  # they are offered in place of the whole game
    first_round_only: bool = False
    most_players: int = MAX_PLAYERS
    aims: tuple[Aim, ...] = ()
