"""Records the manual's pictures from the real game: `python -m tools.pictures`."""

import os
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.catalog import MODES
from game.engine.look import Look
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.rush.programme import GAMES_KEY
from game.modes.rush.rules import Judged, Phase
from game.scenes.cup.portrait import PortraitScene
from tools.couch import Couch, on_their_keys

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"

_SIZE = (1280, 720)
_STILL_SIZE, _FILM_SIZE = (960, 540), (640, 360)
_FRAMES_A_PICTURE, _FILM_PICTURES = 3, 76
_RUSH_GAMES = "skyhigh", "granny", "rocket", "noon"
_RUSH_FRAMES_A_PICTURE, _RUSH_PICTURES, _RUSH_LEAD_TICKS = 6, 38, 60


def _photo(couch: Couch, size: tuple[int, int]) -> Image.Image:
    whole = Image.frombytes("RGB", _SIZE, pygame.image.tobytes(couch.picture(), "RGB"))
    return whole.resize(size, Image.Resampling.LANCZOS)


def _play(couch: Couch, setup: Setup, moves: int, then: float) -> None:
    """Everybody mashes until that many moves have been made."""
    match = couch.start(setup).match
    keys = couch.settings.keys[: len(setup.players)]
    couch.until(lambda: len(match.steps) >= moves, lambda: couch.tap(*keys))
    couch.wait(then)


def _people(count: int) -> tuple[Player, ...]:
    return tuple(map(Player, KIDS[:count]))


def _lobby(couch: Couch) -> None:
    couch.tap(*couch.settings.keys[:2])
    couch.push(pad := couch.plug())
    couch.tap(couch.settings.keys[0])
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    couch.wait(0.9)


def _portrait(couch: Couch) -> None:
    couch.settings.mode = "cup"
    couch.reach(PortraitScene, lambda: couch.tap(*couch.settings.keys[:4]))
    couch.wait(1.6)


def _family(couch: Couch) -> None:
    looks = {
        "Grandpa": Look(
            "grandparent", 1, "balding", "white", "round", "moustache", "reading", True, "cardigan"
        ),
        "Mum": Look("adult", 5, "headscarf", "black", "lashes", clothes="pearls"),
        "Dad": Look("adult", 7, "cropped", "black", "almond", "full", clothes="tie"),
        "Maya": Look("teen", 6, "braids", "brown", "cat", glasses="square", clothes="hoodie"),
    }
    players = [
        Player(kid, name=name, look=look)
        for kid, (name, look) in zip(KIDS, looks.items(), strict=False)
    ]
    couch.set_table(on_their_keys(players))
    couch.tap(*couch.settings.keys[:4])
    couch.work_card(3, "cake", "look")
    couch.turn_to(3, "hair")
    couch.wait(0.9)


_STILLS: dict[str, Callable[[Couch], None]] = {
    "lobby": _lobby,
    "family": _family,
    "classic": lambda couch: _play(
        couch, Setup("classic", 1, _people(4), deal={"spins": (3, 4, 4), "triggers": (12,)}), 12, 2
    ),
    "contest": lambda couch: _play(couch, Setup("contest", 4, _people(4), stage="garden"), 6, 1.3),
    "chain": lambda couch: _play(couch, Setup("chain", 5, _people(8), stage="moon"), 29, 4),
    "showdown": lambda couch: _play(couch, Setup("showdown", 1, _people(4), stage="fair"), 900, 0),
    "portrait": _portrait,
}


def _film_splat(couch: Couch) -> None:
    _play(couch, Setup("classic", 1, _people(3), deal={"spins": (3,), "triggers": (3,)}), 3, 0.5)
    pictures = []
    for picture in range(_FILM_PICTURES):
        if picture in (4, 17):
            couch.tap(couch.settings.keys[0])
        couch.wait(_FRAMES_A_PICTURE / 60)
        pictures.append(_photo(couch, _FILM_SIZE))
    _save_film("splat", pictures)


def _film_fight(couch: Couch) -> None:
    bots = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:5])
    setup = Setup("fight", 2, bots, stage="breakfast")
    match = couch.start_new(setup).match
    couch.until(lambda: match.standing.turns == 5)
    pictures = []
    for _picture in range(_FILM_PICTURES):
        couch.wait(_FRAMES_A_PICTURE / 60)
        pictures.append(_photo(couch, _FILM_SIZE))
    _save_film("fight", pictures)


def _film_rush(couch: Couch) -> None:
    """The end of one short game after another."""
    bots = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:4])
    setup = Setup("rush", 1, bots, deal={GAMES_KEY: _RUSH_GAMES})
    steps = play_out(MODES["rush"], setup).steps
    ends = [step.before.ticks for step in steps if any(isinstance(e, Judged) for e in step.events)]
    match = couch.start(setup).match
    parts: list[list[Image.Image]] = []
    for number, end in enumerate(ends):
        start = number, Phase.PLAY, end - _RUSH_LEAD_TICKS
        while (match.view.number, match.view.phase, match.view.ticks) != start:
            couch.frame()
        parts.append([])
        for _picture in range(_RUSH_PICTURES):
            couch.wait(_RUSH_FRAMES_A_PICTURE / 60)
            parts[-1].append(_photo(couch, _FILM_SIZE))
    _save_film("rush", *parts, frames_a_picture=_RUSH_FRAMES_A_PICTURE)


def _with_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """And no dither, so that the still backdrop costs nothing after the first picture."""
    palette = pictures[len(pictures) * 3 // 4].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures]


def _save_film(
    name: str, *parts: list[Image.Image], frames_a_picture: int = _FRAMES_A_PICTURE
) -> None:
    first, *rest = (picture for part in parts for picture in _with_one_palette(part))
    milliseconds = 1000 * frames_a_picture // 60
    first.save(
        FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


def _in_a_fresh_game(record: Callable[[Couch], None], still: str | None = None) -> None:
    random.seed(3)
    with tempfile.TemporaryDirectory() as home:
        couch = Couch(Path(home), _SIZE)
        record(couch)
        if still:
            _photo(couch, _STILL_SIZE).save(FOLDER / f"{still}.jpg", quality=85)
        couch.close()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    _in_a_fresh_game(_film_splat)
    _in_a_fresh_game(_film_fight)
    _in_a_fresh_game(_film_rush)
    for name, pose in _STILLS.items():
        _in_a_fresh_game(pose, name)


if __name__ == "__main__":
    main()
