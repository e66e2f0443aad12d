"""Draws the contact sheets into a folder: `python -m tools.sheets OUT`."""

import argparse
import os
from pathlib import Path

import pygame

from game.engine.setup import MAX_PLAYERS, MIN_PLAYERS
from game.system.language import LANGUAGES
from tools.colour_blindness import VISIONS
from tools.sheets import family, kids, screens
from tools.tour import Plan

_PARTS = ("screens", "vision", "strips", "kids", "family")
_FLAGS = ("large_text", "long_names", "reduced_motion", "sponge")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    options = vars(_parser().parse_args())
    out, parts = options.pop("out"), options.pop("only")
    plan = Plan(**options)
    out.mkdir(parents=True, exist_ok=True)
    if "screens" in parts or "vision" in parts:
        sheets = screens.draw_screens(out / "screens", plan)
        _save(out, "screens", sheets)
    if "vision" in parts:
        from tools.sheets.vision import as_seen  # only this part needs NumPy

        for vision in VISIONS:
            _save(out, vision, [as_seen(sheet, vision) for sheet in sheets])
    if "strips" in parts:
        screens.draw_strips(out, plan)
    if "kids" in parts:
        kids.draw_sheets(out)
    if "family" in parts:
        family.draw_sheets(out)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.sheets", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, choices=counts, default=Plan.players)
    parser.add_argument("--size", type=_size, default=Plan.size, metavar="WIDTHxHEIGHT")
    parser.add_argument("--stage", default=Plan.stage)
    parser.add_argument("--language", choices=LANGUAGES, default=Plan.language)
    for flag in _FLAGS:
        parser.add_argument(f"--{flag.replace('_', '-')}", action="store_true")
    return parser


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def _save(folder: Path, name: str, sheets: list[pygame.Surface]) -> None:
    for number, sheet in enumerate(sheets, start=1):
        pygame.image.save(sheet, folder / f"{name}_{number}.png")


if __name__ == "__main__":
    main()
