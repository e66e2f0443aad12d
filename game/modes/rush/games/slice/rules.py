"""The light goes round the plates. Rivals get a pie, and the biggest slice eaten wins.

The light starts and stops at a cream pie, which is for all who take no slice. From level 2 one
slice is wrapped: a crumb, or the biggest of all. At level 3 a snake hides behind one, and peeps
out twice. Balloons bring spare layers, which are added to whatever slice their owner eats.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.light import GLIDE_TICKS, Light
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.short_game import Button, ShortRules, Terms

PIE_PLATE = 0
CRUMB, SMALLEST, BIGGEST, GIANT = 1, 2, 6, 7  # layers; the first and the last are only wrapped
MOST_SPARE_LAYERS = 2  # one a balloon, but a third would be worth more than skill
PEEPS = range(9, 36), range(84, 105)  # the ticks at which the snake is in sight

_SIZES = BIGGEST, 5, 4, 3, SMALLEST, 3, 4, SMALLEST, 5, 3, 4, SMALLEST  # dealt from the front
_SLICES = {2: 5, 3: 5, 4: 6, 5: 8, 6: 10, 7: 11, 8: 12}  # by players: enough for most to eat
_TICKS = 222  # at most
_SHORTEST_DWELL = 14


class Picnic(NamedTuple):
    terms: Terms
    light: Light
    rounds: int  # that the light makes
    layers: tuple[int, ...]  # by plate; 0 for the pie, and in a view for what is wrapped
    wrapped: int | None  # a plate
    snake: int | None  # likewise; in a view, only while it peeps
    choices: tuple[int, ...]  # by player; in a view, empty until the end
    ticks: int = 0

    @property
    def last_tick(self) -> int:
        return self.rounds * self.light.round_ticks + self.light.dwell + GLIDE_TICKS - 1

    @property
    def is_over(self) -> bool:
        return self.ticks >= self.last_tick

    def choosers(self, plate: int) -> list[int]:
        return [player for player, choice in enumerate(self.choices) if choice == plate]

    def is_trap(self, plate: int) -> bool:
        return plate in (PIE_PLATE, self.snake)

    def is_eaten(self, plate: int) -> bool:
        return self.choices.count(plate) == 1 and not self.is_trap(plate)

    def spare_layers(self, player: int) -> int:
        return min(MOST_SPARE_LAYERS, self.terms.balloons[player])

    def layers_eaten(self, player: int) -> int:
        plate = self.choices[player]
        return self.layers[plate] + self.spare_layers(player) if self.is_eaten(plate) else 0


class SliceRules(ShortRules[Picnic]):
    def start(self, terms: Terms, dice: Dice) -> Picnic:
        layers = (0, *dice.shuffled(_SIZES[: _SLICES[len(terms.players)]], "order"))
        by_size = sorted(range(1, len(layers)), key=layers.__getitem__)
        wrapped = snake = None
        if terms.level > 1:
            wrapped = by_size.pop(0)
            layers = put(layers, wrapped, dice.choice((CRUMB, GIANT), "wrapped"))
        if terms.level == 3:
            snake = dice.choice(by_size[len(by_size) // 2 :], "snake")
        rounds = 2 if (2 * len(layers) + 1) * _SHORTEST_DWELL <= _TICKS else 1
        light = Light(len(layers), (_TICKS - GLIDE_TICKS) // (rounds * len(layers) + 1), since=0)
        choices = (PIE_PLATE,) * len(terms.players)
        return Picnic(terms, light, rounds, layers, wrapped, snake, choices)

    def tick(self, state: Picnic, buttons: Sequence[Button], dice: Dice) -> Picnic:
        """Whoever has balloons cannot lose their slice by a stray press at the pie."""
        lit = state.light.choice_at(state.ticks)
        choices = tuple(
            lit if button.pressed and not (balloons and lit == PIE_PLATE) else choice
            for choice, button, balloons in zip(
                state.choices, buttons, state.terms.balloons, strict=True
            )
        )
        return state._replace(choices=choices, ticks=state.ticks + 1)

    def judge(self, state: Picnic) -> Prizes | None:
        if not state.is_over:
            return None
        meals = [state.layers_eaten(player) for player in state.terms.players]
        return tuple(_prize(own, max(meals)) for own in meals)

    def view(self, state: Picnic) -> Picnic:
        if state.is_over:
            return state
        layers = state.layers if state.wrapped is None else put(state.layers, state.wrapped, 0)
        snake = state.snake if any(state.ticks in peep for peep in PEEPS) else None
        return state._replace(layers=layers, snake=snake, choices=())


def _prize(layers: int, most: int) -> Prize:
    if not layers:
        return Prize.PIE
    return Prize.CHERRY if layers == most else Prize.CLEAN
