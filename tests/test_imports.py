"""What `lint-imports` cannot see: circles through an `__init__.py`, and what a launch loads."""

import ast
import os
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import game

ROOT = Path(game.__file__).parent.parent
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in ROOT.glob("game/**/*.py")
}
LAUNCH = """
import sys
from game import launch

def list_modules(app, recoveries):
    print(*sys.modules)

launch.warm_up, launch.run_guarded = lambda services: None, list_modules
sys.exit(launch.open_game(speed=1, renderer="cpu"))
"""


def imported_by(file):
    """Those inside functions too."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


def test_no_files_import_each_other_in_a_circle():
    imports = {name: FILES.keys() & imported_by(file) for name, file in FILES.items()}
    assert "game.launch" in imports["game.__main__"]
    TopologicalSorter(imports).prepare()  # raises an error that lists the circle


def test_the_title_is_up_before_other_screens_and_the_games_are_imported(tmp_path):
    launched = subprocess.run(
        [sys.executable, "-c", LAUNCH],
        cwd=ROOT,
        env={**os.environ, "PIE_FACE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = launched.stdout.split()
    screens = {name.split(".")[2] for name in loaded if name.startswith("game.scenes.")}
    assert screens == {"title", "menus", "navigation", "services", "stack", "coming_art"}
    assert not {"game.catalog", "game.modes", "game.kit", "pymunk", "PIL"}.intersection(loaded)
