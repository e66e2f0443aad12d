"""Starts a game as a copy of tools/template/, and lists it: `python -m tools.new_game NAME`."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_CATALOG = ROOT / "game/catalog.py"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the game's id: one word in small letters")
    name = parser.parse_args().name
    copies = _copies(name)
    if not re.fullmatch("[a-z]+", name):
        parser.error("the name must be one word in small letters")
    homes = (f"game/modes/{name}", f"assets/art/{name}", f"assets/art/game/{name}.svg")
    if any(path.exists() for path in (*copies.values(), *(ROOT / home for home in homes))):
        parser.error(f"the name {name} is taken")
    for source, copy in copies.items():
        copy.parent.mkdir(exist_ok=True)
        copy.write_text(_renamed(source.read_text("utf-8"), name), "utf-8")
    catalog = _CATALOG.read_text("utf-8")
    catalog = catalog.replace("\n\n_GAMES", f"\nfrom game.modes import {name}\n\n_GAMES")
    _CATALOG.write_text(catalog.replace("\n)\nMODES", f"\n    {name},\n)\nMODES"), "utf-8")
    changed = [_CATALOG, *(copy for copy in copies.values() if copy.suffix == ".py")]
    for tidy in (("check", "--select=I", "--fix"), ("format",)):
        subprocess.run([sys.executable, "-m", "ruff", *tidy, "--quiet", *changed], check=True)
    print(*(path.relative_to(ROOT).as_posix() for path in changed), sep="\n")


def _copies(name: str) -> dict[Path, Path]:
    """By the template's file, where its copy goes."""
    code = {file: ROOT / "game/modes" / name / file.name for file in _files("tools/template/*.py")}
    others = "tools/art/sets/template.py", "tests/modes/test_template.py"
    return code | {
        file: ROOT / file.relative_to(ROOT).as_posix().replace("template", name)
        for file in _files(*others, "assets/art/template/*.svg", "assets/art/game/template.svg")
    }


def _files(*patterns: str) -> list[Path]:
    return [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]


def _renamed(text: str, name: str) -> str:
    text = text.replace("tools.template", f"game.modes.{name}")
    return text.replace("template", name).replace("Template", name.title())


if __name__ == "__main__":
    main()
