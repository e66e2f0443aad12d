"""What no cache could save on `cpu`: python -m tools.speed.floor [SCENE ...].

Plays the benchmark's scenes, and takes off each frame all the time that went into making pictures:
loading, setting type, painting layers, turning, stretching and leaning. What is left is the game's
step, the placing of sprites, and the copying of finished pictures to the screen.
"""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from statistics import median
from typing import Any
from unittest.mock import patch

from game.graphics.canvas import Canvas
from game.graphics.cpu import CpuRenderer
from game.graphics.picture import Picture
from game.graphics.poses import Poses
from game.scenes.stack import SceneStack
from tools.couch import Couch
from tools.speed.frames import Lap, Stopwatch, launched, new_processes, summary
from tools.speed.scenes import SCENES, USUAL

_MAKING = (
    *((Canvas, method) for method in ("painted", "new_sheet", "_missing", "_make")),
    *((CpuRenderer, "_enlargement"), (Poses, "_make"), (Poses, "_rough")),
    *((Picture, "bent"), (SceneStack, "get_ready")),
)


class FloorStopwatch(Stopwatch):
    def __init__(self, couch: Couch, patches: ExitStack) -> None:
        super().__init__(couch)
        self._making = 0.0
        for owner, method in _MAKING:
            patches.enter_context(patch.object(owner, method, self._timed(getattr(owner, method))))

    def _timed(self, make: Callable[..., object]) -> Callable[..., object]:
        def timed(*arguments: Any, **named: Any) -> object:
            before, began = self._making, time.thread_time()
            made = make(*arguments, **named)
            self._making = before + 1000 * (time.thread_time() - began)  # inner ones count once
            return made

        return timed

    def _lap(self) -> None:
        self._making = 0
        super()._lap()
        lap = Lap(*self._laps[-1])
        self._laps[-1] = lap._replace(own_thread=lap.own_thread - self._making)


def floor(scene: str) -> str:
    with launched() as couch, ExitStack() as patches:
        stopwatch = FloorStopwatch(couch, patches)
        SCENES[scene](couch, stopwatch)
    blit, times = median(stopwatch.blits), [lap.own_thread for lap in stopwatch.frames]
    figures = " / ".join(f"{ms / blit:.0f}" for ms in summary(times).values())
    return f"{scene:13}{figures} blits of {blit:.2f} ms"


def main(scenes: list[str]) -> None:
    with new_processes() as processes:
        for line in processes.map(floor, scenes or USUAL):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
