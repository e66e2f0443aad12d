"""All that a second copy of the game does: it says that there is a first, and ends."""

import time
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.document import read_bytes
from game.graphics.canvas import SCREEN
from game.graphics.cpu import offscreen_canvas
from game.graphics.palette import PAPER
from game.storage.folder import SETTINGS_FILE
from game.storage.formats import parse_settings
from game.system import language
from game.system.console import complain, was_double_clicked
from game.system.language import _, translatable
from game.system.video import start_video

EXIT_STATUS = 1

_WORDS = translatable("Pie Face is already open. Look for its other window.")
_SECONDS = 4
_SCALE = 0.4
_DISMISSALS = pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN


def say_already_open(folder: Path) -> int:
    complain(_WORDS)
    if was_double_clicked():
        with suppress(pygame.error):
            start_video()
            language.set_language(_chosen_language(folder) or language.of_system())
            _show(_(_WORDS))
    return EXIT_STATUS


def _chosen_language(folder: Path) -> str | None:
    with suppress(OSError, ValueError):
        return parse_settings(read_bytes(folder / SETTINGS_FILE)).settings.language
    return None


def _show(words: str) -> None:
    """It goes by itself: the system's message box would wait for a mouse."""
    canvas = offscreen_canvas(_SCALE)
    canvas.fill(PAPER, SCREEN)
    canvas.sprite("menu/logo", (SCREEN.centerx, 300), 1.1)
    canvas.text(words, (SCREEN.centerx, 800), 110, width=1700, lines=3)
    picture = canvas.renderer.screenshot()
    window, ends_at = pygame.Window("Pie Face", picture.size), time.monotonic() + _SECONDS
    while time.monotonic() < ends_at and not pygame.event.get(_DISMISSALS):
        window.get_surface().blit(picture)
        window.flip()
        time.sleep(0.05)
    window.destroy()
