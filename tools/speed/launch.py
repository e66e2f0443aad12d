"""Times two single files from launch until the title is up: python -m tools.speed.launch OLD NEW.

They take turns on one virtual screen, so that the machine's pace is the same for both.
"""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.ship.desktop import virtual_desktop
from tools.ship.household import Household

_LAUNCHES = 11
_TITLE_COLOURS = 2000  # the logo that comes before it has some 500, and the title 4,000


def seconds_to_title(household: Household) -> float:
    start = time.perf_counter()
    with household.playing() as game:
        household.wait_until(game, lambda: household.desktop.colours() >= _TITLE_COLOURS)
        seconds = time.perf_counter() - start
        game.terminate()
        household.finish(game)
    return seconds


def main(builds: list[Path]) -> None:
    with TemporaryDirectory() as folder, virtual_desktop(Path(folder)) as desktop:
        households = []
        for number, build in enumerate(builds):
            (own := Path(folder, str(number))).mkdir()
            households.append(Household(own, desktop))
            households[-1].receive(build)
        rounds = [list(map(seconds_to_title, households)) for _ in range(_LAUNCHES)]
    old, new = map(median, zip(*rounds, strict=True))
    print(f"{old:.2f} s and {new:.2f} s: {new / old:.2f} times")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main([Path(name) for name in sys.argv[1:]])
