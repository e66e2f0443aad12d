"""Watches a match for anything that covers a face, the arm, the pie or a score.

`python -m tools.covers GAME PLAYERS OUT` lists what it finds, with a picture of each in OUT.

A game's checks.py may bring `NEEDED`, the names of more sprites that must stay in sight, and
`MAY_COVER`, pairs of a cover's name and that of what it is meant to lie on. A * is a wildcard.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from unittest.mock import patch

import pygame

from game.app import LARGER_TEXT
from game.catalog import MODES
from game.engine.mode import Mode
from game.engine.options import Option
from game.engine.rules import Step
from game.engine.setup import KIDS, Chosen, Player, Setup
from game.engine.simulate import play_out
from game.kit.presenter import Presenter
from game.scenes.presenting.presenters import with_arena_layout
from tools.couch import Couch
from tools.games import checks_of
from tools.outlines import FACE, HEAD, SHAPE, TEXT, Outline, OutlineCanvas
from tools.tour import LONG_NAMES

Holder = TypeVar("Holder", Chosen, Player)

_FACES = f"{FACE}*"
_SCORES = (f"{TEXT}[0-9]", f"{TEXT}[0-9+-][0-9]", f"{TEXT}[0-9+-][0-9][0-9]")
_ARM = ("toy/hand", "toy/slap", "duel/palm", "duel/fingers", "cream/dollop")
_PIE = "pie/tray"
_MAY_COVER = (
    *((cream, "*") for cream in ("cream/*", "topping/*")),
    *((mask, _FACES) for mask in ("toy/mask", "toy/lamp_*")),
    *((blow, _FACES) for blow in ("toy/slap", "toy/rod", "toy/swoosh", "toy/impact")),
    *((part, arm) for part in ("toy/*", "duel/*", "kids/*") for arm in _ARM),
    *((part, _PIE) for part in ("pie/*", "fruit/*", SHAPE)),
)
_MOST_COVERED = 0.1  # of a thing
_LOOKS_APART = 0.3  # seconds. What is gone again by the next look was only flying past.
_STEPS_A_LOOK = 3
_MOST_CHOICES = 4  # that the cursor visits


class Cover(NamedTuple):
    over: str
    under: str


def covers_in(outlines: Sequence[Outline], mode: str) -> set[Cover]:
    boxes, found = [outline.box for outline in outlines], set()
    for place, thing in enumerate(outlines):
        if not _is_needed(thing.name, mode):
            continue
        later = (outlines[index] for index in thing.box.collidelistall(boxes) if index > place)
        for cover in later:
            if _may_cover(cover.name, thing.name, mode) or _is_acting(cover, thing):
                continue
            if sum(map(cover.holds, thing.points)) > _MOST_COVERED * len(thing.points):
                found.add(Cover(cover.name, thing.name))
    return found


def watch_for_covers(couch: Couch, setup: Setup) -> Iterator[tuple[int, Cover]]:
    """Each lasting cover once, with the number of moves made, while `couch` stands at it."""
    canvas, before, told = OutlineCanvas(), set[Cover](), set[Cover]()
    canvas.text_scale = LARGER_TEXT if couch.settings.large_text else 1
    for made in moments(couch, setup):
        now = covers_in(canvas.outlines_of(couch.scene.draw), setup.mode)
        yield from ((made, cover) for cover in sorted(now & before - told))
        before, told = now, told | now & before


def moments(couch: Couch, setup: Setup) -> Iterator[int]:
    """Plays the match. It lingers over the first and the last step of each kind, and skips others.

    Yields the number of moves made, each time that there is something new to look at.
    """
    setup = with_arena_layout(couch.services, setup)
    steps = play_out(MODES[setup.mode].variant_for(setup.house), setup).steps
    firsts = {_kind(step): made for made, step in reversed(list(enumerate(steps)))}
    lasts = {_kind(step): made for made, step in enumerate(steps)}
    watched = {*firsts.values(), *lasts.values()}
    presenter = couch.start(setup)
    with patch.object(presenter.flow, "due", lambda dt: []):
        yield from (0 for _look in _played(presenter))
        for made, step in enumerate(steps):
            if made in watched:
                yield from (made for _look in _waiting(presenter, step))
            assert presenter.offer(step.move)
            if made in watched:
                yield from (made + 1 for _look in _played(presenter))
            elif presenter.script.busy:
                presenter.script.finish()
                presenter.update(_LOOKS_APART)
                presenter.flow.shown()


def fullest(mode: Mode, count: int, stage: str, variant: bool = False) -> Setup:
    """With the longest names, and the last value of each option: the most that can be on screen."""
    first, *others = map(lambda kid, name: Player(kid, name=name), KIDS[:count], LONG_NAMES)
    players = (with_everything(first, mode), *others)
    setup = Setup(mode.id, count, players, with_everything({}, mode), stage)
    return setup if variant else mode.with_own_options(setup, in_cup=True)


def with_everything(holder: Holder, mode: Mode) -> Holder:
    option: Option[Any]
    for option in mode.options:
        if option.label and option.per_seat == isinstance(holder, Player):
            last: object = [True, *option.values][-1]
            holder = option.set(holder, last)
    return holder


@cache
def _is_needed(name: str, mode: str) -> bool:
    needed = (_FACES, *_SCORES, *_ARM, _PIE, *checks_of(mode).needed)
    return any(fnmatchcase(name, pattern) for pattern in needed)


@cache
def _may_cover(cover: str, thing: str, mode: str) -> bool:
    allowed = (*_MAY_COVER, *checks_of(mode).may_cover)
    return any(fnmatchcase(cover, over) and fnmatchcase(thing, under) for over, under in allowed)


def _is_acting(cover: Outline, thing: Outline) -> bool:
    """Hands and gags go where they like, but a head keeps off all but its own face."""
    return cover.kid is not None and (cover.kid == thing.kid or not cover.name.startswith(HEAD))


def _kind(step: Step[Any]) -> tuple[str, frozenset[type]]:
    return step.move.verb, frozenset(map(type, step.events))


def _wait(presenter: Presenter) -> None:
    for _step in range(_STEPS_A_LOOK):
        presenter.update(_LOOKS_APART / _STEPS_A_LOOK)


def _played(presenter: Presenter) -> Iterator[None]:
    _wait(presenter)
    yield
    while presenter.script.busy:
        _wait(presenter)
        yield


def _waiting(presenter: Presenter, step: Step[Any]) -> Iterator[None]:
    """With the cursor on some of the choices."""
    seat = step.move.seat
    choices = presenter.flow.moves(seat)
    _wait(presenter)
    for move in choices[:: len(choices) // _MOST_CHOICES + 1]:
        presenter.cursors = {seat: move}
        for _look in range(2):
            _wait(presenter)
            yield
    presenter.cursors = {}


def _picture(couch: Couch) -> pygame.Surface:
    """Of the scene alone: the game's own loop is not running, so its curtain is still shut."""
    display = couch.services.window.display
    canvas = display.canvas(1)
    canvas.text_scale = LARGER_TEXT
    couch.scene.draw(canvas)
    display.compose()
    return display.screenshot()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MODES)
    parser.add_argument("players", type=int, choices=range(2, len(KIDS) + 1))
    parser.add_argument("out", type=Path)
    parser.add_argument("--stage", default="kitchen")
    parser.add_argument("--variant", action="store_true")
    asked = parser.parse_args()
    setup = fullest(MODES[asked.game], asked.players, asked.stage, asked.variant)
    asked.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, closing(Couch(Path(home))) as couch:
        couch.settings.large_text = True
        count = 0
        for made, cover in watch_for_covers(couch, setup):
            count += 1
            path = asked.out / f"{asked.game}_{asked.players}_{made}.png"
            pygame.image.save(_picture(couch), path)
            print(f"{cover.over} covers {cover.under}: {path}")
    print(f"{count} things are covered")


if __name__ == "__main__":
    main()
