"""The choices before a Food Fight."""

from game.engine.options import FINAL, LIDS, Option
from game.engine.setup import Setup
from game.engine.teams import TEAM
from game.modes.fight.play.state import Format
from game.modes.options import BALLOONS, HEAD_START, PRACTICE, TAP_TWICE
from game.system.language import translatable

SIDES = Option(
    "sides",
    "teams",
    translatable("Sides"),
    {
        Format.FREE_FOR_ALL.value: translatable("Each for themselves"),
        Format.KNOCKOUT.value: translatable("Knock-out"),
        Format.TEAMS.value: translatable("Two teams"),
        Format.SOCKS.value: translatable("Against the Socks"),
    },
    default=Format.FREE_FOR_ALL.value,
    in_cup=False,
    cards={
        Format.FREE_FOR_ALL.value: "free_for_all",
        Format.KNOCKOUT.value: "knockout",
        Format.TEAMS.value: "teams",
        Format.SOCKS.value: "against_socks",
    },
)

OPTIONS = (SIDES, PRACTICE, HEAD_START, BALLOONS, TAP_TWICE, TEAM, FINAL, LIDS)


def format_of(setup: Setup) -> Format:
    if PRACTICE.of(setup.house):
        return Format.PRACTICE
    return Format.KNOCKOUT if FINAL.of(setup.house) else Format(SIDES.of(setup.house))
