"""What the tools and the tests need of every game, fetched from that game's own files."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any

from game.audio import voice
from game.catalog import MODES
from game.engine.mode import Sounds
from game.engine.rules import Event
from game.engine.setup import Draws, Setup

WITH_VARIANTS = {game.id: game for mode in MODES.values() for game in (mode, *mode.variants)}
ALL_LINES = voice.LINES | {
    clip: text for mode in MODES.values() for clip, text in mode.sounds.lines.items()
}
OWN_TUNES = {mode.sounds.tune for mode in WITH_VARIANTS.values()} - {Sounds().tune}
FASTER_TUNES = {mode.sounds.tune: mode.sounds.faster_tunes for mode in MODES.values()}


@dataclass(frozen=True)
class Checks:
    """What the tests of every game need to know about one.

    A game's checks.py, if it has one, overrides these by the same names in capitals.
    """

    # By name, the kinds of event at which the tour of every screen stops to look.
    moments: Mapping[str, type[Event]] = field(default_factory=dict)
    scenery: tuple[str, ...] = ()  # how the names begin of the sprites that a television may crop
    needed: tuple[str, ...] = ()  # patterns of more sprites that nothing may cover
    may_cover: tuple[tuple[str, str], ...] = ()  # patterns of a cover, and of what it may lie on
    # Of a match's moves, from its start: they show nothing that the rest does not.
    repeated_share: float = 0
    has_many_moves: bool = False  # thousands in a match, so the tests play fewer matches


@cache
def checks_of(mode: str) -> Checks:
    module = f"{MODES[mode].package}.checks"
    given = vars(importlib.import_module(module)) if find_spec(module) else {}
    names = (each.name for each in fields(Checks))
    return Checks(**{name: given[name.upper()] for name in names if name.upper() in given})


def secret_dealer(mode: str) -> Callable[[Setup, Random], Mapping[str, Draws]] | None:
    """None for a game in which chance hides nothing."""
    if not MODES[mode].rules.has_secrets:
        return None
    what = "given a Setup and a Random, it returns a `deal` that fixes every secret; or None"
    dealer: Callable[..., Any] | None = required(
        f"{MODES[mode].package}.checks", "deal_secrets", what
    )
    return dealer


def reveals_of(mode: str) -> tuple[str, ...]:
    what = "how the names begin of the sounds or lines with which a secret is given away"
    return tuple(required(f"{MODES[mode].package}.checks", "REVEALS", what))


def playthroughs_of(mode: str) -> Path:
    return Path(importlib.import_module(MODES[mode].package).__path__[0], "playthroughs.json")


def required(module: str, name: str, what: str) -> Any:
    """Something that a game must bring. If it has not, the error says what to add, and where."""
    try:
        return getattr(importlib.import_module(module), name)
    except (ModuleNotFoundError, AttributeError) as error:
        if error.name not in (module, name):
            raise
        raise LookupError(f"add {name} to {module.replace('.', '/')}.py: {what}") from None
