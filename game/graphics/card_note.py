"""What is remembered of the graphics card from one launch to the next."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import pygame

import game
from game.graphics.gpu_check import Verdict
from game.system import sdl

NOTE_NAME = "graphics-card.txt"

_LASTS = 7 * 24 * 3600  # seconds; by then a driver may have been installed or lost
_DRIVER_VARIABLES = ("LIBGL_", "GALLIUM_", "MESA_", "__GLX_", "SDL_RENDER_")


@dataclass(frozen=True)
class CardNote:
    verdict: Verdict
    system: str  # as `this_system` described it
    checked_at: float = field(default_factory=time.time)

    def holds_for(self, system: str) -> bool:
        return system == self.system and 0 <= time.time() - self.checked_at < _LASTS

    def write(self, folder: Path) -> None:
        with suppress(OSError):
            text = f"{self.verdict.name}\n{self.system}\n{self.checked_at}"
            (folder / NOTE_NAME).write_text(text, "utf-8")


def read_note(folder: Path) -> CardNote | None:
    with suppress(OSError, ValueError, KeyError):
        name, system, checked_at = (folder / NOTE_NAME).read_text("utf-8").splitlines()
        return CardNote(Verdict[name], system, float(checked_at))
    return None


def forget_note(folder: Path) -> None:
    with suppress(OSError):
        (folder / NOTE_NAME).unlink()


def this_system(on_gpu: bool) -> str:
    """What a verdict depends on. The card's own name is known only while it draws."""
    variables = sorted(item for item in os.environ.items() if item[0].startswith(_DRIVER_VARIABLES))
    screens = pygame.display.get_driver(), sdl.display_names()
    return ascii((game.__version__, screens, variables, sdl.opengl_renderer() if on_gpu else ""))
