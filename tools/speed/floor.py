"""What no tuning could save on `cpu`: python -m tools.speed.floor [SCENE ...].

Plays the benchmark's scenes, and times only the game's own step and the copying of finished
pictures to the screen. That leaves out all placing, painting, turning and loading of pictures.
"""

import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

from game.graphics.cpu import CpuRenderer
from tools.couch import Couch
from tools.speed.frames import Lap, Stopwatch, launched, summary
from tools.speed.scenes import SCENES, USUAL


class FloorStopwatch(Stopwatch):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        renderer = couch.services.window.display.canvas(1).renderer
        assert isinstance(renderer, CpuRenderer)
        self._renderer, self._screen, self._counted = renderer, renderer.target, 0.0
        for name in ("draw", "draw_all", "draw_backdrop", "fill"):
            setattr(renderer, name, self._timed(getattr(renderer, name)))

    def _timed(self, copy: Callable[..., None]) -> Callable[..., None]:
        def timed(*arguments: Any) -> None:
            began = time.thread_time()
            copy(*arguments)
            if self._renderer.target is self._screen:
                self._counted += 1000 * (time.thread_time() - began)

        return timed

    def _lap(self) -> None:
        self._counted = Lap.now().own_thread - self._last.own_thread  # the step
        super()._lap()
        self._laps[-1] = Lap(*self._laps[-1])._replace(own_thread=self._counted)


def main(scenes: list[str]) -> None:
    for name in scenes or USUAL:
        with launched() as couch:
            stopwatch = FloorStopwatch(couch)
            SCENES[name](couch, stopwatch)
        blit, times = median(stopwatch.blits), [lap.own_thread for lap in stopwatch.frames]
        figures = " / ".join(f"{ms / blit:.0f}" for ms in summary(times).values())
        print(f"{name:13}{figures} blits of {blit:.2f} ms", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
