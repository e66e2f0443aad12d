"""The mechanism of the throwing arm, which Classic, Chain Reaction and Chicken Pie share."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.dice import Dice

LAST_CLICK = 12  # an arm has always fired by this click


def draw_trigger(dealt: Sequence[int], dice: Dice, loading: int) -> int:
    """The secret click on which the arm fires; loadings count from 0 through the match."""
    if loading < len(dealt):
        return dealt[loading]
    return 1 + dice.below(LAST_CLICK, "trigger", loading)


def risk(clicks: int, more: int = 1) -> float:
    """The chance of a hit within `more` clicks, after `clicks` safe ones."""
    return min(1.0, more / (LAST_CLICK - clicks))


@dataclass(frozen=True)
class Partial:
    """A partial turn, with hindsight."""

    seat: int
    after: int  # clicks since loading, when the turn began
    declared: int
    spin: int
    wise: bool  # it was safe, and the full turn would have been hit


@dataclass(frozen=True)
class Loading:
    """One load of cream, from the loading to the splat or the end of the match."""

    trigger: int
    clicks: tuple[int, ...]  # the seat that made each click
    near_miss: int | None = None  # the seat that got away one click short of the trigger
    partials: tuple[Partial, ...] = ()
    owner: int | None = None  # whose toy it is, where each has their own
    diver: int | None = None  # who took this pie for somebody else

    @property
    def fired(self) -> bool:
        return len(self.clicks) == self.trigger
