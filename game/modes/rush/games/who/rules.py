"""The light passes twice along the faces. Those who chose the most chosen one get a cherry.

That one is the star, catches their pies, and never gets one in the face. A pie that flew alone
bounces back, and one that was never thrown goes off. From level 2 the host can be chosen too.
At level 3 he thinks again, and turns the question round.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.games.who.lines import OURS, QUESTIONS
from game.modes.rush.light import GLIDE_TICKS, Light
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.short_game import Button, ShortRules, Terms

_LIGHT_ON, _REVERSED_FROM = 45, 84  # ticks: each waits for the question to be heard
_ROUNDS, _ROUND_TICKS = 2, 100
_SHORTEST_DWELL, _LONGEST_DWELL = 15, 28
_BALLOONS_FOR_AN_UMBRELLA = 2


class Quiz(NamedTuple):
    terms: Terms
    light: Light  # its choices are the players, and then the host
    question: str  # its name
    typed: str  # its words, if it is the family's own
    choices: tuple[int | None, ...]  # by player; in a view, empty until the end
    ticks: int = 0

    @property
    def host(self) -> int:
        return len(self.terms.players)

    @property
    def last_tick(self) -> int:
        return self.light.since + _ROUNDS * self.light.round_ticks + GLIDE_TICKS

    @property
    def is_over(self) -> bool:
        return self.ticks >= self.last_tick

    @property
    def is_lit(self) -> bool:
        return self.ticks >= self.light.since

    @property
    def is_reversed(self) -> bool:
        return self.terms.level == 3 and self.ticks >= _REVERSED_FROM

    @property
    def stars(self) -> list[int]:
        """The faces with the most pies, if any two agreed. Their throwers' balloons break a tie."""
        support = {
            face: (len(throwers), sum(self.terms.balloons[each] for each in throwers))
            for face in range(self.light.choices)
            if len(throwers := self.throwers_at(face)) > 1
        }
        return [face for face, own in support.items() if own == max(support.values())]

    def throwers_at(self, face: int) -> list[int]:
        return [player for player, choice in enumerate(self.choices) if choice == face]

    def is_alone(self, player: int) -> bool:
        choice = self.choices[player]
        return choice is None or self.choices.count(choice) == 1

    def has_umbrella(self, player: int) -> bool:
        """It stops a pie that bounces back, but not one that was never thrown."""
        return self.terms.balloons[player] >= _BALLOONS_FOR_AN_UMBRELLA


class WhoRules(ShortRules[Quiz]):
    def start(self, terms: Terms, dice: Dice) -> Quiz:
        faces = len(terms.players) + (terms.level > 1)
        dwell = min(_LONGEST_DWELL, max(_SHORTEST_DWELL, _ROUND_TICKS // faces))
        light = Light(faces, dwell, _LIGHT_ON, first=dice.below(faces, "first"))
        question, typed = dice.choice(tuple(QUESTIONS), "question"), ""
        if terms.questions and dice.below(2, "ours"):
            question, typed = OURS, dice.choice(terms.questions, "typed")
        return Quiz(terms, light, question, typed, (None,) * len(terms.players))

    def tick(self, state: Quiz, buttons: Sequence[Button], dice: Dice) -> Quiz:
        choices = tuple(
            state.light.choice_at(state.ticks) if button.pressed and state.is_lit else choice
            for choice, button in zip(state.choices, buttons, strict=True)
        )
        return state._replace(choices=choices, ticks=state.ticks + 1)

    def judge(self, state: Quiz) -> Prizes | None:
        if not state.is_over:
            return None
        return tuple(_prize(state, player) for player in state.terms.players)

    def view(self, state: Quiz) -> Quiz:
        return state if state.is_over else state._replace(choices=())

    def is_live(self, view: Quiz, player: int) -> bool:
        return view.is_lit


def _prize(state: Quiz, player: int) -> Prize:
    choice, stars = state.choices[player], state.stars
    if choice in stars:
        return Prize.CHERRY
    is_sheltered = choice is not None and state.has_umbrella(player)
    is_spared = player in stars or is_sheltered or not state.is_alone(player)
    return Prize.CLEAN if is_spared else Prize.PIE
