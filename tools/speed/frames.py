"""The stopwatch behind tools/bench.py."""

import json
import math
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from multiprocessing import get_context
from operator import sub
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pygame import Surface

from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.pacing import STEP
from game.launch import warm_up
from tools.couch import Couch
from tools.speed import choose_screen

Play = Callable[[Couch, "Stopwatch"], None]

_BLITS, _BLITS_EVERY = 9, 150  # frames: all through the run, as a machine's pace drifts


class Lap(NamedTuple):
    """In milliseconds, by three clocks."""

    all_threads: float  # CPU time, with sound, sprites and stages in the background
    own_thread: float
    wall: float  # with any wait for the disk, another thread or another program

    @classmethod
    def now(cls) -> "Lap":
        return cls(
            1000 * time.process_time(), 1000 * time.thread_time(), 1000 * time.perf_counter()
        )


class Stopwatch:
    """Shows every frame of a couch, and charges it with all the time since the one before."""

    def __init__(self, couch: Couch) -> None:
        # Plain tuples of numbers, which the game's garbage collections do not have to look at.
        self._laps: list[tuple[float, ...]] = []
        self.blits: list[float] = []
        self.fetch_ms = 0.0
        self._app = couch.app
        self.blits += time_blits()
        self._last = Lap.now()
        couch.on_frame = self._lap

    @property
    def frames(self) -> list[Lap]:
        return [Lap(*lap) for lap in self._laps]

    @property
    def fetching(self) -> bool:
        return not self._app.services.window.display.canvas(1).loader.idle

    def note_fetching(self) -> None:
        """Sets apart the time of the frames so far, in which the art was fetched."""
        self.fetch_ms = sum(lap.all_threads for lap in self.frames)
        self.forget()

    def forget(self, keep: int = 0) -> None:
        """Drops all but the last few frames."""
        del self._laps[: max(0, len(self._laps) - keep)]
        self._last = Lap.now()

    def _lap(self) -> None:
        self._app.show()
        lap = Lap(*map(sub, Lap.now(), self._last))
        self._laps.append(tuple(lap))
        if self.fetching:
            time.sleep(max(0, STEP - lap.wall / 1000))  # as real play leaves the loader
        if len(self._laps) % _BLITS_EVERY == 0:
            self.blits += time_blits()
        self._last = Lap.now()


class Results(NamedTuple):
    blit_ms: float
    frames: dict[str, list[Lap]]  # by scene
    fetch_ms: dict[str, float]  # CPU time before the scene, for its cast and its game's art

    def as_json(self) -> str:
        scenes = {
            name: {
                **summary([lap.all_threads for lap in laps]),
                "own": summary([lap.own_thread for lap in laps]),
                "fetch_ms": round(self.fetch_ms[name]),
            }
            for name, laps in self.frames.items()
        }
        return json.dumps({"blit_ms": round(self.blit_ms, 3), "scenes": scenes})

    def as_table(self) -> str:
        clocks = "CPU, all threads", "CPU, own thread", "wall clock"
        lines = [
            f"One blit: {self.blit_ms:.3f} ms. Median, 99th percentile and worst frame, in ms:",
            f"{'':12}{'frames':>7}"
            + "".join(f"{clock:>21}" for clock in clocks)
            + "  fetched ahead",
        ]
        for name, laps in self.frames.items():
            figures = (summary(times).values() for times in zip(*laps, strict=True))
            columns = ("   " + "".join(f"{ms:6.1f}" for ms in three) for three in figures)
            lines.append(
                f"{name:12}{len(laps):7}" + "".join(columns) + f"{self.fetch_ms[name]:15.0f}"
            )
        return "\n".join(lines)


@contextmanager
def launched(height: int = HEIGHT, renderer: str = "cpu") -> Iterator[Couch]:
    """A new game with sound and a user folder of its own, as it is just after its first picture."""
    choose_screen(renderer)
    size = round(height * WIDTH / HEIGHT), height
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Couch(Path(home), size, sound=True, renderer=renderer)) as couch,
    ):
        if renderer == "gpu" and not couch.services.window.on_gpu:
            raise SystemExit("--renderer gpu needs a display with an accelerated driver")
        couch.app.show()
        warm_up(couch.services)
        yield couch


def bench(scenes: Mapping[str, Play], height: int, renderer: str) -> Results:
    blits, frames, fetch_ms = [], {}, {}
    with new_processes() as processes:
        for name, play in scenes.items():
            job = processes.submit(_timed, play, height, renderer)
            frames[name], own_blits, fetch_ms[name] = job.result()
            blits += own_blits
    return Results(median(blits), frames, fetch_ms)


def new_processes() -> ProcessPoolExecutor:
    """One for each job, or a scene would inherit the last one's heap and be short of memory."""
    return ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)


def _timed(play: Play, height: int, renderer: str) -> tuple[list[Lap], list[float], float]:
    with launched(height, renderer) as couch:
        stopwatch = Stopwatch(couch)
        play(couch, stopwatch)
    return stopwatch.frames, stopwatch.blits, stopwatch.fetch_ms


def time_blits() -> list[float]:
    """One straight after another, which is as fast as a blit gets. Always at 1080p."""
    screen, opaque = _blit_surfaces()
    times = []
    for _blit in range(_BLITS):
        began = time.thread_time()
        screen.blit(opaque)
        times.append(1000 * (time.thread_time() - began))
    return times


@cache
def _blit_surfaces() -> tuple[Surface, Surface]:
    screen = Surface((WIDTH, HEIGHT), 0, 32)
    screen.fill("white")
    return screen, screen.copy()


def summary(frames: Sequence[float]) -> dict[str, float]:
    ordered = sorted(frames)
    return {
        "median_ms": round(median(ordered), 2),
        "p99_ms": round(ordered[math.ceil(0.99 * len(ordered)) - 1], 2),
        "max_ms": round(ordered[-1], 2),
    }
