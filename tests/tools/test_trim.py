"""What the builds leave out, the game does not need."""

import subprocess
import sys

from game.system.paths import ASSETS
from tools.ship.trim import UNUSED_MODULES

IMPORT_ALL = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import game
for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.startswith("game.photos.search."):  # whose library may be missing
        importlib.import_module(module.name)
"""


def test_every_module_loads_without_the_parts_of_pillow_that_are_left_out():
    left_out = [name for name in UNUSED_MODULES if name.startswith("PIL.")]
    command = [sys.executable, "-c", IMPORT_ALL, *left_out]
    result = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
