"""Resident memory over many matches in a row, on Linux: python -m tools.speed.soak [MATCHES]."""

import sys
from itertools import count, cycle

from game.catalog import MODES
from game.engine.setup import Setup
from game.scenes.results.podium import PodiumScene
from game.stage.library import SHIPPED
from tools.speed import resident_bytes
from tools.speed.frames import launched
from tools.speed.scenes import EIGHT, MOST_FRAMES

_DRAW_EVERY = 60  # steps; drawing them all would take most of an hour


def main(matches: int) -> None:
    stages, steps, readings = list(SHIPPED), count(), []
    with launched() as couch:

        def now_and_then() -> None:
            if next(steps) % _DRAW_EVERY == 0 or couch.app.stack.changing:
                couch.app.show()
                readings.append(resident_bytes() / 1e6)

        couch.on_frame = now_and_then
        for number, mode in zip(range(1, matches + 1), cycle(MODES.values())):
            stage = stages[(number + number // len(MODES)) % len(stages)]
            couch.start(mode.for_cup(Setup(mode.id, number, EIGHT, stage=stage)))
            couch.until(lambda: isinstance(couch.scene, PodiumScene), tries=MOST_FRAMES)
            couch.wait(4)
            if number % 10 == 0 or number == matches:
                print(f"to match {number}: at most {max(readings):.0f} MB", flush=True)
                readings.clear()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
