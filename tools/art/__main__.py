"""Redraws the art: `python -m tools.art` for all of it, or name some sets.

A part of a set that has its own folder, such as `rush.fill`, can be named too.
"""

import argparse
import importlib
import pkgutil

import tools.art.sets
from tools.art.drawing import ART, SAVED


def main() -> None:
    known = sorted(module.name for module in pkgutil.iter_modules(tools.art.sets.__path__))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(known))
    names = parser.parse_args().sets or known
    if unknown := sorted({name.partition(".")[0] for name in names} - set(known)):
        parser.error(f"there is no set called {unknown[0]}")
    for name in names:
        importlib.import_module(f"tools.art.sets.{name}").draw_all()
    for name in names:
        for unmade in sorted(set((ART / name.replace(".", "/")).rglob("*.svg")) - SAVED):
            unmade.unlink()
            print(f"Removed {unmade}, which is no longer drawn")


if __name__ == "__main__":
    main()
