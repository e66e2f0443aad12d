"""The menus' pictures: icons, buttons, the logo, prizes and each game's emblem."""

from collections.abc import Callable, Iterable

from tools.art.drawing import Drawing
from tools.art.sets.menus import (
    devices,
    emblems,
    furniture,
    gala,
    kinds,
    logo,
    settings,
    signs,
    things,
)


def draw_all() -> None:
    _save("icon", (*signs.ICONS, *things.ICONS, *settings.ICONS, *devices.ICONS))
    _save("game", emblems.EMBLEMS)
    _save("menu", (logo.logo, logo.app_icon, *furniture.PIECES, *gala.PIECES, *kinds.PIECES))
    for place in (1, 2, 3):
        furniture.medal(place).save(f"menu/medal_{place}")
    for name, button in devices.buttons().items():
        button.save(f"button/{name}")


def _save(folder: str, makers: Iterable[Callable[[], Drawing]]) -> None:
    for make in makers:
        make().save(f"{folder}/{make.__name__.removesuffix('_')}")
