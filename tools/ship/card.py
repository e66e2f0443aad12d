"""Has Mesa's emulated graphics card pass for a real one. Linux and Wine only; needs `cc`."""

from pathlib import Path

from tools.ship.preloading import compiled


def good_card(folder: Path) -> dict[str, str]:
    """Start the game with these added to its environment. Its own check then finds a good card."""
    return {"LD_PRELOAD": str(compiled("goodcard", folder)), "force_gl_renderer": "A good card"}
