"""The only list of games."""

from typing import Any

from game.engine.field import Field
from game.engine.match import Match, Record
from game.engine.mode import Mode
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
    mode = MODES[Field(record.setup.mode, "mode").choice(MODES)]
    return Match(mode.rules, record.setup, record.moves)
