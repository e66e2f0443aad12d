"""What the tools and the tests need of every game, fetched from that game's own files."""

import importlib
from pathlib import Path
from typing import Any

import game.modes
from game.audio import voice
from game.catalog import MODES

WITH_VARIANTS = {game.id: game for mode in MODES.values() for game in (mode, *mode.variants)}
ALL_LINES = voice.LINES | {
    clip: text for mode in MODES.values() for clip, text in mode.lines.items()
}
_CHECKS = {
    "MOMENTS": "a dict from a name to the kind of Event at which the tour stops to look",
    "deal_secrets": "given a Setup and a Random, it returns a `deal` that fixes every secret; "
    "None if chance hides nothing",
    "SCENERY": "how the names begin of the sprites that a television may crop; () for none",
    "REVEALS": "how the names begin of the sounds or lines with which a secret is given away",
}


def playthroughs_of(mode: str) -> Path:
    return Path(game.modes.__file__).with_name(mode) / "playthroughs.json"


def required(module: str, name: str, what: str) -> Any:
    """Something that a game must bring. If it has not, the error says what to add, and where."""
    try:
        return getattr(importlib.import_module(module), name)
    except (ModuleNotFoundError, AttributeError) as error:
        if error.name not in (module, name):
            raise
        raise LookupError(f"add {name} to {module.replace('.', '/')}.py: {what}") from None


def check_of(mode: str, name: str) -> Any:
    return required(f"game.modes.{mode}.checks", name, _CHECKS[name])


def optional_check(mode: str, name: str, default: Any) -> Any:
    return getattr(importlib.import_module(f"game.modes.{mode}.checks"), name, default)


def deals_secrets(mode: str) -> bool:
    return MODES[mode].show().has_secrets and check_of(mode, "deal_secrets") is not None


def repeated_share(mode: str) -> float:
    """Of a match's moves, from its start: they show nothing that the rest does not."""
    return float(optional_check(mode, "REPEATED_SHARE", 0))
