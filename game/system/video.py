"""Starts SDL's video as the game needs it, alike in the game and in the check of its card."""

import os
import sys

import pygame

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # closing may need a question first
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_RENDER_BATCHING": "1",
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the characters that there are to choose from
}
_WINDOW_CLASS = "PieFace"


def start_video() -> None:
    """The player's own environment variables win."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "win32":
        # SDL would take Direct3D 9, which loses its pictures at each resize and keeps two of each.
        os.environ.setdefault("SDL_RENDER_DRIVER", "direct3d11")
    # Importing pygame has set the first of these already, to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = _WINDOW_CLASS
    os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = _WINDOW_CLASS
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Or SDL would show even a plain surface through OpenGL, whose driver may be broken.
        # Wayland and macOS have no other way.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
