"""The only list of games."""

from typing import Annotated, Any

from game.engine.kinds import one_of
from game.engine.match import Match, Record
from game.engine.mode import Mode
from game.engine.schema import check
from game.modes import cannon, chain, chicken, classic, contest, fight, showdown

_GAMES = (  # in the picker's order
    classic,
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


def mode_of(record: Record) -> Mode:
    """Raises FormatError if there is no such game."""
    return MODES[check(record.setup.mode, Annotated[str, one_of(MODES)], "mode")]
