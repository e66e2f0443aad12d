"""Which games a match has, in which order, and at which levels."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.options import FINAL, SHARED_BUTTON
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import Setup
from game.modes.rush.games import GAMES
from game.modes.rush.options import ALL, FAMILY, ONLY
from game.modes.rush.short_game import LEVELS, Family, ShortGame

GAMES_KEY = "games"  # in a deal: the ids of all that is played, in order
MATCH_GAMES, FAMILY_GAMES = 12, 6
MOST_GAMES = 36  # for one alone: a longer match could overfill a record
MOST_FINAL_GAMES, _FINAL_GAMES_A_LEVEL = 16, 2
# Each gives every player a merit that nobody else can change, and seldom the same one.
FINAL_GAMES = "skyhigh", "duck", "catch", "fill", "waiter", "rocket", "count", "band"


class Programme(NamedTuple):
    games: tuple[str, ...]
    games_a_level: int
    play_off: str | None = None  # for level leaders
    until_pies: bool = False  # one alone plays until the third

    def game(self, number: int) -> ShortGame:
        return GAMES[(*self.games, self.play_off or self.games[-1])[min(number, len(self.games))]]

    def level(self, number: int) -> int:
        return LEVELS[min(number // self.games_a_level, len(LEVELS) - 1)]


def deal_programme(setup: Setup, dice: Dice) -> Programme:
    only, family = ONLY.of(setup.house), FAMILY.of(setup.house)
    if named := setup.deal.get(GAMES_KEY):
        return Programme(_checked(named), -(-len(named) // len(LEVELS)))
    if FINAL.of(setup.house):
        finals = [GAMES[game] for game in FINAL_GAMES]
        return Programme(_in_turn(finals, MOST_FINAL_GAMES, dice), _FINAL_GAMES_A_LEVEL)
    if only != ALL:
        return Programme((only,) * len(LEVELS), 1)
    pool = [game for game in GAMES.values() if _suits(game, setup)]
    if family != ALL:
        pool = [game for game in pool if game.family == family]
        return Programme(_in_turn(pool, FAMILY_GAMES, dice), FAMILY_GAMES // len(LEVELS))
    games_a_level = MATCH_GAMES // len(LEVELS)
    if len(setup.players) == 1:
        return Programme(_in_turn(pool, MOST_GAMES, dice), games_a_level, until_pies=True)
    games = _in_turn(pool, MATCH_GAMES, dice)
    return Programme(games, games_a_level, _play_off(games, dice))


def needs_company(setup: Setup) -> bool:
    """Whether the set-up asks for a game that one cannot play alone."""
    only = ONLY.of(setup.house)
    named = setup.deal.get(GAMES_KEY) or (only,)
    if only == ALL and FAMILY.of(setup.house) == Family.SLY:
        return True
    return any(game.id in named for game in GAMES.values() if game.family is Family.SLY)


def _suits(game: ShortGame, setup: Setup) -> bool:
    if game.has_secret_choice and SHARED_BUTTON.of(setup.house):
        return False
    if game.family is Family.SLY and len(setup.players) == 1:
        return False
    return sum(not player.bot for player in setup.players) >= game.fewest_people


def _in_turn(pool: Sequence[ShortGame], length: int, dice: Dice) -> tuple[str, ...]:
    """None comes again until all have been played."""
    dealt: list[ShortGame] = []
    is_mixed = len({game.family for game in pool}) > 1
    for attempt in count():
        longer = [*dealt, *dice.shuffled(pool, "games", attempt)][:length]
        repeats = len(pool) > 1 and any(one is other for one, other in pairwise(longer))
        if not (repeats or (is_mixed and _has_three_of_a_family(longer))):
            dealt = longer
        if len(dealt) == length:
            break
    return tuple(game.id for game in dealt)


def _has_three_of_a_family(games: Sequence[ShortGame]) -> bool:
    threes = zip(games, games[1:], games[2:], strict=False)
    return any(one.family is two.family is three.family for one, two, three in threes)


def _play_off(played: Sequence[str], dice: Dice) -> str:
    """One that seldom ends level, and if possible one that has not been seen."""
    families = {Family.QUICK, Family.STEADY}
    if GAMES[played[-2]].family is GAMES[played[-1]].family:
        families.discard(GAMES[played[-1]].family)
    games = [game.id for game in GAMES.values() if game.family in families]
    return min(
        dice.shuffled(games, "play-off"), key=lambda game: (game in played, game == played[-1])
    )


def _checked(named: Sequence[int | str]) -> tuple[str, ...]:
    if len(named) > MOST_GAMES:
        raise RuleError(Phrase("the deal has more than {n} games", n=MOST_GAMES))
    for game in named:
        if game not in GAMES:
            raise RuleError(Phrase("the deal has an unknown game, {game!r}", game=game))
    return tuple(map(str, named))
