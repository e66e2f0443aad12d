"""Remakes the sounds: `python -m tools.sound` for all of them, or name some sets.

`effects:rush_fill` or `music:rush` remakes only the files whose names begin so.
"""

import argparse
import importlib

SETS = ("music", "effects", "babble", "ambience", "announcer")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    names = parser.parse_args().sets or SETS
    if unknown := sorted({name.partition(":")[0] for name in names} - set(SETS)):
        parser.error(f"there is no set called {unknown[0]}")
    for name, *beginning in (each.split(":", 1) for each in names):
        importlib.import_module(f"tools.sound.{name}").make_all(*beginning)


if __name__ == "__main__":
    main()
