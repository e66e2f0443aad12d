"""Keeps a starter map in the user's stages/ folder, out of the picker until it is changed."""

import filecmp
import shutil
from contextlib import suppress
from pathlib import Path

from game.system.paths import LEVELS

_NAME = "starter"
_MAP = LEVELS / f"{_NAME}.tmx"


def lay_out(stages: Path) -> None:
    home = stages / _NAME
    with suppress(OSError):  # it is there already, or the folder is read-only
        home.mkdir(parents=True)
        (home / _NAME).mkdir()
        for file in (*(LEVELS / _NAME).iterdir(), _MAP):
            shutil.copyfile(file, home / file.relative_to(LEVELS))


def is_untouched(file: Path) -> bool:
    try:
        return file.parts[-2:] == (_NAME, _MAP.name) and filecmp.cmp(file, _MAP, shallow=False)
    except OSError:
        return False
