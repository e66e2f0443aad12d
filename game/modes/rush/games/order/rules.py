"""Three layers are shown, and covered. Each takes three from a row of four, from the bottom up.

Only the layers that are right count, however long they took. From level 2 the sardine may belong in
the sundae, and the row is shuffled as the cover falls. At level 3 a sneeze swaps two of the layers.
Each balloon carries off one wrong layer, for another try.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.light import Light
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

TREATS, SARDINE = ("scoop", "waffle", "banana", "star", "melon"), "sardine"
LAYERS, CHOICES = 3, 4
LAYER_TICKS = 10  # from one of the penguin's layers to the next
SNEEZE_TICK, LAST_TICK = 44, 345

_COVERED_AT = {1: 54, 2: 50, 3: 74}  # by level
_LIGHT_AFTER, _DWELL = 8, 18
_FEWEST_RIGHT = 2  # to escape a pie
_SETTLE_TICKS = 7  # for the last layer to land


class Builder(NamedTuple):
    balloons: int  # that are left
    layers: tuple[str, ...] = ()
    tries: int = 0
    took: str = ""  # at the last try, even if a balloon carried it off
    took_at: int = 0

    @property
    def done(self) -> bool:
        return len(self.layers) == LAYERS


class Order(NamedTuple):
    terms: Terms
    row: tuple[str, ...]
    recipe: tuple[str, ...]  # from the bottom up; a view has only what can be seen of it
    builders: tuple[Builder, ...]
    ticks: int = 0

    @property
    def covered_at(self) -> int:
        return _COVERED_AT[self.terms.level]

    @property
    def light(self) -> Light:
        return Light(CHOICES, _DWELL, self.covered_at + _LIGHT_AFTER)

    @property
    def over(self) -> bool:
        if not all(builder.done for builder in self.builders):
            return self.ticks >= LAST_TICK
        settled_at = max(builder.took_at for builder in self.builders) + _SETTLE_TICKS
        return self.ticks >= min(LAST_TICK, max(FEWEST_TICKS, settled_at))

    def can_take(self, player: int) -> bool:
        """Once at each stop of the light, so that an eager double press does not take two."""
        builder = self.builders[player]
        if builder.done or self.ticks < self.light.since:
            return False
        has_moved_on = self.light.choice_at(self.ticks) != self.light.choice_at(builder.took_at)
        return not builder.tries or has_moved_on or self.ticks > builder.took_at + _DWELL

    def right_layers(self, player: int) -> int:
        pairs = zip(self.builders[player].layers, self.recipe, strict=False)
        return sum(own == wanted for own, wanted in pairs)


class OrderRules(ShortRules[Order]):
    def start(self, terms: Terms, dice: Dice) -> Order:
        treats = dice.shuffled(TREATS, "treats")[: CHOICES - 1]
        row = dice.shuffled((*treats, SARDINE), "row")
        recipe = dice.shuffled(treats if terms.level == 1 else row, "recipe")[:LAYERS]
        return Order(terms, _with_a_wait(row, recipe), recipe, tuple(map(Builder, terms.balloons)))

    def tick(self, state: Order, buttons: Sequence[Button], dice: Dice) -> Order:
        builders = tuple(
            _take(state, builder) if button.pressed and state.can_take(player) else builder
            for player, (builder, button) in enumerate(zip(state.builders, buttons, strict=True))
        )
        state = state._replace(builders=builders, ticks=state.ticks + 1)
        if state.terms.level == 3 and state.ticks == SNEEZE_TICK:
            return state._replace(recipe=_with_two_swapped(state.recipe, dice))
        if state.terms.level > 1 and state.ticks == state.covered_at:
            row = dice.shuffled(state.row, "new row")
            return state._replace(row=_with_a_wait(row, state.recipe))
        return state

    def judge(self, state: Order) -> Prizes | None:
        if not state.over:
            return None
        counts = map(state.right_layers, state.terms.players)
        return prizes_by_merit([each if each >= _FEWEST_RIGHT else None for each in counts], LAYERS)

    def view(self, state: Order) -> Order:
        if state.ticks < state.covered_at:
            return state._replace(recipe=state.recipe[: -(-state.ticks // LAYER_TICKS)])
        return state if state.over else state._replace(recipe=())

    def is_live(self, view: Order, player: int) -> bool:
        return view.ticks >= view.light.since and not view.builders[player].done


def _with_a_wait(row: tuple[str, ...], recipe: tuple[str, ...]) -> tuple[str, ...]:
    """The light never comes on at the first layer, which would be gone before eyes found it."""
    return row[::-1] if row[0] == recipe[0] else row


def _with_two_swapped(recipe: tuple[str, ...], dice: Dice) -> tuple[str, ...]:
    one, other = dice.shuffled(recipe, "sneeze")[:2]
    return tuple({one: other, other: one}.get(layer, layer) for layer in recipe)


def _take(state: Order, builder: Builder) -> Builder:
    lit = state.row[state.light.choice_at(state.ticks)]
    builder = builder._replace(tries=builder.tries + 1, took=lit, took_at=state.ticks)
    if builder.balloons and lit != state.recipe[len(builder.layers)]:
        return builder._replace(balloons=builder.balloons - 1)
    return builder._replace(layers=(*builder.layers, lit))
