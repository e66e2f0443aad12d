"""Pie Rush: what its short games share, and a module or package for each of them."""

from importlib import import_module

from game.modes.rush.games import GAMES


def draw_all() -> None:
    for part in ("shared", *GAMES):
        import_module(f"{__name__}.{part}").draw_all()
