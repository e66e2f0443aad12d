"""The light passes twice along the plates. Rivals get a pie, and the biggest slice eaten wins.

The monkey sits on the first plate, where the light starts and stops, and has a pie for anyone who
ends up there. From level 2 the slices are shuffled, and one is wrapped: a crumb, or the biggest of
all. At level 3 a snake hides behind one, and peeps out twice.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.light import GLIDE_TICKS, Light
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

MONKEY = 0  # his plate
CRUMB, SMALLEST, BIGGEST, GIANT = 1, 2, 9, 10  # layers; the first and the last are only wrapped
PEEPS = range(15, 42), range(84, 105)  # the ticks at which the snake is in sight

_MOST_SLICES = 8
_ROUNDS, _ROUND_TICKS = 2, 104
_SHORTEST_DWELL = 15
_BALLOONS_TO_THE_BIGGEST = 9  # so that even three keep only one of the smaller slices


class Picnic(NamedTuple):
    terms: Terms
    light: Light
    layers: tuple[int, ...]  # by plate; 0 for the monkey's, and in a view for what is wrapped
    flags: tuple[int | None, ...]  # by player: the plate that their balloons keep for them
    wrapped: int | None  # a plate
    snake: int | None  # likewise; in a view, only while it peeps
    choices: tuple[int, ...]  # by player; in a view, empty until the end
    ticks: int = 0

    @property
    def last_tick(self) -> int:
        return _ROUNDS * self.light.round_ticks + self.light.dwell + GLIDE_TICKS - 1

    @property
    def is_over(self) -> bool:
        return self.ticks >= self.last_tick

    def choosers(self, plate: int) -> list[int]:
        return [player for player, choice in enumerate(self.choices) if choice == plate]

    def eats(self, player: int) -> bool:
        plate = self.choices[player]
        is_alone = self.choices.count(plate) == 1
        return plate not in (MONKEY, self.snake) and (is_alone or plate == self.flags[player])


class SliceRules(ShortRules[Picnic]):
    def start(self, terms: Terms, dice: Dice) -> Picnic:
        count = min(_MOST_SLICES, len(terms.players) + 1 + (terms.level == 3))
        layers = (0, *_deal_sizes(count, terms.level, dice))
        plain = sorted(range(1, count + 1), key=layers.__getitem__)
        wrapped = snake = None
        if terms.level > 1:
            wrapped = plain.pop(count // 2)
            layers = put(layers, wrapped, dice.choice((CRUMB, GIANT), "wrapped"))
        flags = tuple(
            plain[balloons * len(plain) // _BALLOONS_TO_THE_BIGGEST] if balloons else None
            for balloons in terms.balloons
        )
        if terms.level == 3:
            snake = dice.choice([plate for plate in plain[1:] if plate not in flags], "snake")
        light = Light(count + 1, max(_SHORTEST_DWELL, _ROUND_TICKS // (count + 1)), since=0)
        return Picnic(terms, light, layers, flags, wrapped, snake, (MONKEY,) * len(terms.players))

    def tick(self, state: Picnic, buttons: Sequence[Button], dice: Dice) -> Picnic:
        """Whoever has balloons cannot lose their slice by a stray press at the monkey."""
        lit = state.light.choice_at(state.ticks)
        choices = tuple(
            lit if button.pressed and not (balloons and lit == MONKEY) else choice
            for choice, button, balloons in zip(
                state.choices, buttons, state.terms.balloons, strict=True
            )
        )
        return state._replace(choices=choices, ticks=state.ticks + 1)

    def judge(self, state: Picnic) -> Prizes | None:
        if not state.is_over:
            return None
        eaten = [
            state.layers[plate] if state.eats(player) else None
            for player, plate in enumerate(state.choices)
        ]
        return prizes_by_merit(eaten, good=CRUMB)

    def view(self, state: Picnic) -> Picnic:
        if state.is_over:
            return state
        layers = state.layers if state.wrapped is None else put(state.layers, state.wrapped, 0)
        snake = state.snake if any(state.ticks in peep for peep in PEEPS) else None
        return state._replace(layers=layers, snake=snake, choices=())


def _deal_sizes(count: int, level: int, dice: Dice) -> Sequence[int]:
    """No two alike. At level 1 they stand in order, one way round or the other."""
    between = dice.shuffled(range(SMALLEST + 1, BIGGEST), "sizes")[: count - 2]
    sizes = (SMALLEST, *between, BIGGEST)
    if level > 1:
        return dice.shuffled(sizes, "order")
    return sorted(sizes, reverse=bool(dice.below(2, "order")))
