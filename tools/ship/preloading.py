"""Builds the small C libraries that are preloaded into a packaged game."""

import subprocess
from pathlib import Path


def compiled(name: str, folder: Path) -> Path:
    source, library = Path(__file__).with_name(f"{name}.c"), folder / f"{name}.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-O2", "-o", library, source, "-ldl"], check=True)
    return library
