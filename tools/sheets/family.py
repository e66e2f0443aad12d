"""A drawn family of every age: at rest, acting and dressed up, and each shape, nose and hair."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.engine.look import CHOICES, HATS, Look
from game.engine.setup import KIDS, Player
from game.props.kid import Feeling, Gesture, Kid
from game.storage.settings import Settings
from tools.canvases import surface_of
from tools.sheets.kids import sheet, shoot

_LOOKS = {
    "Mum": Look("adult", 2, "long", "auburn", "lashes", shape="heart", nose="pointed"),
    "Dad": Look("adult", 7, "cropped", "black", "almond", "full", shape="square", nose="broad"),
    "Maya": Look("teen", 6, "ponytail", "black", "cat", clothes="stripes", shape="heart"),
    "Tom": Look("teen", 1, "quiff", "blond", "almond", clothes="hoodie", shape="square"),
    "Pip": Look("child", 4, "bunches", "brown", "doll", clothes="dungarees"),
    "Gran": Look("grandparent", 8, "perm", "white", "lashes", clothes="pearls", shape="round"),
    "Grandpa": Look(
        *("grandparent", 1, "balding", "grey", "dreamy", "moustache", "reading", True, "cardigan"),
        nose="round",
    ),
    "Auntie": Look("adult", 5, "headscarf", "black", "cat", clothes="spots", nose="long"),
}
FAMILY = tuple(
    Player(kid, name=name, look=look)
    for kid, (name, look) in zip(KIDS, _LOOKS.items(), strict=True)
)
Cell = tuple[Player, Callable[[Kid], object]]


def draw_sheets(folder: Path) -> None:
    acts: list[Callable[[Kid], object]] = [
        *(partial(Kid.act, gesture=gesture) for gesture in Gesture),
        lambda kid: kid.cream.splat(1),
    ]
    feelings = [partial(Kid.feel, feeling=feeling) for feeling in Feeling]
    hats = [partial(Kid.wear, hat=hat) for hat in HATS]
    sheets: dict[str, tuple[float, list[list[Cell]]]] = {
        "at_rest": (0.75, [[(who, Kid.rest) for who in row] for row in (FAMILY[:4], FAMILY[4:])]),
        "feelings": (0.24, [[(who, feel) for feel in feelings] for who in FAMILY]),
        "acting": (0.3, [[(who, act) for act in acts] for who in FAMILY]),
        "hats": (0.26, [[(who, wear) for wear in hats] for who in FAMILY]),
        "faces": (0.34, _choices("shape", "nose")),
        "hair": (0.2, _choices("hair")),
        "extras": (0.2, _choices("beard", "glasses", "clothes")),
    }
    for name, (size, rows) in sheets.items():
        pygame.image.save(_drawn(size, rows), folder / f"family_{name}.png")


def _choices(*parts: str) -> list[list[Cell]]:
    """A row for each age."""
    changes = [{part: value} for part in parts for value in CHOICES[part]]
    return [
        [(Player("kiki", look=replace(Look(age), **change)), Kid.rest) for change in changes]
        for age in CHOICES["age"]
    ]


def _drawn(size: float, rows: Sequence[Sequence[Cell]]) -> pygame.Surface:
    canvas = sheet(len(rows[0]), len(rows), size)
    for row, cells in enumerate(rows):
        for column, (player, direct) in enumerate(cells):
            kid = Kid(player.kid, Settings())
            kid.dress_as(player)
            kid.size = size
            direct(kid)
            shoot(canvas, kid, column, row, 1.5 if kid.cream.splats else 0.7)
    return surface_of(canvas)
