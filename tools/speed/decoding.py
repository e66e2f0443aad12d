"""How long decoding keeps the speakers waiting: python -m tools.speed.decoding."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from pygame.mixer import Sound

from game.audio.cues import FOLDER
from game.audio.decoding import decode
from game.audio.speakers import Speakers
from game.system import sdl

_DEVICE = 2  # the first id that SDL hands out
_RUNS = 5


def longest_wait(decoder: Callable[[Path], Sound], file: Path) -> float:
    """In milliseconds, of a thread that keeps asking for the audio lock as SDL's own does."""
    library, longest = sdl.library(), 0.0
    with ThreadPoolExecutor(1) as worker:
        job = worker.submit(decoder, file)
        while not job.done():
            asked = time.perf_counter()
            library.SDL_LockAudioDevice(_DEVICE)
            longest = max(longest, time.perf_counter() - asked)
            library.SDL_UnlockAudioDevice(_DEVICE)
            time.sleep(0.0001)
    return 1000 * longest


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    Speakers().open()
    for pattern in ("ambience/*", "music/*_tension.ogg", "effects/*", "voice/*"):
        file = max(FOLDER.glob(pattern), key=lambda file: file.stat().st_size)
        whole, pieces = (
            median(longest_wait(decoder, file) for _run in range(_RUNS))
            for decoder in (Sound, decode)
        )
        print(f"{file.name:24} whole {whole:.1f} ms, in pieces {pieces:.1f} ms")


if __name__ == "__main__":
    main()
