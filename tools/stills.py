"""Plays a game on each renderer, and compares the screen wherever play waits.

`python -m tools.stills GAME [--height 2160] [--out FOLDER]`. The game runs its own loop, fullscreen
on an X screen, and the pictures are read from that screen. Only its clock is this tool's, so that
both renderers reach the very same moments.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from pygame import Surface

from game.catalog import MODES
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.camera import Camera
from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.pacing import STEP
from game.graphics.picture import difference
from game.scenes.match.play import PlayScene
from game.stage.library import SHIPPED
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, Couch
from tools.ship.desktop import Desktop, virtual_desktop

GAMES = *MODES, "together"
TOLERANCE = 30  # of 255, in the worst patch. Rounding makes up to 22, and a missed blink over 50.

_PLAYERS = Player(KIDS[0]), Player(KIDS[1]), *(Player(kid, Level.EASY) for kid in KIDS[2:4])
_KEYS = SPACE, ENTER
_STEPS_A_FRAME = 20  # an emulated card is too slow to draw every step
_THINKING_FRAMES = 2
_FRAMES_BETWEEN_STILLS = 18  # in a game with a clock, which never waits
_PODIUM_FRAMES = 12
_MOST_LOOKS, _FRAMES_A_LOOK = 30, 8  # a busy frame may put work off for that many
_STEPS_TO_MOVE_ALL = 10  # onlookers move only now and then
_PATCHES_DOWN = 27  # each is about the size of an eye

Steps = Iterator[int]  # how many each frame of the game's loop takes


class _Clock:
    """Stands in for the loop's `time`. Whenever the loop sleeps, the player has a turn."""

    def __init__(self, player: Steps) -> None:
        self._player, self._now = player, 0.0

    def perf_counter(self) -> float:
        return self._now

    time = perf_counter

    def sleep(self, _seconds: float) -> None:
        self._now += next(self._player, 0) * STEP / _STEPS_A_FRAME


class _Sitting:
    """One match of two people and two bots, up to its podium."""

    def __init__(self, couch: Couch, desktop: Desktop) -> None:
        self.stills: list[Surface] = []
        self._couch, self._desktop = couch, desktop

    def play(self, setup: Setup) -> Steps:
        presenter = self._couch.start(setup)
        yield from self._curtain()
        frames = waited = 0
        while isinstance(self._couch.scene, PlayScene):
            frames += 1
            wanted = any(map(presenter.flow.moves, range(len(_KEYS))))
            waited = waited + 1 if wanted else 0
            if presenter.mode.real_time:
                if frames % _FRAMES_BETWEEN_STILLS == 0:
                    yield from self._take_still()
                self._set_keys(down=frames % 5 < 2)
            elif waited % (2 * _THINKING_FRAMES) == _THINKING_FRAMES:
                yield from self._take_still()
                self._set_keys(down=True)
                self._set_keys(down=False)
            yield _STEPS_A_FRAME
        self._set_keys(down=False)
        yield from self._curtain()
        yield from [_STEPS_A_FRAME] * _PODIUM_FRAMES
        yield from self._take_still()
        self._couch.app.stack.clear()

    def _set_keys(self, down: bool) -> None:
        for key in _KEYS:
            self._couch.key(key, down)

    def _curtain(self) -> Steps:
        """It stays closed for as long as loading takes, so it is gone through step by step."""
        while self._couch.app.stack.changing:
            yield 1

    def _take_still(self) -> Steps:
        """Time stands still meanwhile, as long as it takes for all that was asked for to arrive."""
        if isinstance(scene := self._couch.scene, PlayScene):
            yield from _rest(scene.presenter.context.camera)
        picture = self._desktop.picture()
        for _look in range(_MOST_LOOKS):
            yield from [0] * _FRAMES_A_LOOK
            before, picture = picture, self._desktop.picture()
            if self._couch.services.window.display.canvas(1).loader.idle and _same(before, picture):
                self.stills.append(picture)
                return
        raise SystemExit(f"still {len(self.stills)} keeps changing, though no time passes")


def _rest(camera: Camera) -> Steps:
    """Until the camera stands still: a card glides where the processor cuts."""
    while True:
        shot, was_moving = camera.shot, camera.moving
        yield _STEPS_TO_MOVE_ALL
        if camera.shot == shot and not was_moving:
            return


def stills_of(game: str, renderer: str, desktop: Desktop) -> list[Surface]:
    with TemporaryDirectory() as folder:
        home = Path(folder, "home")
        storage = Storage(home)
        storage.settings.fullscreen = True
        storage.save()
        with closing(Couch(home, desktop.size, renderer=renderer, speed=_STEPS_A_FRAME)) as couch:
            if couch.services.window.on_gpu != (renderer == "gpu"):
                raise SystemExit("there is no accelerated driver")
            sitting = _Sitting(couch, desktop)
            with patch("game.app.time", _Clock(sitting.play(_setup_of(game)))):
                couch.app.run()
    return sitting.stills


def _setup_of(game: str) -> Setup:
    stage = list(SHIPPED)[GAMES.index(game) % len(SHIPPED)]
    together = game == "together"
    mode = MODES["contest" if together else game]
    house = {"target": 15, "together": together}
    return mode.for_cup(mode.with_own_options(Setup(mode.id, 1, _PLAYERS, house, stage)))


def _same(one: Surface, other: Surface) -> bool:
    return one.get_buffer().raw == other.get_buffer().raw


def _save_pair(file: Path, *pair: Surface) -> None:
    width, height = pair[0].size
    both = Surface((2 * width, height))
    both.blits([(picture, (place * width, 0)) for place, picture in enumerate(pair)])
    file.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(both, file)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--height", type=int, default=HEIGHT)
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="saves each pair, card first")
    options = parser.parse_args()
    size = options.height * WIDTH // HEIGHT, options.height
    with TemporaryDirectory() as folder, virtual_desktop(Path(folder), size) as desktop:
        os.environ.update(DISPLAY=desktop.display, SDL_VIDEODRIVER="x11")
        try:
            on_card, on_processor = (stills_of(options.game, r, desktop) for r in ("gpu", "cpu"))
        finally:
            pygame.display.quit()  # while its screen is still there
    differences = []
    for number, pair in enumerate(zip(on_card, on_processor, strict=True)):
        differences.append(difference(*pair, options.height // _PATCHES_DOWN))
        if options.out:
            _save_pair(options.out / f"{options.game}_{options.height}_{number:02}.jpg", *pair)
    print(f"{len(differences)} stills differ by {differences} of 255")
    return int(max(differences) > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
