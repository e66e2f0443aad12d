"""The choices before a Food Fight."""

from game.engine.options import Option
from game.engine.setup import Setup
from game.engine.teams import TEAM
from game.modes.fight.state import Format
from game.modes.options import HEAD_START, PRACTICE, TAP_TWICE
from game.system.language import translatable

SIDES = Option(
    "sides",
    "teams",
    translatable("Sides"),
    {
        Format.FREE_FOR_ALL.value: translatable("Each for themselves"),
        Format.TEAMS.value: translatable("Two teams"),
        Format.SOCKS.value: translatable("Against the Socks"),
    },
    default=Format.FREE_FOR_ALL.value,
    in_cup=False,
    cards={
        Format.FREE_FOR_ALL.value: "free_for_all",
        Format.TEAMS.value: "teams",
        Format.SOCKS.value: "against_socks",
    },
)
HELPING_HAND: Option[bool] = Option(
    "helping_hand", "helping_hand", translatable("Helping hand"), per_seat=True
)

OPTIONS = (SIDES, PRACTICE, HEAD_START, HELPING_HAND, TAP_TWICE, TEAM)


def is_in_teams(setup: Setup) -> bool:
    return SIDES.of(setup.house) == Format.TEAMS


def is_against_socks(setup: Setup) -> bool:
    return SIDES.of(setup.house) == Format.SOCKS
