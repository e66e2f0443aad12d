"""A match in real time, on Linux: python -m tools.speed.live --help."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import pairwise
from pathlib import Path

from game.app import App
from game.catalog import MODES
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import Setup
from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.pacing import STEP, Governor
from game.launch import warm_up
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from game.scenes.navigation.title import title_scene
from game.scenes.presenting.presenters import with_arena_layout
from game.storage.folder import Storage
from tools.speed import choose_screen
from tools.speed.scenes import EIGHT

_ON_THE_TITLE, _ROW_SECONDS = 3, 4
_DROPPED = 1.5 * STEP  # a longer gap between two pictures has skipped one


class _Watched(App):
    """Starts a match from the title, and prints a row of figures every few seconds."""

    def __init__(self, storage: Storage, options: argparse.Namespace) -> None:
        super().__init__(storage, renderer="cpu")
        self._options = options
        self._launched = time.perf_counter()
        self._pressed = self._began = self._cpu = 0.0
        self._shown: list[float] = []

    def show(self) -> float:
        if self._options.no_shedding:
            self.governor = Governor()
        waited = super().show()
        now, scene = time.perf_counter(), self.stack.top
        if not self._pressed:
            if now > self._launched + _ON_THE_TITLE:
                self._pressed = now
                setup = with_arena_layout(self.services, Setup(self._options.mode, 1, EIGHT))
                resume(self.services, Saved(Record(setup), None))
        elif not isinstance(scene, PlayScene):
            self.stack.clear()
        elif game_time := scene.presenter.context.time:
            self._note(now, game_time)
        return waited

    def _note(self, now: float, game_time: float) -> None:
        if not self._began:
            self._began, self._cpu = now - game_time, time.process_time()
            print(f"The match began {self._began - self._pressed:.2f} s after the press.")
            print(" clock   game   fps  dropped  worst gap  CPU a frame  detail  resolution")
        self._shown.append(now)
        if (seconds := now - self._shown[0]) >= _ROW_SECONDS:
            gaps = [after - before for before, after in pairwise(self._shown)]
            print(
                f"{now - self._began:6.1f} {game_time:6.1f} {len(gaps) / seconds:5.0f}"
                f" {sum(gap > _DROPPED for gap in gaps):8} {1000 * max(gaps):7.0f} ms"
                f" {1000 * (time.process_time() - self._cpu) / len(gaps):9.1f} ms"
                f" {self.governor.detail:7} {self.governor.resolution:11}"
            )
            self._shown, self._cpu = [now], time.process_time()
            if now - self._began >= self._options.seconds:
                self.stack.clear()


def _share_one_core(rivals: int, cleanup: ExitStack) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for _rival in range(rivals):
        busy = cleanup.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
        cleanup.callback(busy.kill)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=MODES)
    parser.add_argument("--rivals", type=int, default=0, help="busy loops on the game's one core")
    parser.add_argument("--height", type=int, default=HEIGHT)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--no-shedding", action="store_true", help="to compare with")
    options = parser.parse_args()
    choose_screen("cpu")
    with ExitStack() as cleanup:
        if options.rivals:
            _share_one_core(options.rivals, cleanup)
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        app = cleanup.enter_context(closing(_Watched(Storage(home), options)))
        app.services.window.native.size = round(options.height * WIDTH / HEIGHT), options.height
        app.stack.push(title_scene(app.services))
        app.start_devices()
        warm_up(app.services)
        app.run()


if __name__ == "__main__":
    main()
