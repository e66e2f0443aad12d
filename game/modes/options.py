"""The options that several games offer."""

from dataclasses import replace

from game.engine.options import SHORT, Option
from game.engine.setup import MAX_HEAD_START, Setup
from game.system.language import translatable

ODDS: Option[bool] = Option("odds", "odds", translatable("Show the odds of each choice"))
PRACTICE: Option[bool] = Option("practice", in_cup=False)  # the match of a lesson
TAP_TWICE: Option[bool] = Option(
    "tap_twice", "tap_twice", translatable("Tap twice instead of holding"), per_seat=True
)
HEAD_START = Option(
    "head_start",
    "head_start",
    translatable("Head start"),
    {0: translatable("None")} | {steps: f"+{steps}" for steps in range(1, MAX_HEAD_START + 1)},
    default=0,
    per_seat=True,
    for_bots=True,
)
BALLOONS = Option(
    "balloons",
    "balloon",
    translatable("Balloons of help"),
    {0: translatable("None"), 1: "1", 2: "2", 3: "3"},
    default=0,
    per_seat=True,
    for_bots=True,
)


def cut_short(setup: Setup) -> Setup:
    return replace(setup, house=SHORT.set(setup.house, True))


def with_head_start_for_all(setup: Setup) -> Setup:
    """A step more than each had, as far as there are steps."""
    players = tuple(
        HEAD_START.set(player, min(HEAD_START.of(player) + 1, MAX_HEAD_START))
        for player in setup.players
    )
    return replace(setup, players=players)
