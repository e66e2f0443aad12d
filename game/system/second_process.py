"""Starts the game once more, for a job that an environment variable names."""

import os
import subprocess
import sys
from pathlib import Path

import game


def start_second_process(
    variables: dict[str, str], pipes: int = subprocess.DEVNULL
) -> "subprocess.Popen[bytes]":
    """Raises OSError."""
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *(() if frozen else ("-m", "game"))],
        cwd=None if frozen else Path(game.__file__).parents[1],
        env={**os.environ, **variables, "SDL_MAC_BACKGROUND_APP": "1"},
        stdin=pipes,
        stdout=pipes,
        stderr=subprocess.DEVNULL,
    )
