"""Measures the game, with no screen or speaker unless one is named."""

import mmap
import os
from pathlib import Path

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_RENDER_VSYNC", "0")  # frames run back to back, as on the dummy screen
os.environ.setdefault("GALLIUM_THREAD", "0")  # or GALLIUM_NOOP can crash Mesa 22 at exit
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def choose_screen(renderer: str) -> None:
    """Only the graphics card needs a real one."""
    if renderer == "cpu":
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")


def resident_bytes() -> int:
    """Linux only."""
    return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
