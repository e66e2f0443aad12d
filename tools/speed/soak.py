"""Resident memory over many matches in a row, on Linux: python -m tools.speed.soak --help."""

import argparse
import time
from itertools import count, cycle

from game.catalog import MODES
from game.engine.setup import Setup
from game.graphics.canvas import HEIGHT
from game.graphics.pacing import STEP
from game.scenes.results.podium import PodiumScene
from game.stage.library import SHIPPED
from tools.speed import resident_bytes
from tools.speed.frames import launched
from tools.speed.scenes import EIGHT, MOST_FRAMES

_DRAW_EVERY = 60  # steps; drawing them all would take most of an hour


def soak(matches: int, height: int, renderer: str) -> None:
    stages, steps, readings = list(SHIPPED), count(), []
    with launched(height, renderer) as couch:

        def now_and_then() -> None:
            if next(steps) % _DRAW_EVERY == 0 or couch.app.stack.changing:
                couch.app.show()
                if not couch.services.window.display.canvas(1).loader.idle:
                    time.sleep(STEP)
                readings.append(resident_bytes() / 1e6)

        couch.on_frame = now_and_then
        for number, mode in zip(range(1, matches + 1), cycle(MODES.values())):
            stage = stages[(number + number // len(MODES)) % len(stages)]
            couch.start_new(mode.for_cup(Setup(mode.id, number, EIGHT, stage=stage)))
            couch.until(lambda: isinstance(couch.scene, PodiumScene), tries=MOST_FRAMES)
            couch.wait(4)
            if number % 10 == 0 or number == matches:
                print(f"to match {number}: at most {max(readings):.0f} MB", flush=True)
                readings.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=30)
    parser.add_argument("--renderer", choices=("cpu", "gpu"), default="cpu")
    parser.add_argument("--height", type=int, default=HEIGHT)
    soak(**vars(parser.parse_args()))
