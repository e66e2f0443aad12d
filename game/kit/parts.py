"""Finds the parts of a game that need pygame, by their file names in the game's folder.

They are imported on demand, so that the rules load without pygame. PyInstaller cannot see such an
import, so build.spec asks `modules_of` for their names.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, cast

from game.engine.floor import Floor
from game.engine.mode import Mode
from game.graphics.canvas import Canvas
from game.kit.buttons.choose import Choose
from game.kit.buttons.tap import Tap
from game.kit.controls import Controls
from game.kit.show import Show
from game.ui.preview import Preview


def show_of(mode: Mode) -> type[Show[Any]]:
    """The `Show` that its show.py defines."""
    return _only_subclass(Show, f"{mode.package}.show")


def controls_of(mode: Mode) -> type[Controls[Any]]:
    """The `Controls` that its controls.py defines, if it has that file."""
    if find_spec(module := f"{mode.package}.controls"):
        return _only_subclass(Controls, module)
    return Tap if mode.real_time else Choose


def preview_of(mode: Mode) -> Preview | None:
    """`draw_preview` from its preview.py, if it has that file."""
    if find_spec(module := f"{mode.package}.preview"):
        return cast(Preview, import_module(module).draw_preview)
    return None


def pieces_of(mode: Mode) -> Callable[[Canvas, Floor], None]:
    """`draw_pieces` from its preview.py, which a game in an arena must have."""
    return cast(
        Callable[[Canvas, Floor], None], import_module(f"{mode.package}.preview").draw_pieces
    )


def modules_of(mode: Mode) -> list[str]:
    modules = (f"{mode.package}.{part}" for part in ("show", "controls", "preview"))
    return [module for module in modules if find_spec(module)]


def _only_subclass(base: type, module: str) -> type[Any]:
    found = [
        value
        for value in vars(import_module(module)).values()
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module
    ]
    if len(found) != 1:
        raise LookupError(f"{module} must define one {base.__name__} class, not {len(found)}")
    return found[0]
