"""The only list of games."""

from typing import Annotated, Any

from game.engine.cup import hosts_of
from game.engine.limits import one_of
from game.engine.match import Match, Record
from game.engine.mode import Mode
from game.engine.schema import check
from game.engine.setup import Player, Setup
from game.modes import cannon, chain, chicken, classic, contest, fight, rush, showdown

_GAMES = (  # in the picker's order
    classic,
    rush,
    contest,
    chain,
    showdown,
    fight,
    chicken,
    cannon,
)
MODES: dict[str, Mode] = {game.MODE.id: game.MODE for game in _GAMES}


def replay(record: Record) -> Match[Any]:
    """The match that a record describes. A FormatError or RuleError names what is wrong."""
    return Match(mode_of(record).rules, record.setup, record.moves)


def practice_match(mode: Mode, players: tuple[Player, ...]) -> Match[Any]:
    """That of the game's lesson."""
    lesson, host = mode.lesson, hosts_of(MODES)[mode.id]
    assert lesson
    setup = mode.with_own_options(Setup(host.id, 0, players, lesson.house))
    return Match(lesson.rules or mode.rules, lesson.arrange(setup))


def mode_of(record: Record) -> Mode:
    """Raises FormatError if there is no such game."""
    return MODES[check(record.setup.mode, Annotated[str, one_of(MODES)], "mode")]
