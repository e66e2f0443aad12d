"""The light passes twice along the faces, and a press secretly puts the lit one on your paddle.

The most chosen face is the star, and those who chose it get a cherry. Whoever matched nobody gets
a pie, except a star who chose a face. From level 2 the host can be chosen too. At level 3 he turns
the question round.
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
_MOST_PICKS = 3  # more spoil the paddle, or all who mash would agree on the last face
_BALLOONS_FOR_ANY_PICKS = 2
_REVERSING_LEVEL = 3


class Quiz(NamedTuple):
    terms: Terms
    light: Light  # its choices are the players, and then the host
    question: str  # its name
    typed: str  # its words, if it is the family's own
    picks: tuple[tuple[int, ...], ...]  # by player, the latest last; hidden until the end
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
        return self.terms.level == _REVERSING_LEVEL and self.ticks >= _REVERSED_FROM

    @property
    def choices(self) -> list[int | None]:
        """The face on each paddle."""
        return [
            own[-1] if own and not self.is_spoilt(player) else None
            for player, own in enumerate(self.picks)
        ]

    @property
    def stars(self) -> list[int]:
        """The most chosen faces, if any two agreed."""
        votes = [self.choices.count(face) for face in range(self.light.choices)]
        return [face for face, own in enumerate(votes) if own == max(votes) > 1]

    def is_spoilt(self, player: int) -> bool:
        is_helped = self.terms.balloons[player] >= _BALLOONS_FOR_ANY_PICKS
        return len(self.picks[player]) > _MOST_PICKS and not is_helped

    def has_match(self, player: int) -> bool:
        choice = self.choices[player]
        return choice is not None and self.choices.count(choice) > 1

    def is_odd_one_out(self, player: int) -> bool:
        """A star who chose is spared, or the pie would seem to be for being chosen."""
        is_spared = player in self.stars and self.choices[player] is not None
        return not (self.has_match(player) or is_spared)

    def is_rescued(self, player: int) -> bool:
        """Balloons carry off the pie of someone who chose a face."""
        has_chosen = self.choices[player] is not None
        return self.is_odd_one_out(player) and has_chosen and self.terms.balloons[player] > 0


class WhoRules(ShortRules[Quiz]):
    def start(self, terms: Terms, dice: Dice) -> Quiz:
        faces = len(terms.players) + (terms.level > 1)
        dwell = min(_LONGEST_DWELL, max(_SHORTEST_DWELL, _ROUND_TICKS // faces))
        light = Light(faces, dwell, _LIGHT_ON, first=dice.below(faces, "first"))
        question, typed = dice.choice(tuple(QUESTIONS), "question"), ""
        # "Who would not?" cannot follow a question that may be worded in any way.
        if terms.questions and terms.level != _REVERSING_LEVEL and dice.below(2, "ours"):
            question, typed = OURS, dice.choice(terms.questions, "typed")
        return Quiz(terms, light, question, typed, ((),) * len(terms.players))

    def tick(self, state: Quiz, buttons: Sequence[Button], dice: Dice) -> Quiz:
        lit = state.light.choice_at(state.ticks)
        picks = tuple(
            (*own, lit) if button.pressed and state.is_lit and own[-1:] != (lit,) else own
            for own, button in zip(state.picks, buttons, strict=True)
        )
        return state._replace(picks=picks, ticks=state.ticks + 1)

    def judge(self, state: Quiz) -> Prizes | None:
        if not state.is_over:
            return None
        return tuple(_prize(state, player) for player in state.terms.players)

    def view(self, state: Quiz) -> Quiz:
        return state if state.is_over else state._replace(picks=())

    def is_live(self, view: Quiz, player: int) -> bool:
        return view.is_lit


def _prize(state: Quiz, player: int) -> Prize:
    if state.choices[player] in state.stars:
        return Prize.CHERRY
    is_hit = state.is_odd_one_out(player) and not state.is_rescued(player)
    return Prize.PIE if is_hit else Prize.CLEAN
